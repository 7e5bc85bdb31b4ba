"""Workbooks and delimited text as lines of cells."""

import io
import re
from collections.abc import Iterable, Sequence
from pathlib import PurePosixPath
from typing import Any
from zipfile import ZipFile

from harness.errors import InputError
from harness.intake.delimited import read_rows
from harness.intake.records import Document
from harness.writeup.cell_numbers import numbers_in
from harness.writeup.formats.graphs import read_graph
from harness.writeup.formats.kinds import kind_of
from harness.writeup.formats.packages import open_package
from harness.writeup.layout import DocumentSection, Figure, TextCell, TextLine, plain, text_lines

MOST_ROWS = 20_000
_MOST_COLUMNS = 200
_DRAWN = re.compile(r"xl/(?:media/.+|charts/chart\d*\.xml)")


def read_delimited(data: bytes, path: str) -> list[DocumentSection]:
    """A CSV or TSV file, as one section under the file's name."""
    return [DocumentSection(_grid(read_rows(data), f"{path}, "), PurePosixPath(path).stem)]


def read_workbook(data: bytes, path: str) -> list[DocumentSection]:
    """A section for each visible sheet, and a last one for any pictures and charts."""
    from openpyxl import load_workbook

    sections = []
    book: Any = load_workbook(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
    for sheet in book.worksheets:
        if sheet.sheet_state == "visible":
            sheet.reset_dimensions()  # some programs record them wrongly
            rows = ([_shown(value) for value in row] for row in sheet.iter_rows(values_only=True))
            named = len(book.worksheets) > 1 or not re.fullmatch(r"Sheet ?1?", sheet.title)
            title = sheet.title if named else PurePosixPath(path).stem
            sections.append(DocumentSection(_grid(rows, f"{path}, {sheet.title}!"), title))
    package = open_package(data)
    drawn = sorted(filter(_DRAWN.fullmatch, package.namelist()))
    figures = tuple(figure_in(package, part, 0, path) for part in drawn)
    return [*sections, DocumentSection((), figures=figures)] if figures else sections


def figure_in(package: ZipFile, part: str, at: int, origin: str) -> Figure:
    """The picture or the chart that is one part of a Word file or a workbook."""
    if part.endswith(".xml"):
        return Figure(at, origin, graph=read_graph(package.read(part)), can_be_opened=False)
    is_picture = kind_of(Document(part, package.read(part))) == "picture"
    return Figure(at, origin, part, can_be_opened=is_picture)


def _shown(value: object) -> str:
    if isinstance(value, float):
        return f"{value:.12g}"
    return "" if value is None else str(value)


def _grid(rows: Iterable[Sequence[str]], origin: str) -> tuple[TextLine, ...]:
    lines: list[TextLine] = []
    for number, row in enumerate(rows, 1):
        cells = tuple(
            TextCell(one_line(text), column, column + 1, f"{_column_name(column)}{number}")
            for column, text in enumerate(row[:_MOST_COLUMNS])
            if text.strip()
        )
        if len(cells) == 1 and not numbers_in(cells[0].text):  # a title, or pasted output
            lines += text_lines(row[int(cells[0].left)], origin + cells[0].address)
        elif cells:
            lines.append(TextLine(cells, origin, grid=True))
        if len(lines) > MOST_ROWS:
            raise InputError(f"has more than {MOST_ROWS:,} rows")
    return tuple(lines)


def _column_name(column: int) -> str:
    before, letter = divmod(column, 26)
    return (_column_name(before - 1) if before else "") + chr(ord("A") + letter)


def one_line(text: str) -> str:
    """A cell's text. Numbers on separate lines are trials, and stay apart."""
    parts = [" ".join(part.split()) for part in plain(text).splitlines() if part.strip()]
    return ("; " if all(map(numbers_in, parts)) else " ").join(parts)

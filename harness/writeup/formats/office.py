"""Word files, workbooks and delimited text as lines of cells."""

import io
import re
from collections.abc import Iterable, Iterator, Sequence
from pathlib import PurePosixPath
from typing import Any

from harness.errors import InputError
from harness.intake.tables import read_rows
from harness.writeup.layout import Cell, Line, Section, plain, text_lines
from harness.writeup.numbers import holds_total, numbers_in

MOST_ROWS = 20_000
_MOST_COLUMNS = 200
_WORD = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"
_WORD_BREAKS = {f"{_WORD}tab": "\t", f"{_WORD}br": "\n", f"{_WORD}noBreakHyphen": "-"}


def read_delimited(data: bytes, path: str) -> list[Section]:
    return [Section(_grid(read_rows(data), f"{path}, "), PurePosixPath(path).stem)]


def read_workbook(data: bytes, path: str) -> list[Section]:
    from openpyxl import load_workbook

    sections = []
    book: Any = load_workbook(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
    for sheet in book.worksheets:
        if sheet.sheet_state == "visible":
            sheet.reset_dimensions()  # some programs record them wrongly
            rows = ([_shown(value) for value in row] for row in sheet.iter_rows(values_only=True))
            named = len(book.worksheets) > 1 or not re.fullmatch(r"Sheet ?1?", sheet.title)
            title = sheet.title if named else PurePosixPath(path).stem
            sections.append(Section(_grid(rows, f"{path}, {sheet.title}!"), title))
    return sections


def read_word(data: bytes, path: str) -> list[Section]:
    import docx

    body = docx.Document(io.BytesIO(data)).element.body
    return [Section(tuple(_word_lines(body, path, list(body.iter(f"{_WORD}tbl")))))]


def _shown(value: object) -> str:
    if isinstance(value, float):
        return f"{value:.12g}"
    return "" if value is None else str(value)


def _grid(rows: Iterable[Sequence[str]], origin: str) -> tuple[Line, ...]:
    lines: list[Line] = []
    for number, row in enumerate(rows, 1):
        cells = tuple(
            Cell(_one_line(text), column, column + 1, f"{_column_name(column)}{number}")
            for column, text in enumerate(row[:_MOST_COLUMNS])
            if text.strip()
        )
        if len(cells) == 1 and not numbers_in(cells[0].text):  # a title, or pasted output
            lines += text_lines(row[int(cells[0].left)], origin + cells[0].address)
        elif cells:
            lines.append(Line(cells, origin, grid=True))
        if len(lines) > MOST_ROWS:
            raise InputError(f"has more than {MOST_ROWS:,} rows")
    return tuple(lines)


def _column_name(column: int) -> str:
    before, letter = divmod(column, 26)
    return (_column_name(before - 1) if before else "") + chr(ord("A") + letter)


def _one_line(text: str) -> str:
    parts = [" ".join(part.split()) for part in plain(text).splitlines() if part.strip()]
    return ("; " if all(map(numbers_in, parts)) else " ").join(parts)


def _word_lines(parent: Any, path: str, tables: Sequence[Any]) -> Iterator[Line]:
    for element in parent:
        if element.tag == f"{_WORD}p":
            yield from text_lines(_paragraph(element), path)
            for box in element.xpath(".//*[local-name()='Choice']//w:txbxContent"):
                yield from _word_lines(box, path, tables)
        elif element.tag == f"{_WORD}tbl" and not _is_frame(element):
            yield from _word_table(element, f"{path}, table {tables.index(element) + 1}")
        else:
            yield from _word_lines(element, path, tables)


def _paragraph(paragraph: Any) -> str:
    text = ""
    for run in paragraph.xpath("./w:r | ./*[not(self::w:moveFrom or self::w:del)]/w:r"):
        text += "^" if run.xpath("./w:rPr/w:vertAlign[@w:val='superscript']") else ""
        for part in run:
            text += (part.text or "") if part.tag == f"{_WORD}t" else _WORD_BREAKS.get(part.tag, "")
    return text


def _cell_text(cell: Any) -> str:
    return "\n".join(map(_paragraph, cell.iter(f"{_WORD}p")))


def _is_frame(table: Any) -> bool:
    """Whether a table only holds other things in place: tables, or pasted output."""
    texts = [_cell_text(cell).strip() for cell in table.iter(f"{_WORD}tc")]
    return (
        bool(table.xpath(".//w:tbl"))
        or len(texts) == len(table.tr_lst)
        or any("\n" in t and holds_total(t) and len(re.findall("[a-z]", t)) > 20 for t in texts)
    )


def _word_table(table: Any, origin: str) -> Iterator[Line]:
    for row in table.tr_lst:
        cells, column = [], row.grid_before
        for cell in row.iter(f"{_WORD}tc"):
            if text := _one_line(_cell_text(cell)):
                cells.append(Cell(text, column, column + cell.grid_span))
            column += cell.grid_span
        if cells:
            yield Line(tuple(cells), origin, grid=True)

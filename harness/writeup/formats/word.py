"""A Word file as lines of cells, with the place of each picture and chart among them."""

import io
import re
from collections.abc import Iterator
from typing import Any

from harness.writeup.cell_numbers import holds_total
from harness.writeup.formats.packages import links_of, open_package
from harness.writeup.formats.spreadsheets import figure_in, one_line
from harness.writeup.layout import DocumentSection, Figure, TextCell, TextLine, text_lines

_WORD = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"
_MATH = "{http://schemas.openxmlformats.org/officeDocument/2006/math}"
_BREAKS = {f"{_WORD}tab": "\t", f"{_WORD}br": "\n", f"{_WORD}noBreakHyphen": "-"}
_RUNS = "./w:r | ./*[not(self::w:moveFrom or self::w:del)]/w:r | ./w:sdt/*/w:r | .//m:oMath"
# A fallback repeats its drawing for older versions of Word.
_DRAWN = (
    "(.//a:blip/@r:embed | .//c:chart/@r:id | .//*[local-name()='imagedata']/@r:id)"
    "[not(ancestor::*[local-name()='Fallback'])]"
)


def read_word(data: bytes, path: str) -> list[DocumentSection]:
    """A .docx file, as one section. `path` is what its lines' origins call it."""
    import docx

    document, package = docx.Document(io.BytesIO(data)), open_package(data)
    links = links_of(package, document.part.partname.lstrip("/"))
    body = document.element.body
    lines: list[TextLine] = []
    figures: list[Figure] = []
    for item in _contents(body, path, list(body.iter(f"{_WORD}tbl"))):
        if isinstance(item, TextLine):
            lines.append(item)
        elif item in links:
            figures.append(figure_in(package, links[item], len(lines), path))
    return [DocumentSection(tuple(lines), figures=tuple(figures))]


def _contents(parent: Any, path: str, tables: list[Any]) -> Iterator[TextLine | str]:
    """Each line in order, and the id of the link to each picture or chart."""
    for element in parent:
        if element.tag == f"{_WORD}p":
            yield from text_lines(_paragraph(element), path)
            boxes = element.xpath(".//*[local-name()='Choice']//w:txbxContent")
            boxed = [item for box in boxes for item in _contents(box, path, tables)]
            yield from (str(link) for link in element.xpath(_DRAWN) if link not in boxed)
            yield from boxed
        elif element.tag == f"{_WORD}tbl" and not _is_frame(element):
            yield from _table(element, f"{path}, table {tables.index(element) + 1}")
        elif element.tag == f"{_WORD}tbl":
            for cell in _cells_in_reading_order(element):
                yield from _contents(cell, path, tables)
        else:
            yield from _contents(element, path, tables)


def _paragraph(paragraph: Any) -> str:
    text, was_raised = "", False
    for run in paragraph.xpath(_RUNS):
        if run.tag == f"{_MATH}oMath":
            text += _formula(run)
            continue
        raised = bool(run.xpath("./w:rPr/w:vertAlign[@w:val='superscript']"))
        text += "^" if raised and not was_raised else ""
        was_raised = raised
        for part in run:
            text += (part.text or "") if part.tag == f"{_WORD}t" else _BREAKS.get(part.tag, "")
    return text


def _formula(math: Any) -> str:
    """What the equation editor holds, on one line."""
    signs = {f"{_MATH}sup": "^", f"{_MATH}den": "/", f"{_MATH}rad": "√"}
    return "".join(
        (part.text or "") if part.tag == f"{_MATH}t" else signs.get(part.tag, "")
        for part in math.iter()
    )


def _cell_text(cell: Any) -> str:
    return "\n".join(map(_paragraph, cell.iter(f"{_WORD}p")))


def _children(parent: Any, name: str) -> list[Any]:
    """A table's rows or a row's cells, even those that a content control wraps."""
    return [
        child
        for child in parent.iter(f"{_WORD}{name}")
        if next(child.iterancestors(parent.tag)) is parent
    ]


def _is_frame(table: Any) -> bool:
    """Whether a table only holds other things in place: tables, pictures or pasted output."""
    texts = [_cell_text(cell).strip() for cell in table.iter(f"{_WORD}tc")]
    holds_tables = bool(table.xpath(".//w:tbl"))
    holds_only_pictures = bool(table.xpath(_DRAWN)) and not any(map(holds_total, texts))
    has_one_column = len(texts) == len(_children(table, "tr"))
    return holds_tables or holds_only_pictures or has_one_column or any(map(_is_output, texts))


def _is_output(text: str) -> bool:
    return "\n" in text and holds_total(text) and len(re.findall("[a-z]", text)) > 20


def _cells_in_reading_order(frame: Any) -> list[Any]:
    """Row by row, unless pictures stand side by side, each under its own heading."""
    rows = [_children(row, "tc") for row in _children(frame, "tr")]
    if len(rows) == 2 and len(rows[0]) == len(rows[1]) and all(c.xpath(_DRAWN) for c in rows[1]):
        return [cell for column in zip(*rows, strict=True) for cell in column]
    return [cell for row in rows for cell in row]


def _table(table: Any, origin: str) -> Iterator[TextLine | str]:
    for row in _children(table, "tr"):
        cells, column = [], row.grid_before
        for cell in _children(row, "tc"):
            if text := one_line(_cell_text(cell)):
                cells.append(TextCell(text, column, column + cell.grid_span))
            column += cell.grid_span
        if cells:
            yield TextLine(tuple(cells), origin, grid=True)
    yield from map(str, table.xpath(_DRAWN))

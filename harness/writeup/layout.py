"""Every kind of document is brought to one form: lines of cells, each with its place across."""

import re
from dataclasses import dataclass, replace

from harness.numbers import find_numbers
from harness.writeup.cell_numbers import as_number
from harness.writeup.formats.graphs import Graph
from harness.writeup.records import Crop

_PLAIN = str.maketrans(
    dict.fromkeys("\u00a0\u2007\u2009\u202f", " ")
    | dict.fromkeys("\u2010\u2011\u2012\u2212", "-")
    | dict.fromkeys("\u00ad\u200b\u2060\ufeff", "")
    | {"ﬁ": "fi", "ﬂ": "fl", "ﬀ": "ff", "ﬃ": "ffi", "∼": "~"}
    | {"Ɵ": "ti", "Ʃ": "tt"}  # how Word spells Calibri's ligatures in a PDF
)
_DECORATION = re.compile(r"[-–—=+*_:|•●○◦▪■·\uf0a7\uf0b7\s]*")  # a bullet or a drawn rule
_TYPED_CELL = re.compile(r"[^\s|│]+(?: [^\s|│]+)*")
_SEPARATOR = re.compile(r" ?(?:[,;:/=→–—)]|-+>?|=>)? ?")


@dataclass(frozen=True)
class TextCell:
    """A table's cell, or any text that stands apart, with where it starts and ends across."""

    text: str
    left: float
    right: float
    address: str = ""  # "B3" in a spreadsheet

    def overlaps(self, other: "TextCell") -> bool:
        return self.left < other.right and other.left < self.right

    def part(self, start: int, end: int) -> "TextCell":
        """A stretch of the text, placed as though all characters were equally wide."""
        width = (self.right - self.left) / len(self.text)
        left, right = self.left + start * width, self.left + end * width
        return replace(self, text=self.text[start:end], left=left, right=right)


@dataclass(frozen=True)
class TextLine:
    """A row of a table, or a line of other text."""

    cells: tuple[TextCell, ...]
    origin: str  # "analysis.pdf, page 1"
    grid: bool = False  # the cells' places are column numbers, and so exact
    wraps: bool = False  # its paragraph goes on in the next line
    page: int | None = None  # of a PDF, counted from 1
    height: int | None = None  # where it stands on that page
    crop: Crop | None = None  # if it was recognised in a picture

    @property
    def text(self) -> str:
        return " ".join(cell.text for cell in self.cells)


@dataclass(frozen=True)
class Figure:
    """A picture or a chart, and where it stands in the text."""

    at: int  # how many of its section's lines come before it
    origin: str
    part: str = ""  # a picture's name within a Word file or a workbook
    graph: Graph | None = None
    can_be_opened: bool = True  # as a picture
    caption: str = ""  # its own label, where the line before it may be another's


@dataclass(frozen=True)
class DocumentSection:
    """A document, or one sheet of a workbook."""

    lines: tuple[TextLine, ...]
    title: str = ""  # a name that may say which algorithm the numbers are for
    figures: tuple[Figure, ...] = ()


def plain(text: str) -> str:
    """With ordinary spaces and hyphens, and without ligatures or invisible characters."""
    return text.translate(_PLAIN)


def typed_cells(cell: TextCell) -> list[TextCell]:
    """The cells of a table that was typed with tabs, spaces or bars."""
    parts = [cell.part(*match.span()) for match in _TYPED_CELL.finditer(cell.text)]
    return [part for part in parts if not _DECORATION.fullmatch(part.text)]


def split_numbers(cells: list[TextCell]) -> tuple[TextCell, ...]:
    """Splits a lone cell such as "9: 31019655" or "Depth 5 6 7 8 9" into its numbers."""
    if len(cells) != 1:
        return tuple(part for cell in cells for part in _spaced_numbers(cell))
    [cell] = cells
    if as_number(cell.text):
        return (cell,)
    spans: list[tuple[int, int]] = []
    start = len(cell.text)
    for match, _ in reversed(list(find_numbers(cell.text))):
        if not _SEPARATOR.fullmatch(cell.text[match.end() : start]):
            break
        spans.insert(0, match.span())
        start = match.start()
    label = cell.text[:start].rstrip()
    is_list = ", " in cell.text[start:]
    if label:
        is_row = len(spans) >= 4 and not is_list and len(label.split()) <= 3
        spans.insert(0, (0, len(label)))
    else:
        is_row = len(spans) >= 2
    return tuple(cell.part(*span) for span in spans) if is_row else (cell,)


def _spaced_numbers(cell: TextCell) -> list[TextCell]:
    """Splits numbers whose columns lie so close that they look like one cell."""
    parts = [cell.part(*match.span()) for match in re.finditer(r"\S+", cell.text)]
    apart = all(as_number(part.text) for part in parts) and any(len(p.text) > 4 for p in parts)
    return parts if apart else [cell]


def text_lines(text: str, origin: str) -> list[TextLine]:
    """The lines of plain text, or of a paragraph."""
    rows = [plain(row).replace("\t", " \t").expandtabs() for row in text.splitlines()]
    lines = (split_numbers(typed_cells(TextCell(row, 0, len(row)))) for row in rows)
    return [TextLine(cells, origin) for cells in lines if cells]

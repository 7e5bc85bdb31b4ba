"""A PDF's text as lines of cells.

Producers draw a table cell by cell and a chart apart from it. So the order of drawing is
followed: it keeps a wrapped cell together, and an axis out of the table beside it.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from harness.writeup.labels import is_sentence
from harness.writeup.layout import Cell, Line, plain, split_numbers, typed_cells
from harness.writeup.numbers import holds_total, numbers_in

# Distances are in ems.
_SPACE = 0.12  # the narrowest gap that parts two words
_GUTTER = 0.8  # wider than any one space
_SAME_LINE = 0.6
_NEXT_LINE = 1.75  # the furthest that a wrapped cell's next line lies below
_NEXT_PROSE_LINE = 2.8  # double spacing
_TALLEST_CELL = 8
_PAGE_NUMBER = re.compile(r"(?:page )?\d{1,2}(?: ?(?:of|/) ?\d{1,2})?", re.IGNORECASE)


@dataclass(frozen=True)
class Glyph:
    text: str
    left: float
    right: float
    baseline: float  # measured downwards
    size: float
    after_space: bool  # the file holds a space before it, and not just a gap


@dataclass
class _Run:
    """Words with no gutter between them, on one line or wrapped inside a cell."""

    text: str
    left: float
    right: float
    top: float  # the first baseline and the last
    bottom: float
    size: float

    def take(self, below: "_Run") -> None:
        if re.search(r"\d,$", self.text) and re.fullmatch(r"\d{3}(,\d{3})*", below.text):
            joint = ""
        elif numbers_in(self.text) and numbers_in(below.text):
            joint = "; "
        else:
            joint = "" if self.text.endswith("-") else " "
        self.text += joint + below.text
        self.left, self.right = min(self.left, below.left), max(self.right, below.right)
        self.bottom = below.bottom

    def is_over(self, other: "_Run") -> bool:
        near = _SAME_LINE < (other.top - self.bottom) / self.size <= _NEXT_LINE
        return near and self.left < other.right and other.left < self.right

    @property
    def is_statement(self) -> bool:
        """A total with words of its own, as in a line of output."""
        return holds_total(self.text) and len(re.findall(r"[^\W\d]", self.text)) > 7


def page_lines(glyphs: Sequence[Glyph], origin: str, *, by_position: bool = False) -> list[Line]:
    """`by_position` is for a producer that draws a table in some other order than by rows."""
    runs = list(_runs(glyphs))
    rows = _rows_by_position(runs) if by_position else _rows_as_drawn(runs)
    edges = (min(run.top for run in runs), max(run.top for run in runs)) if runs else ()
    rows = [
        row
        for row in rows
        if not (len(row) == 1 and row[0].top in edges and _PAGE_NUMBER.fullmatch(row[0].text))
    ]
    lines = []
    for row, wraps in zip(rows, _wrapping(rows), strict=True):
        cells = [cell for run in row for cell in typed_cells(Cell(run.text, run.left, run.right))]
        if cells:
            lines.append(Line(tuple(cells) if wraps else split_numbers(cells), origin, wraps=wraps))
    return lines


def _runs(glyphs: Sequence[Glyph]) -> Iterator[_Run]:
    # Where spaces are spelled out, even a narrow gap without one parts two cells.
    spelled = [
        after.after_space
        for before, after in pairwise(glyphs)
        if _SPACE < (after.left - before.right) / before.size < _GUTTER
    ]
    spells_spaces = sum(spelled) > len(spelled) / 4
    run: _Run | None = None
    raised = False
    for glyph in glyphs:
        if run is not None:
            gap, drop = (glyph.left - run.right) / run.size, (glyph.baseline - run.top) / run.size
            widest = 2 * _SPACE if spells_spaces and not glyph.after_space else _GUTTER
            if -1 < gap <= widest and abs(drop) < _SAME_LINE:
                was_raised, raised = raised, drop < -0.15 and glyph.size < run.size
                joint = " " if glyph.after_space or gap > _SPACE else ""
                run.text += ("^" if raised and not was_raised else joint) + plain(glyph.text)
                run.right = max(run.right, glyph.right)
                continue
            yield run
        raised = False
        text = plain(glyph.text)
        run = _Run(text, glyph.left, glyph.right, glyph.baseline, glyph.baseline, glyph.size)
    if run is not None:
        yield run


def _rows_as_drawn(runs: Sequence[_Run]) -> list[list[_Run]]:
    rows: list[list[_Run]] = []
    for run in runs:
        row = rows[-1] if rows else []
        if row and _is_beside(row, run):
            if len(row) == 1:
                _gather_first_cell(rows, run)
            rows[-1].append(run)
        elif len(row) > 1 and row[-1].is_over(run) and _wraps_in_cell(row, run):
            row[-1].take(run)
        else:
            rows.append([run])
    return rows


def _is_beside(row: Sequence[_Run], run: _Run) -> bool:
    last = row[-1]
    if run.left < last.right - 0.3 * run.size:
        return False
    if abs(run.top - last.top) < _SAME_LINE * run.size:
        return True
    drop = (run.top - max(cell.bottom for cell in row)) / run.size
    return -_TALLEST_CELL < drop < _SAME_LINE and not (last.is_statement or run.is_statement)


def _wraps_in_cell(row: Sequence[_Run], run: _Run) -> bool:
    return run.left > row[-2].right and not (row[-1].is_statement or run.is_statement)


def _gather_first_cell(rows: list[list[_Run]], second: _Run) -> None:
    """A wrapped first cell passes for separate rows until the second cell shows beside it."""
    start = len(rows) - 1
    while start and len(rows[start - 1]) == 1:
        [above], [below] = rows[start - 1], rows[start]
        if not above.is_over(below) or above.right > second.left or holds_total(above.text):
            break
        start -= 1
    in_table = start > 0 and len(rows[start - 1]) > 1 and len(rows) - start <= 3
    if in_table or second.top < rows[-1][0].top - 0.2 * second.size:
        for [below] in rows[start + 1 :]:
            rows[start][0].take(below)
        del rows[start + 1 :]


def _rows_by_position(runs: Sequence[_Run]) -> list[list[_Run]]:
    rows: list[list[_Run]] = []
    for run in sorted(runs, key=lambda run: run.top):
        if not rows or run.top - rows[-1][0].top > _SAME_LINE * run.size:
            rows.append([])
        rows[-1].append(replace(run))
    return [sorted(row, key=lambda run: run.left) for row in rows]


def _wrapping(rows: Sequence[Sequence[_Run]]) -> Iterator[bool]:
    """For each row, whether it is a line of a paragraph that goes on."""
    texts = [" ".join(run.text for run in row) for row in rows]
    shapes = [re.sub(r"[\d,. ]+", "0", text) for text in texts]
    margin = 0.0  # where the paragraph's lines end
    for at, (row, text) in enumerate(zip(rows, texts, strict=True)):
        last = row[-1]
        repeated = shapes[max(at - 1, 0) : at + 2].count(shapes[at]) > 1  # lines of output
        wraps = not repeated and len(row) <= 2 and (is_sentence(text) or margin > 0)
        if at + 1 < len(rows):
            below = rows[at + 1][0]
            word = below.size * (len(below.text.partition(" ")[0]) * 0.6 + 2)
            wraps &= 0 < below.top - last.bottom < _NEXT_PROSE_LINE * last.size
            wraps &= len(rows[at + 1]) == 1 and abs(below.size - last.size) < 0.15 * last.size
            wraps &= last.right + word > max(margin, below.right)
        margin = max(margin, last.right) if wraps else 0.0
        yield wraps

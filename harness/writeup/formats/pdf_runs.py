"""Joins a PDF page's glyphs into runs: words with no gutter between them."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from harness.writeup.cell_numbers import as_number, holds_total, numbers_in
from harness.writeup.layout import plain

# Distances are in ems.
SAME_LINE = 0.6
_NEXT_LINE = 1.75  # the furthest that a wrapped cell's next line lies below
_THINNEST_SPACE, _WIDEST_SPACE = 0.12, 0.37  # in a proportional font
_GUTTER = 0.8  # wider than a space in any font
_TALLIES = re.compile(r"(?:[a-z][a-z ]+: \d{1,3} ?)+", re.IGNORECASE)  # output, before its total


@dataclass(frozen=True)
class Glyph:
    """One character on a page. Lengths are in points."""

    text: str
    left: float
    right: float
    baseline: float  # measured downwards
    size: float
    after_space: bool  # the file holds a space before it, and not just a gap
    starts_piece: bool  # it is the first of those that are drawn at one go
    in_margin: bool  # at the page's head or foot


@dataclass(eq=False)
class TextRun:
    """Words with no gutter between them: a line of a paragraph, or a table's cell."""

    text: str
    left: float
    right: float
    top: float  # the first baseline and the last, which differ in a wrapped cell
    bottom: float
    size: float
    in_margin: bool

    @property
    def is_statement(self) -> bool:
        """A total with words of its own, as in a line of output."""
        return holds_total(self.text) and len(re.findall(r"[^\W\d]", self.text)) > 7

    @property
    def middle(self) -> float:
        return (self.top + self.bottom) / 2

    def is_level_with(self, other: "TextRun") -> bool:
        return abs(self.top - other.top) < SAME_LINE * self.size

    def is_in_line_with(self, other: "TextRun") -> bool:
        return self.left < other.right and other.left < self.right

    def wraps_into(self, below: "TextRun") -> bool:
        """Whether the two could be lines of one cell."""
        near = SAME_LINE < (below.top - self.bottom) / self.size <= _NEXT_LINE
        alike = abs(below.size - self.size) < 0.15 * self.size
        if not (near and alike and self.is_in_line_with(below)):
            return False
        if numbers_in(self.text):
            return below.text[0].isdigit() or _is_one_total(self, below)
        if _TALLIES.fullmatch(self.text):
            return bool(numbers_in(f"{self.text} {below.text}") or _TALLIES.fullmatch(below.text))
        return not (self.is_statement or below.is_statement or self.text.endswith(":"))

    def append_line(self, below: "TextRun") -> None:
        """Takes in the next line of the same cell."""
        if _is_broken_number(self.text, below.text):
            joint = ""
        elif numbers_in(self.text) and holds_total(below.text) and not _is_one_total(self, below):
            joint = "; "
        else:
            joint = "" if self.text.endswith("-") else " "
        self.text += joint + below.text
        self.left, self.right = min(self.left, below.left), max(self.right, below.right)
        self.bottom = below.bottom


def text_of(row: Sequence[TextRun]) -> str:
    """The words of a row, with single spaces."""
    return " ".join(run.text for run in row)


def _is_broken_number(above: str, below: str) -> bool:
    """Whether a narrow column broke a number at any character: "31,019,65" over "5"."""
    end, whole = as_number(below), as_number(above + below)
    if whole is None or not whole.could_be_total or not re.fullmatch(r"[\d,.'’]+", below):
        return False
    return as_number(above) is None or end is None or (not end.could_be_total and " " not in above)


def _is_one_total(above: TextRun, below: TextRun) -> bool:
    """Whether a number was wrapped at a space: "31 019" over "655", or "31.0" over "million"."""
    number = as_number(f"{above.text} {below.text}")
    return number is not None and number.could_be_total


def runs_of(glyphs: Sequence[Glyph]) -> Iterator[TextRun]:
    """The runs on a page, in the order drawn. A superscript is marked with ^."""
    spells_spaces = _spells_spaces(glyphs)
    run: TextRun | None = None
    raised = False
    for at, glyph in enumerate(glyphs):
        text = plain(glyph.text)
        if run is not None:
            gap, drop = (glyph.left - run.right) / run.size, (glyph.baseline - run.top) / run.size
            follows = abs(drop) < SAME_LINE and gap > -1
            if follows and not _is_gutter(glyphs, at, gap, spells_spaces):
                was_raised, raised = raised, drop < -0.15 and glyph.size < run.size
                joint = " " if glyph.after_space or gap > _THINNEST_SPACE else ""
                run.text += ("^" if raised and not was_raised else joint) + text
                run.right = max(run.right, glyph.right)
                continue
            yield run
        raised = False
        top = glyph.baseline
        run = TextRun(text, glyph.left, glyph.right, top, top, glyph.size, glyph.in_margin)
    if run is not None:
        yield run


def _is_gutter(glyphs: Sequence[Glyph], at: int, gap: float, spells_spaces: bool) -> bool:
    """Whether the gap before a glyph lies between two cells, and not between two words."""
    glyph = glyphs[at]
    if gap <= _THINNEST_SPACE or glyph.after_space or not glyph.starts_piece:
        return gap > _GUTTER
    if gap > _WIDEST_SPACE:
        near = glyphs[max(at - 3, 0) : at + 3]
        fixed_width = all(abs(gap - (one.right - one.left) / one.size) < 0.06 for one in near)
        # Digits are equally wide in any font.
        return not fixed_width or (spells_spaces and (glyphs[at - 1].text + glyph.text).isdigit())
    around = "".join(one.text for one in glyphs[at - 1 : at + 4])
    thousands = around[:4].isdigit() and (len(around) < 5 or glyphs[at + 3].starts_piece)
    return spells_spaces and not thousands


def _are_words(before: Glyph, after: Glyph) -> bool:
    return before.text.isalpha() and after.text.islower()


def _spells_spaces(glyphs: Sequence[Glyph]) -> bool:
    """False for TeX, and for programs that place each word or letter apart."""
    spelled = [
        after.after_space
        for before, after in pairwise(glyphs)
        if _THINNEST_SPACE < (after.left - before.right) / before.size < _GUTTER
        and (after.after_space or not after.starts_piece or _are_words(before, after))
    ]
    lone_letters = sum(glyph.starts_piece for glyph in glyphs) > len(glyphs) / 2
    return not lone_letters and sum(spelled) >= len(spelled) / 2

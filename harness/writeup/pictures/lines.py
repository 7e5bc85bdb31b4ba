"""A picture's text as lines of cells, which are then read like any others."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from harness.writeup import labels
from harness.writeup.layout import TextCell, TextLine, plain, split_numbers, typed_cells
from harness.writeup.pictures.cells import with_numbers_joined
from harness.writeup.pictures.records import PictureText, TextBox
from harness.writeup.pictures.rows import in_rows, levelled, overlap_across
from harness.writeup.pictures.surroundings import has_total, rows_of_content
from harness.writeup.records import Crop, Equation
from harness.writeup.trendline.equations import find_equations

_HEADING_ROWS = 3  # shown above the first total
_GROUPED = re.compile(
    r"""
      (?<![\d.,]) \d{1,3} (?:[.,]\ ?\d{3}){2,} (?![.,]?\d)  # "5,256. 914"
    | ^ \d{3} [.,]\ ? \d{3} $                               # "541.046", alone in its box
    """,
    re.VERBOSE,
)
_LOST_SPACE = re.compile(r"(?<=\d)(?=[a-z]{4})|(?<=[a-z]{4})(?=(?:depth|moves)\b)", re.IGNORECASE)
_WITH_COMMAS = re.compile(r"\d,\d{3},\d{3}")


def picture_lines(seen: PictureText, origin: str, whole: Crop) -> list[TextLine]:
    """The lines that may hold totals or label them. Each carries the crop that shows them all."""
    commas = any(_WITH_COMMAS.search(box.text) for box in seen.boxes)
    level = [replace(box, text=_corrected(box.text, commas)) for box in levelled(seen.boxes)]
    rows = rows_of_content(with_numbers_joined(level))
    with_totals = [at for at, row in enumerate(rows) if has_total(row)] or [0]
    shown = [
        box
        for row in rows[max(with_totals[0] - _HEADING_ROWS, 0) : with_totals[-1] + 1]
        for box in row
    ]
    in_picture = [
        original
        for original, moved in zip(seen.boxes, level, strict=True)
        if any(overlap_across(moved, box) and abs(moved.y - box.y) < box.height for box in shown)
    ]
    crop = _crop_of(in_picture, seen, whole)
    lines = []
    for at, row in enumerate(rows):
        cells = [cell for b in row for cell in typed_cells(TextCell(b.text, *_sides(b)))]
        wraps = _wraps(row, rows[at + 1 : at + 2])
        if cells:
            parted = tuple(cells) if wraps else split_numbers(cells)
            lines.append(TextLine(parted, origin, wraps=wraps, crop=crop))
    return lines


def picture_equations(seen: PictureText, origin: str, whole: Crop) -> Iterator[Equation]:
    """Each trendline's equation in a picture, with the crop that shows it."""
    text = ""
    for row in in_rows(levelled(seen.boxes)):
        for box, following in pairwise(row):
            text += box.text + (" " if following.left - box.right < box.height else "\n\n")
        text += row[-1].text + ("\n" if labels.is_sentence(row[-1].text) else "\n\n")
    for equation in find_equations(_corrected_equations(plain(text))):
        numbers = re.findall(r"\d[\d.,]+\d", equation)
        boxes = [box for box in seen.boxes if any(number in box.text for number in numbers)]
        clear = bool(boxes) and all(box.clear for box in boxes)
        yield Equation(equation, origin, _crop_of(boxes, seen, whole), clear)


def _corrected_equations(text: str) -> str:
    text = re.sub(r"(?<=[\d*])×", "x", text)
    text = re.sub(r"(?<=[x²³])[.·](?= ?[-+])", "", text)  # a dot of the trendline itself
    return re.sub(r"(?<=[\d ]x) (?=[01][.,]\d{2})", "^", text)  # an exponent, set level and apart


def _sides(box: TextBox) -> tuple[float, float]:
    """Without the margin that is found round the text, or neighbouring cells would overlap."""
    margin = min(box.height, box.width) / 5
    return box.left + margin, box.right - margin


def _corrected(text: str, commas: bool) -> str:
    """Undoes what recognition does to small commas, powers and the spaces in a line of output."""
    text = "".join(c if c in "⁰¹²³⁴⁵⁶⁷⁸⁹" else unicodedata.normalize("NFKC", c) for c in text)
    text = re.sub(r"(?<=\d[x×]10)(?=[4-8]\b)", "^", text)
    text = _LOST_SPACE.sub(" ", text)
    mark = "," if commas else r"\1"
    return plain(_GROUPED.sub(lambda number: re.sub("([.,]) ?", mark, number[0]), text))


def _wraps(row: Sequence[TextBox], below: Sequence[Sequence[TextBox]]) -> bool:
    """Whether this is a line of a paragraph that goes on."""
    if not below or len(row) > 1 or len(below[0]) > 1:
        return False
    [line], [following] = row, below[0]
    is_output = re.sub(r"[\d,.]+", "", line.text) == re.sub(r"[\d,.]+", "", following.text)
    is_full = line.right > following.right - 4 * line.height
    is_close = following.y - line.y < 1.8 * line.height
    return labels.is_sentence(line.text) and is_full and is_close and not is_output


def _crop_of(boxes: Sequence[TextBox], seen: PictureText, whole: Crop) -> Crop:
    if not boxes:
        return whole
    width, height = seen.size
    left, right = min(b.left - b.height for b in boxes), max(b.right + b.height for b in boxes)
    top, bottom = min(b.y - b.height for b in boxes), max(b.y + b.height for b in boxes)
    sides = (left / width, top / height, right / width, bottom / height)
    left, top, right, bottom = (round(min(max(side, 0), 1), 4) for side in sides)
    return replace(whole, turn=seen.turn, box=(left, top, right, bottom))

"""Joins the pieces of one cell, which are recognised apart."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from harness.writeup.cell_numbers import holds_total, numbers_in
from harness.writeup.pictures.records import TextBox
from harness.writeup.pictures.rows import in_rows, is_level, overlap_across

_WITH_SPACES = re.compile(r"\d{1,3}(?: \d{3})+")
_REST_OF_NUMBER = re.compile(r"\d{3}")
_CLOSER_THAN_ROWS = 0.9


def with_numbers_joined(boxes: Sequence[TextBox]) -> list[TextBox]:
    """The boxes, with a number such as 24 582 893 whole again if it came apart at a space."""
    joined: list[TextBox] = []
    for row in in_rows(boxes):
        joined.append(row[0])
        for box in row[1:]:
            last = joined[-1]
            is_rest = _WITH_SPACES.fullmatch(last.text) and _REST_OF_NUMBER.fullmatch(box.text)
            if is_rest and box.left - last.right < box.height / 2:
                joined[-1] = _both(last, box, last.y)
            else:
                joined.append(box)
    return joined


def with_headings_joined(boxes: Sequence[TextBox]) -> list[TextBox]:
    """The boxes, with each wrapped heading as one. Its lines lie closer than the rows do."""
    rows = in_rows(boxes)
    heights = [row[0].y for row in rows if len(row) > 1 and any(holds_total(b.text) for b in row)]
    pitch = min((below - above for above, below in pairwise(heights)), default=0)
    numbers = [box for box in boxes if numbers_in(box.text)]
    joined = list(numbers)
    open_cells: dict[TextBox, list[TextBox]] = {}  # each cell's lines so far, by its last
    for box in sorted((box for box in boxes if box not in numbers), key=lambda box: box.y):
        above = next((one for one in open_cells if _wraps_into(one, box, pitch, numbers)), None)
        open_cells[box] = [*(open_cells.pop(above) if above else ()), box]
    single = numbers + [lines[0] for lines in open_cells.values() if len(lines) == 1]
    for first, *rest in open_cells.values():
        cell, last = first, rest[-1] if rest else first
        # The row's other cells may stand at the foot, in the middle or at the head.
        places = (replace(last, y=y) for y in (last.y, (first.y + last.y) / 2, first.y))
        place = max(places, key=lambda one: sum(is_level(one, other) for other in single))
        for line in rest:
            cell = _both(cell, line, place.y)
        joined.append(cell)
    return joined


def _wraps_into(above: TextBox, below: TextBox, pitch: float, numbers: Sequence[TextBox]) -> bool:
    drop = below.y - above.y
    is_close = above.height / 2 < drop < min(_CLOSER_THAN_ROWS * pitch, 1.3 * above.height)
    head_rows = all(any(is_level(box, number) for number in numbers) for box in (above, below))
    is_label = not (holds_total(above.text) or holds_total(below.text))
    return is_close and is_label and overlap_across(above, below) and not head_rows


def _both(first: TextBox, second: TextBox, y: float) -> TextBox:
    left, right = min(first.left, second.left), max(first.right, second.right)
    text = first.text + ("" if first.text.endswith("-") else " ") + second.text
    return replace(first, text=text, x=(left + right) / 2, y=y, width=right - left)

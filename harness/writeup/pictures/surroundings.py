"""Leaves out what a screenshot shows round the totals: charts, toolbars, code and file names."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import inf
from string import ascii_uppercase

from harness.numbers import find_numbers
from harness.writeup import labels
from harness.writeup.cell_numbers import as_number, holds_total
from harness.writeup.passages import is_code
from harness.writeup.pictures.cells import with_headings_joined
from harness.writeup.pictures.records import TextBox
from harness.writeup.pictures.rows import in_rows, is_level, overlap_across

BoxRows = list[list[TextBox]]

_FEWEST_TICKS = 3
# A file or a window that is called AlphaBeta does not say which algorithm ran.
_FILE_OR_WINDOW = re.compile(r"[\\/].*[\\/]|\.(?:java|class|exe)\b|terminated|Java App|^Run:? ")
_COMMAND = re.compile(r"\bjavac? \S")


def rows_of_content(boxes: Sequence[TextBox]) -> BoxRows:
    """The rows that may hold totals or label them. The boxes must be level."""
    charted = set(_in_charts(boxes))
    kept = [box for box in boxes if box not in charted and not _is_code_or_file_name(box.text)]
    rows = _without_row_numbers(_under_column_letters(in_rows(kept)))
    return in_rows(with_headings_joined([box for row in _in_line_with_totals(rows) for box in row]))


def has_total(row: Sequence[TextBox]) -> bool:
    """Whether any box holds a number of the size of a total."""
    return any(holds_total(box.text) for box in row)


def _is_code_or_file_name(text: str) -> bool:
    names_a_file = _FILE_OR_WINDOW.search(text) and not _COMMAND.search(text)
    return bool(names_a_file and not labels.COUNT_WORD.search(text)) or is_code(text)


def _in_charts(boxes: Sequence[TextBox]) -> Iterator[TextBox]:
    """Each chart's ticks, and whatever lies within its axes."""
    ticks = [box for box in boxes if _are_ticks(box.text)]
    for axis in _value_axes(ticks):
        top, lowest = axis[0], axis[-1]
        # The axis goes on below its lowest round number, to a 0 or to the ticks along the foot.
        reach = lowest.y + (axis[1].y - top.y) + 2 * top.height
        along = [box for box in ticks if lowest.y < box.y < reach and box not in axis]
        foot = max((box.y for box in along), default=lowest.y) + 2 * top.height
        right = max((box.right for box in along), default=inf)
        left = top.left - 2 * top.height
        yield from (
            b
            for b in boxes
            if top.y - 2.5 * top.height < b.y < foot
            and left < b.x < right
            and (b.y > top.y - top.height or not holds_total(b.text))
        )
    yield from (box for box in ticks if not as_number(box.text))


def _value_axes(ticks: Sequence[TextBox]) -> Iterator[list[TextBox]]:
    """Each column of round numbers that fall in equal steps, from the top."""
    values = {box: number.value for box in ticks if (number := as_number(box.text))}
    for top in values:
        below = (box for box in values if box.y > top.y and abs(box.right - top.right) < top.height)
        axis = [top]
        for box in sorted(below, key=lambda box: box.y):
            second = axis[1] if len(axis) > 1 else box
            step = values[top] - values[second]
            if step > 0 and values[axis[-1]] - values[box] in (step, 2 * step):  # one may be missed
                axis.append(box)
        if len(axis) >= _FEWEST_TICKS:
            yield axis


def _is_round(value: int) -> bool:
    return value >= 1000 and len(str(value).rstrip("0")) <= 2


def _are_ticks(text: str) -> bool:
    """Whether it is nothing but round numbers, which crowd together along an axis."""
    values = [number.value for _, number in find_numbers(text)]
    return bool(values) and all(map(_is_round, values)) and not re.search("[a-df-z]{2}", text)


def _under_column_letters(rows: BoxRows) -> BoxRows:
    """Above a spreadsheet's A, B, C are its menus, and a bar that repeats one cell."""
    for at, row in enumerate(rows):
        letters = [box.text.upper() for box in row if re.fullmatch("[A-Za-z]", box.text)]
        pairs = ["".join(pair) in ascii_uppercase for pair in pairwise(letters)]
        if sum(pairs) >= 1 and len(letters) >= len(row) - 1 and not set(letters) & set("XY"):
            return rows[at + 1 :] if any(map(has_total, rows[at + 1 :])) else rows[:at]
    return rows


def _without_row_numbers(rows: BoxRows) -> BoxRows:
    """Unlike depths, a spreadsheet's row numbers also stand beside its headings."""
    numbered = [row for row in rows if re.fullmatch(r"\d{1,3}", row[0].text)]
    for heading in (row for row in numbered if len(row) > 1 and not has_total(row)):
        column = [row[0] for row in numbered if overlap_across(row[0], heading[0])]
        rises = [int(below.text) - int(above.text) for above, below in pairwise(column)]
        if rises.count(1) > len(rises) / 2:
            edge = max(box.right for box in column)
            return [[box for box in row if box.x > edge] for row in rows]
    return rows


def _in_line_with_totals(rows: BoxRows) -> BoxRows:
    """Leaves out a pane to the side, whose text is seldom level with the rows of totals."""
    totals = [box for row in rows for box in row if holds_total(box.text)]
    if not totals:
        return rows
    beside = [[box for box in row if any(is_level(box, t) for t in totals)] for row in rows]
    with_totals = [row for row in beside if has_total(row)]

    def is_in_table(box: TextBox) -> bool:
        filled = sum(any(overlap_across(box, other) for other in row) for row in with_totals)
        is_label = labels.algorithms_in(box.text) or labels.DEPTH_WORD.search(box.text)
        return filled > 0.7 * len(with_totals) or bool(is_label)

    table = totals + [box for row in with_totals for box in row if is_in_table(box)]
    # A heading may be aligned to the left of its column, and the numbers to the right.
    left = min(box.left for box in table) - 3 * totals[0].height
    right = max(box.right for box in table)

    def is_kept(box: TextBox) -> bool:
        return (box.right > left and box.left < right) or bool(labels.DEPTH_WORD.search(box.text))

    return [list(filter(is_kept, row)) for row in rows]

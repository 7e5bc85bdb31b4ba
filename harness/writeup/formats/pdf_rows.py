"""Puts a PDF page's runs into rows.

Producers draw a table cell by cell. So the order of drawing is followed: it keeps a wrapped cell
together, and one table out of the table beside it.
"""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from harness.writeup import labels
from harness.writeup.cell_numbers import holds_total, numbers_in
from harness.writeup.formats.pdf_runs import SAME_LINE, TextRun

_TALLEST_CELL = 8  # ems
_WIDEST_CELL = 15
_LONGEST_LABEL = 6  # words on one line of a cell


def rows_as_drawn(runs: Sequence[TextRun]) -> list[list[TextRun]]:
    """A page's rows, with each wrapped cell joined into one run."""
    rows: list[list[TextRun]] = []
    for run in _with_late_cells_in_place(runs):
        row = rows[-1] if rows else []
        if row and _is_beside(row, run):
            if len(row) == 1:
                _gather_first_cell(rows, run)
            rows[-1].append(run)
        elif len(row) > 1 and _goes_on_in_last_cell(row, run):
            row[-1].append_line(run)
        else:
            rows.append([run])
    return rows


def rows_by_position(runs: Sequence[TextRun]) -> list[list[TextRun]]:
    """Rows by height alone, for a producer that draws a table in some other order."""
    rows: list[list[TextRun]] = []
    for run in sorted(runs, key=lambda run: run.top):
        if not rows or not run.is_level_with(rows[-1][0]):
            rows.append([])
        rows[-1].append(run)
    return [sorted(row, key=lambda run: run.left) for row in rows]


def _is_beside(row: Sequence[TextRun], run: TextRun) -> bool:
    last = row[-1]
    if run.left < last.right - 0.3 * run.size:
        return False
    if run.is_level_with(last):
        return True
    drop = (run.top - max(cell.bottom for cell in row)) / run.size
    return -_TALLEST_CELL < drop < SAME_LINE and not (last.is_statement or run.is_statement)


def _goes_on_in_last_cell(row: Sequence[TextRun], run: TextRun) -> bool:
    # Under "Run 1, Run 2", a lone "Minimax" heads the rows below, whichever cell it lies under.
    alike = all(cell.top == cell.bottom and not labels.algorithms_in(cell.text) for cell in row)
    if alike and labels.TRIAL_WORD.match(row[-1].text) and labels.algorithms_in(run.text):
        return False
    return row[-1].wraps_into(run) and run.left > row[-2].right


def _gather_first_cell(rows: list[list[TextRun]], second: TextRun) -> None:
    """A wrapped first cell passes for separate rows until the second cell shows beside it."""
    start = len(rows) - 1
    while start and len(rows[start - 1]) == 1:
        [above], [below] = rows[start - 1], rows[start]
        if not above.wraps_into(below) or above.right > second.left or holds_total(above.text):
            break
        start -= 1
    in_table = start > 0 and len(rows[start - 1]) > 1 and len(rows) - start <= 4
    is_label = not numbers_in(rows[-1][0].text)
    if is_label and (in_table or second.top < rows[-1][0].top - 0.2 * second.size):
        for [below] in rows[start + 1 :]:
            rows[start][0].append_line(below)
        del rows[start + 1 :]


def _with_late_cells_in_place(runs: Sequence[TextRun]) -> list[TextRun]:
    """Spreadsheets draw their wrapped cells after all the others."""
    ordered: list[TextRun] = []
    numbers: list[TextRun] = []  # the numbers in the tables drawn so far
    late: list[TextRun] = []
    for run in runs:
        if _is_late(run, numbers, goes_on=bool(late) and late[-1].wraps_into(run)):
            late.append(run)
            continue
        if ordered and run.is_level_with(ordered[-1]):
            numbers += [one for one in (ordered[-1], run) if numbers_in(one.text)]
        ordered.append(run)
    for cell in _cells_of(late):
        place = next((at for at, run in enumerate(ordered) if _follows(run, cell)), len(ordered))
        ordered.insert(place, cell)
    return ordered


def _is_late(run: TextRun, numbers: Sequence[TextRun], *, goes_on: bool) -> bool:
    """Whether a label belongs over or before numbers of a table whose drawing has moved on."""
    if not numbers or numbers_in(run.text) or len(run.text.split()) > _LONGEST_LABEL:
        return False
    em, last = run.size, numbers[-1]
    if goes_on:
        return run.top < last.top + 2 * em
    if holds_total(run.text) or run.top > last.top + SAME_LINE * em:
        return False
    is_near_last_row = run.top > last.top - 3 * em
    if is_near_last_row and run.left >= last.right:  # the drawing has not passed it yet
        return False
    return any(_could_label(run, number) for number in numbers)


def _could_label(run: TextRun, number: TextRun) -> bool:
    """Whether a run lies close above a number, or close to its left."""
    em = run.size
    is_near_down = -2 * em < number.top - run.top < _TALLEST_CELL * em
    is_near_across = run.left < number.right and number.left - run.right < _WIDEST_CELL * em
    comes_first = number.left > run.right or number.top > run.top + SAME_LINE * em
    return is_near_down and is_near_across and comes_first


def _cells_of(lines: Sequence[TextRun]) -> Iterator[TextRun]:
    """Joins each wrapped cell's lines, which lie closer together than two cells' lines do."""
    stacks: list[list[TextRun]] = []
    for line in lines:
        if not (stacks and stacks[-1][-1].wraps_into(line)):
            stacks.append([])
        stacks[-1].append(line)
    for stack in stacks:
        pitch = min((below.top - above.top for above, below in pairwise(stack)), default=0)
        cell, *rest = stack
        for line in rest:
            if line.top - cell.bottom < 1.04 * pitch:
                cell.append_line(line)
            else:
                yield cell
                cell = line
        yield cell


def _follows(run: TextRun, cell: TextRun) -> bool:
    """Whether a run comes after a cell whose text sits at the foot or in the middle of its row."""
    reach = SAME_LINE * cell.size
    in_row = min(abs(run.bottom - cell.bottom), abs(run.middle - cell.middle)) < reach / 2
    after = run.left > cell.left if in_row else run.bottom > cell.middle + reach / 2
    return after and not run.in_margin

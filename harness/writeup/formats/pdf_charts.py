"""Finds the text that belongs to a vector chart, where ticks and labels look like totals."""

from collections.abc import Iterator, Sequence
from decimal import Decimal
from itertools import pairwise

from harness.numbers import find_numbers
from harness.writeup import labels
from harness.writeup.cell_numbers import as_number
from harness.writeup.formats.pdf_runs import TextRun
from reference.assignment import Assignment

_FEWEST_TICKS = 4
_WIDEST_CHART = 40  # ems, where no axis shows the width
_LEGEND = 6  # ems
_NEARBY = 14  # a chart's two axes are drawn within so many runs of each other
_SURROUND = 3  # ems round the plot, which hold its title and its axes' names


def without_charts(runs: Sequence[TextRun], assignment: Assignment) -> list[TextRun]:
    """A page's runs, keeping only those of a chart's labels that say in full what they are."""
    charted: set[TextRun] = set()
    for ticks in _value_axes(runs):
        first = runs.index(ticks[0])
        top, bottom = min(tick.top for tick in ticks), max(tick.top for tick in ticks)
        left, em = min(tick.left for tick in ticks), ticks[0].size
        width = _width(runs, ticks)
        # A chart is drawn at one go, so it ends where the drawing moves off it.
        for side in (reversed(runs[:first]), runs[first:]):
            for run in side:
                above, below = (top - run.top) / em, (run.top - bottom) / em
                across = (run.left - left) / em
                if max(above, below - 1) > _SURROUND or not -6 < across < width:
                    break
                charted.add(run)
        right = max(run.right for run in charted)
        charted |= {
            run for run in runs if left < run.left < right and top - 2 * em < run.top < bottom
        }
        charted -= set(_table_cells(runs, ticks))
    return [run for run in runs if run not in charted or _says_in_full(run.text, assignment)]


def _width(runs: Sequence[TextRun], ticks: Sequence[TextRun]) -> float:
    """In ems: as far as the ticks along the foot reach, and a legend beyond them."""
    foot, em = max(ticks, key=lambda tick: tick.top), ticks[0].size
    first = runs.index(ticks[0])
    along = [
        run.right
        for run in runs[max(first - _NEARBY, 0) : first + _NEARBY]
        if 0.3 * em < run.top - foot.top < 2.5 * em and as_number(run.text)
    ]
    if len(along) < _FEWEST_TICKS:
        return _WIDEST_CHART
    return (max(along) - foot.left) / em + _LEGEND


def _value_axes(runs: Sequence[TextRun]) -> Iterator[list[TextRun]]:
    """Each column of numbers, drawn one after another, that rise in equal steps."""
    column: list[tuple[TextRun, Decimal]] = []
    for run in [*runs, None]:
        number = run and as_number(run.text.lstrip("-$"))
        if column and not (run and number and abs(run.right - column[-1][0].right) < run.size):
            steps = {after - before for (_, before), (_, after) in pairwise(column)}
            if len(column) >= _FEWEST_TICKS and len(steps) == 1 and steps.isdisjoint({-1, 0, 1}):
                yield [tick for tick, _ in column]
            column = []
        if run and number:
            column.append((run, number.amount))


def _table_cells(runs: Sequence[TextRun], ticks: Sequence[TextRun]) -> Iterator[TextRun]:
    """The rows of a table that is drawn just before or after a chart, close above or below it."""
    top, bottom = min(tick.top for tick in ticks), max(tick.top for tick in ticks)
    outside = [run for run in runs if not top - run.size < run.top < bottom + run.size]
    for before, after in pairwise(outside):
        number = as_number(after.text)
        if before.is_level_with(after) and number and number.value % 1000 > labels.DEEPEST:
            yield from (run for run in outside if run.is_level_with(after))


def _says_in_full(text: str, assignment: Assignment) -> bool:
    totals = sum(number.could_be_total for _, number in find_numbers(text))
    named = totals == 2 or (totals == 1 and bool(labels.algorithms_in(text)))
    return labels.is_sentence(text) or (named and labels.depth_in(text, assignment) is not None)

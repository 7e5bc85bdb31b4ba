"""The table of totals, as the teacher sees and corrects it."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import replace

from harness.errors import InputError
from harness.writeup import parse_total
from harness.writeup.records import Reading, Total
from reference.assignment import Assignment
from reference.variants import ALGORITHMS, Algorithm

TYPED = "typed by the teacher"

_IN_WORDS = {2: "two", 4: "four", 6: "six", 8: "eight", 10: "ten", 12: "twelve"}


def cells(assignment: Assignment) -> dict[str, tuple[Algorithm, int]]:
    """The algorithm and the depth of each total asked for, by its cell's name: "minimax-5"."""
    return {
        f"{algorithm}-{depth}": (algorithm, depth)
        for algorithm in ALGORITHMS
        for depth in assignment.depths
    }


def how_many_totals(assignment: Assignment) -> str:
    """As a sentence would say it: "ten"."""
    count = len(cells(assignment))
    return _IN_WORDS.get(count, str(count))


def cell_of(total: Total) -> str:
    """The name of the cell that a total belongs in, as in "minimax-5"."""
    return f"{total.algorithm}-{total.depth}"


def cell_text(totals: Iterable[Total], cell: str) -> str:
    """A cell's trials, as they could be typed."""
    return "; ".join(_spelled(total) for total in totals if cell_of(total) == cell)


def parse_cell(cell: str, text: str) -> list[Total]:
    """The trials in what was typed. An empty cell has none.

    The cell may be for any depth, so that the teacher's marks outlive a change of assignment.
    """
    name, _, depth = cell.partition("-")
    if name not in ALGORITHMS or not re.fullmatch(r"[1-9][0-9]?", depth):
        raise InputError(f"The table has no cell {cell!r}.")
    totals = []
    for trial in filter(None, map(str.strip, re.split(r";|,\s", text))):
        number = parse_total(trial)
        if number is None:
            raise InputError(
                f"{trial!r} is not a total. Type it as 5,256,940 or 5.3M, with ; between trials."
            )
        totals.append(Total(name, int(depth), *number, trial, TYPED))
    return totals


def with_typed(reading: Reading, typed: Mapping[str, str]) -> Reading:
    """The reading, with each typed cell in place of what was read for it."""
    totals = [total for total in reading.totals if cell_of(total) not in typed]
    for cell, text in typed.items():
        totals += parse_cell(cell, text)
    offered = tuple(total for total in reading.offered if cell_of(total) not in typed)
    return replace(reading, totals=tuple(totals), offered=offered)


def _spelled(total: Total) -> str:
    """With its rounding, so that correcting one trial does not change the check of another."""
    if total.step == 1:
        return f"{total.value:,}"
    unit, letter = (10**6, "M") if total.value >= 10**6 else (10**3, "K")
    decimals = max(0, len(str(unit)) - len(str(total.step)))
    return f"{total.value / unit:.{decimals}f}{letter}"

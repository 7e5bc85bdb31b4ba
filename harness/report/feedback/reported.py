"""The totals in a student's write-up, as their sheet shows them."""

from dataclasses import dataclass
from math import ceil, floor

from harness.grading.records import Grade
from harness.report.feedback.counts import Range
from harness.writeup.records import CheckedTotal

_MOST_TRIALS = 4


@dataclass(frozen=True)
class ReportedTrials:
    """The trials that were reported for one algorithm and depth."""

    trials: list[CheckedTotal]  # any that do not fit come first
    more: int  # how many there is no room for
    range: Range | None  # what they were held to, if it is not the range that their row shows


def totals_to_show(grade: Grade) -> list[CheckedTotal]:
    """The write-up's totals that the sheet shows. Any that may be misread are left out."""
    writeup = grade.writeup
    agreement = grade.part("agreement")
    # A teacher who gives full marks to totals that do not fit has overruled the reading.
    overruled = writeup.verdict == "disagrees" and agreement.points == agreement.max_points
    is_decided = writeup.verdict in ("agrees", "disagrees")
    return writeup.settled if is_decided and not overruled else []


def reported_in(trials: list[CheckedTotal], shown: Range | None) -> ReportedTrials:
    """One cell of the sheet's table. `shown` is the range printed in its row.

    If a trial was judged by a range that gives another answer, the cell has that range too.
    """
    trials = sorted(trials, key=lambda one: one.possible is not False)
    held_to = None
    for one in trials:
        looks_possible = shown is not None and shown[0] <= one.total.value <= shown[1]
        if one.low is not None and one.high is not None and looks_possible != one.possible:
            held_to = (max(ceil(one.low), 0), floor(one.high))
    # A total that fits only by its rounding lies outside the true range as well.
    if held_to and shown and all(one.possible for one in trials) and _same(held_to, shown):
        held_to = None
    return ReportedTrials(trials[:_MOST_TRIALS], len(trials[_MOST_TRIALS:]), held_to)


def _same(one: Range, other: Range) -> bool:
    return all(abs(a - b) <= (other[1] - other[0]) / 5 for a, b in zip(one, other, strict=True))

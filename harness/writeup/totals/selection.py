"""Chooses the trials among all the numbers read, of which many only restate others."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import pairwise
from statistics import fmean, median

from harness.numbers import trailing_zeros_step
from harness.writeup.labels import CountKind
from harness.writeup.records import Total
from harness.writeup.totals.records import LabelledTotal
from reference.assignment import Assignment
from reference.variants import ALGORITHMS

_TRIALS_APART = 1.5  # two trials never differ by this factor, but two algorithms do
_LEAST_SAVING = 1.25  # by less, "alpha-beta's total" may be the moves that it saved
_MOST_TRIALS = 60  # more than this is a log of single games
_ROUND = 1000
# Text that covers fewer depths only remarks on a table, which may be a picture.
_DEPTHS_IN_PROSE, _DEPTHS_IN_OUTPUT = 4, 3


def select_totals(found: Sequence[LabelledTotal], assignment: Assignment) -> tuple[Total, ...]:
    """The trials that a student reports, minimax's first and then by depth.

    Copies, roundings and averages of other numbers are left out, and so are remarks in passing.
    """
    if not any(re.fullmatch(r"\d+(\.\d{3}){2,}", one.total.text) for one in found):
        # Nothing shows that points group the thousands here, so 5.257 may be a decimal.
        found = [c for c in found if not re.fullmatch(r"\d+\.\d{3}", c.total.text)]
    in_prose = min(_DEPTHS_IN_PROSE, len(assignment.depths))
    in_output = min(_DEPTHS_IN_OUTPUT, len(assignment.depths))
    totals = _trials(found, in_prose)
    saving = _saving(totals)
    if saving < _LEAST_SAVING:  # a sentence is more easily misunderstood than a table or output
        sure = [one for one in found if one.in_table or one.kind is not CountKind.MENTION]
        if saving < 1 / _LEAST_SAVING:  # a remark may have been taken for the output's heading
            sure = [one for one in sure if one.in_table or not one.inferred]
        totals = _trials(sure, in_prose)
    in_passing = len({total.depth for total in totals}) < in_output
    return () if in_passing and not any(one.in_table for one in found) else tuple(totals)


def _saving(totals: Sequence[Total]) -> float:
    """How many times as large minimax's totals are as alpha-beta's. 1 where nothing shows it."""
    minimax, alphabeta = (
        {total.depth: total.value for total in totals if total.algorithm == algorithm}
        for algorithm in ALGORITHMS
    )
    savings = [minimax[depth] / alphabeta[depth] for depth in minimax.keys() & alphabeta.keys()]
    return median(savings) if savings else 1


def _trials(found: Sequence[LabelledTotal], fewest_depths: int) -> list[Total]:
    totals: list[Total] = []
    for algorithm in ALGORITHMS:
        column = _credible(
            [one for one in found if one.total.algorithm == algorithm], fewest_depths
        )
        for _, rivals in sorted(_by_depth(column).items()):
            best = min(one.kind for one in rivals)
            listed = [one.total for one in rivals if one.kind == best]
            trials = _distinct(listed) if len(listed) <= _MOST_TRIALS else []
            if best is not CountKind.MENTION or not _far_apart(listed):
                totals += trials
    return totals


def _credible(column: list[LabelledTotal], fewest_depths: int) -> list[LabelledTotal]:
    """Sentences, and counts that are not totals, must cover `fewest_depths` to be believed."""
    if _mixes_algorithms(column):  # some heading was not understood
        column = [one for one in column if not one.inferred]
    if _mixes_algorithms(column):
        return []
    column = _without_clashes(column)
    in_table = {
        one.total.depth: one.total for one in column if one.in_table and one.kind is CountKind.TRIAL
    }
    column = [
        one
        for one in column
        if one.in_table or not _far_apart([one.total, in_table.get(one.total.depth, one.total)])
    ]
    listed = [one for one in column if one.kind < CountKind.MENTION]
    mentions = [one for one in column if one.kind is CountKind.MENTION]
    if listed:
        whole = len(_by_depth(mentions)) >= fewest_depths > len(_by_depth(listed))
        return listed + [one for one in mentions if whole or _rounding(one.total) == 1]
    if len(_by_depth(mentions)) >= fewest_depths:
        return mentions
    derived = [one for one in column if one.kind is CountKind.DERIVED]
    return derived if len(_by_depth(derived)) >= fewest_depths else []


def _without_clashes(column: Sequence[LabelledTotal]) -> list[LabelledTotal]:
    """Where lines of output clash at one depth, a stray name may have been taken for a heading."""
    output = [one for one in column if not one.in_table and one.kind is CountKind.TRIAL]
    doubtful = {
        one
        for rivals in _by_depth(output).values()
        if _far_apart([one.total for one in rivals])
        for one in rivals
        if one.inferred
    }
    return [one for one in column if one not in doubtful]


def _mixes_algorithms(column: Sequence[LabelledTotal]) -> bool:
    """Whether the trials at most depths are too far apart to be of one algorithm."""
    trials = _by_depth(one for one in column if one.kind is CountKind.TRIAL).values()
    return sum(_far_apart([one.total for one in rivals]) for rivals in trials) > len(trials) / 2


def _by_depth(found: Iterable[LabelledTotal]) -> dict[int, list[LabelledTotal]]:
    grouped = defaultdict(list)
    for labelled in found:
        grouped[labelled.total.depth].append(labelled)
    return grouped


def _far_apart(totals: Sequence[Total]) -> bool:
    """Whether they differ too much to be trials, and do not rise evenly as a running count."""
    values = sorted({total.value for total in totals})
    rises = [after - before for before, after in pairwise(values)]
    running = len(rises) > 1 and max(rises) < _TRIALS_APART * min(rises)
    return values[-1] > _TRIALS_APART * values[0] and not running


def _rounding(total: Total) -> int:
    """One or two zeros at the end are chance."""
    zeros = trailing_zeros_step(total.value)
    return max(total.step, zeros if zeros >= _ROUND else 1)


def _distinct(totals: Sequence[Total]) -> list[Total]:
    """Without copies, roundings and averages of the others."""
    kept: list[Total] = []
    for total in sorted(totals, key=_rounding):
        if not any(_restates(total, finer) for finer in kept):
            kept.append(total)
    for total in reversed(kept):
        others = [other for other in kept if other is not total]
        exact = len(others) > 1 and all(other.step == 1 for other in others)
        if exact and abs(fmean(other.value for other in others) - total.value) < total.step:
            return sorted(others, key=totals.index)
    return sorted(kept, key=totals.index)


def _restates(total: Total, finer: Total) -> bool:
    rounding = _rounding(total)
    return abs(total.value - finer.value) < (rounding if rounding > _rounding(finer) else 1)

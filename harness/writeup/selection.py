"""Chooses the trials among all the numbers read, of which many only restate others."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from statistics import fmean

from harness.writeup.layout import Candidate, Standing
from harness.writeup.numbers import trailing_zeros_step
from harness.writeup.records import Total
from reference.variants import ALGORITHMS

_TRIALS_APART = 1.5  # two trials never differ by this factor, but two algorithms do
_DEPTHS_IN_PROSE = 4  # sentences with fewer are remarks on a table that was not read


def select_totals(candidates: Sequence[Candidate]) -> tuple[Total, ...]:
    totals: list[Total] = []
    for algorithm in ALGORITHMS:
        column = _credible([one for one in candidates if one.total.algorithm == algorithm])
        for _, rivals in sorted(_by_depth(column).items()):
            best = min(one.standing for one in rivals)
            trials = _distinct([one.total for one in rivals if one.standing == best])
            if best is not Standing.MENTION or not _far_apart(trials):
                totals += trials
    return tuple(totals)


def _credible(column: list[Candidate]) -> list[Candidate]:
    trials = _by_depth(one for one in column if one.standing is Standing.TRIAL).values()
    if sum(_far_apart([one.total for one in rivals]) for rivals in trials) > len(trials) / 2:
        column = [one for one in column if not one.inferred]  # a heading was not understood
    listed = [one for one in column if one.standing < Standing.MENTION]
    mentions = [one for one in column if one.standing is Standing.MENTION]
    if listed:
        whole = len(_by_depth(mentions)) >= _DEPTHS_IN_PROSE > len(_by_depth(listed))
        return listed + [one for one in mentions if whole or _rounding(one.total) < 1000]
    if len(_by_depth(mentions)) >= _DEPTHS_IN_PROSE:
        return mentions
    derived = [one for one in column if one.standing is Standing.DERIVED]
    return derived if len(_by_depth(derived)) >= _DEPTHS_IN_PROSE else []


def _by_depth(candidates: Iterable[Candidate]) -> dict[int, list[Candidate]]:
    grouped = defaultdict(list)
    for candidate in candidates:
        grouped[candidate.total.depth].append(candidate)
    return grouped


def _far_apart(totals: Sequence[Total]) -> bool:
    values = [total.value for total in totals]
    return max(values) > _TRIALS_APART * min(values)


def _rounding(total: Total) -> int:
    return max(total.step, trailing_zeros_step(total.value))


def _distinct(totals: Sequence[Total]) -> list[Total]:
    """Without copies, roundings and averages of the others."""
    kept: list[Total] = []
    for total in sorted(totals, key=_rounding):
        if not any(_restates(total, finer) for finer in kept):
            kept.append(total)
    if len(kept) > 2:
        for total in kept:
            others = [other for other in kept if other is not total]
            is_mean = abs(fmean(other.value for other in others) - total.value) < _rounding(total)
            if is_mean and max(map(_rounding, others)) < 1000:
                kept.remove(total)
                break
    return sorted(kept, key=totals.index)


def _restates(total: Total, finer: Total) -> bool:
    coarser = _rounding(total) >= max(1000, 10 * _rounding(finer)) and finer.step < 1000
    coarser = (coarser and (_rounding(finer) < 1000)) or total.step > finer.step
    return abs(total.value - finer.value) < (_rounding(total) if coarser else 1)

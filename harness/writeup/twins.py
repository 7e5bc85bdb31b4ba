"""Finds students who share more exact totals than chance allows. For the teacher only."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from itertools import combinations
from math import comb, prod

from harness.diagnosis.records import CodeReport
from harness.writeup.records import Reading, Total
from reference.variants import Algorithm

_FEWEST_SHARED = 3
# The chance to allow one honest pair: a class of 300 has 45,000 pairs.
_PAIR_CHANCE = 2e-8
# How often two honest runs give the same total, at most. A single game has few outcomes.
_SAME_TOTAL, _SAME_GAME = 4e-4, 0.05
_LONGEST_GAME: Mapping[Algorithm, int] = {"minimax": 600_000, "alphabeta": 60_000}

_Key = tuple[Algorithm, int, int]  # with the depth and the value


def find_twins(students: Mapping[str, tuple[Reading, CodeReport]]) -> dict[str, tuple[str, ...]]:
    """For each student's id, the ids of those with the same totals.

    Two programs that both fix their seed may well print the same totals, so they are no twins.
    """
    exact = {student: _exact(reading.totals) for student, (reading, _) in students.items()}
    fixed_seed = {student for student, (_, code) in students.items() if code.fixed_seed}
    holders: dict[_Key, list[str]] = defaultdict(list)
    for student, keys in exact.items():
        for key in keys:
            holders[key].append(student)
    shared = Counter(pair for ids in holders.values() for pair in combinations(ids, 2))
    twins: dict[str, list[str]] = {student: [] for student in students}
    for (one, other), count in shared.items():
        seeded = one in fixed_seed and other in fixed_seed
        if count >= _FEWEST_SHARED and not seeded and _beyond_chance(exact[one], exact[other]):
            twins[one].append(other)
            twins[other].append(one)
    return {student: tuple(sorted(others)) for student, others in twins.items()}


def _exact(totals: Sequence[Total]) -> set[_Key]:
    """The totals given to the last digit."""
    if all(total.value % 10 == 0 for total in totals):
        return set()
    return {(t.algorithm, t.depth, t.value) for t in totals if t.step == 1 and t.value % 100}


def _beyond_chance(one: set[_Key], other: set[_Key]) -> bool:
    # Depths 8 and 9 are one search, so a value given for both is one coincidence.
    shared = {(algorithm, value) for algorithm, _, value in one & other}
    trials = Counter((algorithm, depth) for algorithm, depth, _ in one)
    comparisons = sum(trials[algorithm, depth] for algorithm, depth, _ in other)
    chance = comb(comparisons, len(shared)) * prod(
        _SAME_TOTAL if value > _LONGEST_GAME[algorithm] else _SAME_GAME
        for algorithm, value in shared
    )
    return len(shared) >= _FEWEST_SHARED and chance < _PAIR_CHANCE

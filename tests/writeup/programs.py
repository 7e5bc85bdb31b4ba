"""Code reports and readings to check against each other."""

from dataclasses import replace
from functools import cache
from random import Random

from harness.diagnosis.records import CodeReport, Expectation
from harness.writeup.records import Reading, Total
from reference.assignment import HANDOUT
from reference.experiment import expected, policy_of, sample_total
from reference.variants import ALGORITHMS, Variant

_player = cache(policy_of)


def over(games):
    return replace(HANDOUT, games=games)


def table(algorithm, games=100, **options):
    return {
        depth: expected(Variant(algorithm, **options), depth, over(games))
        for depth in HANDOUT.depths
    }


def program(games=100, **options):
    return CodeReport(
        expected={name: Expectation((table(name, games, **options),)) for name in ALGORITHMS}
    )


def played(seed=0, games=100, **options):
    """Ten totals from really playing, by algorithm and depth."""
    random = Random(seed)
    return {
        (name, depth): sample_total(_player(Variant(name, **options), depth), over(games), random)
        for name in ALGORITHMS
        for depth in HANDOUT.depths
    }


def reading(*trials, step=1):
    totals = (Total(*cell, value, step) for trial in trials for cell, value in trial.items())
    return Reading(("analysis.pdf",), tuple(totals))

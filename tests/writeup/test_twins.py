"""Shared totals."""

from random import Random

import pytest

from harness.diagnosis.records import CodeReport
from harness.writeup import find_twins
from reference.variants import ALGORITHMS
from tests.writeup.programs import played, reading, table

UNSEEDED, SEEDED = CodeReport(), CodeReport(fixed_seed=True)


def are_twins(one, other, codes=(UNSEEDED, UNSEEDED)):
    twins = find_twins({"a": (one, codes[0]), "b": (other, codes[1])})
    assert twins in ({"a": ("b",), "b": ("a",)}, {"a": (), "b": ()})
    return bool(twins["a"])


@pytest.mark.parametrize(("shared", "wanted"), [(1, False), (2, False), (3, True), (10, True)])
def test_several_shared_totals_make_twins(shared, wanted):
    copied = dict(list(played(1).items())[:shared])
    assert are_twins(reading(played(1)), reading(played(2) | copied)) is wanted


def test_a_seed_explains_it_only_if_both_have_one():
    same = reading(played())
    assert not are_twins(same, same, (SEEDED, SEEDED))
    assert are_twins(same, same, (SEEDED, UNSEEDED))


@pytest.mark.parametrize("digits", [1, 2, 3, 5])
def test_rounded_totals_make_no_twins(digits):
    rounded = reading({cell: round(value, -digits) for cell, value in played().items()})
    assert not are_twins(rounded, rounded)


def test_a_class_of_300_has_only_its_true_twins():
    random = Random(0)
    spreads = {(name, d): spread for name in ALGORITHMS for d, spread in table(name).items()}

    def trial():
        return {cell: round(random.gauss(one.mean, one.sd)) for cell, one in spreads.items()}

    readings = {f"s{n}": reading(trial(), trial(), trial()) for n in range(200)}
    # A single game has few outcomes, so these share many totals by chance.
    readings |= {f"g{n}": reading(played(n, games=1)) for n in range(100)}
    readings |= {"copy": readings["s7"], "copy of a game": readings["g7"]}
    twins = find_twins({student: (one, UNSEEDED) for student, one in readings.items()})
    assert {student for student in twins if twins[student]} == {
        "s7",
        "copy",
        "g7",
        "copy of a game",
    }

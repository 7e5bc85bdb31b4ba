"""An honest table is flagged less than once in 10,000. The benchmark runs this at length."""

import numpy as np
import pytest

from benchmarks.false_alarms import caught, cells_of, exact_rate, flagged
from harness.writeup import check_writeup
from reference.assignment import HANDOUT
from tests.writeup.programs import reading


@pytest.fixture(scope="module")
def cells():
    return cells_of({}, HANDOUT)


def test_the_distribution_has_the_references_mean_and_sd(cells):
    for cell in cells.values():
        totals = cell.least + np.arange(len(cell.chances))
        mean = np.average(totals, weights=cell.chances)
        assert mean == pytest.approx(cell.spread.mean)
        variance = np.average((totals - mean) ** 2, weights=cell.chances)
        assert variance == pytest.approx(cell.spread.sd**2, rel=1e-4)


@pytest.mark.parametrize("trials", [1, 3])
def test_honest_tables_are_seldom_flagged(cells, trials):
    assert flagged([*cells.values()], trials, 200_000, np.random.default_rng(1)) < 10
    assert 0 < exact_rate([*cells.values()], trials) < 1e-4


@pytest.mark.parametrize("digits", [2, 3, 8])
def test_the_whole_check_passes_honest_tables_however_rounded(cells, code, digits):
    random = np.random.default_rng(digits)
    draws = {key: cell.draw(1000, random) for key, cell in cells.items()}
    for row in zip(*draws.values(), strict=True):
        totals = dict(zip(draws, (int(float(f"{n:.{digits}g}")) for n in row), strict=True))
        assert check_writeup(reading(totals), code).verdict == "agrees"


def test_a_good_guess_is_still_caught(cells):
    assert caught([*cells.values()], HANDOUT, 0.02, 10_000, np.random.default_rng(1)) > 0.99

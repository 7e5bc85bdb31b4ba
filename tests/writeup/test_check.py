"""Verdicts, and the innocent causes of a mismatch."""

from dataclasses import replace
from itertools import accumulate

import pytest

from harness.diagnosis.records import CodeReport, Expectation
from harness.writeup import check_writeup
from harness.writeup.records import Reading
from reference.variants import ALGORITHMS
from tests.writeup.programs import played, program, reading, table


def changed(totals, change, algorithm=None):
    return {
        cell: change(value) if algorithm in (None, cell[0]) else value
        for cell, value in totals.items()
    }


def test_honest_trials_agree_and_are_fitted(code):
    report = check_writeup(reading(played(1), played(2), played(3)), code)
    assert (report.verdict, report.explanations, report.unchecked) == ("agrees", (), {})
    assert all(one.low < one.total.value < one.high for one in report.totals)
    assert report.fits.power.exponent == pytest.approx(0.734, abs=0.01)


def test_no_totals(code):
    assert check_writeup(Reading(), code).verdict == "absent"
    assert check_writeup(Reading(files=("scan.pdf",)), code).verdict == "unreadable"


@pytest.mark.parametrize("digits", [1, 2, 3, 4])
def test_rounding_is_allowed_even_as_trailing_zeros(code, digits):
    rounded = changed(played(), lambda value: int(float(f"{value:.{digits}g}")))
    assert check_writeup(reading(rounded), code).verdict == "agrees"


def test_digits_may_be_cut_off(code):
    cut = changed(played(), lambda value: value // 100_000 * 100_000)
    assert check_writeup(reading(cut, step=100_000), code).verdict == "agrees"


def test_rounding_excuses_no_more_than_it_shows(code):
    assert check_writeup(reading({("minimax", 5): 5_400_000}), code).verdict == "disagrees"
    one_round = played() | {("alphabeta", 7): 1_000_000}
    assert check_writeup(reading(one_round), code).verdict == "disagrees"


def test_totals_are_held_against_the_students_own_program(code):
    own = program(root_early_exit=True)
    totals = reading(played(root_early_exit=True))
    assert check_writeup(totals, own).verdict == "agrees"
    assert check_writeup(totals, code).verdict == "disagrees"
    assert check_writeup(reading(played()), own).verdict == "disagrees"


def test_slack_widens_the_range(code):
    totals = reading({("minimax", 5): 5_356_941})
    loose = {5: replace(table("minimax")[5], slack=100_000)}
    assert check_writeup(totals, code).verdict == "disagrees"
    report = check_writeup(totals, CodeReport(expected={"minimax": Expectation((loose,))}))
    assert report.verdict == "agrees"


def test_a_main_that_plays_ten_games_is_held_to_ten():
    assert check_writeup(reading(played(games=10)), program(games=10)).verdict == "agrees"


def test_a_replaced_minimax_is_accepted_or_unchecked_but_never_flagged(code):
    tables = (table("minimax", root_early_exit=True), table("minimax"))
    code = replace(code, expected=code.expected | {"minimax": Expectation(tables, own=False)})
    assert all(one.possible for one in check_writeup(reading(played()), code).totals)
    report = check_writeup(reading(changed(played(), lambda n: n * 2, "minimax")), code)
    assert report.verdict == "agrees"
    assert "no longer in the program" in report.unchecked["minimax"]


def test_an_unpredictable_program_is_unchecked():
    report = check_writeup(reading(played()), CodeReport(unpredictable="It keeps a cache."))
    assert report.verdict == "unchecked"
    assert set(report.unchecked.values()) == {"It keeps a cache."}
    assert report.fits is not None


def test_a_depth_that_was_not_measured_is_passed_over(code):
    report = check_writeup(reading(played() | {("minimax", 2): 1234}), code)
    assert report.verdict == "agrees"
    assert [one.total.depth for one in report.totals if one.possible is None] == [2]


def running(totals):
    return dict(zip(totals, accumulate(totals.values()), strict=True))


def swapped(totals):
    other = {"minimax": "alphabeta", "alphabeta": "minimax"}
    return {(other[name], depth): value for (name, depth), value in totals.items()}


MISMATCHES = {
    "one game": lambda: played(games=1),
    "average per game": lambda: changed(played(), lambda value: round(value / 100)),
    "running totals": lambda: running(played()),
    "The alpha-beta totals look like running": lambda: {
        (name, depth): value + (played()["minimax", depth] if name == "alphabeta" else 0)
        for (name, depth), value in played().items()
    },
    "swapped": lambda: swapped(played()),
    "opposite order": lambda: {(n, 14 - depth): value for (n, depth), value in played().items()},
    "1,000 games": lambda: played(games=1000),
    "depth 6, 18,866,640, would fit but for one digit": lambda: (
        played() | {("minimax", 6): 18_866_640}
    ),
    "depth 7, 162,727, would fit but for one digit": lambda: played() | {("alphabeta", 7): 162_727},
}


@pytest.mark.parametrize("cause", MISMATCHES)
def test_an_innocent_mismatch_is_named(code, cause):
    report = check_writeup(reading(MISMATCHES[cause]()), code)
    assert report.verdict == "disagrees"
    [explanation] = report.explanations
    assert cause in explanation


def test_the_count_for_one_move_is_named(code):
    code = replace(code, opening={"minimax": {5: 73_449, 6: 221_625}})
    report = check_writeup(reading({("minimax", 5): 73_449, ("minimax", 6): 221_625}), code)
    assert "first move alone" in report.explanations[0]


@pytest.mark.parametrize("divisor", [2, 3, 7])
def test_invented_totals_disagree_without_an_excuse(code, divisor):
    totals = played()
    totals |= {("alphabeta", depth): totals["minimax", depth] // divisor for _, depth in totals}
    report = check_writeup(reading(totals), code)
    assert (report.verdict, report.explanations) == ("disagrees", ())
    assert {one.total.algorithm for one in report.totals if not one.possible} == {"alphabeta"}


def test_a_slip_is_found_in_what_a_faulty_main_prints():
    printed = played(games=200)
    tables = {name: Expectation((table(name), table(name, 200))) for name in ALGORITHMS}
    code = CodeReport(expected=tables)
    assert check_writeup(reading(printed), code).verdict == "agrees"
    printed["minimax", 6] += 40_000_000
    report = check_writeup(reading(printed), code)
    assert [one.total.depth for one in report.totals if not one.possible] == [6]
    assert "mistyped" in report.explanations[0]

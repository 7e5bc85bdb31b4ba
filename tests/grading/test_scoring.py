from dataclasses import replace

import pytest

from harness.diagnosis.catalogue import FAULTS
from harness.diagnosis.records import PARTS, CodeReport, Fault
from harness.grading import load_rubric, score
from harness.grading.records import Marks, TypedPoints
from harness.grading.typed_totals import cell_text, cells, parse_cell
from harness.intake.records import Student
from harness.writeup.records import Reading, Total
from reference.assignment import HANDOUT
from tests.grading.stored_class import SCAN, STRICT, correct_code, honest_reading, result

RUBRIC = load_rubric()
MARKED = Marks(
    {"graph": TypedPoints(12, 15), "conclusion": TypedPoints(17.5, 20)}, marked_on=("first",)
)


def points(grade, *keys):
    return [part.points for part in grade.parts if part.key in (keys or PARTS)]


def with_faults(*faults, **changes):
    return score(result(code=correct_code(*faults, **changes)), RUBRIC)


def worth(**changes):
    return replace(RUBRIC, points=RUBRIC.points | changes)


def test_the_total_is_pending_until_the_teacher_has_marked():
    unmarked = score(result(), RUBRIC)
    assert [part.points for part in unmarked.parts] == [5, 10, 15, 20, 5, 10, None, None]
    assert (unmarked.total, unmarked.attention) == (None, ())
    assert score(result(), RUBRIC, MARKED).total == 94.5


def test_a_part_worth_nothing_is_never_pending():
    assert score(result(), worth(graph=0, conclusion=0)).total == 65


@pytest.mark.parametrize("code", FAULTS)
def test_every_fault_costs_something_and_its_charge_says_how_much(code):
    grade = with_faults(Fault(code, "games", ""))
    assert 0 < grade.charges[0] == 50 - sum(points(grade))


def test_a_crash_before_any_total_takes_what_its_part_lacks_from_the_others():
    late = Fault("crash", "games", "")
    early = replace(late, before_any_total=True)
    assert (with_faults(late).charges, with_faults(late).attention) == ((5,), ())
    grade = with_faults(early, Fault("counter-missing", "counter", ""))
    assert (points(grade), grade.charges) == ([0, 0, 10, 20], (10, 10))
    assert "before it prints any total" in grade.attention[0]


@pytest.mark.parametrize(
    ("prices", "cost"), [({"crash": 12}, 12), ({"crash-before-any-total": 0}, 5)]
)
def test_an_early_crash_never_costs_less_than_another(prices, cost):
    code = correct_code(Fault("crash", "minimax", "", before_any_total=True))
    rubric = replace(RUBRIC, deductions=RUBRIC.deductions | prices)
    assert score(result(code=code), rubric).charges == (cost,)


def test_repaired_code_pays_for_not_compiling_and_for_its_other_faults():
    error = Fault("compile-error", "minimax", "", proven=True)
    grade = with_faults(error, Fault("wrong-side", "minimax", ""), unearned=("alphabeta",))
    assert (points(grade), grade.charges) == ([0, 5, 0, 20], (15, 10))
    [warning] = grade.attention
    assert "graded after a small fix" in warning


def test_a_fault_is_charged_once():
    grade = with_faults(Fault("wrong-side", "minimax", ""), Fault("wrong-side", "alphabeta", ""))
    assert (points(grade), grade.charges) == ([5, 10, 5, 20], (10, 0))


def test_deductions_are_capped_by_their_part():
    grade = with_faults(Fault("crash", "games", ""), Fault("games-not-100", "games", ""))
    assert (points(grade), grade.charges) == ([0, 10, 15, 20], (5, 0))


@pytest.mark.parametrize(("minor", "left"), [(True, 9), (False, 7)])
def test_a_reset_between_batches_costs_less(minor, left):
    grade = with_faults(Fault("counter-reset", "counter", "", minor=minor))
    assert points(grade, "counter") == [left]


def test_no_search_forfeits_both_searches():
    assert points(with_faults(Fault("no-search", "minimax", ""))) == [5, 10, 0, 0]


@pytest.mark.parametrize(
    ("unearned", "left"), [((), [0, 0, 15, 20]), (("alphabeta",), [5, 10, 15, 0])]
)
def test_code_that_does_not_compile_keeps_what_its_source_shows(unearned, left):
    grade = with_faults(Fault("compile-error", "games", ""), unearned=unearned)
    assert points(grade) == left
    assert "does not compile" in grade.attention[0]


def test_code_that_does_not_compile_loses_points_even_if_its_part_has_none():
    broken = result(code=correct_code(Fault("compile-error", "games", "")))
    assert points(score(broken, worth(games=0))) == [0, 0, 11.5, 20]


def test_code_that_needs_review_is_pending_until_it_is_marked():
    unclear = result(code=correct_code(STRICT, review="Two searches."))
    grade = score(unclear, RUBRIC)
    assert (points(grade), grade.charges, grade.attention) == ([None] * 4, (0,), ("Two searches.",))
    marks = Marks({part: TypedPoints(5, RUBRIC.points[part]) for part in PARTS})
    assert score(unclear, RUBRIC, marks).attention == ()


def test_a_file_that_would_not_open_is_never_a_zero():
    locked = result(
        code=CodeReport(faults=(Fault("no-code", "games", ""),)), problems=("a.zip is locked.",)
    )
    grade = score(locked, RUBRIC)
    assert points(grade) == [None] * 4
    assert "a.zip is locked." in grade.result.code.review
    assert grade.result.code.faults == ()


def test_correct_code_keeps_its_points_beside_a_file_that_would_not_open():
    grade = score(result(problems=("a.zip is locked.",)), RUBRIC)
    assert (sum(points(grade)), grade.attention) == (50, ("a.zip is locked.",))


def invented(algorithm):
    totals = honest_reading().totals
    doubled = (replace(t, value=t.value * 2) if t.algorithm == algorithm else t for t in totals)
    return replace(honest_reading(), totals=tuple(doubled))


def without(algorithm):
    expected = {key: value for key, value in correct_code().expected.items() if key != algorithm}
    return correct_code(expected=expected)


@pytest.mark.parametrize(
    ("changes", "proposed", "reason"),
    [
        ({"reading": Reading()}, [None, None], "No write-up"),
        ({"reading": SCAN}, [None, None], "Type them in"),
        ({"reading": Reading(("a.pdf",), honest_reading().totals[:8])}, [None, 10], "8 of the ten"),
        ({"reading": invented("alphabeta")}, [5, None], "do not fit"),
        ({"code": correct_code(expected={})}, [5, None], "could not be checked"),
        ({"code": without("alphabeta")}, [5, None], "alpha-beta totals could not be"),
        ({"code": without("minimax")}, [5, 10], "minimax totals are unchecked"),
    ],
)
def test_a_doubtful_write_up_goes_to_the_teacher(changes, proposed, reason):
    grade = score(result(**changes), RUBRIC)
    assert points(grade, "totals", "agreement") == proposed
    assert len(grade.attention) == 1 and reason in grade.attention[0]


def test_typed_totals_are_checked_like_read_ones():
    typed = {cell: cell_text(honest_reading().totals, cell) for cell in cells(HANDOUT)}
    grade = score(result(reading=SCAN), RUBRIC, Marks(totals=typed))
    assert (points(grade, "totals", "agreement"), grade.attention) == ([5, 10], ())
    corrected = score(result(), RUBRIC, Marks(totals={"minimax-5": "5.3M; 6,000,000"}))
    assert corrected.writeup.verdict == "disagrees"


@pytest.mark.parametrize(
    ("value", "step"), [(5256914, 1), (5300000, 10**5), (31000000, 10**5), (541000, 1000)]
)
def test_a_cell_shows_a_total_so_that_it_reads_back_with_its_rounding(value, step):
    text = cell_text([Total("minimax", 5, value, step)], "minimax-5")
    assert [(t.value, t.step) for t in parse_cell("minimax-5", text)] == [(value, step)]


def test_a_twin_changes_no_points():
    grade = score(result(), RUBRIC, MARKED, same_totals_as=("bo",))
    assert grade.total == 94.5
    assert "bo" in grade.attention[0]


def test_marks_for_replaced_work_hold_the_total_until_the_teacher_decides():
    grade = score(result(fingerprint="second"), RUBRIC, MARKED)
    (warning,) = grade.dismissable
    assert grade.total is None and points(grade, "graph") == [12]
    seen = replace(MARKED, dismissed={warning: "second"})
    assert score(result(fingerprint="second"), RUBRIC, seen).total == 94.5
    assert score(result(fingerprint="third"), RUBRIC, seen).attention == (warning,)


@pytest.mark.parametrize(
    ("override", "total"), [({}, 94.5), ({"alphabeta": TypedPoints(12, 20)}, None)]
)
def test_new_code_holds_the_total_only_if_the_old_code_was_marked(override, total):
    marks = replace(MARKED, points=MARKED.points | override)
    grade = score(result(fingerprint="second"), RUBRIC, marks, changed={"first": {"code"}})
    assert grade.total == total and grade.attention


def test_a_mark_scales_with_its_part():
    raised, lowered = (score(result(), worth(graph=most), MARKED) for most in (30, 10))
    assert points(raised, "graph") + points(lowered, "graph") == [24, 8]


@pytest.mark.parametrize("code", FAULTS)
def test_a_fault_costs_the_same_share_of_a_smaller_rubric(code):
    small = worth(**{key: most / 5 for key, most in RUBRIC.points.items()})
    faulty = result(code=correct_code(Fault(code, "alphabeta", "")))
    assert score(faulty, small).code_points == pytest.approx(score(faulty, RUBRIC).code_points / 5)


def test_a_row_of_the_teachers_own_is_pending_until_it_is_marked():
    rubric = replace(RUBRIC, rows={"style": 10})
    assert score(result(), rubric, MARKED).total is None
    marks = replace(MARKED, points=MARKED.points | {"row-style": TypedPoints(7, 10)})
    assert score(result(), rubric, marks).total == 101.5


@pytest.mark.parametrize(
    ("late", "penalty", "own", "total"),
    [
        (True, 0, None, 94.5),
        (True, 10, None, 84.5),
        (False, 10, None, 94.5),
        (True, 10, TypedPoints(0, 100), 94.5),
        (False, 10, TypedPoints(4, 100), 90.5),
        (True, 100, None, 0),
    ],
)
def test_the_late_penalty_is_the_rubrics_unless_the_teacher_sets_it(late, penalty, own, total):
    one = result(student=Student("ada", "ada", late=late))
    rubric = replace(RUBRIC, late_points=penalty)
    assert score(one, rubric, replace(MARKED, late_penalty=own)).total == total

"""Code of which only some parts are left to the teacher."""

import json
import re
from dataclasses import replace

import pytest

from harness.diagnosis.records import PARTS, CodeReport, Fault
from harness.grading import load_rubric
from harness.report import feedback_path, pdf, publish
from harness.report.feedback.self_check import SelfCheck
from harness.report.feedback.sheet import sheet_html
from harness.report.gradescope.results import results
from harness.report.overview.page import overview_html
from harness.report.overview.terminal import closing_table
from harness.report.results import results_json
from reference.assignment import HANDOUT
from tests.report.examples import (
    grade,
    measured,
    page_text,
    partly_judged,
    reading,
    review_page,
    shown,
)

DOUBT = f"Alpha-beta could not be judged. {partly_judged().review}"


def partly(**fields):
    return grade(code=partly_judged(), **{"reading": reading(measured()), **fields})


def doubting(*faults, **doubts):
    return replace(measured(), review="Overall.", doubts=doubts, faults=faults)


def points(one):
    return [part.points for part in one.code_parts]


def test_only_the_doubted_part_is_pending_and_its_fault_is_not_charged():
    assert (points(partly()), partly().charges) == ([5, 7, 15, None], (0, 3))


def test_a_fault_that_was_not_charged_in_one_part_is_charged_in_another():
    faults = (Fault("wrong-side", "minimax", ""), Fault("wrong-side", "alphabeta", ""))
    assert points(grade(code=doubting(*faults, minimax="Why."))) == [5, 10, None, 10]


def test_a_doubted_part_is_not_forfeited_nor_said_to_be():
    no_search = Fault("no-search", "minimax", "")
    one = grade(code=doubting(no_search, alphabeta="Why."))
    assert (points(one), one.charges, one.dismissable) == ([5, 10, 0, None], (15,), ())
    [warning] = grade(code=doubting(no_search, games="Why.")).dismissable
    assert "have 0 points" in warning


def test_each_reason_needs_attention_until_its_parts_are_marked():
    code = doubting(games="One.", counter="One.", alphabeta="Two.")
    first, second = grade(code=code, marks={"games": 5}).attention
    assert first == "The games and the counter could not be judged. One."
    assert grade(code=code, marks={"games": 5, "counter": 9}).attention == (second,)
    marks = {"games": 5, "counter": 9, "alphabeta": 11, "graph": 15, "conclusion": 20}
    marked = grade(code=code, marks=marks)
    assert (marked.total, marked.attention) == (90, ())


def test_nothing_is_charged_while_a_file_is_unopened():
    one = partly(problems=("a.zip is locked.",))
    assert points(one) == [None] * 4
    assert DOUBT in one.attention and "a.zip is locked." in one.attention[0]
    faultless = grade(code=doubting(games="Why."), problems=("a.zip is locked.",))
    assert (points(faultless), faultless.dismissable) == ([None, 10, 15, 20], ("a.zip is locked.",))


@pytest.mark.parametrize(
    ("code", "doubts"),
    [
        (doubting(minimax="Why."), {"minimax": "Why."}),
        (CodeReport(review="Overall."), dict.fromkeys(PARTS, "Overall.")),
    ],
)
def test_results_name_the_doubts_and_give_no_points_for_the_code(code, doubts):
    [student] = json.loads(results_json([grade(code=code)], {}))["students"]
    found = [student["code"][key] for key in ("status", "reason", "points", "doubts")]
    assert found == ["needs-review", "Overall.", None, doubts]
    assert {part for part in PARTS if student["parts"][part]["points"] is None} == doubts.keys()


def test_the_sheet_praises_and_charges_only_what_was_judged():
    text = page_text(sheet_html(partly()))
    assert "Part of your code could not be graded" in text and DOUBT in text
    assert "Minimax 15 / 15 Alpha-beta pending" in text
    assert "Your minimax picks a best move" in text and "prunes correctly" not in text
    assert "left to your teacher The cutoff misses" in text
    assert "−3 points The counter is reset" in text


def test_marking_the_doubted_part_leaves_the_other_charges_on_the_sheet():
    assert "−3 points" in sheet_html(partly(marks={"alphabeta": 12}))


def test_our_own_error_reaches_no_sheet_through_a_doubt(tmp_path, monkeypatch):
    monkeypatch.setattr(pdf, "available", lambda: False)
    one = grade(code=doubting(minimax="KeyError secret"), our_fault="Traceback")
    publish([one], tmp_path, HANDOUT)
    html = feedback_path(tmp_path, one.result.student).read_text("utf-8")
    assert "Minimax could not be judged." in html and "secret" not in html


def test_the_class_lists_name_the_part():
    assert "Needs review: alpha-beta" in overview_html([partly()], {}, None, (), None, ())
    assert "needs review: alpha-beta; The counter" in shown(closing_table([partly()]))


def test_the_review_page_keeps_the_reason_once_the_part_is_marked(tmp_path):
    text = page_text(review_page(tmp_path, partly()))
    assert "Needs review: alpha-beta" in text and text.count(DOUBT) == 1
    assert re.search("Line 59 ?not charged The counter is reset Line 25 ?−3", text)
    marked = page_text(review_page(tmp_path, partly(), {"alphabeta": 12}))
    assert marked.count(DOUBT) == 1 and marked.index("Needs review") < marked.index(DOUBT)


def test_the_self_check_says_what_passed_and_what_to_fix():
    check = SelfCheck(partly().result, partly().writeup)
    assert (check.outcome, check.record()["code"]["passed"]) == (
        "could-not-check",
        ["games", "minimax"],
    )
    text = " ".join(check.text().split())
    assert DOUBT in text and "The counter is reset." in text
    assert text.endswith(
        "Part of your code could not be checked: alpha-beta. That does not make it wrong. "
        "The games and minimax passed. 2 things to fix in your code."
    )


def test_gradescope_gives_no_score_but_the_whole_report():
    record = results(partly().result, load_rubric())
    assert "score" not in record and "part of your code could not be" in record["output"]
    [test] = record["tests"]
    assert "Your minimax picks a best move" in test["output"] and "is reset" in test["output"]

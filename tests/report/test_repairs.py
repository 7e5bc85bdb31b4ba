"""Who sees a proven fault's cause, and who sees its fix."""

import json
from dataclasses import replace

import pytest

from harness.diagnosis.catalogue import FAULTS
from harness.diagnosis.records import PARTS, Fault
from harness.grading import load_rubric, score
from harness.report.feedback.diff import diff_lines
from harness.report.feedback.findings import what_worked
from harness.report.feedback.self_check import SelfCheck
from harness.report.feedback.sheet import sheet_html
from harness.report.gradescope.results import results
from harness.report.overview.page import overview_html
from harness.report.results import results_json
from harness.source.edits import patch
from tests.report.examples import grade, measured, page_text, proven, pruning_fault, review_page

FIX = "theFix"
FAULT = proven(pruning_fault(), new=f"{FIX} <b>alpha")
ONE = grade(code=replace(measured(), faults=(FAULT,), patch=FAULT.fix))
CHECK = SelfCheck(ONE.result, ONE.writeup)


@pytest.mark.parametrize(
    "tell",
    [
        lambda: CHECK.text(explain=True),
        lambda: json.dumps(CHECK.record(explain=True)),
        lambda: results(ONE.result, replace(load_rubric(), shows_fix=True))["output"],
        lambda: page_text(sheet_html(ONE)),
    ],
    ids=["check", "check --json", "gradescope", "sheet"],
)
def test_a_student_gets_the_line_the_cause_and_the_hint_but_not_the_fix(tell):
    text = " ".join(tell().split())
    assert all(words in text for words in ("59", FAULT.cause, FAULTS[FAULT.code].hint))
    assert FIX not in text
    assert "patch" not in text


def test_the_sheet_prints_the_fix_if_the_rubric_says_so():
    html = sheet_html(score(ONE.result, replace(load_rubric(), shows_fix=True)))
    assert f"+ if (PRUNE && {FIX} <b>alpha) break;" in page_text(html)
    assert "<b>alpha" not in html


def test_only_a_proven_fault_is_said_to_have_been_tried():
    assert "these lines was tried, and it removes this fault" in sheet_html(ONE)
    assert "was tried" not in sheet_html(grade(code=replace(measured(), faults=(pruning_fault(),))))


def test_the_teacher_gets_the_patch(tmp_path):
    faulty, correct = json.loads(results_json([ONE, grade("bo")], {}))["students"]
    assert (faulty["code"]["patch"], correct["code"]["patch"]) == (FAULT.fix, None)
    assert faulty["code"]["faults"][0].items() >= {"proven": True, "cause": FAULT.cause}.items()
    html = review_page(tmp_path, ONE)
    assert html.count(f"{FIX} &lt;b&gt;alpha") == 4  # two lines, at the fault and in the patch
    assert FAULT.cause in html
    assert FAULT.cause in overview_html([ONE], {}, None, (), None, ())


def test_a_changed_line_that_looks_like_a_header_is_still_a_line():
    diff = patch({"A.java": "a\n-- n;\nb\n"}, {"A.java": "a\n++ n;\x1b\nb\n"})
    assert [(line.kind, line.text, line.number) for line in diff_lines(diff)] == [
        ("file", "A.java", None),
        ("same", "a", 1),
        ("removed", "-- n;", 2),
        ("added", "++ n;?", None),
        ("same", "b", 3),
    ]


def test_repaired_code_is_praised_only_for_what_it_does_once_it_compiles():
    error = Fault("compile-error", "alphabeta", "A ; is missing.", "AlphaBeta.java", (26,))
    assert what_worked(replace(measured(), faults=(error,))) == {}
    code = replace(measured(), faults=(proven(error),))
    worked = what_worked(code)
    assert tuple(worked) == PARTS
    assert all(sentence.startswith("Once it compiles, y") for sentence in worked.values())
    assert "All other results are with that change made" in sheet_html(grade(code=code))


def test_gradescope_says_why_a_working_part_lost_points():
    crash = Fault("crash", "games", "", before_any_total=True)
    record = results(grade(code=replace(measured(), faults=(crash,))).result, load_rubric())
    counter = record["tests"][1]
    assert (record["score"], counter["score"], counter["status"]) == (40, 5, "failed")
    assert "Points were taken here" in counter["output"]

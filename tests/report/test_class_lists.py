"""results.json, grades.csv, index.html and the terminal's tables."""

import csv
import io
import json
from dataclasses import replace

import pytest

from harness.diagnosis.catalogue import FAULTS
from harness.intake import find_class
from harness.intake.records import Student, Unassigned
from harness.report.overview.page import commonest_mistakes, overview_html
from harness.report.overview.terminal import closing_table, dry_run_listing
from harness.report.results import results_json
from harness.report.spreadsheet import grades_csv
from tests.report.examples import every_state, grade, measured, page_text, pruning_fault, shown


def records(grades):
    results = json.loads(results_json(grades, {"correct": "feedback/correct.pdf"}))
    assert results["format"] == 1
    return {student["id"]: student for student in results["students"]}


def rows(grades):
    return list(csv.DictReader(io.StringIO(grades_csv(grades).decode("utf-8-sig"), newline="")))


def test_results_hold_the_fields_of_the_design():
    students = records(every_state())
    code = students["pruning"]["code"]
    assert (code["status"], code["points"], code["max_points"]) == ("graded", 45, 50)
    [fault] = code["faults"]
    assert (fault["code"], fault["file"]) == ("strict-cutoff", "AlphaBeta.java")
    assert fault["lines"] == [59, 68]
    assert code["opening"]["alphabeta"]["9"] == 30_709
    assert code["printed_totals"] == [
        {"algorithm": "alphabeta", "depth": 9, "games": 100, "total": 1_997_911}
    ]
    assert students["crowded"]["code"]["variants"] == ["depth-minus-one", "root-window"]
    writeup = students["correct"]["writeup"]
    assert (writeup["verdict"], writeup["same_totals_as"]) == ("agrees", [])
    assert writeup["totals"]["minimax"]["5"] == [5_256_941]
    assert (students["correct"]["total"], students["pruning"]["total"]) == (96.5, None)
    assert students["correct"]["feedback"] == "feedback/correct.pdf"


def test_needs_review_has_a_reason_and_no_points():
    code = records(every_state())["review"]["code"]
    assert (code["status"], code["points"]) == ("needs-review", None)
    assert code["reason"] == "It needs JDK 25."


def test_code_points_stay_the_tools_when_the_teacher_overrides():
    student = records([grade(marks={"minimax": 1})])["ada"]
    assert student["code"]["points"] == 50
    assert student["parts"]["minimax"] == {"points": 1, "max_points": 15}


def test_the_spreadsheet_has_marks_and_comments_and_never_a_low_score_for_pending():
    assert grades_csv([]).startswith(b"\xef\xbb\xbfid,name,")
    correct, pruning, *_, missing = rows(every_state())
    assert (correct["name"], correct["total"], correct["graph"]) == ("Zoë Example", "96.5", "13.5")
    assert correct["comment"] == "A clear graph.\nWell argued."
    assert (pruning["total"], pruning["graph"], pruning["alphabeta"]) == (
        "pending",
        "pending",
        "15",
    )
    assert (missing["total"], missing["code_status"]) == ("pending", "not-handed-in")


@pytest.mark.parametrize("text", ["=1+1", "+1", "-1", "@SUM(A1)", "\t=1", " =1", "\n=1", "＝1"])
def test_a_formula_stays_text(text):
    [row] = rows([grade(text, comment=text)])
    assert row["id"] == row["name"] == row["comment"] == f"'{text}"


def test_no_formula_starts_where_a_semicolon_locale_splits_the_row():
    [row] = rows([grade("a;=1+1", comment="Good; -2 for labels")])
    assert (row["id"], row["comment"]) == ("a;'=1+1", "Good; -2 for labels")


def test_the_class_page_shows_what_the_teacher_acts_on():
    late = grade(student=Student("a#1", "<img src=x>", late=True), twins=("correct",))
    unassigned = [Unassigned("<b>.txt", "names no student")]
    links = {"a#1": "feedback/a#1.pdf"}
    html = overview_html([*every_state(), late], links, None, unassigned, "A sandbox.", [])
    assert "<img" not in html
    assert 'href="feedback/a%231.pdf"' in html
    text = page_text(html)
    for words in ("7 of 8 handed in", "<img src=x> late", "same as those of correct"):
        assert words in text
    for words in ("<b>.txt", "names no student", "A sandbox.", "It needs JDK 25."):
        assert words in text


def test_the_commonest_mistake_comes_first_and_counts_each_student_once():
    twice = grade("twice", replace(measured(), faults=(pruning_fault(), pruning_fault())))
    first, *others = commonest_mistakes([*every_state(), twice])
    assert first.kind == FAULTS["strict-cutoff"]
    assert [student.id for student in first.students] == ["pruning", "crowded", "twice"]
    assert FAULTS["no-code"] not in [mistake.kind for mistake in others]


def test_the_closing_table_keeps_names_as_text():
    text = shown(closing_table([*every_state(), grade(name="[red]A[/b]:smile:\x1b[2J\r")]))
    assert "[red]A[/b]:smile:?[2J" in text
    assert "\x1b" not in text
    assert all(words in text for words in ("96.5/100", "review: It needs JDK"))
    assert "strict-cutoff" not in text and FAULTS["strict-cutoff"].title[:20] in text


def test_the_closing_table_tells_namesakes_apart():
    text = shown(closing_table([grade("s1", name="Sam"), grade("s2", name="Sam")]))
    assert "Sam (s1)" in text and "Sam (s2)" in text


def test_the_dry_run_lists_every_file(tmp_path):
    for name in ("[bold]ada/AlphaBeta.java", "bo/Player.java", "README.txt"):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text("class A {}")
    text = shown(dry_run_listing(find_class(tmp_path)))
    assert "Found 2 students" in text
    assert all(name in text for name in ("[bold]ada/AlphaBeta.java", "bo/Player.java"))
    assert text.index("Files given to no student") < text.index("README.txt")

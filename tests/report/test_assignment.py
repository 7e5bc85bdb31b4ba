"""Every report follows an assignment that is not the handout's."""

import json
import re
from dataclasses import replace

import pytest

from harness.diagnosis.catalogue import FAULTS, FaultKind
from harness.diagnosis.records import Fault
from harness.grading import load_grades, load_rubric
from harness.grading.marks import changing_marks
from harness.grading.records import Marks
from harness.intake.records import Student
from harness.report import pdf, publish
from harness.report.feedback.self_check import SelfCheck
from harness.report.feedback.sheet import sheet_html
from harness.report.gradescope.results import results
from harness.report.overview.page import overview_html
from harness.report.results import results_json
from reference.assignment import HANDOUT, Assignment
from reference.experiment import expected
from reference.variants import Variant
from tests.grading.stored_class import store
from tests.report.examples import grade, measured, page_text, reading, review_page

OTHER = Assignment((3, 4, 5, 6, 7), 50, "o")


def check_text(one):
    return " ".join(SelfCheck(one.result, one.writeup).text().split())


def test_a_whole_table_earns_its_points_and_a_short_one_is_counted():
    assert [part.points for part in grade(code=measured(OTHER)).parts[4:6]] == [5, 10]
    code = measured(replace(OTHER, depths=(3, 4, 5)))
    short = grade(code=code, reading=replace(reading(code), totals=reading(code).totals[1:]))
    assert short.parts[4].title == "Six totals given"
    assert "Found 5 of the six totals" in short.attention[0]


def test_the_sheet():
    text = page_text(sheet_html(grade(code=measured(OTHER), marks={"agreement": 5})))
    for words in ("Plays 50 games", "plays its 50 games", "moves in 50 games", "50-game averages"):
        assert words in text
    assert "100 games" not in text
    rows = re.findall(r"(\d) [\d,]+ ([\d,]+ – [\d,]+)", text)
    assert [int(depth) for depth, _ in rows] == [*OTHER.depths] * 2
    assert "at depth 3" in text and "far better than" not in text


def test_a_sheet_with_one_point_has_no_trendline():
    text = page_text(sheet_html(grade(code=measured(replace(HANDOUT, depths=(9,))))))
    assert "far better than a half or a third." in text and "The trendline is" not in text


def test_the_self_check():
    code = measured(replace(OTHER, plays="x"))
    text = check_text(
        grade(code=code, reading=replace(reading(code), totals=reading(code).totals[2:]))
    )
    assert "plays its 50 games" in text
    assert "No minimax total was read for depths 3 and 4." in text
    assert "No alpha-beta total" not in text
    assert "3 3,609 3,609" in text and "549,945" not in text


def test_the_review_page(tmp_path):
    html = review_page(tmp_path, grade(code=measured(OTHER)))
    assert re.findall(r'id="minimax-(\d)"', html) == list("34567")
    mean = round(expected(Variant("minimax"), 3, OTHER).mean)
    assert f"3 {mean:,} {mean:,}" in page_text(html)
    assert "Plays 50 games" in html


def test_the_number_of_games_fills_a_faults_title_and_hint(tmp_path, monkeypatch):
    kind = FaultKind("It does not play {games} games", "Count to {games} in the { }.")
    monkeypatch.setitem(FAULTS, "games-not-100", kind)
    fault = Fault("games-not-100", "games", "It plays 49.", "AlphaBeta.java", (20,))
    one = grade(code=replace(measured(OTHER), faults=(fault,)))
    with_hints = [
        sheet_html(one),
        check_text(one),
        overview_html([one], {}, None, (), None, ()),
        json.dumps(results(one.result, load_rubric())),
    ]
    assert all("Count to 50 in the { }." in text for text in with_hints)
    for text in (*with_hints, results_json([one], {}).decode(), review_page(tmp_path, one)):
        assert "It does not play 50 games" in text and "{games}" not in text


def test_the_reference_analysis_is_drawn_again_for_another_assignment(tmp_path, monkeypatch):
    monkeypatch.setattr(pdf, "available", lambda: False)
    for assignment in (HANDOUT, OTHER):
        publish([], tmp_path, assignment)
    text = page_text((tmp_path / "reference-analysis.html").read_text("utf-8"))
    assert "plays 50 games of tic-tac-toe against a random opponent, as o," in text
    assert "Over depths 3 to 7" in text


def test_a_student_with_no_hand_in_has_the_classs_assignment(tmp_path):
    store(tmp_path, missing=(Student("cy", "cy"),), assignment=OTHER)
    assert load_grades(tmp_path)[0].parts[0].title == "Plays 50 games"


@pytest.mark.parametrize(("cell", "is_damage"), [("minimax-9", False), ("maximin-9", True)])
def test_a_total_typed_for_a_depth_no_longer_asked_for_is_not_damage(tmp_path, cell, is_damage):
    folder = store(tmp_path, grade(code=measured(OTHER)).result)
    with changing_marks(folder, "ada") as file:
        file.marks = Marks(totals={"minimax-9": "31M"})
    path = folder.marks / "ada.json"
    path.write_text(path.read_text().replace("minimax-9", cell))
    assert ("damaged" in " ".join(load_grades(tmp_path)[0].attention)) == is_damage


def test_a_program_is_set_beside_the_reference_for_the_side_that_it_plays(tmp_path):
    as_o = replace(HANDOUT, plays="o")
    one = grade(code=replace(measured(as_o), assignment=HANDOUT))
    for text in (page_text(sheet_html(one)), check_text(one)):
        assert "Your main plays only as o, so it is compared with a reference that does" in text
    mean = round(expected(Variant("minimax"), 5, as_o).mean)
    text = page_text(review_page(tmp_path, one))
    assert "Reference as o" in text and f"5 {mean:,} {mean:,}" in text
    assert "Your main plays only" not in sheet_html(grade(code=measured(as_o)))

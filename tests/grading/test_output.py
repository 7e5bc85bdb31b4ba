import json
import shutil
from dataclasses import replace

import pytest

from harness.diagnosis.records import Fault
from harness.errors import InputError
from harness.files import PARTIAL_SUFFIX
from harness.grading import load_grades, load_rubric
from harness.grading.marks import changing_marks
from harness.grading.output import OutputFolder
from harness.grading.records import NO_FILES, Marks, TypedPoints
from harness.intake.records import Document, Student
from tests.grading.stored_class import correct_code, honest_reading, result, store

MARKS = Marks(
    {"graph": TypedPoints(12, 15), "conclusion": TypedPoints(18, 20)}, marked_on=("first",)
)


def mark(folder, student_id):
    with changing_marks(folder, student_id) as file:
        file.marks = MARKS


def test_a_stored_result_reads_back_the_same(tmp_path):
    store(tmp_path, result("../Zoë <b>"))
    assert [grade.result for grade in load_grades(tmp_path)] == [result("../Zoë <b>")]
    assert (tmp_path / ".gitignore").read_text().splitlines()[-1] == "*"


@pytest.mark.parametrize("name", ["grades.csv", ".gitignore", "thesis.docx"])
def test_a_folder_of_other_files_is_left_alone(tmp_path, name):
    (tmp_path / name).write_text("mine")
    with pytest.raises(InputError, match="did not write"):
        store(tmp_path, result())
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == {name: "mine"}


def test_only_one_run_holds_a_folder(tmp_path):
    with (
        OutputFolder(tmp_path).locked_for_run(),
        pytest.raises(InputError, match="Another abgrade"),
    ):
        store(tmp_path, result())


def test_sweeping_removes_only_half_written_files(tmp_path):
    folder = store(tmp_path, result())
    (tmp_path / "notes.txt").touch()
    before = set(tmp_path.rglob("*"))
    (tmp_path / f".1{PARTIAL_SUFFIX}").touch()
    folder.remove_partial_files()
    assert set(tmp_path.rglob("*")) == before


@pytest.mark.parametrize("name", ["", "class.zip"])
def test_a_path_with_no_graded_class_is_refused(tmp_path, name):
    (tmp_path / "class.zip").touch()
    with pytest.raises(InputError, match="holds no graded class"):
        load_grades(tmp_path / name)


def test_a_missing_hand_in_and_a_damaged_result_are_pending_not_zero(tmp_path):
    store(tmp_path, result("ada"), missing=(Student("bo", "Bo"),))
    (tmp_path / ".abgrade/results/ada.json").write_text("{")
    ada, bo = load_grades(tmp_path)
    assert {part.points for part in (*ada.parts, *bo.parts)} == {None}
    assert "ada.json is damaged" in ada.held and "Run abgrade grade again" in ada.held
    assert bo.attention == ("Nothing was handed in.",)


@pytest.mark.parametrize("missing", [(), (Student("ada", "ada"),)])
def test_a_student_who_is_no_longer_handed_in_keeps_their_marks(tmp_path, missing):
    mark(store(tmp_path, result("ada"), result("bo")), "ada")
    store(tmp_path, result("cy"), missing=missing)
    grades = load_grades(tmp_path)
    assert [(g.result.student.id, g.total) for g in grades] == [("cy", None), ("ada", 95)]
    assert "The row stays" in grades[1].attention[0]


def test_marks_can_be_carried_to_a_fresh_folder(tmp_path):
    mark(store(tmp_path / "old", result()), "ada")
    shutil.copytree(tmp_path / "old/marks", tmp_path / "new/marks")
    store(tmp_path / "new", result())
    assert load_grades(tmp_path / "new")[0].total == 95


@pytest.mark.parametrize(
    "damage",
    [
        b"",
        b'{"format": 1, "student": "ada", "marks": {"poi',
        b"{}",
        b"\xff\xfe",
        b'{"format": 1, "student": "ada", "marks": {"totals": {"minimax-5": "many"}}}',
    ],
)
def test_damaged_marks_are_never_overwritten_and_harm_no_one_else(tmp_path, damage):
    folder = store(tmp_path, result("ada"), result("bo"))
    mark(folder, "bo")
    (folder.marks / "ada.json").write_bytes(damage)
    with pytest.raises(InputError, match="damaged"):
        mark(folder, "ada")
    ada, bo = load_grades(tmp_path)
    assert (folder.marks / "ada.json").read_bytes() == damage
    assert {part.points for part in ada.parts} == {None} and "ada.json" in ada.attention[0]
    assert bo.total == 95


@pytest.mark.parametrize(
    "name", ["marks/ada.json", ".abgrade/run.json", ".abgrade/results/ada.json"]
)
def test_a_newer_format_is_refused(tmp_path, name):
    mark(store(tmp_path, result()), "ada")
    path = tmp_path / name
    path.write_text(json.dumps(json.loads(path.read_bytes()) | {"format": 99}))
    with pytest.raises(InputError, match="newer abgrade"):
        load_grades(tmp_path)


def test_twins_are_found_across_the_class_unless_both_fix_their_seed(tmp_path):
    twins = [result(name, reading=honest_reading("shared")) for name in ("ada", "bo")]
    store(tmp_path, *twins, result("cy"))
    assert [grade.same_totals_as for grade in load_grades(tmp_path)] == [("bo",), ("ada",), ()]
    store(tmp_path, *(replace(one, code=replace(one.code, fixed_seed=True)) for one in twins))
    assert [grade.same_totals_as for grade in load_grades(tmp_path)] == [(), ()]


def test_half_a_character_in_a_finding_does_not_stop_the_run(tmp_path):
    store(tmp_path, result(code=correct_code(notes=("It printed \ud83d",))))
    assert load_grades(tmp_path)[0].result.code.notes == ("It printed ?",)


def test_a_failure_to_score_one_student_is_ours_and_spares_the_others(tmp_path):
    odd = correct_code(Fault("a code that no catalogue has", "games", ""))
    mark(store(tmp_path, result("ada", code=odd), result("bo")), "bo")
    ada, bo = load_grades(tmp_path)
    assert "abgrade itself failed" in ada.attention[0] and ada.total is None
    assert bo.total == 95


def test_damaged_marks_of_a_student_who_has_left_are_not_passed_over(tmp_path):
    mark(store(tmp_path, result("ada"), result("bo")), "ada")
    (store(tmp_path, result("bo")).marks / "ada.json").write_text("{")
    assert "ada.json is damaged" in load_grades(tmp_path)[1].attention[0]


def test_a_doubt_about_whose_files_they_are_needs_attention(tmp_path):
    store(tmp_path, result("ada"), doubts={"ada": ("Two students?",)})
    assert load_grades(tmp_path)[0].dismissable == ("Two students?",)


def test_zeros_for_a_missing_hand_in_do_not_become_the_grade_of_a_late_one(tmp_path):
    folder = store(tmp_path, missing=(Student("ada", "ada"),))
    zeros = {key: TypedPoints(0, worth) for key, worth in load_rubric().points.items()}
    with changing_marks(folder, "ada") as file:
        file.marks = Marks(zeros, marked_on=(NO_FILES,))
    assert load_grades(tmp_path)[0].total == 0

    store(tmp_path, result("ada"))
    (late,) = load_grades(tmp_path)
    assert late.total is None
    with changing_marks(folder, "ada") as file:
        file.marks = replace(file.marks, dismissed=dict.fromkeys(late.dismissable, "first"))
    assert load_grades(tmp_path)[0].total == 0


def test_a_sync_services_copy_is_no_student_and_holds_the_total_if_it_differs(tmp_path):
    folder = store(tmp_path, result("ada"))
    mark(folder, "ada")
    copy = shutil.copy(folder.marks / "ada.json", folder.marks / "ada 2.json")
    (ada,) = load_grades(tmp_path)
    assert ada.total == 95 and "conflicting copy" in ada.attention[0]
    copy.write_text(copy.read_text().replace('"points": 12', '"points": 3'))
    (ada,) = load_grades(tmp_path)
    assert ada.total is None and "They differ" in ada.held


def test_a_stored_write_up_that_is_corrupted_at_the_same_size_is_mended(tmp_path):
    folder, document = store(tmp_path, result()), Document("a.pdf", b"sound")
    stored = folder.keep_document(document)
    (tmp_path / ".abgrade/documents" / stored.digest).write_bytes(b"SOUND")
    with pytest.raises(InputError, match="damaged"):
        folder.read_document(stored)
    assert folder.read_document(folder.keep_document(document)) == document

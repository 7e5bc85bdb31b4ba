"""Marks stay with their student when the id changes, and never pass to anyone else."""

import pytest

from harness.diagnosis.records import CodeReport
from harness.grading import fingerprints, load_grades
from harness.grading.marks import changing_marks
from harness.grading.new_ids import follow_new_ids
from harness.grading.output import OutputFolder
from harness.grading.records import Marks, Result, TypedPoints
from harness.intake import find_class
from harness.writeup.records import Reading
from tests.grading.stored_class import store
from tests.intake.classes import java, written

ROSTER = "id,name\ns1,Sam Lee\ns2,Ada Byte\n"
SAM, OTHER, ADA = java("sam"), java("other"), {"ada/A.java": java("ada")}


def graded(tmp_path, name, files, roster):
    """As abgrade grade does, without measuring anything."""
    listed = written(tmp_path, {"roster.csv": roster}) / "roster.csv" if roster else None
    found = find_class(written(tmp_path / name, files), roster=listed)
    folder = OutputFolder(tmp_path / "out")
    follow_new_ids(folder, found.hand_ins, folder.previous_run())
    opened = [hand_in.open() for hand_in in found.hand_ins]
    results = [Result.of(s, CodeReport(), Reading(), fingerprints.of_files(s)) for s in opened]
    store(folder.path, *results, missing=found.missing)
    return {grade.result.student.id: grade for grade in load_grades(folder.path)}


def marked_then(tmp_path, marked, before, after, roster=None, roster_again=True):
    """The grades that bear the teacher's comment after the second run."""
    fingerprint = graded(tmp_path, "first", before, roster)[marked].result.fingerprint
    with changing_marks(OutputFolder(tmp_path / "out"), marked) as file:
        file.marks = Marks({"graph": TypedPoints(0, 15)}, comment="Mine.", marked_on=(fingerprint,))
    grades = graded(tmp_path, "second", after, roster if roster_again else None)
    return {student_id: grade for student_id, grade in grades.items() if grade.comment}


@pytest.mark.parametrize(
    ("old", "before", "new", "after"),
    [
        ("sam", {"sam/A.java": SAM}, "Sam", {"Sam/A.java": SAM}),
        ("lee_7", {"lee_7_1_A.java": SAM}, "leesam_7", {"leesam_7_1_A.java": SAM}),
        (
            "sam",
            {"Period 2/sam/A.java": SAM},
            "Period 2/sam",
            {"Period 1/sam/A.java": OTHER, "Period 2/sam/A.java": SAM},
        ),
    ],
    ids=["letter case", "the site's name", "a namesake"],
)
def test_marks_follow_a_new_id(tmp_path, old, before, new, after):
    ((student_id, grade),) = marked_then(tmp_path, old, before | ADA, after | ADA).items()
    assert student_id == new
    assert not any("you marked" in reason for reason in grade.attention)


@pytest.mark.parametrize(("roster", "old"), [(ROSTER, "s1"), ("Sam Lee\nAda Byte\n", "Sam Lee")])
def test_marks_for_a_missing_hand_in_follow_it_and_are_flagged(tmp_path, roster, old):
    found = marked_then(tmp_path, old, ADA, ADA | {"leesam_LATE_7_1_A.java": SAM}, roster)
    assert list(found) == ["leesam_7"]
    assert "before the work came in" in " ".join(found["leesam_7"].attention)


@pytest.mark.parametrize(
    "after",
    [
        {"copier/A.java": SAM},
        {"Period 1/sam/A.java": OTHER, "Period 2/sam/A.java": java("third")},
        {"Period 1/sam/A.java": SAM, "Period 2/sam/A.java": SAM},
    ],
    ids=["the same files", "the same name", "two who fit"],
)
def test_marks_stay_put_in_any_doubt(tmp_path, after):
    found = marked_then(tmp_path, "sam", ADA | {"sam/A.java": SAM}, ADA | after)
    assert list(found) == ["sam"] and "The row stays" in " ".join(found["sam"].attention)


def test_marks_for_a_missing_hand_in_outlast_a_forgotten_roster(tmp_path):
    found = marked_then(tmp_path, "s1", ADA, ADA, ROSTER, roster_again=False)
    assert list(found) == ["s1"] and "The row stays" in " ".join(found["s1"].attention)


def test_a_teacher_can_pass_marks_on_by_renaming_the_file(tmp_path):
    marked_then(tmp_path, "sam", ADA | {"sam/A.java": SAM}, ADA | {"lee/A.java": SAM})
    marks = tmp_path / "out" / "marks"
    (marks / "sam.json").rename(marks / "lee.json")
    grades = load_grades(tmp_path / "out")
    assert {one.result.student.id: one.comment for one in grades} == {"ada": "", "lee": "Mine."}


def test_marks_under_the_new_id_are_never_replaced(tmp_path):
    graded(tmp_path, "none", ADA, None)
    with changing_marks(OutputFolder(tmp_path / "out"), "leesam_7") as file:
        file.marks = Marks(comment="Earlier.")
    before = {"lee_7_1_A.java": SAM}
    found = marked_then(tmp_path, "lee_7", before, {"leesam_7_1_A.java": SAM})
    assert {id: one.comment for id, one in found.items()} == {
        "leesam_7": "Earlier.",
        "lee_7": "Mine.",
    }

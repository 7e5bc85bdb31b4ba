"""A folder that commit d3733a1 graded, marked and exported still opens whole.

The zip is as that commit left it, beside the fictional class and its roster and rubric.
"""

import json
import zipfile

import pytest
from click.testing import CliRunner

from harness.cli import main
from harness.grading import fingerprints, load_grades
from harness.grading.history import undo
from harness.grading.marks import changing_marks, read_marks, read_marks_file
from harness.grading.output import OutputFolder
from harness.grading.records import Marks
from harness.intake import find_class
from harness.review.reusable import reusable_comments
from tests.end_to_end.command import rows
from tests.grading.stored_class import DATA


@pytest.fixture
def folder(tmp_path, monkeypatch):
    with zipfile.ZipFile(DATA / "marked-in-format-1.zip") as archive:
        archive.extractall(tmp_path)
    monkeypatch.chdir(tmp_path)
    return OutputFolder(tmp_path / "out")


def test_it_exports_the_same_grades_and_no_marks_file_is_touched(folder):
    marks = {path: path.read_bytes() for path in folder.marks.rglob("*.json")}
    before = rows(folder.path / "grades.csv")
    filled = (folder.path / "export/gradebook-filled.csv").read_bytes()
    run = CliRunner().invoke(main, ["export", "out", "--gradebook=gradebook.csv", "--column=Lab"])
    assert run.exit_code == 0, run.output
    assert [
        {key: row[key] for key in before[0]} for row in rows(folder.path / "grades.csv")
    ] == before
    assert (folder.path / "export/gradebook-filled.csv").read_bytes() == filled
    assert reusable_comments(folder) == ("Label both axes.", "Say how the saving grows.")
    assert {path: path.read_bytes() for path in marks} == marks


@pytest.mark.thorough
def test_grading_it_again_keeps_its_roster_its_rubric_and_its_marks(folder):
    stored = {grade.result.fingerprint for grade in load_grades(folder.path)}
    hand_ins = find_class(folder.path.parent / "class").hand_ins
    assert {fingerprints.of_files(one.open()) for one in hand_ins} < stored
    run = CliRunner().invoke(main, ["grade", "class", "--only", "Ada Example"])
    assert run.exit_code == 0, run.output
    assert [(grade.total, grade.attention) for grade in load_grades(folder.path)] == [
        (total, ()) for total in (100.5, 99, 51, 0)
    ]


def test_a_first_change_upgrades_the_file_and_can_be_undone(folder):
    before = read_marks(folder, "Bo Sample")
    with changing_marks(folder, "Bo Sample") as file:
        file.marks = Marks()
    assert json.loads((folder.marks / "Bo Sample.json").read_bytes())["format"] == 2
    assert undo(folder, "Bo Sample", read_marks_file(folder, "Bo Sample").revision).marks == before

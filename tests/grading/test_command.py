"""abgrade grade's options, on a class with no Java to run."""

import errno
import os
import shutil
import subprocess
import sys

import pytest
from click.testing import CliRunner

from harness.cli import main
from harness.grading import load_grades, load_rubric
from harness.grading.output import OutputFolder
from harness.report import pdf
from tests.grading.stored_class import result, store
from tests.intake.classes import written, zipped


@pytest.fixture
def grade(tmp_path, monkeypatch):
    """Runs abgrade grade on two students. The sheets are HTML, which is quicker to make."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(pdf, "available", lambda: False)
    for student in ("ada", "bo"):
        (tmp_path / "class" / student).mkdir(parents=True)
        (tmp_path / "class" / student / "AlphaBeta.class").write_bytes(student.encode())
    return lambda *options: CliRunner().invoke(main, ["grade", "class", "--jobs=1", *options])


def test_the_printed_rubric_is_the_default(tmp_path):
    printed = CliRunner().invoke(main, ["grade", "--print-rubric"])
    (tmp_path / "rubric.toml").write_text(printed.output, "utf-16")  # as PowerShell's > does
    assert load_rubric(tmp_path / "rubric.toml") == load_rubric()


def test_a_dry_run_lists_the_files_and_writes_nothing(grade, tmp_path):
    assert "bo/AlphaBeta.class" in grade("--dry-run").output
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--only", "adda"], "Did you mean 'ada'?"),
        (["--rubric", "gone.toml"], "gone.toml"),
        (["--jdk", "class"], "no JDK"),
        (["-o", "class"], "did not write"),
        (["-o", "class/ada/AlphaBeta.class"], "is a file"),
    ],
)
def test_bad_input_is_refused_before_anything_is_written(grade, tmp_path, options, cause):
    before = set(tmp_path.rglob("*"))
    refused = grade(*options)
    assert refused.exit_code == 2 and cause in refused.output
    assert set(tmp_path.rglob("*")) == before


def test_only_and_force_choose_who_is_graded_and_a_rubric_only_rescores(grade, tmp_path):
    assert "1 graded now, 0 unchanged, 1 left" in grade("--only", "BO").output
    assert "not graded yet" in load_grades(tmp_path / "out")[0].attention[0]
    assert "2 graded now" in grade("--force").output
    (tmp_path / "rubric.toml").write_text("[points]\ngraph = 30")
    rescored = grade("--rubric", "rubric.toml").output
    assert "0 graded now" in rescored and "The rubric differs" in rescored
    assert load_grades(tmp_path / "out")[0].max_points == 115


def test_a_full_disk_says_how_to_go_on(grade, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        stopped = grade()
    assert stopped.exit_code == 2 and "No space left" in stopped.output
    assert "2 graded now" in grade().output


def test_a_refusal_cannot_steer_the_terminal(tmp_path):
    (tmp_path / "class.zip").write_bytes(zipped({"\x1b]0;title\x07.mp4": ""}))
    refused = CliRunner().invoke(main, ["grade", str(tmp_path / "class.zip")])
    assert "?]0;title?.mp4" in refused.output


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere, file names are always Unicode")
def test_a_locale_that_cannot_spell_a_name_says_what_to_set(tmp_path):
    store(tmp_path, result("Zoë"))
    ascii_only = os.environ | {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    command = [sys.executable, "-m", "harness", "export", tmp_path]
    refused = subprocess.run(command, env=ascii_only, capture_output=True, text=True)
    assert refused.returncode == 2 and "PYTHONUTF8=1" in refused.stderr


def test_a_rerun_imports_nothing_heavy(grade):
    command = [sys.executable, "-X", "importtime", "-m", "harness", "grade", "class", "--jobs=1"]
    subprocess.run(command, capture_output=True, check=True)  # with PDFs, unlike `grade`
    rerun = subprocess.run(command, capture_output=True, text=True, check=True)
    imported = {line.rpartition("|")[2].strip() for line in rerun.stderr.splitlines()}
    assert "rich" in imported
    assert imported.isdisjoint({"weasyprint", "matplotlib", "javalang", "flask", "pypdfium2"})


def again(*options):
    return CliRunner().invoke(main, ["grade", "--jobs=1", *options])


def test_a_run_with_no_path_repeats_the_last_even_if_its_files_are_gone(grade, tmp_path):
    assert "no record of where the hand-ins are" in again().output
    files = {"rubric.toml": "[points]\ngraph = 30", "roster.csv": "id,name\nada,Ada X\ncy,Cy Z\n"}
    written(tmp_path, files)
    grade("--rubric", "rubric.toml", "--roster", "roster.csv", "--pattern", "{student}/")
    before = load_grades(tmp_path / "out")
    assert [one.result.student.name for one in before] == ["Ada X", "bo", "Cy Z"]
    (tmp_path / "roster.csv").unlink()
    assert "the last run's copy of it is used" in again().output
    assert load_grades(tmp_path / "out") == before
    again("--forget", "rubric", "--forget", "roster")
    assert [one.max_points for one in load_grades(tmp_path / "out")] == [100, 100]


def test_an_added_hand_in_outlives_its_original_and_says_what_changed(grade, tmp_path):
    grade()
    written(tmp_path, {"mail/analysis.txt": "Late, sorry.", "cy/analysis.txt": "Mine."})
    assert "says whose it is" in again("--add", "mail/analysis.txt").output
    said = " ".join(again("--add", "mail/analysis.txt", "--student", "bo").output.split())
    assert "analysis.txt (new). Before, the code was 0/50" in said
    assert "cy (a new student)" in again("--add", "cy").output
    shutil.rmtree(tmp_path / "mail")
    shutil.rmtree(tmp_path / "cy")
    assert "0 graded now, 3 unchanged" in again().output
    assert [bool(one.result.reading.files) for one in load_grades(tmp_path / "out")] == [
        False,
        True,
        True,
    ]


def test_the_run_remembers_the_earlier_ids_of_a_student_who_has_no_marks(grade, tmp_path):
    grade()
    for old, new in (("bo", "Bo"), ("Bo", "BO")):
        (tmp_path / "class" / old).rename(tmp_path / "class" / new)
        grade()
    assert OutputFolder(tmp_path / "out").read_run().new_ids == {"bo": "BO", "Bo": "BO"}

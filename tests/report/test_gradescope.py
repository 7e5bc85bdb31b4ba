"""The autograder zip, unpacked into a scratch root and run by its own script."""

import json
import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
from click.testing import CliRunner

from harness.cli import main
from harness.diagnosis.records import CodeReport, Fault
from harness.grading import load_rubric
from harness.grading.records import Result
from harness.intake.records import Student
from harness.jvm.jars import cache_folder
from harness.report.gradescope.results import results
from harness.writeup.records import Reading
from tests.end_to_end.command import CORRECT, LIBRARIES, STRICT

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="Gradescope runs Linux")


@pytest.fixture
def root(tmp_path):
    """Gradescope's /autograder, with this Python in place of the one that setup.sh installs."""
    rubric, archive, root = tmp_path / "r.toml", tmp_path / "a.zip", tmp_path / "auto grader"
    rubric.write_text("[points]\nalphabeta = 30\n[deductions]\nstrict-cutoff = 7.5\n", "utf-8")
    built = CliRunner().invoke(main, ["gradescope", "-o", str(archive), "--rubric", str(rubric)])
    assert "worth 60 autograder points" in built.output
    with zipfile.ZipFile(archive) as unpacked:
        for entry in unpacked.infolist():
            Path(unpacked.extract(entry, root / "source")).chmod(entry.external_attr >> 16)
    shutil.copy(root / "source" / "run_autograder", root)
    (root / "submission").mkdir()
    (root / "source" / "cache").symlink_to(cache_folder().parent)

    # With -S it has the libraries, but not the checkout that is installed beside them.
    python = root / "source" / "venv" / "bin" / "python"
    python.parent.mkdir(parents=True)
    python.write_text(
        f'#!/bin/sh\nPYTHONPATH="$PYTHONPATH:{LIBRARIES}" exec "{sys.executable}" -S "$@"\n',
        encoding="utf-8",
    )
    python.chmod(0o755)
    return root


def run(root, source):
    (root / "submission" / "AlphaBeta.java").write_text(source, encoding="utf-8")
    subprocess.run([root / "run_autograder"], cwd=root, check=True)
    return json.loads((root / "results" / "results.json").read_bytes())


def assert_not_graded(record):
    assert "not a zero" in record["output"] and "score" not in record
    assert [(test["score"], test["max_score"]) for test in record["tests"]] == [(0, 0)]
    assert record["output_format"] == record["test_output_format"] == "text"


@pytest.mark.thorough
def test_grades_by_the_teachers_rubric(root):
    record = run(root, STRICT)
    assert record["score"] == 52.5
    assert [(test["score"], test["max_score"], test["status"]) for test in record["tests"]] == [
        (5, 5, "passed"),
        (10, 10, "passed"),
        (15, 15, "passed"),
        (22.5, 30, "failed"),
    ]
    assert "alpha > beta" in record["output"] and record["output_format"] == "text"


def test_a_refused_program_is_not_graded(root):
    record = run(root, CORRECT + "\nclass Helper extends Thread {}")
    assert_not_graded(record)
    assert "threads" in record["tests"][0]["output"]


def test_a_broken_autograder_still_writes_a_result(root):
    shutil.rmtree(root / "source" / "lib" / "reference")
    assert_not_graded(run(root, CORRECT))


def test_the_setup_script_can_be_run(root):
    assert os.access(root / "source" / "setup.sh", os.X_OK)
    subprocess.run(["bash", "-n", root / "source" / "setup.sh"], check=True)
    requirements = (root / "source" / "requirements.txt").read_text(encoding="utf-8")
    assert "javalang" in requirements and "pytest" not in requirements


def test_an_image_without_apt_is_told_what_to_choose(root, tmp_path):
    (tmp_path / "dirname").symlink_to(shutil.which("dirname"))
    command = [shutil.which("bash"), root / "source" / "setup.sh"]
    setup = subprocess.run(command, env={"PATH": str(tmp_path)}, capture_output=True, text=True)
    assert setup.returncode == 1 and "Choose Ubuntu" in setup.stderr


def test_code_that_does_not_compile_passes_nothing():
    code = CodeReport(faults=(Fault("compile-error", "games", "A semicolon is missing."),))
    record = results(Result(Student("a", "a"), "", (), code, Reading()), load_rubric())
    assert {test["status"] for test in record["tests"]} == {"failed"}


def test_only_a_zip_is_overwritten(tmp_path):
    rubric = tmp_path / "rubric.toml"
    rubric.write_text("mine", encoding="utf-8")
    refused = CliRunner().invoke(main, ["gradescope", "-o", str(rubric)])
    assert refused.exit_code == 2 and rubric.read_text(encoding="utf-8") == "mine"

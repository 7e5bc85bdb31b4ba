"""Java is run once for each distinct program, and not again for a change of wording."""

import shutil
from pathlib import Path

import pytest

from harness.grading import class_run, fingerprints
from harness.grading.class_run import ClassRun
from harness.grading.output import OutputFolder
from harness.intake import find_class
from harness.jvm import Toolchain
from reference.assignment import HANDOUT
from tests.diagnosis.edits import edited


def test_the_same_code_and_a_new_hint_need_no_more_java(tmp_path, toolchain, monkeypatch):
    for student in ("ada", "bo"):
        (tmp_path / "in" / student).mkdir(parents=True)
        strict = edited(("alpha >= beta", "alpha > beta"))
        (tmp_path / "in" / student / "AlphaBeta.java").write_text(strict, "utf-8")
    started, start = [], Toolchain.start

    def note(*arguments, **options):
        started.append(arguments)
        return start(*arguments, **options)

    def in_this_process(jobs, _workers):
        yield from ((tag, job()) for tag, job in jobs)

    monkeypatch.setattr(Toolchain, "start", note)
    monkeypatch.setattr(class_run, "run_jobs", in_this_process)
    folder = OutputFolder(tmp_path / "out")
    run = ClassRun(folder, toolchain, HANDOUT, workers=1)

    with folder.locked_for_run():
        assert run.grade(find_class(tmp_path / "in").hand_ins) == 2
        monkeypatch.setattr(fingerprints, "of_abgrade", lambda: "with a new hint")
        assert run.grade(find_class(tmp_path / "in").hand_ins) == 2
    assert len(started) == 1
    assert folder.read_entry("bo").result.code.faults[0].proven


@pytest.mark.parametrize(
    ("path", "is_measured_again"),
    [
        ("diagnosis/catalogue.py", False),
        ("diagnosis/judging/cutoffs.py", False),
        ("report/feedback/sheet.py", False),
        ("source/roles.py", True),
        ("jvm/java/abgrade/probe/Hooks.java", True),
    ],
)
def test_only_the_measuring_code_is_in_a_recordings_key(
    path, is_measured_again, tmp_path, monkeypatch
):
    for package in ("harness", "reference"):
        shutil.copytree(Path(__file__).parents[2] / package, tmp_path / package)
    monkeypatch.setattr(fingerprints, "files", lambda package: tmp_path / package)
    before = fingerprints._of_measuring.__wrapped__()
    with (tmp_path / "harness" / path).open("a") as file:
        file.write("\n")
    assert (fingerprints._of_measuring.__wrapped__() != before) == is_measured_again

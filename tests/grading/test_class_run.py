"""What a run computes again and what it keeps. Stand-ins, led by the text, do the computing."""

import os
import uuid
from dataclasses import replace

import pytest

from harness.diagnosis.records import CodeReport
from harness.grading import class_run, fingerprints
from harness.grading.class_run import ClassRun
from harness.grading.output import OutputFolder
from harness.intake import HandIn, find_class
from harness.writeup.records import Reading
from reference.assignment import HANDOUT


def examine(submission, *_):
    text = submission.java[0].text
    if "die" in text:
        os._exit(1)
    if "raise" in text:
        raise KeyError("a bug of ours")
    report = CodeReport(notes=(uuid.uuid4().hex,), transient="wait" in text)
    return class_run._Examined(report, None)


def read(documents, *_):
    if b"die" in documents[0].data:
        os._exit(1)
    return Reading(conclusion=(uuid.uuid4().hex,))


class Classroom:
    def __init__(self, root, toolchain):
        self.path, self.folder, self.toolchain = root / "in", OutputFolder(root / "out"), toolchain
        for student in ("ada", "bo"):
            self.hand_in(student)

    def hand_in(self, student, java="", writeup=""):
        (self.path / student).mkdir(parents=True, exist_ok=True)
        (self.path / student / "AlphaBeta.java").write_text(f"class AlphaBeta {{}} // {java}")
        (self.path / student / "analysis.pdf").write_text(f"%PDF- {writeup}")

    def grade(self, **options) -> int:
        run = ClassRun(self.folder, self.toolchain, HANDOUT, workers=1, **options)
        return run.grade(find_class(self.path).hand_ins)

    def result(self, student):
        return self.folder.read_entry(student).result


@pytest.fixture
def room(tmp_path, toolchain, monkeypatch):
    monkeypatch.setattr(class_run, "_examine", examine)
    monkeypatch.setattr(class_run, "read_writeup", read)
    return Classroom(tmp_path, toolchain)


def test_a_rerun_computes_nothing_unless_forced(room):
    assert room.grade() == 2
    first = room.result("ada")
    assert (room.grade(), room.result("ada")) == (0, first)
    assert room.grade(afresh=True) == 2
    assert room.result("ada").code != first.code


def test_only_the_half_that_changed_is_computed_again(room):
    room.grade()
    ada, bo = room.result("ada"), room.result("bo")
    room.hand_in("ada", java="mended")
    room.hand_in("bo", writeup="longer")
    room.grade()
    new_ada, new_bo = room.result("ada"), room.result("bo")
    assert new_ada.code != ada.code and new_ada.reading == ada.reading
    assert new_bo.code == bo.code and new_bo.reading != bo.reading
    assert new_ada.fingerprint != ada.fingerprint and new_bo.fingerprint != bo.fingerprint


def test_the_copy_of_a_replaced_write_up_is_removed(room):
    for version in ("first", "second"):
        room.hand_in("ada", writeup=version)
        room.grade()
    copies = {path.read_text() for path in (room.folder.path / ".abgrade/documents").iterdir()}
    assert copies == {"%PDF- ", "%PDF- second"}


def test_the_key_covers_the_jdk_the_protection_and_abgrade_itself(room, toolchain, monkeypatch):
    submission = find_class(room.path).hand_ins[0].open()
    toolchains = [
        replace(toolchain, sandbox=None, files_allowed=False),
        replace(toolchain, sandbox=None, files_allowed=True),
        replace(toolchain, jdk=replace(toolchain.jdk, identity="Another 17")),
    ]
    keys = {fingerprints.of_code(submission, each, HANDOUT) for each in toolchains}
    files = fingerprints.of_files(submission)
    monkeypatch.setattr(fingerprints, "of_abgrade", lambda: "edited")
    keys |= {fingerprints.of_code(submission, each, HANDOUT) for each in toolchains}
    assert len(keys) == 6
    assert fingerprints.of_files(submission) == files


@pytest.mark.parametrize("how", ["die", "raise"])
def test_our_failure_takes_one_student_and_is_not_final(room, how):
    room.hand_in("ada", java=how)
    room.grade()
    ada, bo = room.result("ada"), room.result("bo")
    assert "abgrade itself failed" in ada.code.review and ada.our_fault and ada.reading.conclusion
    assert bo.code.notes and bo.our_fault is None
    assert room.grade() == 1


def test_a_result_cut_short_by_the_wall_clock_is_not_final(room):
    room.hand_in("ada", java="wait")
    assert (room.grade(), room.grade()) == (2, 1)


def test_a_failure_on_the_write_up_keeps_the_codes_report(room):
    room.hand_in("ada", writeup="die")
    room.grade()
    ada = room.result("ada")
    assert ada.code.notes and ada.reading.files == ("analysis.pdf",) and ada.our_fault
    assert (room.grade(), room.result("ada").code) == (1, ada.code)


def test_a_failure_to_open_a_hand_in_is_ours_too(room, monkeypatch):
    monkeypatch.setattr(HandIn, "open", lambda self: 1 / 0)
    room.grade()
    assert "ZeroDivisionError" in room.result("bo").our_fault


def test_an_interrupted_run_goes_on_where_it_stopped(room):
    def interrupt():
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        room.grade(on_student_done=interrupt)
    assert room.folder.unfinished.exists()
    assert room.grade() == 1
    assert not room.folder.unfinished.exists()


def test_litter_beside_the_work_is_no_change_to_it(room):
    def fingerprint():
        return fingerprints.of_files(find_class(room.path).hand_ins[0].open())

    before = fingerprint()
    for name in (".DS_Store", "AlphaBeta.class", "~$analysis.docx"):
        (room.path / "ada" / name).write_bytes(b"x")
    assert fingerprint() == before

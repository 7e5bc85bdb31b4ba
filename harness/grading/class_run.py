"""Bringing the stored results up to date with the hand-ins.

A result has two halves, the code's report and the write-up's reading. Each is a job of its own,
so neither is redone for the other's sake, nor lost to the other's failure. Only this process
writes, so a worker left over from a killed run can harm nothing.
"""

import traceback
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing
from dataclasses import dataclass, replace
from functools import partial
from typing import Literal

from harness.diagnosis import examine
from harness.diagnosis.records import CodeReport
from harness.grading import fingerprints
from harness.grading.output import Entry, OutputFolder
from harness.grading.records import OUR_FAULT, Result
from harness.grading.workers import Job, JobFailure, run_jobs
from harness.intake import HandIn
from harness.intake.records import Submission
from harness.jvm import Toolchain
from harness.writeup import noting_pasted_code, read_writeup
from harness.writeup.records import Reading
from reference.assignment import Assignment

Half = Literal["code", "reading"]


@dataclass
class _PendingEntry:
    """An entry of which some halves are still being computed."""

    entry: Entry
    awaited: set[Half]


@dataclass(frozen=True)
class _Examined:
    report: CodeReport
    recordings: bytes | None  # None where no Java had to be run


@dataclass(frozen=True)
class ClassRun:
    """One run of `abgrade grade` over an output folder."""

    folder: OutputFolder
    toolchain: Toolchain
    assignment: Assignment
    workers: int
    afresh: bool = False  # ignore what is stored
    on_student_done: Callable[[], None] = lambda: None

    def grade(self, hand_ins: Iterable[HandIn]) -> int:
        """Store each student's result as it finishes. Returns how many needed any work."""
        graded = 0
        jobs = (job for hand_in in hand_ins for job in self._jobs(hand_in))
        with closing(run_jobs(jobs, self.workers)) as finished:
            for (draft, half), value in finished:
                if isinstance(value, _Examined):
                    if value.recordings and draft.entry.recording_key:
                        self.folder.keep_recording(draft.entry.recording_key, value.recordings)
                    value = value.report
                draft.entry = _completed(draft.entry, half, value)
                draft.awaited.remove(half)
                if not draft.awaited:
                    self.folder.write_entry(draft.entry)
                    self.on_student_done()
                    graded += 1
        self.folder.unfinished.unlink(missing_ok=True)
        if graded:
            self.folder.drop_replaced()
        return graded

    def _jobs(self, hand_in: HandIn) -> Iterator[tuple[tuple[_PendingEntry, Half], Job]]:
        try:
            submission = hand_in.open()
        except Exception:
            self.folder.write_entry(_unopened(hand_in, self.assignment, traceback.format_exc()))
            self.on_student_done()
            return

        entry = self._blank_entry(submission)
        work: dict[Half, Job] = {}
        stored = None if self.afresh else self.folder.read_entry(hand_in.student.id)
        if stored and stored.code_key == entry.code_key:
            entry = _completed(entry, "code", stored.result.code)
        else:
            key = "" if self.afresh else entry.recording_key
            earlier = self.folder.read_recording(key) if key else b""
            java = replace(submission, documents=()) if submission.java else submission
            work["code"] = partial(_examine, java, self.toolchain, self.assignment, earlier)
        if stored and stored.reading_key == entry.reading_key:
            entry = _completed(entry, "reading", stored.result.reading)
        else:
            work["reading"] = partial(read_writeup, submission.documents, self.assignment)

        if work:
            self.folder.unfinished.touch()
        else:
            if entry != stored:  # a name from the roster, say
                self.folder.write_entry(entry)
            self.on_student_done()
        draft = _PendingEntry(entry, set(work))
        yield from (((draft, half), job) for half, job in work.items())

    def _blank_entry(self, submission: Submission) -> Entry:
        blank = CodeReport(assignment=self.assignment)
        return Entry(
            Result.of(submission, blank, Reading(), fingerprints.of_files(submission)),
            tuple(map(self.folder.keep_document, submission.documents)),
            submission.other_files,
            submission.superseded,
            code_key=fingerprints.of_code(submission, self.toolchain, self.assignment),
            reading_key=fingerprints.of_reading(submission, self.assignment),
            recording_key=fingerprints.of_recording(submission, self.toolchain, self.assignment),
        )


def _examine(
    submission: Submission, toolchain: Toolchain, assignment: Assignment, earlier: bytes
) -> _Examined:
    # Imported here so that a run with nothing to examine does not load the Java parser.
    from harness.diagnosis.recording import pack, unpack

    recordings = unpack(earlier)
    report = examine(noting_pasted_code(submission), toolchain, assignment, recordings)
    packed = pack(recordings)
    return _Examined(report, packed if recordings and packed != earlier else None)


def _completed(entry: Entry, half: Half, value: object) -> Entry:
    """The entry with one half filled in. A half that is not final loses its key."""
    result = entry.result
    if isinstance(value, CodeReport):
        key = None if value.transient else entry.code_key
        return replace(entry, result=replace(result, code=value), code_key=key)
    if isinstance(value, Reading):
        key = None if value.our_fault else entry.reading_key
        result = _with_fault(replace(result, reading=value), value.our_fault)
        return replace(entry, result=result, reading_key=key)

    assert isinstance(value, JobFailure)
    result = _with_fault(result, value.trace)
    if half == "code":
        why = OUR_FAULT.format("examining this code")
        code = CodeReport(review=why, assignment=result.code.assignment)
        return replace(entry, result=replace(result, code=code), code_key=None)
    reading = Reading(
        files=tuple(document.path for document in entry.documents),
        problems=(OUR_FAULT.format("reading this write-up"),),
    )
    return replace(entry, result=replace(result, reading=reading), reading_key=None)


def _with_fault(result: Result, trace: str) -> Result:
    return replace(result, our_fault="\n".join(filter(None, (result.our_fault, trace))) or None)


def _unopened(hand_in: HandIn, assignment: Assignment, trace: str) -> Entry:
    result = Result.unjudged(hand_in.student, OUR_FAULT.format("opening this hand-in"), assignment)
    return Entry(replace(result, our_fault=trace))

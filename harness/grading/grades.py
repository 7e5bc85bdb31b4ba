"""The class's grades, from what an output folder holds."""

import traceback
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path

from harness.diagnosis.records import CodeReport
from harness.grading.items import items_of, read_items
from harness.grading.marks import (
    MarksFile,
    conflicting_copies,
    marks_of_others,
    marks_path,
    read_marks_file,
)
from harness.grading.output import Entry, OutputFolder, RunRecord
from harness.grading.records import NO_FILES, OUR_FAULT, Grade, Marks, Result, RubricItem
from harness.grading.resubmissions import latest_resubmission, read_versions, work_changed
from harness.grading.rubric import Rubric
from harness.grading.scoring import score
from harness.grading.stored import Damaged, read_if_sound
from harness.grading.typed_totals import with_typed
from harness.intake.records import Student
from harness.writeup import find_twins
from reference.assignment import Assignment

_GONE = "This student was not in the class last graded. The row stays because you marked it."
_NOT_YET = "This hand-in is not graded yet."
_MEND_MARKS = "It is left as it is. Restore it from a backup, or move it away and mark again."


@dataclass(frozen=True)
class _StoredStudent:
    """All that is stored about one student."""

    entry: Entry
    concerns: tuple[str, ...] = ()
    marks: Marks = field(default_factory=Marks)
    damage: str = ""  # why what is stored cannot be trusted, and the cure

    @property
    def id(self) -> str:
        return self.entry.result.student.id


def load_grades(out: Path) -> list[Grade]:
    """The stored results, under the last run's rubric and the teacher's marks."""
    folder = OutputFolder(out)
    run, copies = folder.read_run(), conflicting_copies(folder)
    everyone = [_with_marks(folder, one, copies) for one in _stored_students(folder, run)]
    try:
        items = read_items(folder, run.rubric)
    except Damaged as error:
        items, damage = items_of(run.rubric), f"{error} {_MEND_MARKS}"
        everyone = [replace(one, damage=damage) if one.marks.ticks else one for one in everyone]
    work = {}
    for stored in everyone:
        result = stored.entry.result
        work[stored.id] = (with_typed(result.reading, stored.marks.totals), result.code)
    twins = find_twins(work)
    return [_grade(folder, one, run.rubric, items, twins[one.id]) for one in everyone]


def _grade(
    folder: OutputFolder,
    stored: _StoredStudent,
    rubric: Rubric,
    items: Mapping[str, RubricItem],
    twins: tuple[str, ...],
) -> Grade:
    result = stored.entry.result
    versions = read_versions(folder, stored.id) if result.fingerprint != NO_FILES else ()
    changed = work_changed(versions, stored.entry)

    def scored(result: Result, marks: Marks) -> Grade:
        return score(result, rubric, marks, twins, stored.concerns, items=items, changed=changed)

    try:
        grade = scored(result, stored.marks)
    except Exception:  # one student's numbers must not take the class's reports with them
        failed = replace(
            result,
            code=CodeReport(
                review=OUR_FAULT.format("scoring this hand-in"), assignment=result.code.assignment
            ),
            reading=replace(result.reading, totals=(), offered=(), equations=()),
            our_fault=traceback.format_exc(),
        )
        grade = scored(failed, replace(stored.marks, totals={}))
    grade = replace(grade, resubmission=latest_resubmission(versions, stored.entry))
    return _withheld(grade, stored.damage) if stored.damage else grade


def _stored_students(folder: OutputFolder, run: RunRecord) -> Iterator[_StoredStudent]:
    """Everyone who has a row, each with any concern about their being there."""
    assignment = run.assignment
    for student in run.students:
        if entry := folder.read_entry(student.id):
            entry = replace(entry, result=replace(entry.result, student=student))
            yield _StoredStudent(entry, run.doubts.get(student.id, ()))
        else:
            cause = folder.entry_damage(student.id) or _NOT_YET
            damage = f"{cause} Run abgrade grade again; your marks are kept."
            entry = Entry(Result.unjudged(student, _NOT_YET, assignment))
            yield _StoredStudent(entry, damage=damage)

    listed = {student.id.casefold() for student in run.students}
    missing = {student.id: student for student in run.missing}
    for student_id in marks_of_others(folder, run.students):
        entry = folder.read_entry(student_id)
        if student_id.casefold() not in listed and (entry or student_id not in missing):
            listed.add(student_id.casefold())
            entry = entry or _absent(Student(student_id, student_id), assignment)
            yield _StoredStudent(entry, (_GONE,))

    for student in run.missing:
        if student.id.casefold() not in listed:
            yield _StoredStudent(_absent(student, assignment))


def _absent(student: Student, assignment: Assignment) -> Entry:
    result = Result.unjudged(student, "Nothing was handed in.", assignment)
    return Entry(replace(result, handed_in=False))


def _with_marks(
    folder: OutputFolder, stored: _StoredStudent, copies: Mapping[Path, str]
) -> _StoredStudent:
    try:
        file = read_marks_file(folder, stored.id)
    except Damaged as error:
        return replace(stored, damage=f"{error} {_MEND_MARKS}")
    stored = replace(stored, marks=file.marks)
    for copy in (path for path, owner in copies.items() if owner == stored.id):
        name = marks_path(folder, stored.id).name
        note = f"{copy} is a conflicting copy of {name}, as a sync service makes."
        if _holds_nothing_new(copy, file):
            concern = f"{note} It has nothing new: delete it."
            stored = replace(stored, concerns=(*stored.concerns, concern))
        else:
            damage = f"{note} They differ: keep only the right one, as {name}."
            stored = replace(stored, damage=damage)
    return stored


def _holds_nothing_new(copy: Path, file: MarksFile) -> bool:
    other = read_if_sound(copy, MarksFile)
    known = [file.marks, *(change.before for change in file.history)]
    return other is not None and other.marks in known


def _withheld(grade: Grade, damage: str) -> Grade:
    """Any part may have been overridden in what cannot be read."""
    return replace(
        grade,
        parts=tuple(replace(part, proposed=None) for part in grade.parts),
        attention=(damage,),
        dismissable=(),
        held=damage,
    )

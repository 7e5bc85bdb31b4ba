"""The class's grades, from what an output folder holds."""

import traceback
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from harness.diagnosis.records import CodeReport
from harness.grading.marks import marks_of_others, read_marks
from harness.grading.output import OutputFolder, Run
from harness.grading.records import OUR_FAULT, Grade, Marks, Result
from harness.grading.rubric import Rubric
from harness.grading.scoring import score
from harness.grading.stored import Damaged
from harness.grading.typed_totals import with_typed
from harness.intake.records import Student
from harness.writeup import find_twins
from reference.assignment import Assignment

_GONE = "This student was not in the class last graded. The row stays because you marked it."
_NOT_YET = "This hand-in is not graded yet."


@dataclass(frozen=True)
class _Row:
    result: Result
    marks: Marks
    concerns: tuple[str, ...]
    damage: str | None

    @property
    def id(self) -> str:
        return self.result.student.id


def load_grades(out: Path) -> list[Grade]:
    """The stored results, under the last run's rubric and the teacher's marks."""
    folder = OutputFolder(out)
    run = folder.read_run()
    rows = [_row(folder, result, concerns) for result, concerns in _results(folder, run)]
    twins = find_twins(
        {
            row.id: (with_typed(row.result.reading, row.marks.totals), row.result.code)
            for row in rows
        }
    )
    return [_grade(row, run.rubric, twins[row.id]) for row in rows]


def _grade(row: _Row, rubric: Rubric, twins: tuple[str, ...]) -> Grade:
    try:
        grade = score(row.result, rubric, row.marks, twins, row.concerns)
    except Exception:  # one student's numbers must not take the class's reports with them
        failed = replace(
            row.result,
            code=CodeReport(
                review=OUR_FAULT.format("scoring this hand-in"),
                assignment=row.result.code.assignment,
            ),
            reading=replace(row.result.reading, totals=(), offered=(), equations=()),
            our_fault=traceback.format_exc(),
        )
        grade = score(failed, rubric, replace(row.marks, totals={}), twins, row.concerns)
    return _withheld(grade, row.damage) if row.damage else grade


def _results(folder: OutputFolder, run: Run) -> Iterator[tuple[Result, tuple[str, ...]]]:
    """Everyone who has a row, each with any concern about their being there."""
    assignment = run.assignment
    for student in run.students:
        entry = folder.read_entry(student.id)
        result = entry.result if entry else Result.unjudged(student, _NOT_YET, assignment)
        yield replace(result, student=student), run.doubts.get(student.id, ())

    listed = {student.id.casefold() for student in run.students}
    missing = {student.id: student for student in run.missing}
    for student_id in marks_of_others(folder, run.students):
        entry = folder.read_entry(student_id)
        if student_id.casefold() not in listed and (entry or student_id not in missing):
            listed.add(student_id.casefold())
            result = entry.result if entry else _absent(Student(student_id, student_id), assignment)
            yield result, (_GONE,)

    for student in run.missing:
        if student.id.casefold() not in listed:
            yield _absent(student, assignment), ()


def _absent(student: Student, assignment: Assignment) -> Result:
    return replace(Result.unjudged(student, "Nothing was handed in.", assignment), handed_in=False)


def _row(folder: OutputFolder, result: Result, concerns: tuple[str, ...]) -> _Row:
    try:
        return _Row(result, read_marks(folder, result.student.id), concerns, None)
    except Damaged as error:
        return _Row(result, Marks(), concerns, str(error))


def _withheld(grade: Grade, damage: str) -> Grade:
    """Any part may have been overridden in the marks that cannot be read."""
    return replace(
        grade,
        parts=tuple(replace(part, proposed=None) for part in grade.parts),
        attention=(f"{damage} It is left as it is. Fix it, or move it away and mark again.",),
        dismissable=(),
    )

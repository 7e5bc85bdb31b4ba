"""The feedback sheets in one zip, under the names that the course site takes back."""

import io
import zipfile
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from harness.files import safe_name
from harness.grading.records import Grade
from harness.intake.layouts.sites import moodle_folder
from harness.intake.records import Student
from harness.intake.roster.people import Person
from harness.report.publishing.folder import feedback_path


@dataclass(frozen=True)
class FeedbackZip:
    """The zip, and the students whose sheets need the teacher's care."""

    data: bytes
    sheets: int
    by_hand: tuple[Student, ...]  # in the zip, under a name that no site will recognise
    undrawn: tuple[Student, ...]  # not in the zip, as there is no sheet
    misnamed: tuple[Student, ...]  # Canvas will call their sheet "AlphaBeta.java", say


def zip_feedback(out: Path, grades: Sequence[Grade], rows: Mapping[str, Person]) -> FeedbackZip:
    """Zip these students' sheets. `rows` holds their gradebook rows by id, where known."""
    buffer = io.BytesIO()
    students = [grade.result.student for grade in grades]
    by_hand, undrawn, misnamed = [], [], []
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for student in students:
            sheet = feedback_path(out, student)
            if not sheet.is_file():
                undrawn.append(student)
                continue
            prefix = _site_prefix(student, rows.get(student.id))
            name = f"{prefix}feedback" if prefix else _own_name(student)
            if not prefix:
                by_hand.append(student)
            elif student.returned_as and not student.returned_as.lower().endswith(sheet.suffix):
                misnamed.append(student)
            archive.writestr(name + sheet.suffix, sheet.read_bytes())
    sheets = len(students) - len(undrawn)
    return FeedbackZip(buffer.getvalue(), sheets, tuple(by_hand), tuple(undrawn), tuple(misnamed))


def _own_name(student: Student) -> str:
    return "/".join(safe_name(part) for part in (student.section, student.id) if part)


def _site_prefix(student: Student, row: Person | None) -> str | None:
    if student.site_prefix:
        return student.site_prefix.replace("\\", " ")
    # Canvas wants the number of an uploaded file, which its gradebook does not give.
    if row and row.site == "Moodle" and row.site_id:
        return moodle_folder(row.name, row.site_id) + "/"
    return None

"""Storing the teacher's marks: one file a student, so that damage can never spread."""

import unicodedata
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from pathlib import Path

from harness.errors import InputError
from harness.files import safe_name
from harness.grading.output import OutputFolder
from harness.grading.records import Marks
from harness.grading.stored import Damaged, read_record, write_record
from harness.grading.typed_totals import parse_cell
from harness.intake.records import Student


@dataclass
class MarksFile:
    student: str  # the id, which the file's name cannot always spell
    marks: Marks
    revision: int = 0  # counts the saves


def read_marks(folder: OutputFolder, student_id: str) -> Marks:
    return _read(folder, student_id).marks


@contextmanager
def changing_marks(folder: OutputFolder, student_id: str) -> Iterator[MarksFile]:
    """Read, change and save as one step. A damaged file raises, and so is never overwritten."""
    with folder.lock("marks"):
        file = _read(folder, student_id)
        before = file.marks
        yield file
        if file.marks != before:
            file.revision += 1
            write_record(_path(folder, student_id), file)


def move_marks(folder: OutputFolder, old_id: str, new_id: str) -> bool:
    """Returns whether they were moved. Marks under the new id are never replaced."""
    old, new = _path(folder, old_id), _path(folder, new_id)
    with folder.lock("marks"):
        if new.exists():
            return False
        write_record(new, replace(_read(folder, old_id), student=new_id))
        old.unlink()
    return True


def marks_of_others(folder: OutputFolder, students: Iterable[Student]) -> list[str]:
    """The id of each marks file that is none of these students', even a damaged one."""
    theirs = {safe_name(student.id) for student in students}
    paths = sorted(folder.marks.glob("[!.]*.json"))
    named = ((unicodedata.normalize("NFC", path.stem), path) for path in paths)  # as macOS needs
    return [_id_in(path, name) for name, path in named if name not in theirs]


def _id_in(path: Path, name: str) -> str:
    """The file's name decides, so that a teacher can give it to another id by renaming it."""
    with suppress(Damaged):
        if (file := read_record(path, MarksFile)) and safe_name(file.student) == name:
            return file.student
    return name


def _path(folder: OutputFolder, student_id: str) -> Path:
    return folder.marks / f"{safe_name(student_id)}.json"


def _read(folder: OutputFolder, student_id: str) -> MarksFile:
    path = _path(folder, student_id)
    file = read_record(path, MarksFile) or MarksFile(student_id, Marks())
    try:
        _validate(file.marks)
    except InputError as error:
        raise Damaged(f"{path} is damaged ({error})") from error
    return replace(file, student=student_id)


def _validate(marks: Marks) -> None:
    """What the page would not have saved, but an editor might."""
    if any(mark.points < 0 for mark in marks.points.values()):
        raise InputError("A mark is negative.")
    for cell, text in marks.totals.items():
        parse_cell(cell, text)

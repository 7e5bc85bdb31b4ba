"""Storing the teacher's marks: one file a student, so that damage can never spread."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from harness.errors import InputError
from harness.files import safe_name
from harness.grading.output import OutputFolder
from harness.grading.records import Marks
from harness.grading.stored import Damaged, read_record, write_record
from harness.grading.typed_totals import CELLS, parse_cell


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


def marked_students(folder: OutputFolder) -> list[str]:
    """The id in each readable marks file."""
    ids = set()
    for path in folder.marks.glob("*.json"):
        with suppress(Damaged):
            if file := read_record(path, MarksFile):
                ids.add(file.student)
    return sorted(ids)


def _path(folder: OutputFolder, student_id: str) -> Path:
    return folder.marks / f"{safe_name(student_id)}.json"


def _read(folder: OutputFolder, student_id: str) -> MarksFile:
    path = _path(folder, student_id)
    file = read_record(path, MarksFile) or MarksFile(student_id, Marks())
    try:
        _validate(file.marks)
    except InputError as error:
        raise Damaged(f"{path} is damaged ({error})") from error
    return file


def _validate(marks: Marks) -> None:
    """What the page would not have saved, but an editor might."""
    if any(mark.points < 0 for mark in marks.points.values()):
        raise InputError("A mark is negative.")
    for cell, text in marks.totals.items():
        if cell not in CELLS:
            raise InputError(f"The table has no cell {cell!r}.")
        parse_cell(cell, text)

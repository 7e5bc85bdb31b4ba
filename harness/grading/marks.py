"""Storing the teacher's marks: one file a student, so that damage can never spread."""

import unicodedata
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import ClassVar

from harness.errors import InputError
from harness.files import safe_name
from harness.grading.output import OutputFolder
from harness.grading.records import Marks, TypedPoints
from harness.grading.rubric import TITLES, part_title
from harness.grading.stored import Damaged, now, read_if_sound, read_record, write_record
from harness.grading.typed_totals import parse_cell
from harness.intake.records import Student
from reference.assignment import HANDOUT


@dataclass(frozen=True)
class MarksChange:
    """One save in the history of a student's marks."""

    revision: int  # of the marks that it made
    at: str  # the local time, in ISO form
    before: Marks
    undoes: int | None = None  # the revision that it took back


@dataclass
class MarksFile:
    """One student's marks as they are stored, with every earlier state."""

    FORMAT: ClassVar[int] = 2

    student: str  # the id, which the file's name cannot always spell
    marks: Marks
    revision: int = 0  # counts the saves
    history: tuple[MarksChange, ...] = ()  # the oldest first

    def record(self, marks: Marks, undoes: int | None = None) -> None:
        """Replace the marks, and keep the old ones in the history."""
        self.revision += 1
        self.history += (MarksChange(self.revision, now(), self.marks, undoes),)
        self.marks = marks

    def upgraded(self, found: int) -> "MarksFile":
        """From format 1, which had no history, and whose marks did not scale with their part.

        A teacher who resized a part could confirm that a mark should keep its number. It does.
        """
        points = dict(self.marks.points)
        for key in points.keys() & TITLES.keys():
            mark = points[key]
            start = (
                f"{part_title(key, HANDOUT)} was marked out of {mark.out_of:g} and is now out of "
            )
            for warning in (text for text in self.marks.dismissed if text.startswith(start)):
                with suppress(ValueError):
                    points[key] = TypedPoints(
                        mark.points, float(warning[len(start) :].split(". ")[0])
                    )
        return replace(self, marks=replace(self.marks, points=points))


def read_marks(folder: OutputFolder, student_id: str) -> Marks:
    """A student's marks; blank if there are none. Raises Damaged."""
    return read_marks_file(folder, student_id).marks


def read_marks_file(folder: OutputFolder, student_id: str) -> MarksFile:
    """The marks with their history; blank if there are none. Raises Damaged."""
    path = marks_path(folder, student_id)
    file = read_record(path, MarksFile) or MarksFile(student_id, Marks())
    try:
        _validate(file.marks)
    except InputError as error:
        raise Damaged(f"{path} is damaged ({error})") from error
    return replace(file, student=student_id)


@contextmanager
def changing_marks(folder: OutputFolder, student_id: str) -> Iterator[MarksFile]:
    """Read, change and save as one step. A damaged file raises, and so is never overwritten."""
    with folder.lock("marks"):
        file = read_marks_file(folder, student_id)
        before, revision = file.marks, file.revision
        yield file
        if file.revision == revision and file.marks != before:  # set, but not yet recorded
            after, file.marks = file.marks, before
            file.record(after)
        if file.revision != revision:
            _validate(file.marks)
            write_record(marks_path(folder, student_id), file)


def move_marks(folder: OutputFolder, old_id: str, new_id: str) -> bool:
    """Give a student's marks to a new id, unless it has some. Returns whether they moved."""
    old, new = marks_path(folder, old_id), marks_path(folder, new_id)
    with folder.lock("marks"):
        if new.exists():
            return False
        write_record(new, replace(read_marks_file(folder, old_id), student=new_id))
        old.unlink()
    return True


def marks_path(folder: OutputFolder, student_id: str) -> Path:
    """Where a student's marks are, or would be, stored."""
    return folder.marks / f"{safe_name(student_id)}.json"


def marks_of_others(folder: OutputFolder, students: Iterable[Student]) -> list[str]:
    """The ids of everyone but `students` who has a marks file, even a damaged one."""
    theirs = {safe_name(student.id) for student in students}
    copies = conflicting_copies(folder)
    return [
        _id_in(path, name)
        for name, path in _files(folder).items()
        if name not in theirs and path not in copies
    ]


def conflicting_copies(folder: OutputFolder) -> dict[Path, str]:
    """Each file such as "ada 2.json", which a sync service left, with the id of its student."""
    files, run = _files(folder), folder.previous_run()
    listed = {safe_name(one.id): one.id for one in (*run.students, *run.missing)} if run else {}
    owners = {name: _id_in(path, name) for name, path in files.items() if name not in listed}
    copies: dict[Path, str] = {}
    for name, owner in owners.items():
        if folder.has_entry(owner):  # a student of an earlier run
            continue
        named = _named_in(files[name])
        # If it cannot be read, its name is all that there is to go by.
        originals = [named] if named else sorted(listed.values(), key=len, reverse=True)
        for original in originals:
            if _is_named_as_a_copy(name, safe_name(original)):
                copies.setdefault(files[name], original)
    return copies


def _is_named_as_a_copy(name: str, original: str) -> bool:
    """As "ada 2" and "Copy of ada" are of "ada", and "adam" is not."""
    before, found, after = name.partition(original)
    is_whole_word = not (before[-1:].isalnum() or after[:1].isalnum())
    return bool(found) and name != original and is_whole_word


def _files(folder: OutputFolder) -> dict[str, Path]:
    paths = sorted(folder.marks.glob("[!.]*.json"))
    return {unicodedata.normalize("NFC", path.stem): path for path in paths}  # as macOS needs


def _named_in(path: Path) -> str | None:
    file = read_if_sound(path, MarksFile)
    return file.student if file else None


def _id_in(path: Path, name: str) -> str:
    """The file's name decides, so that a teacher can give it to another id by renaming it."""
    named = _named_in(path)
    return named if named and safe_name(named) == name else name


def _validate(marks: Marks) -> None:
    """What the page would not have saved, but an editor might."""
    for mark in filter(None, (*marks.points.values(), marks.late_penalty)):
        if not 0 <= mark.points <= mark.out_of:
            raise InputError(f"A mark of {mark.points:g} is not from 0 to {mark.out_of:g}.")
    for cell, text in marks.totals.items():
        parse_cell(cell, text)

"""Undoing a change to a student's marks. An undo is a change too, so nothing is ever lost."""

from collections.abc import Sequence

from harness.errors import InputError
from harness.grading.marks import MarksChange, MarksFile, changing_marks
from harness.grading.output import OutputFolder


def next_to_undo(history: Sequence[MarksChange]) -> MarksChange | None:
    """The latest change that still stands, so that each undo goes one step further back."""
    undone: set[int] = set()
    for change in reversed(history):
        if change.revision in undone:
            continue
        if change.undoes is None:
            return change
        undone.add(change.undoes)
    return None


def undo(folder: OutputFolder, student_id: str, revision: int) -> MarksFile:
    """Take back the latest change that still stands.

    `revision` is that of the marks which the teacher was looking at. If they have changed since,
    as in another tab, this raises InputError and changes nothing.
    """
    with changing_marks(folder, student_id) as file:
        _require(file, revision)
        change = next_to_undo(file.history)
        if change is None:
            raise InputError("There is nothing to undo.")
        file.record(change.before, undoes=change.revision)
    return file


def restore(folder: OutputFolder, student_id: str, revision: int, before: int) -> MarksFile:
    """Put the marks back as they were before the change numbered `before`.

    To redo, restore what was there before the undo. `revision` is as for `undo`.
    """
    with changing_marks(folder, student_id) as file:
        _require(file, revision)
        change = next((one for one in file.history if one.revision == before), None)
        if change is None:
            raise InputError("The history holds no such change.")
        file.marks = change.before
    return file


def _require(file: MarksFile, revision: int) -> None:
    if file.revision != revision:
        raise InputError("These marks have changed since you saw them. Look at them again first.")

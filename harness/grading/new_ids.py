"""Keeping a student's marks with them when their id changes.

It does when a namesake hands in, when a folder or the site's name for them is respelt, and when
someone who was only on the roster hands in late.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from harness.grading import fingerprints
from harness.grading.marks import marks_of_others, move_marks, read_marks
from harness.grading.output import OutputFolder, RunRecord
from harness.grading.records import NO_FILES
from harness.grading.stored import Damaged
from harness.intake import HandIn
from harness.intake.records import Student


def follow_new_ids(
    folder: OutputFolder, hand_ins: Sequence[HandIn], previous: RunRecord | None
) -> dict[str, str]:
    """Find the students whose id has changed since the last run, and move their marks.

    An old id and a new one are paired only if neither fits any other. Returns each new id by the
    old.
    """
    students = [hand_in.student for hand_in in hand_ins]
    known = {student.id for student in previous.students} if previous else set()
    newcomers = [hand_in for hand_in in hand_ins if hand_in.student.id not in known]
    absent = {student.id: student for student in previous.missing} if previous else {}
    marked = marks_of_others(folder, students)
    unmarked = {*known, *absent} - {*marked, *(student.id for student in students)}
    fits: list[tuple[str, str]] = []
    for old_id in (*marked, *sorted(unmarked)):
        entry = folder.read_entry(old_id)
        old = entry.result.student if entry else absent.get(old_id, Student(old_id, old_id))
        with suppress(Damaged):  # it stays where it is, and is flagged
            last_seen = (entry.result.fingerprint if entry else NO_FILES,)
            versions = read_marks(folder, old_id).marked_on or last_seen
            fits += [(old_id, new_id) for new_id in _ids_now(old, versions, newcomers)]

    old_ids, new_ids = [old for old, _ in fits], [new for _, new in fits]
    certain = [(old, new) for old, new in fits if old_ids.count(old) == new_ids.count(new) == 1]
    renamed = {}
    for old_id, new_id in certain:
        if old_id in unmarked or move_marks(folder, old_id, new_id):
            renamed[old_id] = new_id
    return renamed


def _ids_now(old: Student, marked_on: Sequence[str], newcomers: Sequence[HandIn]) -> Iterator[str]:
    """A name alone may be a namesake's, and the same files alone may be a copy."""
    for hand_in in newcomers:
        new = hand_in.student
        same_number = old.site_id and (old.site, old.site_id) == (new.site, new.site_id)
        same_row = old.aliases == new.aliases and (old.aliases or NO_FILES in marked_on)
        same_name = old.name == new.name
        if (
            same_number
            or old.id.casefold() == new.id.casefold()
            or (same_name and same_row)
            or (same_name and fingerprints.of_files(hand_in.open()) in marked_on)
        ):
            yield new.id

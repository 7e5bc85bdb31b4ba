"""Pairing students with the rows of a roster or a gradebook, only where there is no doubt."""

import re
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from harness.intake import names
from harness.intake.records import Student
from harness.intake.roster.people import Person


@dataclass(frozen=True)
class Pairing:
    rows: dict[int, int]  # the index of each student's row, by the student's index
    doubtful: dict[int, tuple[int, ...]]  # the rows that a student without one might be


_Keys = set[str]


def pair(students: Sequence[Student], people: Sequence[Person]) -> Pairing:
    """Tries the surest kind of evidence first. A pair must fit each other and nobody else."""
    rows: dict[int, int] = {}
    doubtful: dict[int, tuple[int, ...]] = {}
    for student_keys, person_keys in _EVIDENCE:
        taken = set(rows.values())
        holders = defaultdict(set)
        for row, person in enumerate(people):
            for key in person_keys(person) if row not in taken else ():
                holders[key].add(row)
        fits = {
            index: {
                row
                for key in student_keys(student)
                for row in holders[key]
                if not _conflict(student, people[row])
            }
            for index, student in enumerate(students)
            if index not in rows
        }
        for index, found in fits.items():
            rivals = sum(bool(found & other) for other in fits.values())
            if len(found) == 1 and rivals == 1 and found <= set(doubtful.get(index, found)):
                rows[index] = min(found)
            elif found:
                doubtful.setdefault(index, tuple(sorted(found)))
    return Pairing(rows, {index: found for index, found in doubtful.items() if index not in rows})


def _conflict(student: Student, person: Person) -> bool:
    """One site has given them two numbers, so they are two people, whatever their names."""
    same_site = student.site is not None and student.site == person.site
    return same_site and bool(person.site_id) and student.site_id != person.site_id


def _site_key(holder: Student | Person) -> _Keys:
    return {f"{holder.site} {holder.site_id}"} if holder.site and holder.site_id else set()


def _id_key(text: str) -> str:
    text = text.strip().casefold()
    return text.lstrip("0") if text.isdigit() else text  # spreadsheets drop leading zeros


def _student_ids(student: Student) -> _Keys:
    # Moodle's participant number is not an id that any other list would hold.
    site_id = student.site_id if student.site != "Moodle" else None
    found = (student.id, names.student_in(student.id), site_id, *student.aliases)
    return {_id_key(text) for text in found if text} - {""}


def _person_ids(person: Person) -> _Keys:
    found = (*person.ids, person.site_id if person.site == "Canvas" else None)
    return {_id_key(text) for text in found if text} - {""}


def _logins(person: Person) -> _Keys:
    return {_id_key(text.partition("@")[0]) for text in person.ids if "@" in text}


def _any_order(name: str) -> _Keys:
    """Keys that "Sean O'Neil", "O'Neil, Sean" and "oneilsean" share."""
    found = re.findall(r"[^\W_]+", re.sub(r"['’]", "", names.plain(name)))
    return {"".join(found[turn:] + found[:turn]) for turn in range(len(found))}


def _student_names(student: Student) -> _Keys:
    return _any_order(student.name) | _any_order(names.student_in(student.name) or "")


_EVIDENCE: tuple[tuple[Callable[[Student], _Keys], Callable[[Person], _Keys]], ...] = (
    (_site_key, _site_key),
    (_student_ids, _person_ids),
    (_student_ids, _logins),
    (_student_names, lambda person: _any_order(person.name)),
)

"""Pairing students with the rows of a roster or a gradebook, only where there is no doubt."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from harness.intake import names
from harness.intake.records import ANONYMOUS, Student
from harness.intake.roster.people import Person
from harness.intake.sections import section_key


@dataclass(frozen=True)
class Pairing:
    """Which row of a list each student is."""

    rows: dict[int, int]  # the index of each student's row, by the student's index
    doubtful: dict[int, tuple[int, ...]]  # the rows that a student without one might be


_Keys = set[str]


def pair(students: Sequence[Student], people: Sequence[Person]) -> Pairing:
    """Pairs each student with the one person who fits them and nobody else, if there is one.

    The surest kind of evidence is tried first: a site's number, then an id, then a name.
    """
    rows: dict[int, int] = {}
    doubtful: dict[int, tuple[int, ...]] = {}
    for student_keys, person_keys in _EVIDENCE:
        taken = set(rows.values())
        holders = defaultdict(set)
        for row, person in enumerate(people):
            if row not in taken:
                for key in person_keys(person):
                    holders[key].add(row)
        fits = {}
        for index, student in enumerate(students):
            if index not in rows:
                alike = {row for key in student_keys(student) for row in holders[key]}
                fits[index] = {row for row in alike if not _conflict(student, people[row])}
        claimants = Counter(row for found in fits.values() for row in found)
        for index, found in fits.items():
            is_only_fit = len(found) == 1 and claimants[min(found)] == 1
            # Weaker evidence may choose among the rows that surer evidence left, but no others.
            if is_only_fit and found <= set(doubtful.get(index, found)):
                rows[index] = min(found)
            elif found:
                doubtful.setdefault(index, tuple(sorted(found)))
    return Pairing(rows, {index: found for index, found in doubtful.items() if index not in rows})


def names_agree(student: Student, person: Person) -> bool:
    """Whether the hand-in bears this person's name, a shorter or longer one, or just their id."""
    as_ids = {_id_key(text) for text in (student.name, names.student_in(student.name)) if text}
    if as_ids & (_person_ids(person) | _logins(person)):
        return True
    ours = set(_name_words(student.name))
    theirs = [set(_name_words(text)) for text in (person.name, person.label) if text]
    return bool(_student_names(student) & _any_order(person.name)) or any(
        ours <= words or words <= ours for words in theirs
    )


def why_not(student: Student, people: Sequence[Person]) -> str | None:
    """Why a student was not paired with a row that seems to be theirs. None if there is none."""
    if (student.site_id or "").startswith(ANONYMOUS):
        return "Canvas hid their name: post the assignment's grades, then download it again"
    for person in people:
        if not _conflict(student, person):
            continue
        if student.site_id == person.site_id:
            return (
                f"number {person.site_id} is {person.name} here, and in a team download "
                "the number is the team's"
            )
        if _student_names(student) & _any_order(person.name):
            return (
                f"the row of {person.name} has the {person.site} number {person.site_id}, "
                f"but the hand-in has {student.site_id}"
            )
    return None


def _conflict(student: Student, person: Person) -> bool:
    """Whether one site's own numbers show that these are two people."""
    if student.site is None or student.site != person.site or not person.site_id:
        return False
    if student.site_id != person.site_id:
        return True
    # Moodle numbers teams and participants alike. A roster may have respelt the name, but the
    # id still holds Moodle's.
    in_moodle = replace(student, name=student.id.partition(f"_{student.site_id}_")[0])
    return student.site == "Moodle" and not any(
        names_agree(one, person) for one in (student, in_moodle)
    )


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
    found = _name_words(name)
    return {"".join(found[turn:] + found[:turn]) for turn in range(len(found))}


def _name_words(name: str) -> list[str]:
    return re.findall(r"[^\W_]+", re.sub(r"['’]", "", names.plain(name)))


def _student_names(student: Student) -> _Keys:
    return _any_order(student.name) | _any_order(names.student_in(student.name) or "")


def _in_section(keys: _Keys, section: str) -> _Keys:
    return {f"{key} in {section_key(section)}" for key in keys} if section else set()


_EVIDENCE: tuple[tuple[Callable[[Student], _Keys], Callable[[Person], _Keys]], ...] = (
    (_site_key, _site_key),
    (_student_ids, _person_ids),
    (_student_ids, _logins),
    (
        lambda student: _in_section(_student_names(student), student.section),
        lambda person: _in_section(_any_order(person.name), person.section),
    ),
    (_student_names, lambda person: _any_order(person.name)),
)

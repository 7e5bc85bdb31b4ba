"""Who is in the class, and where their files are."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import count
from pathlib import Path

from harness.errors import InputError
from harness.intake import sections
from harness.intake.files import kinds
from harness.intake.files.tree import FileNode, Route, UnopenableError, root_at
from harness.intake.folder_cache import FolderCache
from harness.intake.hand_in import HandIn
from harness.intake.layouts import sites
from harness.intake.layouts.automatic import sort_class
from harness.intake.layouts.claims import Claim, Sorting
from harness.intake.layouts.pattern import sort_by_pattern
from harness.intake.records import Student, Unassigned
from harness.intake.roster.matching import names_agree, pair, why_not
from harness.intake.roster.people import Person
from harness.intake.roster.reading import read_roster


@dataclass(frozen=True)
class ClassList:
    """Each student's hand-in, and all that could not be accounted for."""

    hand_ins: tuple[HandIn, ...]
    missing: tuple[Student, ...]  # on the roster, with nothing handed in
    unassigned: tuple[Unassigned, ...]
    layout: str
    notes: tuple[str, ...] = ()  # for the teacher: hand-ins that the roster does not account for
    # By id: why a hand-in may be two students', or a student may have two hand-ins.
    doubts: dict[str, tuple[str, ...]] = field(default_factory=dict)


def find_class(
    path: Path, pattern: str | None = None, roster: Path | Sequence[Person] | None = None
) -> ClassList:
    """Finds the students in a folder or zip. Raises InputError if there are none.

    `roster` is a file, or the people that were read from one.
    """
    people = read_roster(roster) if isinstance(roster, Path) else roster
    root, cache = _opened(path), FolderCache()
    sorting = sort_class(root) if pattern is None else sort_by_pattern(root, pattern)
    claims = sorting.claims + sites.claim_uploads(sorting.uploads)
    if not claims:
        seen = "".join(f"\n  {each.path}: {each.reason}" for each in sorting.unassigned[:10])
        raise InputError(
            f"No hand-ins were found in {path}. Give each student a folder, or use --pattern to "
            f"say where the student is named.{seen}"
        )

    claims.sort(key=lambda claim: (claim.student.id.casefold(), claim.items[0].route))
    claims = _without_duplicates(claims, path, sorting)
    taken: set[str] = set()
    places = [(root.title, *_folders_above(claim)) for claim in claims]
    students = [
        replace(student, section=section)
        for student, section in zip(
            _with_unique_ids(claims, taken), sections.from_folders(places), strict=True
        )
    ]
    missing: list[Student] = []
    notes: list[str] = []
    if people:
        students, missing, notes = _with_roster(students, people, taken)
    return ClassList(
        hand_ins=tuple(
            HandIn(student, path.absolute(), tuple(claim.items), cache)
            for student, claim in zip(students, claims, strict=True)
        ),
        missing=tuple(missing),
        unassigned=tuple(sorted(sorting.unassigned, key=lambda each: each.path)),
        layout=", ".join(layout for layout, _ in Counter(c.layout for c in claims).most_common()),
        notes=tuple(notes),
        doubts=_doubts(claims, students),
    )


def _opened(path: Path) -> FileNode:
    root = root_at(path)
    if not root.is_container:
        advice = "Name the folder that holds it, or use `abgrade check` for one student."
        if root.suffix in kinds.OTHER_ARCHIVES:
            advice = "Unpack it first."
        raise InputError(f"{path} is not a folder or a .zip file. {advice}")
    try:
        root.children()
    except UnopenableError as error:
        raise InputError(f"{path} {error}.") from error
    if kinds.is_our_output(root):
        raise InputError(f"{path} is an abgrade output folder. Name the hand-ins instead.")
    return root


def _without_duplicates(claims: Sequence[Claim], root: Path, sorting: Sorting) -> list[Claim]:
    """A zip that was unpacked where it lay brings the same hand-in twice."""
    kept: list[Claim] = []
    first: dict[tuple[str, ...], Claim] = {}
    for claim in claims:
        route = claim.items[0].route
        unpacked = tuple(dict.fromkeys(name.removesuffix(".zip") for name in route))
        other = first.setdefault(unpacked, claim)
        if other is not claim and _work_of(claim, root) == _work_of(other, root):
            reason = f"a copy of the hand-in of {other.student.id}"
            sorting.unassigned += [Unassigned("/".join(p.route), reason) for p in claim.items]
        else:
            kept.append(claim)
    return kept


def work_in(hand_in: HandIn) -> set[str | bytes]:
    """What a hand-in's files hold, whatever they are called."""
    found = hand_in.open()
    return {*found.problems, *(f.text for f in found.java), *(f.data for f in found.documents)}


def _work_of(claim: Claim, root: Path) -> set[str | bytes]:
    return work_in(HandIn(claim.student, root, tuple(claim.items)))


def _with_unique_ids(claims: Sequence[Claim], taken: set[str]) -> list[Student]:
    """Namesakes are told apart by their paths, which a later hand-in cannot change."""
    holders = Counter(claim.student.id.casefold() for claim in claims)
    taken.update(key for key, number in holders.items() if number == 1)
    return [
        claim.student
        if holders[claim.student.id.casefold()] == 1
        else replace(claim.student, id=free_id(_id_with_folder(claim), taken))
        for claim in claims
    ]


def _doubts(claims: Sequence[Claim], students: Sequence[Student]) -> dict[str, tuple[str, ...]]:
    namesakes = defaultdict(list)
    for claim, student in zip(claims, students, strict=True):
        namesakes[claim.student.id.casefold()].append(student.id)
    doubts = {}
    for claim, student in zip(claims, students, strict=True):
        found = [claim.doubt] if claim.doubt else []
        alike = namesakes[claim.student.id.casefold()]
        if len(alike) > 1:
            found.append(
                f"{' and '.join(alike)} have one name, and are graded apart. If they are one "
                "student, put their latest files together and grade again."
            )
        if found:
            doubts[student.id] = tuple(found)
    return doubts


def _id_with_folder(claim: Claim) -> str:
    """Such as "Period 2/Sam Lee", or "Sam Lee.zip" for a zip beside a folder of that name."""
    name, last = claim.student.id, claim.items[0].route[-1]
    return "/".join([*_route_above(claim)[-1:], last if last == f"{name}.zip" else name])


def _route_above(claim: Claim) -> Route:
    """The folders that hold a student. Schoology's items are revisions, one level further in."""
    levels = 2 if claim.student.site == "Schoology" else 1
    return claim.items[0].route[:-levels]


def _folders_above(claim: Claim) -> list[str]:
    return [name.removesuffix(".zip") for name in _route_above(claim)]


def free_id(wanted: str, taken: set[str]) -> str:
    """`wanted`, with a number if it is taken. `taken` holds ids in lower case, and gains this."""
    choices = (wanted if number == 1 else f"{wanted} ({number})" for number in count(1))
    free = next(choice for choice in choices if choice.casefold() not in taken)
    taken.add(free.casefold())
    return free


def _with_roster(
    students: Sequence[Student], people: Sequence[Person], taken: set[str]
) -> tuple[list[Student], list[Student], list[str]]:
    """The students under their real names, those who handed in nothing, and what is unclear."""
    pairing = pair(students, people)
    named, notes = [], []
    for index, student in enumerate(students):
        if index in pairing.rows:
            person = people[pairing.rows[index]]
            if not names_agree(student, person):
                notes.append(f"{student.id} is taken for the roster's {person.name}, by their id.")
            student = _as_listed(student, person)
        elif index in pairing.doubtful:
            choices = " or ".join(people[row].name for row in pairing.doubtful[index])
            notes.append(f"{student.id} may be the roster's {choices}, but not for certain.")
        elif reason := why_not(student, people):
            notes.append(f"{student.id} is not matched to the roster: {reason}.")
        else:
            notes.append(f"{student.id} is not on the roster.")
        named.append(student)

    accounted = set(pairing.rows.values()).union(*pairing.doubtful.values())
    missing = []
    for row, person in enumerate(people):
        if row not in accounted:
            id = free_id(person.ids[0] if person.ids else person.name, taken)
            missing.append(_as_listed(Student(id, person.name), person))
    return named, missing, notes


def _as_listed(student: Student, person: Person) -> Student:
    # Moodle numbers its participants afresh for each assignment, so its number is not kept.
    if student.site is None and person.site == "Canvas":
        student = replace(student, site=person.site, site_id=person.site_id)
    section = person.section or student.section
    return replace(
        student, name=person.name, aliases=person.ids or student.aliases, section=section
    )

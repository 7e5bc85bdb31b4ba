"""Hand-ins that came apart from the class's download: an email, or a second download.

One from a student who has handed in already is their next revision, so it need hold only what
changed.
"""

import hashlib
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from harness.errors import InputError
from harness.intake import names
from harness.intake.class_list import ClassList, find_class, free_id, work_in
from harness.intake.files.tree import root_at
from harness.intake.files.walk import unwrapped
from harness.intake.hand_in import HandIn, HandInItem
from harness.intake.records import Student
from harness.intake.roster.matching import pair
from harness.intake.roster.people import Person
from harness.intake.sections import section_key

_SAY_WHOSE = 'Add it with --student "NAME", or with their id.'


@dataclass(frozen=True)
class Addition:
    """One batch of files that the teacher added to the class."""

    folder: Path  # holds a copy of what was added
    student: str | None = None  # whose it is, if the teacher had to say
    # A digest of each of its students' work in the class's download, when it was added.
    downloaded: tuple[str, ...] | None = None  # None for one that is being added now


@dataclass(frozen=True)
class Placed:
    """Whose one added hand-in was taken to be."""

    student: Student
    is_new: bool  # neither in the download nor on the roster
    downloaded: str | None  # the digest of their work in the download, if they have any
    doubt: str | None = None


def with_additions(
    found: ClassList, additions: Sequence[Addition], pattern: str | None = None
) -> tuple[ClassList, list[Placed]]:
    """The class with each addition in turn, and where the last one's hand-ins went."""
    merged = _GrowingClass(found)
    placed: list[Placed] = []
    for addition in additions:
        placed = merged.add(addition, _hand_ins_of(addition, pattern))
    return merged.class_list(), placed


def _hand_ins_of(addition: Addition, pattern: str | None) -> ClassList:
    if addition.student:
        *_, inner = unwrapped(root_at(addition.folder))
        student = Student(addition.student, addition.student)
        hand_in = HandIn(student, addition.folder, (HandInItem(inner.route, ""),))
        return ClassList((hand_in,), missing=(), unassigned=(), layout="")
    # The class's pattern fits a second download, but may take an email's "src" for the student.
    for attempt in dict.fromkeys((pattern, None)):
        with suppress(InputError):
            found = find_class(addition.folder, attempt)
            if not any(_is_nameless(hand_in.student) for hand_in in found.hand_ins):
                return found
    held = ", ".join(sorted(path.name for path in addition.folder.iterdir())) or addition.folder
    raise InputError(f"Nothing in {held} says whose it is. {_SAY_WHOSE}")


def _is_nameless(student: Student) -> bool:
    return student.site is None and names.is_about_the_work(student.name)


class _GrowingClass:
    """A class, while hand-ins are being added to it."""

    def __init__(self, found: ClassList) -> None:
        self._found = found
        self._download = {hand_in.student.id: hand_in for hand_in in found.hand_ins}
        self._hand_ins = dict(self._download)
        self._missing = {student.id: student for student in found.missing}
        self._unassigned = list(found.unassigned)
        self._doubts: dict[str, tuple[str, ...]] = {}  # from each student's latest addition

    def add(self, addition: Addition, added: ClassList) -> list[Placed]:
        known = [*(one.student for one in self._hand_ins.values()), *self._missing.values()]
        people = [Person(s.name, (s.id, *s.aliases), s.site, s.site_id, s.section) for s in known]
        pairing = pair([hand_in.student for hand_in in added.hand_ins], people)
        taken = {student.id.casefold() for student in known}
        self._unassigned += added.unassigned
        placed = []
        for index, hand_in in enumerate(added.hand_ins):
            new = hand_in.student
            old = known[pairing.rows[index]] if index in pairing.rows else None
            if old and _same_section(old, new):
                placed.append(self._revise(old, hand_in, addition))
            else:
                student = replace(new, id=free_id(new.id, taken))
                self._hand_ins[student.id] = replace(hand_in, student=student)
                maybe = " or ".join(known[row].id for row in pairing.doubtful.get(index, ()))
                doubt = f"{new.id} may be {maybe}. {_SAY_WHOSE}" if maybe else None
                placed.append(Placed(student, is_new=True, downloaded=None, doubt=doubt))
            doubts = (*added.doubts.get(new.id, ()), placed[-1].doubt)
            self._doubts[placed[-1].student.id] = tuple(filter(None, doubts))
        return placed

    def _revise(self, old: Student, added: HandIn, addition: Addition) -> Placed:
        new, earlier, work = added.student, self._hand_ins.get(old.id), work_in(added)
        student = replace(old, late=old.late or new.late, section=old.section or new.section)
        if new.site_prefix:  # the way back to the site goes by the latest upload
            student = replace(
                student,
                site=new.site,
                site_id=new.site_id,
                site_prefix=new.site_prefix,
                returned_as=new.returned_as,
            )
        if earlier is None:
            del self._missing[old.id]
            self._hand_ins[old.id] = replace(added, student=student)
        elif work and work != work_in(earlier):
            self._hand_ins[old.id] = _next_revision(replace(earlier, student=student), added)
        else:
            self._hand_ins[old.id] = replace(earlier, student=student)

        if old.id not in self._download:
            return Placed(student, is_new=False, downloaded=None)
        in_download = work_in(self._download[old.id])
        digest = _digest(in_download)
        if addition.downloaded is None or digest in addition.downloaded or work <= in_download:
            return Placed(student, is_new=False, downloaded=digest)
        doubt = (
            f"The download has other files for them than when you added {addition.folder.parent}. "
            "The added ones count. If the download's are later, move that folder away and grade."
        )
        return Placed(student, is_new=False, downloaded=digest, doubt=doubt)

    def class_list(self) -> ClassList:
        before = self._found.doubts
        doubts = {id: (*before.get(id, ()), *self._doubts.get(id, ())) for id in self._hand_ins}
        return replace(
            self._found,
            hand_ins=tuple(self._hand_ins[id] for id in sorted(self._hand_ins, key=str.casefold)),
            missing=tuple(self._missing.values()),
            unassigned=tuple(self._unassigned),
            doubts={id: found for id, found in doubts.items() if found},
        )


def _same_section(one: Student, other: Student) -> bool:
    """Unless a site's number says so, the Sam of another section is another Sam."""
    if not (one.section and other.section) or (one.site_id and one.site_id == other.site_id):
        return True
    return section_key(one.section) == section_key(other.section)


def _next_revision(earlier: HandIn, added: HandIn) -> HandIn:
    items = [replace(item, revision=item.revision or 1) for item in earlier.items]
    top = max(item.revision for item in items)
    items += [
        replace(item, revision=top + (item.revision or 1), root=added.root) for item in added.items
    ]
    student = replace(earlier.student, revision=max(item.revision for item in items))
    return replace(earlier, student=student, items=tuple(items))


def _digest(work: set[str | bytes]) -> str:
    data = (one.encode(errors="replace") if isinstance(one, str) else one for one in work)
    return hashlib.sha256(b"".join(sorted(hashlib.sha256(d).digest() for d in data))).hexdigest()

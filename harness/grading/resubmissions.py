"""A student's earlier hand-ins, and what a later one changed."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from difflib import unified_diff
from pathlib import PurePosixPath

from harness.grading import fingerprints
from harness.grading.output import Entry, OutputFolder
from harness.grading.records import NO_FILES, FileChange, Grade, Resubmission, Work
from harness.grading.stored import now, read_if_sound, write_record
from harness.intake import HandIn
from harness.intake.records import JavaFile


@dataclass(frozen=True)
class EarlierHandIn:
    """A hand-in that was replaced, with its points as they stood then."""

    fingerprint: str
    replaced_at: str
    java: tuple[JavaFile, ...]
    documents: dict[str, str]  # the digest of each, by its path
    faults: tuple[str, ...]
    code_points: float | None
    code_max: float
    total: float | None
    max_points: float


@dataclass(frozen=True)
class _VersionsFile:
    versions: tuple[EarlierHandIn, ...] = ()  # the oldest first


def read_versions(folder: OutputFolder, student_id: str) -> tuple[EarlierHandIn, ...]:
    """A student's earlier hand-ins, the oldest first.

    Empty if the file is damaged. Marks made on those hand-ins then wait for the teacher.
    """
    file = read_if_sound(folder.versions_path(student_id), _VersionsFile)
    return file.versions if file else ()


def keep_replaced(
    folder: OutputFolder,
    hand_ins: Iterable[HandIn],
    grades: Sequence[Grade],
    new_ids: Mapping[str, str],
) -> set[str]:
    """Before a run, keep each stored hand-in that it will replace. Returns those students' ids.

    `grades` are the class's as they stand, and `new_ids` gives each id that changes by the old.
    """
    earlier = {new_ids.get(g.result.student.id, g.result.student.id): g for g in grades}
    replaced = set()
    for hand_in in hand_ins:
        grade = earlier.get(hand_in.student.id)
        entry = folder.read_entry(grade.result.student.id) if grade else None
        if not (grade and entry) or grade.result.fingerprint in (NO_FILES, _fingerprint(hand_in)):
            continue
        versions = read_versions(folder, grade.result.student.id)
        # A run that was stopped has kept this version already.
        others = [one for one in versions if one.fingerprint != entry.result.fingerprint]
        file = _VersionsFile((*others, _version(grade, entry)))
        write_record(folder.versions_path(hand_in.student.id), file)
        replaced.add(hand_in.student.id)
    return replaced


def latest_resubmission(versions: Sequence[EarlierHandIn], entry: Entry) -> Resubmission | None:
    """How the stored hand-in differs from the one before it. None for a first hand-in."""
    earlier = [one for one in versions if one.fingerprint != entry.result.fingerprint]
    if not earlier:
        return None
    old, code = earlier[-1], entry.result.code
    before, after = _contents(old.java), _contents(entry.result.java)
    java = list(_changes(before, after))
    faults = tuple(fault.code for fault in code.faults)
    return Resubmission(
        at=old.replaced_at,
        files=(*java, *_changes(old.documents, _documents(entry))),
        diff=_diff(before, after),
        # A fault is not known to be gone from code that could not be judged.
        mended=() if code.doubted else tuple(one for one in old.faults if one not in faults),
        introduced=tuple(one for one in faults if one not in old.faults),
        earlier_code_points=old.code_points,
        earlier_code_max=old.code_max,
        earlier_total=old.total,
        earlier_max=old.max_points,
    )


def work_changed(versions: Sequence[EarlierHandIn], entry: Entry) -> dict[str, set[Work]]:
    """For each earlier version's fingerprint, whether the code or the write-up differs now."""
    java, documents = set(_contents(entry.result.java).values()), set(_documents(entry).values())
    changed: dict[str, set[Work]] = {}
    for old in versions:
        changed[old.fingerprint] = set()
        if set(_contents(old.java).values()) != java:
            changed[old.fingerprint].add("code")
        if set(old.documents.values()) != documents:
            changed[old.fingerprint].add("write-up")
    return changed


def _fingerprint(hand_in: HandIn) -> str:
    try:
        return fingerprints.of_files(hand_in.open())
    except Exception:  # the class run meets this too, and reports it for that student alone
        return NO_FILES


def _version(grade: Grade, entry: Entry) -> EarlierHandIn:
    return EarlierHandIn(
        entry.result.fingerprint,
        now(),
        entry.result.java,
        _documents(entry),
        tuple(fault.code for fault in grade.result.code.faults),
        grade.code_points,
        grade.code_max,
        grade.total,
        grade.max_points,
    )


def _contents(java: Iterable[JavaFile]) -> dict[str, str]:
    return {file.path: file.text for file in java}


def _documents(entry: Entry) -> dict[str, str]:
    return {document.path: document.digest for document in entry.documents}


def _changes(before: Mapping[str, str], after: Mapping[str, str]) -> Iterator[FileChange]:
    for old, new in _pairs(before, after):
        if not new:
            yield FileChange(old, "removed")
        else:
            yield FileChange(new, "changed" if old else "new")


def _diff(before: Mapping[str, str], after: Mapping[str, str]) -> str:
    return "".join(
        f"{line}\n"
        for old, new in _pairs(before, after)
        for line in unified_diff(
            before[old].split("\n") if old else [],
            after[new].split("\n") if new else [],
            f"a/{old or new}",
            f"b/{new or old}",
            lineterm="",
        )
    )


def _pairs(before: Mapping[str, str], after: Mapping[str, str]) -> Iterator[tuple[str, str]]:
    """The old and the new path of each file whose content differs; empty where there is none."""
    gone = [path for path, content in before.items() if content not in after.values()]
    come = [path for path, content in after.items() if content not in before.values()]
    for new in come:
        same_name = [old for old in gone if PurePosixPath(old).name == PurePosixPath(new).name]
        if same_name:
            old = same_name[0]
        elif len(gone) == len(come) == 1:
            old = gone[0]  # the same file renamed, as when Canvas adds "-1"
        else:
            old = ""
        gone = [path for path in gone if path != old]
        yield old, new
    yield from ((old, "") for old in gone)

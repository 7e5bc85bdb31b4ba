"""The output folder: what is kept where, and who may write when.

    marks/<id>.json               the teacher's marks; only the review page changes them
    marks/rubric/items.json       the rubric items that the teacher has added or changed
    added/<n>/                    the hand-ins given with --add
    kept/                         reports that the teacher had edited when they were replaced
    .abgrade/run.json             the class, the rubric and the options of the last run
    .abgrade/versions/<id>.json   each student's earlier hand-ins, with their scores
    .abgrade/written.json         digests of the reports, to tell whether they have been edited
    .abgrade/problems.json        what went wrong when the reports were last written
    .abgrade/results/<id>.json    what was computed for each student
    .abgrade/documents/<sha256>   their write-ups, so that reviewing needs only this folder
    .abgrade/recordings/<sha256>  what their programs did, so that judging anew runs no Java
    .abgrade/unfinished           there while a result may still be that of earlier files

Everything else in it is drawn from these.
"""

import hashlib
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import ClassVar

from filelock import BaseFileLock, FileLock, Timeout

from harness.diagnosis.records import PARTS
from harness.errors import InputError
from harness.files import PARTIAL_SUFFIX, safe_name, write_atomically
from harness.grading.records import Result
from harness.grading.rubric import Rubric, default_rubric
from harness.grading.stored import Damaged, read_if_sound, read_record, write_record
from harness.intake.records import Document, Student, Unassigned
from harness.intake.roster.people import Person
from reference.assignment import HANDOUT, Assignment

_GITIGNORE = b"# abgrade: students' work and grades stay out of git.\n*\n"
_FILE_BROWSERS_LITTER = {".DS_Store", "Thumbs.db", "desktop.ini"}


@dataclass(frozen=True)
class RunOptions:
    """What a run was given, so that the next can repeat it. The paths are absolute."""

    path: str | None = None
    rubric: str | None = None
    roster: str | None = None
    pattern: str | None = None
    assignment: str | None = None


@dataclass(frozen=True)
class RunRecord:
    """The class as a run found it, and the rules by which it was graded."""

    FORMAT: ClassVar[int] = 2

    rubric: Rubric
    students: tuple[Student, ...]
    missing: tuple[Student, ...] = ()  # on the roster, with nothing handed in
    unassigned: tuple[Unassigned, ...] = ()
    protection: str = ""
    doubts: dict[str, tuple[str, ...]] = field(default_factory=dict)  # as in ClassList
    assignment: Assignment = HANDOUT
    options: RunOptions = RunOptions()
    roster: tuple[Person, ...] = ()  # as it was read, in case its file goes
    notes: tuple[str, ...] = ()  # what the run told the teacher about the class as a whole
    new_ids: dict[str, str] = field(default_factory=dict)  # by each id that a student had before

    def upgraded(self, found: int) -> "RunRecord":
        """From format 1, which kept no roster, and stored the default deductions too."""
        rubric, default = self.rubric, default_rubric()
        # In a resized rubric they stay as they were, or grades would change on opening.
        if all(rubric.points.get(part) == default.points[part] for part in PARTS):
            own = {
                k: cost
                for k, cost in rubric.deductions.items()
                if cost != default.deductions.get(k)
            }
            rubric = replace(rubric, deductions=own)
        return replace(self, rubric=rubric, roster=self._guessed_roster())

    def _guessed_roster(self) -> tuple[Person, ...]:
        """Whom a roster listed, by the ids that it gave them and the absences that it showed."""
        everyone = (*self.students, *self.missing)
        was_only_names = self.missing and not any(one.aliases for one in everyone)
        listed = [one for one in everyone if was_only_names or one.aliases or one in self.missing]
        return tuple(
            Person(one.name, one.aliases, one.site, one.site_id)
            if one.site == "Canvas"
            else Person(one.name, one.aliases)
            for one in listed
        )


@dataclass(frozen=True)
class StoredDocument:
    """A document of a student's write-up, whose copy is stored under its digest."""

    path: str  # as the student named it
    digest: str


@dataclass(frozen=True)
class Entry:
    """A stored result, with digests of what its code report and its reading were made from."""

    result: Result
    documents: tuple[StoredDocument, ...] = ()
    other_files: tuple[str, ...] = ()
    superseded: tuple[str, ...] = ()
    # None where that half is not final, and is to be tried again.
    code_key: str | None = None
    reading_key: str | None = None
    recording_key: str | None = None


class OutputFolder:
    """Reads and writes one output folder. Making this object touches nothing."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.marks = path / "marks"
        self.added = path / "added"
        self.kept = path / "kept"
        self._computed = path / ".abgrade"
        self.written = self._computed / "written.json"
        self.problems = self._computed / "problems.json"
        self._versions = self._computed / "versions"
        self.unfinished = self._computed / "unfinished"
        self._run = self._computed / "run.json"
        self._results = self._computed / "results"
        self._documents = self._computed / "documents"
        self._recordings = self._computed / "recordings"

    @contextmanager
    def locked_for_run(self) -> Iterator[None]:
        """Hold the folder for one class run, making it if need be."""
        self._refuse_if_foreign()
        self._computed.mkdir(parents=True, exist_ok=True)
        with ExitStack() as held:
            try:
                held.enter_context(self.lock("run").acquire(blocking=False))
            except Timeout:
                raise InputError(
                    f"Another abgrade grade is writing to {self.path}. Wait for it, or stop it."
                ) from None
            if not (self.path / ".gitignore").exists():
                with self.lock("reports"):
                    write_atomically(self.path / ".gitignore", _GITIGNORE)
            yield

    def lock(self, name: str) -> BaseFileLock:
        """The lock named "run", "reports" or "marks". It is released if its holder dies."""
        return FileLock(self._computed / f"{name}.lock")

    def read_run(self) -> RunRecord:
        """The last run. Raises InputError if there is none, or its record is damaged."""
        try:
            run = read_record(self._run, RunRecord)
        except Damaged as error:
            raise Damaged(f"{error} Run abgrade grade again; your marks are kept.") from error
        if run is None:
            raise InputError(
                f"{self.path} holds no graded class. Name the folder that abgrade grade wrote."
            )
        return run

    def previous_run(self) -> RunRecord | None:
        """The last run, or None if there is none or its record is damaged."""
        return read_if_sound(self._run, RunRecord)

    def has_run(self) -> bool:
        """Whether there is a record of a run, even a damaged one."""
        return self._run.exists()

    def write_run(self, run: RunRecord) -> None:
        """Store the run. An unchanged record is not written again."""
        if run != self.previous_run():
            write_record(self._run, run)

    def read_entry(self, student_id: str) -> Entry | None:
        """A student's result, or None if it is missing or damaged and must be computed."""
        return read_if_sound(self._entry_path(student_id), Entry)

    def has_entry(self, student_id: str) -> bool:
        """Whether a result is stored for this student, even a damaged one."""
        return self._entry_path(student_id).exists()

    def entry_damage(self, student_id: str) -> str | None:
        """What is wrong with a student's stored result, if anything is."""
        try:
            read_record(self._entry_path(student_id), Entry)
        except Damaged as error:
            return str(error)
        return None

    def versions_path(self, student_id: str) -> Path:
        """The file of a student's earlier hand-ins."""
        return self._versions / f"{safe_name(student_id)}.json"

    def write_entry(self, entry: Entry) -> None:
        """Store a student's result, in place of any earlier one."""
        write_record(self._entry_path(entry.result.student.id), entry)

    def keep_document(self, document: Document) -> StoredDocument:
        """Store a copy of a document, or mend a damaged copy."""
        digest = hashlib.sha256(document.data).hexdigest()
        path = self._documents / digest
        if not path.is_file() or path.read_bytes() != document.data:
            write_atomically(path, document.data)
        return StoredDocument(document.path, digest)

    def read_document(self, stored: StoredDocument) -> Document:
        """Raises InputError if the copy is gone or damaged."""
        try:
            data = (self._documents / Path(stored.digest).name).read_bytes()
        except OSError as error:
            raise InputError(f"The copy of {stored.path} is gone. Run abgrade grade.") from error
        if hashlib.sha256(data).hexdigest() != stored.digest:
            raise InputError(f"The copy of {stored.path} is damaged. Run abgrade grade.")
        return Document(stored.path, data)

    def read_recording(self, key: str) -> bytes:
        """The packed recordings under this key; empty if there are none."""
        try:
            return (self._recordings / key).read_bytes()
        except OSError:
            return b""

    def keep_recording(self, key: str, data: bytes) -> None:
        """Store a program's packed recordings."""
        write_atomically(self._recordings / key, data)

    def drop_replaced(self) -> None:
        """Remove documents and recordings that no result names. Call it in `locked_for_run`."""
        stored = (read_if_sound(path, Entry) for path in self._results.glob("*.json"))
        entries = [entry for entry in stored if entry]
        named = {document.digest for entry in entries for document in entry.documents}
        named |= {entry.recording_key for entry in entries if entry.recording_key}
        for folder in (self._documents, self._recordings):
            for path in folder.glob("[0-9a-f]" * 64):
                if path.name not in named:
                    path.unlink()

    def remove_partial_files(self) -> None:
        """Remove what killed runs left half written. Call it in `locked_for_run`."""
        with self.lock("reports"):
            stores = (self._results, self._documents, self._recordings, self._versions)
            for folder in (self.path, self.path / "feedback", self._computed, *stores):
                for partial in folder.glob(f".*{PARTIAL_SUFFIX}"):
                    partial.unlink()

    def _entry_path(self, student_id: str) -> Path:
        return self._results / f"{safe_name(student_id)}.json"

    def _refuse_if_foreign(self) -> None:
        if not self.path.exists():
            return
        if not self.path.is_dir():
            raise InputError(f"{self.path} is a file. Give -o a new or empty folder.")
        names = {child.name for child in self.path.iterdir()} - _FILE_BROWSERS_LITTER
        # Marks and added hand-ins are welcome: that is how they move to a fresh folder.
        foreign = sorted(names - {self.marks.name, self.added.name})
        if foreign and self._computed.name not in names:
            raise InputError(
                f"{self.path} holds files that abgrade did not write, such as {foreign[0]!r}. "
                "Nothing was changed. Give -o a new or empty folder."
            )

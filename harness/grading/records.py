"""One student's result: as computed and stored, and as scored."""

from dataclasses import dataclass, field
from typing import Self

from harness.diagnosis.records import PARTS, CodeReport
from harness.intake.records import JavaFile, Student, Submission
from harness.writeup.records import Reading, WriteupReport
from reference.assignment import Assignment

OUR_FAULT = "abgrade itself failed while {}. That is not the student's fault."
NO_FILES = ""  # the fingerprint where no hand-in has been opened


@dataclass(frozen=True)
class Result:
    """Everything that was computed from one hand-in. No rubric or mark changes it."""

    student: Student
    fingerprint: str  # of the student's files
    java: tuple[JavaFile, ...]
    code: CodeReport
    reading: Reading
    handed_in: bool = True  # False for a name that is only on the roster
    problems: tuple[str, ...] = ()  # from opening the hand-in
    our_fault: str | None = None  # the trace of an error in abgrade itself; for the teacher only

    @classmethod
    def of(
        cls, submission: Submission, code: CodeReport, reading: Reading, fingerprint: str = NO_FILES
    ) -> Self:
        student, java = submission.student, submission.java
        return cls(student, fingerprint, java, code, reading, problems=submission.problems)

    @classmethod
    def unjudged(cls, student: Student, why: str, assignment: Assignment) -> Self:
        return cls(student, NO_FILES, (), CodeReport(review=why, assignment=assignment), Reading())


@dataclass(frozen=True)
class Mark:
    points: float
    out_of: float  # what the part was worth when it was marked


@dataclass(frozen=True)
class Marks:
    """The teacher's decisions about one student. Nothing can recompute them."""

    points: dict[str, Mark] = field(default_factory=dict)  # by part
    totals: dict[str, str] = field(default_factory=dict)  # as typed, by cell: "minimax-5"
    comment: str = ""
    marked_on: tuple[str, ...] = ()  # the fingerprint of each version of the files that was marked
    # Each reason for attention that the teacher has dealt with, and the fingerprint at the time.
    dismissed: dict[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class PartScore:
    key: str  # games, counter, minimax, alphabeta, totals, agreement, graph or conclusion
    title: str
    max_points: float
    proposed: float | None  # the tool's points; None where it leaves them to the teacher
    marked: float | None = None  # the teacher's points, which win
    note: str = ""  # for the teacher: why the tool proposes this, or nothing

    @property
    def points(self) -> float | None:
        """None while the part is pending."""
        return self.proposed if self.marked is None else self.marked


@dataclass(frozen=True)
class Grade:
    """A result under the rubric and the teacher's marks: what every report is drawn from."""

    result: Result
    writeup: WriteupReport  # with any totals that the teacher typed
    parts: tuple[PartScore, ...]
    charges: tuple[float, ...] = ()  # what each of result.code.faults cost, in their order
    comment: str = ""
    # For the teacher only:
    same_totals_as: tuple[str, ...] = ()
    attention: tuple[str, ...] = ()  # each reason to look at this student
    dismissable: tuple[str, ...] = ()  # those of them that giving points does not settle
    held: bool = False  # the marks are older than the hand-in, and await the teacher's word
    shows_fix: bool = False  # the rubric lets the sheet print each proven fault's repair

    @property
    def code_parts(self) -> list[PartScore]:
        return [part for part in self.parts if part.key in PARTS]

    @property
    def max_points(self) -> float:
        return round(sum(part.max_points for part in self.parts), 2)

    @property
    def total(self) -> float | None:
        """None until every part has its points."""
        points = [part.points for part in self.parts if part.points is not None]
        complete = len(points) == len(self.parts) and not self.held
        return round(sum(points), 2) if complete else None

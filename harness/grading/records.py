"""One student's result: as computed and stored, and as scored."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal, Self

from harness.diagnosis.records import PARTS, CodeReport
from harness.intake.records import JavaFile, Student, Submission
from harness.writeup.records import Reading, WriteupReport
from reference.assignment import Assignment

OUR_FAULT = "abgrade itself failed while {}. That is not the student's fault."
NO_FILES = ""  # the fingerprint where no hand-in has been opened

Work = Literal["code", "write-up"]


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
        """The result for a hand-in that was opened."""
        student, java = submission.student, submission.java
        return cls(student, fingerprint, java, code, reading, problems=submission.problems)

    @classmethod
    def unjudged(cls, student: Student, why: str, assignment: Assignment) -> Self:
        """A result with no files, whose code is left to the teacher for the reason `why`."""
        return cls(student, NO_FILES, (), CodeReport(review=why, assignment=assignment), Reading())


@dataclass(frozen=True)
class TypedPoints:
    """Points that the teacher typed. They scale if the part's worth is changed later."""

    points: float
    out_of: float  # what the part was worth when it was marked


@dataclass(frozen=True)
class Bonus:
    """Points that the teacher adds to the total, or takes from it, with a reason."""

    points: float  # negative for a deduction
    out_of: float  # what the whole rubric was worth when it was given
    reason: str


@dataclass(frozen=True)
class RubricItem:
    """A rubric item: something to tick, with both its cost and its words for the sheet."""

    key: str  # "graph/axes-swapped"
    part: str
    words: str
    cost: float
    out_of: float  # what its part was worth when the cost was set
    alone: bool = False  # ticking it unticks the others, as for "There is no graph"
    retired: bool = False  # no longer offered; it still counts for those who have it


@dataclass(frozen=True)
class Marks:
    """The teacher's decisions about one student. Nothing can recompute them."""

    points: dict[str, TypedPoints] = field(default_factory=dict)  # by part
    totals: dict[str, str] = field(default_factory=dict)  # as typed, by cell: "minimax-5"
    comment: str = ""
    marked_on: tuple[str, ...] = ()  # the fingerprint of each version of the files that was marked
    # Each reason for attention that the teacher has dealt with, and the fingerprint at the time.
    dismissed: dict[str, str] = field(default_factory=dict)
    ticks: dict[str, tuple[str, ...]] = field(default_factory=dict)  # the items' keys, by part
    late_penalty: TypedPoints | None = None  # in place of the rubric's; 0 points waives it
    bonus: Bonus | None = None

    @property
    def is_blank(self) -> bool:
        """Whether the teacher has given nothing. Dismissing a warning does not count."""
        given = (self.points, self.totals, self.comment, self.ticks, self.late_penalty, self.bonus)
        return not any(given)


@dataclass(frozen=True)
class Adjustment:
    """A line between the parts and the total: a late penalty, a bonus or a deduction."""

    kind: Literal["late", "bonus"]
    words: str  # for the sheet
    points: float  # negative if it takes points away


@dataclass(frozen=True)
class FileChange:
    """One file that differs in a resubmission."""

    path: str
    how: Literal["new", "changed", "removed"]


@dataclass(frozen=True)
class Resubmission:
    """How a hand-in differs from the student's one before, and what that one scored."""

    at: str  # when abgrade first saw it: the local time, in ISO form
    files: tuple[FileChange, ...]
    diff: str  # of the Java, in unified form
    mended: tuple[str, ...]  # fault codes
    introduced: tuple[str, ...]
    earlier_code_points: float | None  # None if they were pending
    earlier_code_max: float
    earlier_total: float | None
    earlier_max: float


@dataclass(frozen=True)
class PartScore:
    """One row of the rubric, for one student."""

    key: str  # a key of rubric.TITLES, or "row-..." for a row of the teacher's own
    title: str
    max_points: float
    proposed: float | None  # the tool's points; None where it leaves them to the teacher
    marked: float | None = None  # the teacher's points, typed or from ticks, which win
    note: str = ""  # for the teacher: why the tool proposes this, or nothing
    items: tuple[RubricItem, ...] = ()  # those to offer, with their costs out of `max_points`
    ticked: tuple[RubricItem, ...] = ()  # whose words go on the sheet
    is_typed: bool = False  # `marked` was typed, so the ticked items' costs do not count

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
    held: str = ""  # why the total is pending even if every part has points, and what to do
    resubmission: Resubmission | None = None
    # For the sheet:
    adjustments: tuple[Adjustment, ...] = ()
    shows_conclusion: bool = True  # the rubric lets the sheet print the model answer
    shows_fix: bool = False  # the rubric lets the sheet print each proven fault's repair

    def part(self, key: str) -> PartScore:
        """One of the parts that every rubric has, by its key in rubric.TITLES."""
        return next(part for part in self.parts if part.key == key)

    @property
    def code_parts(self) -> list[PartScore]:
        """The four parts that abgrade judges from the code."""
        return [part for part in self.parts if part.key in PARTS]

    @property
    def code_points(self) -> float | None:
        """With the teacher's marks. None while any part of the code is pending."""
        return _sum(self.code_parts)

    @property
    def code_max(self) -> float:
        """What the code is worth."""
        return round(sum(part.max_points for part in self.code_parts), 2)

    @property
    def max_points(self) -> float:
        """What the whole rubric is worth."""
        return round(sum(part.max_points for part in self.parts), 2)

    @property
    def total(self) -> float | None:
        """None until every part has its points. A bonus may take it past the maximum."""
        earned = _sum(self.parts)
        if earned is None or self.held:
            return None
        return max(0, round(earned + sum(one.points for one in self.adjustments), 2))


def _sum(parts: Sequence[PartScore]) -> float | None:
    points = [part.points for part in parts if part.points is not None]
    return round(sum(points), 2) if len(points) == len(parts) else None

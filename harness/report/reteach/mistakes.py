"""Which mistakes the class made, and how often."""

from collections.abc import Sequence
from dataclasses import dataclass

from harness.diagnosis.catalogue import FAULTS, FaultKind
from harness.grading.records import Grade
from harness.intake.records import Student
from harness.report.feedback.findings import fault_kind
from reference.assignment import Assignment


@dataclass(frozen=True)
class Mistake:
    code: str
    kind: FaultKind
    students: list[Student]


@dataclass(frozen=True)
class MistakeCounts:
    """All that the slides are drawn from. It holds only numbers, so they can name nobody."""

    counts: dict[str, int]  # of students, by fault code, the commonest first
    handed_in: int
    assignment: Assignment


def commonest_mistakes(grades: Sequence[Grade]) -> list[Mistake]:
    """Each mistake with its students, the commonest first. Handing in no code is not one."""
    mistakes = []
    for code in FAULTS:
        results = [g.result for g in grades if any(f.code == code for f in g.result.code.faults)]
        if results and code != "no-code":
            kind = fault_kind(code, results[0].code.assignment)
            mistakes.append(Mistake(code, kind, [result.student for result in results]))
    return sorted(mistakes, key=lambda mistake: -len(mistake.students))


def count_mistakes(grades: Sequence[Grade], assignment: Assignment) -> MistakeCounts:
    """How many students made each mistake."""
    counts = {mistake.code: len(mistake.students) for mistake in commonest_mistakes(grades)}
    return MistakeCounts(counts, sum(grade.result.handed_in for grade in grades), assignment)

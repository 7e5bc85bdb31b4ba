"""index.html: the class at a glance."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import product

from harness.diagnosis.catalogue import FAULTS, FaultKind
from harness.grading.records import Grade
from harness.intake.records import Student, Unassigned
from harness.report.feedback.findings import fault_kind
from harness.report.overview.standing import concerns, standing
from harness.report.pages import render


@dataclass(frozen=True)
class Mistake:
    kind: FaultKind
    students: list[Student]


def overview_html(
    grades: Sequence[Grade],
    links: Mapping[str, str],
    analysis: str | None,
    unassigned: Sequence[Unassigned],
    protection: str | None,
    problems: Sequence[str],
) -> str:
    rows = [standing(grade) for grade in grades]
    return render(
        "index.html",
        rows=rows,
        links=links,
        analysis=analysis,
        concerns=concerns(grades),
        mistakes=commonest_mistakes(grades),
        unassigned=unassigned,
        protection=protection,
        problems=problems,
    )


def commonest_mistakes(grades: Sequence[Grade]) -> list[Mistake]:
    """The commonest first. Handing in no code is not a mistake to reteach."""
    students: dict[FaultKind, list[Student]] = {}
    for code, result in product(FAULTS, (grade.result for grade in grades)):
        if code != "no-code" and any(fault.code == code for fault in result.code.faults):
            students.setdefault(fault_kind(code, result.code.assignment), []).append(result.student)
    mistakes = [Mistake(kind, found) for kind, found in students.items()]
    return sorted(mistakes, key=lambda mistake: -len(mistake.students))

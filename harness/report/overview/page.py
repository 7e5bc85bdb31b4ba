"""index.html: the class at a glance."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from harness.diagnosis.catalogue import FAULTS, FaultKind
from harness.grading.records import Grade
from harness.intake.records import Student, Unassigned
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
    students: dict[str, list[Student]] = {code: [] for code in FAULTS if code != "no-code"}
    for grade in grades:
        for code in {fault.code for fault in grade.result.code.faults} & students.keys():
            students[code].append(grade.result.student)
    mistakes = [Mistake(FAULTS[code], found) for code, found in students.items() if found]
    return sorted(mistakes, key=lambda mistake: -len(mistake.students))

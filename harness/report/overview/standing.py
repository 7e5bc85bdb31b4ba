"""How each student stands, for index.html and the terminal alike."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from harness.grading.doubts import is_unjudged, name_parts
from harness.grading.records import Grade
from harness.intake.records import Student
from harness.report.feedback.findings import differences, headline
from harness.writeup.records import Verdict

State = Literal["correct", "faulty", "review", "missing"]

_VERDICTS: dict[Verdict, str] = {
    "agrees": "totals agree",
    "disagrees": "totals differ",
    "unreadable": "unreadable",
    "absent": "none",
    "unchecked": "unchecked",
}


@dataclass(frozen=True)
class Standing:
    grade: Grade
    state: State
    code_points: float | None  # with the teacher's marks; None while any part is pending
    code_max: float
    findings: tuple[str, ...]
    differences: tuple[str, ...]  # the keys of its variants and techniques
    writeup: str


def standing(grade: Grade) -> Standing:
    code = grade.result.code
    parts = grade.code_parts
    known = [part.points for part in parts if part.points is not None]
    findings = tuple(headline(fault, code.assignment) for fault in code.faults)
    state: State = "faulty"
    if not grade.result.handed_in:
        state, findings = "missing", ("Nothing was handed in",)
    elif is_unjudged(code):
        state, findings = "review", ("Needs review", *findings)
    elif code.doubted:
        state, findings = "review", (f"Needs review: {name_parts(code.doubted)}", *findings)
    elif not findings:
        state, findings = "correct", ("Correct",)
    return Standing(
        grade,
        state,
        code_points=sum(known) if len(known) == len(parts) else None,
        code_max=sum(part.max_points for part in parts),
        findings=findings,
        differences=tuple(differences(code)),
        writeup=_VERDICTS[grade.writeup.verdict],
    )


def concerns(grades: Sequence[Grade]) -> dict[str, list[Student]]:
    """Each reason for the teacher's attention with its students, the rarest first."""
    students: dict[str, list[Student]] = {}
    for grade in grades:
        for reason in dict.fromkeys(grade.attention):
            students.setdefault(reason, []).append(grade.result.student)
    return dict(sorted(students.items(), key=lambda pair: len(pair[1])))

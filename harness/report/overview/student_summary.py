"""Each student's row in a list of the class, for index.html and the terminal alike."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from harness.grading.doubts import is_unjudged, name_parts
from harness.grading.records import Grade
from harness.intake.records import Student
from harness.report.feedback.findings import difference_title, differences, headline
from harness.report.overview.resubmission import resubmission_text
from harness.writeup.records import WriteupVerdict

CodeState = Literal["correct", "faulty", "review", "missing"]

_VERDICTS: dict[WriteupVerdict, str] = {
    "agrees": "totals agree",
    "disagrees": "totals differ",
    "unreadable": "unreadable",
    "absent": "none",
    "unchecked": "unchecked",
}


@dataclass(frozen=True)
class StudentSummary:
    """A grade in a few words."""

    grade: Grade
    state: CodeState
    findings: tuple[str, ...]
    differences: tuple[str, ...]  # the names of its variants and techniques
    writeup: str
    resubmission: str  # empty for a first hand-in


def summarise(grade: Grade) -> StudentSummary:
    """Sum up the state of the code, its findings and the write-up's check."""
    code = grade.result.code
    findings = tuple(headline(fault, code.assignment) for fault in code.faults)
    state: CodeState = "faulty"
    if not grade.result.handed_in:
        state, findings = "missing", ("Nothing was handed in",)
    elif is_unjudged(code):
        state, findings = "review", ("Needs review", *findings)
    elif code.doubted:
        state, findings = "review", (f"Needs review: {name_parts(code.doubted)}", *findings)
    elif not findings:
        state, findings = "correct", ("Correct",)
    return StudentSummary(
        grade,
        state,
        findings=findings,
        differences=tuple(map(difference_title, differences(code))),
        writeup=_VERDICTS[grade.writeup.verdict],
        resubmission=resubmission_text(grade),
    )


def concerns(grades: Sequence[Grade]) -> dict[str, list[Student]]:
    """Each reason for the teacher's attention with its students, the rarest first."""
    students: dict[str, list[Student]] = {}
    for grade in grades:
        for reason in dict.fromkeys(grade.attention):
            students.setdefault(reason, []).append(grade.result.student)
    return dict(sorted(students.items(), key=lambda pair: len(pair[1])))

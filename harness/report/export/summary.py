"""What to tell the teacher about an export: whom it left out, and what to check."""

from collections.abc import Iterator, Sequence

from harness.grading.records import Grade
from harness.intake.records import Student
from harness.report.export.feedback_zip import FeedbackZip
from harness.report.export.filling import NO_ROW, FilledGradebook


def export_lists(
    grades: Sequence[Grade],
    gradebooks: Sequence[FilledGradebook] = (),
    feedback: FeedbackZip | None = None,
) -> dict[str, list[str]]:
    """Lines about students, by heading. A heading with no lines is left out."""
    lists = {
        **(_of_feedback(feedback) if feedback else {}),
        "Still pending, so left out": [
            f"{_who(grade.result.student)}: {_awaited(grade)}"
            for grade in grades
            if grade.total is None
        ],
        "Not matched to a row": list(_unmatched(gradebooks)),
        "Matched by id, but under another name": [
            f"{_who(who)}: the row of {row.name}" for one in gradebooks for who, row in one.renamed
        ],
        "In the gradebook, with no hand-in": [
            row.name for one in gradebooks for row in one.without_hand_in
        ],
        "Left alone in the gradebook": [
            f"{_who(who)}: {why}" for one in gradebooks for who, why in one.left_alone
        ],
        "Replaced": [f"{_who(who)}: {what}" for one in gradebooks for who, what in one.replaced],
        "Exported, but still flagged for your attention": [
            f"{_who(grade.result.student)}: {' '.join(grade.attention)}"
            for grade in grades
            if grade.attention and grade.total is not None
        ],
    }
    return {heading: lines for heading, lines in lists.items() if lines}


def _of_feedback(feedback: FeedbackZip) -> dict[str, list[str]]:
    by_hand = feedback.by_hand if len(feedback.by_hand) < feedback.sheets else ()
    return {
        "In the zip, but to be returned one by one": list(map(_who, by_hand)),
        "Uploaded no PDF, so Canvas will show their sheet under another file's name": [
            f"{_who(student)}: {student.returned_as}" for student in feedback.misnamed
        ],
        "Left out, as the sheet could not be drawn": list(map(_who, feedback.undrawn)),
    }


def _unmatched(gradebooks: Sequence[FilledGradebook]) -> Iterator[str]:
    """Those who are in none of the gradebooks, each with the most telling reason."""
    reasons: dict[Student, str] = {}
    for student, why in (pair for one in gradebooks for pair in one.unmatched):
        if reasons.get(student, NO_ROW) == NO_ROW:
            reasons[student] = why
    for student, why in reasons.items():
        if not any(student.id in one.people for one in gradebooks):
            yield f"{_who(student)}: {why}"


def _awaited(grade: Grade) -> str:
    if grade.held:
        return grade.held
    if not grade.result.handed_in:
        return "nothing was handed in"
    pending = (part for part in grade.parts if part.points is None)
    return "not marked: " + "; ".join(part.title for part in pending)


def _who(student: Student) -> str:
    who = student.id if student.name in student.id else f"{student.name} ({student.id})"
    return f"{who}, {student.section}" if student.section else who

"""The things that a teacher can set for a student, each under a name and as text.

A field is a part of the rubric, a cell of the totals table, or one of the three below.
"""

from harness.grading.points import scaled
from harness.grading.records import Grade, Marks
from harness.grading.typed_totals import cell_text, cells
from harness.words import points
from reference.variants import ALGORITHM_NAMES

COMMENT, LATE, BONUS = "comment", "late-penalty", "bonus"


def titles(grade: Grade) -> dict[str, str]:
    """Every field's title, by its name."""
    return {
        **{part.key: part.title for part in grade.parts},
        **{
            cell: f"Reported {ALGORITHM_NAMES[algorithm]} total at depth {depth}"
            for cell, (algorithm, depth) in cells(grade.result.code.assignment).items()
        },
        COMMENT: "Comment",
        LATE: "Late penalty",
        BONUS: "Bonus or deduction",
    }


def box_text(field: str, marks: Marks, grade: Grade) -> str:
    """What the field's box holds, in the points of today's rubric."""
    if field == COMMENT:
        return marks.comment
    if field in cells(grade.result.code.assignment):
        return marks.totals.get(field, cell_text(grade.result.reading.totals, field))
    if field == BONUS:
        bonus = marks.bonus
        if bonus is None:
            return ""
        return f"{scaled(bonus.points, bonus.out_of, grade.max_points):+g} {bonus.reason}"
    mark = marks.late_penalty if field == LATE else marks.points.get(field)
    worth = next((part.max_points for part in grade.parts if part.key == field), grade.max_points)
    return points(scaled(mark.points, mark.out_of, worth)) if mark else ""


def stored_text(field: str, marks: Marks, grade: Grade) -> str:
    """All that the field holds, ticks too, so that any change to it shows."""
    return " ".join(filter(None, (box_text(field, marks, grade), *marks.ticks.get(field, ()))))


def in_words(field: str, marks: Marks, grade: Grade) -> str:
    """As `stored_text`, for the teacher to read."""
    words = {item.key: item.words for part in grade.parts for item in part.items}
    ticked = [words.get(key, "(a removed item)") for key in marks.ticks.get(field, ())]
    return " ".join(filter(None, (box_text(field, marks, grade), *ticked))) or "blank"

"""One change that the teacher makes on the page, applied to the stored marks.

An edit names one field and the text that the page last saw in it. So two tabs can change
different fields freely, and neither can overwrite what the other saved without being told.
"""

from dataclasses import dataclass, replace
from typing import TypeVar

from harness.errors import InputError
from harness.grading.records import Grade, Mark, Marks
from harness.grading.rubric import parse_points
from harness.grading.typed_totals import cell_of, cell_text, cells, parse_cell, with_typed
from harness.writeup import check_writeup

Value = TypeVar("Value")


@dataclass(frozen=True)
class Edit:
    field: str  # a part's key, a cell of the totals table, or "comment"
    before: str
    after: str
    fingerprint: str  # of the files that the page was showing


class Conflict(Exception):
    def __init__(self, stored: str) -> None:
        super().__init__(stored)
        self.stored = stored


def stored_text(field: str, marks: Marks, grade: Grade) -> str:
    if field == "comment":
        return marks.comment
    if field in cells(grade.result.code.assignment):
        return marks.totals.get(field, cell_text(grade.result.reading.totals, field))
    return f"{marks.points[field].points:g}" if field in marks.points else ""


def edited(marks: Marks, edit: Edit, grade: Grade) -> Marks:
    """Raises InputError for text that the field cannot hold, and Conflict for a stale page."""
    changed = _with_text(marks, edit.field, edit.after, grade)
    stored = stored_text(edit.field, marks, grade)
    if stored not in (edit.before, stored_text(edit.field, changed, grade)):
        raise Conflict(stored)
    if changed == marks:
        return marks
    # Once everything is cleared, there is nothing left that earlier files could have earned.
    anything = changed.points or changed.totals or changed.comment
    versions = tuple(dict.fromkeys((*marks.marked_on, edit.fingerprint))) if anything else ()
    return replace(changed, marked_on=versions)


def _with_text(marks: Marks, field: str, text: str, grade: Grade) -> Marks:
    if field == "comment":
        return replace(marks, comment=text)
    text = text.strip()
    if field in cells(grade.result.code.assignment):
        parse_cell(field, text)
        # Typing a doubtful reading just as it was read is how the teacher confirms it.
        as_read = text == cell_text(grade.result.reading.totals, field)
        as_read &= not _awaits_confirming(field, marks, grade)
        return replace(marks, totals=_put(marks.totals, field, None if as_read else text))
    return replace(marks, points=_put(marks.points, field, _mark(field, text, grade)))


def _awaits_confirming(cell: str, marks: Marks, grade: Grade) -> bool:
    """Whether the cell would await the teacher's word, were nothing typed into it."""
    reading = with_typed(grade.result.reading, _put(marks.totals, cell, None))
    return cell in map(cell_of, check_writeup(reading, grade.result.code).to_confirm)


def _mark(key: str, text: str, grade: Grade) -> Mark | None:
    part = next((part for part in grade.parts if part.key == key), None)
    if part is None:
        raise InputError(f"The rubric has no part {key!r}.")
    if not text:
        return None
    points = parse_points(text)
    if points is None or points > part.max_points:
        raise InputError(f"Type a number from 0 to {part.max_points:g}.")
    return Mark(points, part.max_points)


def _put(values: dict[str, Value], key: str, value: Value | None) -> dict[str, Value]:
    others = {name: held for name, held in values.items() if name != key}
    return others if value is None else {**others, key: value}

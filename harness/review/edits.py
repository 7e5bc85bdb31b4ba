"""A value that the teacher has confirmed on the page, applied to the stored marks.

An edit names one field and what the page last saw in it. So two tabs can change different fields
freely, and neither can overwrite what the other saved without being told.
"""

from dataclasses import dataclass, replace

from harness.errors import InputError
from harness.grading import marking
from harness.grading.records import Grade, Marks
from harness.grading.typed_totals import cell_of, cell_text, cells, parse_cell, with_typed
from harness.review.fields import BONUS, COMMENT, LATE, stored_text
from harness.writeup import check_writeup


@dataclass(frozen=True)
class FieldEdit:
    """One confirmed change, as the page sends it."""

    field: str
    before: str  # the field's `stored_text`
    after: str  # what was typed; for an item, any text ticks it and none unticks it
    fingerprint: str  # of the files that the page was showing
    item: str | None = None  # the key of one of the part's rubric items
    out_of: float | None = None  # the rubric's maximum, as the page was showing it


class StalePage(Exception):
    """The page that made the edit was out of date. The message says how."""


def edited(marks: Marks, edit: FieldEdit, grade: Grade) -> Marks:
    """The marks with the edit made.

    Raises InputError for text that the field cannot hold, and StalePage if the page was out of
    date.
    """
    if edit.fingerprint != grade.result.fingerprint:
        raise StalePage("The student's files have changed.")
    if edit.out_of not in (None, grade.max_points):
        raise StalePage("The rubric has changed.")
    changed = _applied(marks, edit, grade)
    if changed == marks:
        return marks
    if stored_text(edit.field, marks, grade) != edit.before:
        raise StalePage("Another tab has changed it.")
    return marking.made_on(edit.fingerprint, changed)


def _applied(marks: Marks, edit: FieldEdit, grade: Grade) -> Marks:
    field, text = edit.field, edit.after.strip()
    if field == COMMENT:
        return replace(marks, comment=edit.after)
    if field == LATE:
        return marking.type_late_penalty(marks, text, grade.max_points)
    if field == BONUS:
        return marking.type_bonus(marks, text, grade.max_points)
    if field in cells(grade.result.code.assignment):
        return _with_total(marks, field, text, grade)
    part = next((part for part in grade.parts if part.key == field), None)
    if part is None:
        raise InputError(f"The rubric has no part {field!r}.")
    if edit.item:
        return marking.tick(marks, part, edit.item, bool(text))
    return marking.type_points(marks, part, text)


def _with_total(marks: Marks, cell: str, text: str, grade: Grade) -> Marks:
    parse_cell(cell, text)
    untyped = marking.with_entry(marks.totals, cell, None)
    # Typing a doubtful reading just as it was read is how the teacher confirms it.
    check = check_writeup(with_typed(grade.result.reading, untyped), grade.result.code)
    is_doubtful = cell in map(cell_of, check.to_confirm)
    as_read = text == cell_text(grade.result.reading.totals, cell) and not is_doubtful
    return replace(marks, totals=untyped if as_read else marks.totals | {cell: text})

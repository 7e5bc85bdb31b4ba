"""Changes to one student's marks. Each takes marks and returns new ones, for `changing_marks`.

    with changing_marks(folder, student_id) as file:
        file.marks = made_on(fingerprint, tick(file.marks, part, "graph/axes-swapped"))

Each raises InputError, in words for the teacher, for a change that cannot be made.
"""

from dataclasses import replace
from typing import TypeVar

from harness.errors import InputError
from harness.grading.points import parse_points
from harness.grading.records import Bonus, Marks, PartScore, TypedPoints

Value = TypeVar("Value")

_SIGNS = {"+": 1, "-": -1, "−": -1, "–": -1}


def tick(marks: Marks, part: PartScore, key: str, ticked: bool = True) -> Marks:
    """Tick or untick an item. Ticking drops the part's typed points, which would hide its cost."""
    offered = {item.key: item for item in part.items}
    keys = [one for one in marks.ticks.get(part.key, ()) if one != key]
    if ticked:
        if key not in offered:
            raise InputError("The rubric no longer has that item.")
        stays = (one for one in keys if one in offered and not offered[one].alone)
        keys = [key] if offered[key].alone else sorted([*stays, key])
        marks = replace(marks, points=with_entry(marks.points, part.key, None))
    return replace(marks, ticks=with_entry(marks.ticks, part.key, tuple(keys) or None))


def type_points(marks: Marks, part: PartScore, text: str) -> Marks:
    """Set a part's points from what was typed. Empty text leaves it to its ticks or abgrade."""
    return replace(marks, points=with_entry(marks.points, part.key, _mark(text, part.max_points)))


def type_late_penalty(marks: Marks, text: str, max_points: float) -> Marks:
    """Set the late penalty. Typing 0 waives it, and empty text leaves it to the rubric."""
    return replace(marks, late_penalty=_mark(text, max_points))


def type_bonus(marks: Marks, text: str, max_points: float) -> Marks:
    """Set a bonus, as in "+2 Extra depths" or "-5 No name". Empty text removes it."""
    if not text:
        return replace(marks, bonus=None)
    number, _, reason = text[1:].strip().partition(" ")
    points = parse_points(number.rstrip(":"))
    if text[0] not in _SIGNS or not points or points > max_points or not reason.strip():
        raise InputError(
            f"Type + or -, up to {max_points:g} points, and a reason for the sheet: +2 Extra depths"
        )
    return replace(marks, bonus=Bonus(_SIGNS[text[0]] * points, max_points, reason.strip()))


def made_on(fingerprint: str, marks: Marks) -> Marks:
    """Notes which files were marked, so that a later hand-in is not given these marks unasked."""
    versions = tuple(dict.fromkeys((*marks.marked_on, fingerprint)))
    # Once everything is cleared, there is nothing left that earlier files could have earned.
    return replace(marks, marked_on=() if marks.is_blank else versions)


def with_entry(values: dict[str, Value], key: str, value: Value | None) -> dict[str, Value]:
    """A copy with `value` under `key`, or without the key if it is None."""
    others = {name: held for name, held in values.items() if name != key}
    return others if value is None else {**others, key: value}


def _mark(text: str, out_of: float) -> TypedPoints | None:
    if not text:
        return None
    points = parse_points(text)
    if points is None or points > out_of:
        raise InputError(f"Type a number from 0 to {out_of:g}.")
    return TypedPoints(points, out_of)

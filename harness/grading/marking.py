"""Changes to one student's marks. Each takes marks and returns new ones, for `changing_marks`.

    with changing_marks(folder, student_id) as file:
        file.marks = tick(file.marks, grade, "graph/axes-swapped")

Each raises InputError, in words for the teacher, for a change that cannot be made.
"""

from dataclasses import replace

from harness.errors import InputError
from harness.grading.points import tidy
from harness.grading.records import Bonus, Grade, Mark, Marks


def tick(marks: Marks, grade: Grade, key: str, ticked: bool = True) -> Marks:
    """Tick or untick an item. Ticking drops the part's typed points, which would hide its cost."""
    ticks = {part: list(keys) for part, keys in marks.ticks.items()}
    points = dict(marks.points)
    if ticked:
        offered = {item.key: item for part in grade.parts for item in part.items}
        if key not in offered:
            raise InputError("The rubric no longer has that item.")
        item = offered[key]
        kept = [
            other
            for other in ticks.get(item.part, ())
            if other != key and other in offered and not (item.alone or offered[other].alone)
        ]
        ticks[item.part] = sorted([*kept, key], key=list(offered).index)
        points.pop(item.part, None)
    else:
        ticks = {part: [one for one in keys if one != key] for part, keys in ticks.items()}
    left = {part: tuple(keys) for part, keys in ticks.items() if keys}
    return _made_on(grade, marks, replace(marks, ticks=left, points=points))


def set_late_penalty(marks: Marks, grade: Grade, points: float | None) -> Marks:
    """Charge this student `points` for lateness. 0 waives it, and None leaves it to the rubric."""
    if points is not None and not 0 <= points <= grade.max_points:
        raise InputError(f"A late penalty can be from 0 to {grade.max_points:g} points.")
    penalty = None if points is None else Mark(tidy(points), grade.max_points)
    return _made_on(grade, marks, replace(marks, late_penalty=penalty))


def set_bonus(marks: Marks, grade: Grade, points: float, reason: str = "") -> Marks:
    """Add `points` to the total, or take them if negative. 0 removes the bonus."""
    if not abs(points) <= grade.max_points:
        raise InputError(f"A bonus or deduction can be up to {grade.max_points:g} points.")
    if points and not reason.strip():
        raise InputError("Give a reason, since it goes on the sheet.")
    bonus = Bonus(tidy(points), grade.max_points, reason.strip()) if points else None
    return _made_on(grade, marks, replace(marks, bonus=bonus))


def _made_on(grade: Grade, before: Marks, after: Marks) -> Marks:
    """Notes which files were marked, so that a later hand-in is not given these marks unasked."""
    if after == before:
        return before
    versions = dict.fromkeys((*after.marked_on, grade.result.fingerprint))
    return replace(after, marked_on=() if after.is_blank else tuple(versions))

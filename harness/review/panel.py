"""What the right of the screen shows for one student."""

import hashlib
from collections import Counter
from dataclasses import dataclass, replace

from harness.diagnosis.records import PARTS
from harness.grading.records import Grade, Marks, PartScore
from harness.grading.typed_totals import cell_of, cells
from harness.review.fields import LATE, box_text, in_words, stored_text, titles
from harness.words import number, points
from harness.writeup.records import CheckedTotal
from reference.variants import ALGORITHM_NAMES

_SUGGESTED = {"swapped": "graph/axes-swapped", "no": "graph/wrong-trendline"}


@dataclass(frozen=True)
class InputBox:
    """One field, as the page's script is told of it."""

    title: str
    text: str
    stored: str  # what an edit must quote as the state that it replaces
    words: str  # the same, to read
    points: str = ""  # what counts while nothing is typed; never text, which typing would add to
    tone: str = ""  # words that the stylesheet knows
    hint: str = ""


def boxes(grade: Grade, marks: Marks) -> dict[str, InputBox]:
    """Every box on the panel, by the name of its field."""
    found = {
        field: InputBox(
            title,
            text=box_text(field, marks, grade),
            stored=stored_text(field, marks, grade),
            words=in_words(field, marks, grade),
        )
        for field, title in titles(grade).items()
    }
    found |= {part.key: _part_box(found[part.key], part) for part in grade.parts}
    for cell in cells(grade.result.code.assignment):
        found[cell] = _cell_box(found[cell], cell, grade, marks)
    late = -sum(one.points for one in grade.adjustments if one.kind == "late")
    found[LATE] = replace(
        found[LATE],
        points=points(late or 0),
        tone="teacher" if marks.late_penalty else "proposed",
        hint="Points to take off. 0 waives the rubric's penalty, and clearing this brings it back.",
    )
    return found


def is_by_hand(part: PartScore) -> bool:
    """Whether only the teacher marks it, so that it can take items."""
    return part.key not in (*PARTS, "totals", "agreement")


def layout_of(grade: Grade) -> str:
    """A digest that changes when the page must reload: for other files, parts or another id."""
    result = grade.result
    parts = [(one.key, one.max_points, bool(one.items)) for one in grade.parts]
    return hashlib.sha256(ascii((result.student, result.fingerprint, parts)).encode()).hexdigest()


def suggested_item(grade: Grade) -> str | None:
    """The key of the item that the trendline check points to. Only the teacher ticks it."""
    trendlines = grade.writeup.trendlines
    return _SUGGESTED.get(trendlines[0].fits or "") if trendlines else None


def totals_notes(grade: Grade) -> list[str]:
    """The sentences under the table of totals."""
    writeup, table = grade.writeup, cells(grade.result.code.assignment)
    trials = Counter(cell_of(one.total) for one in writeup.totals)
    notes = [*grade.result.reading.problems, *writeup.explanations]
    notes += dict.fromkeys(writeup.unchecked.values())
    for one in writeup.totals:
        cell, algorithm = cell_of(one.total), ALGORITHM_NAMES[one.total.algorithm]
        # The table has no room for another depth, nor to say which of several trials is off.
        if cell not in table or (one.possible is False and trials[cell] > 1):
            notes.append(f"Depth {one.total.depth}, {algorithm}: {_trial(one)}")
    return notes


def _part_box(box: InputBox, part: PartScore) -> InputBox:
    if part.points is None:
        return replace(box, tone="pending", hint=part.note)
    if part.marked is None:
        tone, hint = "proposed", "From abgrade. Type to override it."
    elif not part.is_typed:
        tone, hint = "teacher", "From the ticked items. Type to override it."
    elif part.ticked:
        tone, hint = "teacher", "Typed, so the ticked items give only their words."
    elif part.proposed is not None:
        tone, hint = "teacher", f"Clear it for abgrade's {points(part.proposed)}."
    else:
        tone, hint = "teacher", ""
    return replace(box, points=points(part.points), tone=tone, hint=hint)


def _cell_box(box: InputBox, cell: str, grade: Grade, marks: Marks) -> InputBox:
    trials = [one for one in grade.writeup.totals if cell_of(one.total) == cell]
    outcomes = {one.possible for one in trials}
    tone = ""
    if False in outcomes:
        tone = "impossible"
    elif True in outcomes:
        tone = "possible"
    hints = [_trial(one) for one in trials]
    if cell in map(cell_of, grade.writeup.to_confirm):
        tone = "pending"
        hints.append("This awaits your confirmation, above.")
    if cell in marks.totals:
        tone += " teacher"
        hints.append(f"abgrade read: {box_text(cell, Marks(), grade) or 'nothing'}")
    return replace(box, tone=tone, hint="\n".join(hints))


def _trial(checked: CheckedTotal) -> str:
    said = f"{checked.total.text or number(checked.total.value)} ({checked.total.origin})"
    if checked.low is None or checked.high is None:
        return f"{said} is unchecked."
    fits = "fits" if checked.possible else "does not fit"
    return f"{said} {fits} {number(checked.low)} to {number(checked.high)}."

"""What the right of the screen shows for one student."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from harness.grading.records import Grade, Marks, PartScore
from harness.grading.typed_totals import cell_of, cells
from harness.report.words import number, points
from harness.review.edits import stored_text
from harness.writeup.records import CheckedTotal
from reference.experiment import expected
from reference.variants import ALGORITHM_NAMES, ALGORITHMS, Algorithm, Variant

STATES = {"done": "Done", "to-mark": "To mark", "attention": "Needs attention"}


@dataclass(frozen=True)
class Field:
    stored: str  # what an edit must quote as the text that it replaces
    shown: str  # the same, or the tool's points where the teacher has given none
    tone: str = ""  # words that the stylesheet knows
    hint: str = ""


@dataclass(frozen=True)
class Row:
    cell: str
    depth: int
    own: float | None  # the mean total of the student's program
    reference: float


@dataclass(frozen=True)
class Column:
    name: str
    rows: list[Row]


def state(grade: Grade) -> str:
    """A key of STATES."""
    if grade.attention:
        return "attention"
    return "to-mark" if grade.total is None else "done"


def fields(grade: Grade, marks: Marks) -> dict[str, Field]:
    return {
        "comment": Field(marks.comment, marks.comment),
        **{part.key: _part_field(part, grade, marks) for part in grade.parts},
        **{cell: _cell_field(cell, grade, marks) for cell in cells(grade.result.code.assignment)},
    }


def columns(grade: Grade) -> list[Column]:
    return [Column(ALGORITHM_NAMES[each], list(_rows(grade, each))) for each in ALGORITHMS]


def totals_notes(grade: Grade) -> list[str]:
    writeup, table = grade.writeup, cells(grade.result.code.assignment)
    trials = Counter(cell_of(one.total) for one in writeup.totals)
    # The table has no room for another depth, nor to say which of several trials is off.
    unseen = (
        one
        for one in writeup.totals
        if (cell := cell_of(one.total)) not in table or (one.possible is False and trials[cell] > 1)
    )
    return [
        *grade.result.reading.problems,
        *writeup.explanations,
        *dict.fromkeys(writeup.unchecked.values()),
        *(
            f"Depth {one.total.depth}, {ALGORITHM_NAMES[one.total.algorithm]}: {_trial(one)}"
            for one in unseen
        ),
    ]


def _part_field(part: PartScore, grade: Grade, marks: Marks) -> Field:
    stored = stored_text(part.key, marks, grade)
    if part.points is None:
        return Field(stored, "", "pending", part.note)
    if part.marked is None:
        return Field(stored, points(part.points), "proposed", "From abgrade. Type to override it.")
    hint = "" if part.proposed is None else f"Clear it for abgrade's {points(part.proposed)}."
    return Field(stored, points(part.marked), "teacher", hint)


def _cell_field(cell: str, grade: Grade, marks: Marks) -> Field:
    stored = stored_text(cell, marks, grade)
    trials = [one for one in grade.writeup.totals if cell_of(one.total) == cell]
    outcomes = {one.possible for one in trials}
    tone = "impossible" if False in outcomes else "possible" if True in outcomes else ""
    hints = [_trial(one) for one in trials]
    if cell in map(cell_of, grade.writeup.to_confirm):
        tone = "pending"
        hints.append("This awaits your confirmation, above.")
    if cell in marks.totals:
        tone += " teacher"
        hints.append(f"abgrade read: {stored_text(cell, Marks(), grade) or 'nothing'}")
    return Field(stored, stored, tone, "\n".join(hints))


def _trial(checked: CheckedTotal) -> str:
    said = f"{checked.total.text or number(checked.total.value)} ({checked.total.origin})"
    if checked.low is None or checked.high is None:
        return f"{said} is unchecked."
    fits = "fits" if checked.possible else "does not fit"
    return f"{said} {fits} {number(checked.low)} to {number(checked.high)}."


def _rows(grade: Grade, algorithm: Algorithm) -> Iterator[Row]:
    code = grade.result.code
    expectation = code.expected.get(algorithm)
    own = expectation.tables[0] if expectation and expectation.own else {}
    for cell, (column, depth) in cells(code.assignment).items():
        if column == algorithm:
            mean = own[depth].mean if depth in own else None
            yield Row(cell, depth, mean, expected(Variant(algorithm), depth, code.assignment).mean)

"""Putting the finished grades into a gradebook, and saying what was left out."""

import html
from collections.abc import Sequence
from dataclasses import dataclass, field
from decimal import ROUND_HALF_UP, Decimal

from harness.errors import InputError
from harness.grading.records import Grade
from harness.intake.records import Student
from harness.intake.roster.matching import pair
from harness.intake.roster.people import Person
from harness.report.export.gradebook import Gradebook, number_in
from harness.report.words import points, printable

_EXCUSED = ("ex", "excused")


@dataclass
class Filled:
    data: bytes = b""
    written: int = 0
    people: dict[str, Person] = field(default_factory=dict)  # each matched student's row, by id
    unmatched: list[tuple[Student, str]] = field(default_factory=list)  # each with the reason
    without_hand_in: list[Person] = field(default_factory=list)
    excused: list[Student] = field(default_factory=list)
    replaced: list[tuple[Student, str]] = field(default_factory=list)  # each with what was there
    notes: list[str] = field(default_factory=list)


def fill_gradebook(book: Gradebook, grades: Sequence[Grade]) -> Filled:
    """A pending grade leaves its cell as it was. Raises InputError if nobody is in the book."""
    grades = [grade for grade in grades if grade.result.handed_in or grade.total is not None]
    rows, people = list(book.people.by_row), list(book.people.by_row.values())
    pairing = pair([grade.result.student for grade in grades], people)
    if not pairing.rows and not pairing.doubtful:
        raise InputError(
            "None of the graded students is in this gradebook. Is it for this class and this "
            "assignment? If the hand-ins do not carry names, grade them with --roster."
        )

    filled = Filled(notes=_notes(book, grades))
    cells: dict[tuple[int, int], str] = {}
    for index, grade in enumerate(grades):
        student = grade.result.student
        if index in pairing.rows:
            filled.people[student.id] = people[pairing.rows[index]]
            cells |= _cells(book, rows[pairing.rows[index]], grade, filled)
        elif index in pairing.doubtful:
            choices = " or ".join(people[each].name for each in pairing.doubtful[index])
            filled.unmatched.append((student, f"may be {choices}, but not for certain"))
        else:
            filled.unmatched.append((student, "no row has this id or name"))
    accounted = set(pairing.rows.values()).union(*pairing.doubtful.values())
    filled.without_hand_in = [person for at, person in enumerate(people) if at not in accounted]
    filled.data = book.table.with_cells(cells)
    return filled


def _cells(book: Gradebook, row: int, grade: Grade, filled: Filled) -> dict[tuple[int, int], str]:
    """The cells to change in one student's row. What that displaces is noted in `filled`."""
    student = grade.result.student
    if grade.total is None:
        return {}
    before = book.cell(row, book.grade_column)
    if before.lower() in _EXCUSED:
        filled.excused.append(student)
        return {}
    filled.written += 1
    cells = {}
    value = _scaled(grade.total, grade.max_points, number_in(book.maximum))
    if number_in(before) != value:
        cells[row, book.grade_column] = points(value).replace(".", book.decimal_mark)
        if before not in ("", "-"):
            filled.replaced.append((student, f"{before} is now {cells[row, book.grade_column]}"))
    if book.comment_column is not None and grade.comment.strip():
        comment = _as_html(grade.comment, book.table.encoding)
        cells[row, book.comment_column] = comment
        if (earlier := book.cell(row, book.comment_column)) not in ("", comment):
            filled.replaced.append((student, f"the comment was: {earlier}"))
    return cells


def _scaled(total: float, out_of: float, maximum: float | None) -> float:
    value = total * maximum / out_of if maximum and out_of else total
    return float(Decimal(f"{value:.8f}").quantize(Decimal("0.01"), ROUND_HALF_UP))


def _notes(book: Gradebook, grades: Sequence[Grade]) -> list[str]:
    out_of, maximum = grades[0].max_points, number_in(book.maximum)
    notes = []
    if not maximum:
        notes.append(
            f"The gradebook gives no maximum for this column, so the grades are not scaled: they "
            f"are out of {points(out_of)}."
        )
    elif maximum != out_of:
        notes.append(
            f"The grades are scaled from the rubric's {points(out_of)} points to the gradebook's "
            f"{points(maximum)}. The feedback sheets show the rubric's."
        )
    if book.comment_column is None and any(grade.comment for grade in grades):
        notes.append("The gradebook has no column for comments. They are on the feedback sheets.")
    return notes


def _as_html(comment: str, encoding: str) -> str:
    """Moodle shows the cell as HTML, and a spreadsheet would run it if it began like a formula."""
    text = html.escape(printable(comment).strip(), quote=False).replace("\n", "<br>")
    if text[0] in "=+-@":
        text = f"&#{ord(text[0])};{text[1:]}"
    return text.encode(encoding, errors="xmlcharrefreplace").decode(encoding)

"""Putting the finished grades into a gradebook, and saying what was left out."""

import html
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from decimal import ROUND_HALF_UP, Decimal

from harness.errors import InputError
from harness.grading.records import Grade
from harness.intake.delimited import DelimitedFile
from harness.intake.records import Student
from harness.intake.roster.matching import names_agree, pair, why_not
from harness.intake.roster.people import Person
from harness.intake.workbook import CellAddress, Workbook
from harness.report.export.gradebook import Gradebook, GradebookLine
from harness.report.export.numbers import number_in
from harness.words import points, printable

NO_ROW = "no row has this id or name"

_MOODLE_ORDER = (
    "Upload it before feedback.zip, and download a fresh worksheet for each export: Moodle skips "
    "any row that has changed since the download."
)

_Cells = dict[CellAddress, str | float]


@dataclass
class FilledGradebook:
    """A copy of a gradebook with the grades in it, and what became of each student."""

    data: bytes = b""
    title: str = ""  # of the grade column
    written: int = 0
    people: dict[str, Person] = field(default_factory=dict)  # each matched student's row, by id
    unmatched: list[tuple[Student, str]] = field(default_factory=list)  # each with the reason
    renamed: list[tuple[Student, Person]] = field(default_factory=list)  # matched by id alone
    without_hand_in: list[Person] = field(default_factory=list)
    left_alone: list[tuple[Student, str]] = field(default_factory=list)  # each with the reason
    replaced: list[tuple[Student, str]] = field(default_factory=list)  # each with what was there
    notes: list[str] = field(default_factory=list)


def fill_gradebook(book: Gradebook, grades: Sequence[Grade]) -> FilledGradebook:
    """Match students to rows, and write each finished grade, scaled to the column's maximum.

    A pending grade leaves its cell as it was. Raises InputError if nobody is in the book.
    """
    grades = [grade for grade in grades if grade.result.handed_in or grade.total is not None]
    students, people = [g.result.student for g in grades], [line.person for line in book.lines]
    pairing = pair(students, people)
    if not pairing.rows and not pairing.doubtful:
        reasons = (f"For {one.id}, {why}." for one in students if (why := why_not(one, people)))
        advice = (
            "Is it for this class and this assignment? If the hand-ins do not carry names, grade "
            "them with --roster."
        )
        raise InputError(
            f"None of the graded students is in this gradebook. {next(reasons, advice)}"
        )

    filled = FilledGradebook(title=book.title, notes=list(_notes(book, grades)))
    cells: _Cells = {}
    for index, (student, grade) in enumerate(zip(students, grades, strict=True)):
        if index in pairing.rows:
            line = book.lines[pairing.rows[index]]
            filled.people[student.id] = line.person
            if not names_agree(student, line.person):
                filled.renamed.append((student, line.person))
            cells |= _cells(book, line, grade, filled)
        elif index in pairing.doubtful:
            choices = " or ".join(people[each].name for each in pairing.doubtful[index])
            filled.unmatched.append((student, f"may be {choices}, but not for certain"))
        else:
            filled.unmatched.append((student, why_not(student, people) or NO_ROW))
    accounted = set(pairing.rows.values()).union(*pairing.doubtful.values())
    filled.without_hand_in = [person for at, person in enumerate(people) if at not in accounted]
    filled.data = book.with_cells(cells)
    return filled


def _cells(book: Gradebook, line: GradebookLine, grade: Grade, filled: FilledGradebook) -> _Cells:
    """The cells to change in one student's row. What that displaces is noted in `filled`."""
    student = grade.result.student
    if grade.total is None:
        return {}
    if line.locked:
        filled.left_alone.append((student, line.locked))
        return {}
    filled.written += 1
    cells: _Cells = {}
    value = _scaled(grade.total, grade.max_points, line.maximum)
    if number_in(line.grade) != value:
        cells[line.grade_at] = value
        if line.grade not in ("", "-"):
            filled.replaced.append((student, f"{line.grade} is now {book.text_of(value)}"))
    if line.comment_at and grade.comment.strip():
        encoding = book.file.encoding if isinstance(book.file, DelimitedFile) else "utf-8"
        comment = _as_html(grade.comment, encoding)
        cells[line.comment_at] = comment
        if line.comment not in ("", comment):
            filled.replaced.append((student, f"the comment was: {line.comment}"))
    return cells


def _scaled(total: float, out_of: float, maximum: float | None) -> float:
    value = total * maximum / out_of if maximum and out_of else total
    return float(Decimal(f"{value:.8f}").quantize(Decimal("0.01"), ROUND_HALF_UP))


def _notes(book: Gradebook, grades: Sequence[Grade]) -> Iterator[str]:
    out_of = grades[0].max_points
    if book.is_new_column:
        yield "That is a new column, after the others."
    for maximum in dict.fromkeys(line.maximum for line in book.lines):
        if not maximum:
            yield (
                "The gradebook gives no maximum for this column, so the grades are not scaled: "
                f"they are out of {points(out_of)}. --out-of N scales them."
            )
        elif maximum != out_of:
            yield (
                f"The grades are scaled from the rubric's {points(out_of)} points to the "
                f"gradebook's {points(maximum)}. The feedback sheets show the rubric's."
            )
    if not any(line.comment_at for line in book.lines) and any(grade.comment for grade in grades):
        yield "Your comments are not in it. They are on the feedback sheets."
    if isinstance(book.file, Workbook) and book.file.has_drawings:
        yield "The copy may lack your charts or pictures, so paste its grades into the original."
    if book.site == "Moodle":
        yield _MOODLE_ORDER


def _as_html(comment: str, encoding: str) -> str:
    """Moodle shows the cell as HTML, and a spreadsheet would run it if it began like a formula."""
    text = html.escape(printable(comment).strip(), quote=False).replace("\n", "<br>")
    if text[0] in "=+-@":
        text = f"&#{ord(text[0])};{text[1:]}"
    return text.encode(encoding, errors="xmlcharrefreplace").decode(encoding)

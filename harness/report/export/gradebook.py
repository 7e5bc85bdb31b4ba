"""A teacher's gradebook download: who is on which row, and where the grade goes."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from harness.errors import InputError
from harness.intake.roster.people import (
    CANVAS_ASSIGNMENT,
    People,
    find_people,
    heading,
    moodle_maximum_column,
)
from harness.intake.tables import Table
from harness.report.words import one_line

_DOWNLOAD = "Give it Canvas's gradebook export or Moodle's grading worksheet, as downloaded."
_COMMENTS = re.compile(r"feedback|[ck]omm?ent")


@dataclass(frozen=True)
class Gradebook:
    table: Table
    rows: list[list[str]]
    people: People
    grade_column: int
    comment_column: int | None
    maximum: str  # as written; empty if the file gives none

    def cell(self, row: int, column: int) -> str:
        return _cell(self.rows[row], column)

    @property
    def title(self) -> str:
        return self.cell(self.people.header, self.grade_column)

    @property
    def decimal_mark(self) -> str:
        """A site that writes 100,00 reads 87,5."""
        samples = [self.maximum, *(self.cell(row, self.grade_column) for row in self.people.by_row)]
        return "," if any(re.search(r"\d,\d\d?($|E)", text) for text in samples) else "."


def number_in(text: str) -> float | None:
    """The value of "87.5", "87,50", "1.000,00" or "1E+02"."""
    if re.fullmatch(r"\d+([.,]\d+)?E[+-]?\d\d?", text, re.IGNORECASE):
        return float(text.replace(",", "."))
    found = re.fullmatch(r"(\d+|\d{1,3}(?:[., \xa0]\d{3})+)(?:[.,](\d\d?|0{4,}))?", text)
    return float(re.sub(r"\D", "", found[1]) + "." + (found[2] or "0")) if found else None


def read_gradebook(path: Path, column: str | None = None) -> Gradebook:
    """`column` is the grade column's heading, or a part of it that no other has."""
    table = _table(path)
    rows = table.rows()
    people = find_people(rows)
    if people is None or not people.by_row:
        raise InputError(f"No students were found in {path}. {_DOWNLOAD}")
    header = rows[people.header]
    if people.site == "Moodle":
        return _worksheet(table, rows, people, column)
    if people.site is None:
        return Gradebook(table, rows, people, _choose(header, range(len(header)), column), None, "")

    # "Points Possible" may be translated, but it is the row of numbers that is nobody's.
    nobodys = rows[people.header + 1 : min(people.by_row)]
    assignments = [i for i, title in enumerate(header) if CANVAS_ASSIGNMENT.fullmatch(title)]
    if not assignments:
        raise InputError(f"{path} has no assignment. Make it in Canvas, then export again.")
    if column is None and len(assignments) == 1:
        chosen = assignments[0]
    else:
        chosen = _choose(header, assignments, column)
    maximums = [text for row in nobodys if number_in(text := _cell(row, chosen)) is not None]
    return Gradebook(table, rows, people, chosen, None, maximums[0] if maximums else "")


def _table(path: Path) -> Table:
    try:
        data = path.read_bytes()
    except OSError as error:
        raise InputError(f"{path} cannot be read ({error.strerror}).") from error
    if data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF")):
        raise InputError(f"{path} is not a CSV file. {_DOWNLOAD}")
    table = Table.parse(data)
    if table.with_cells({}) != data:
        raise InputError(f"{path} is not valid {table.encoding.upper()} text. Download it again.")
    return table


def _worksheet(table: Table, rows: list[list[str]], people: People, asked: str | None) -> Gradebook:
    header = rows[people.header]
    listed = [rows[index] for index in people.by_row]
    at_maximum = moodle_maximum_column(header, listed)
    if at_maximum is None:
        raise InputError(
            "This Moodle worksheet has no maximum grade, so the assignment uses a scale or no "
            "grade. Set its grade type to Point, and download the worksheet again."
        )
    headings = [heading(cell) for cell in header]
    chosen = headings.index("grade") if "grade" in headings else at_maximum - 1
    if asked is not None:
        chosen = _choose(header, range(len(header)), asked)

    later = range(at_maximum + 1, len(header))
    comments = [i for i in later if _COMMENTS.search(headings[i])]
    # In another language: comments come last, and only they are ever blank, as a date shows "-".
    last = len(header) - 1
    is_free_text = last in later and not re.search(r"[()（）]", header[last])
    if not comments and is_free_text and not all(_cell(row, last) for row in listed):
        comments = [last]
    maximum = _cell(listed[0], at_maximum)
    if number_in(maximum) is None:
        raise InputError(f"The worksheet's maximum grade, {one_line(maximum)!r}, is not a number.")
    return Gradebook(table, rows, people, chosen, comments[-1] if comments else None, maximum)


def _choose(header: Sequence[str], candidates: Sequence[int], asked: str | None) -> int:
    wanted = heading(asked or "")
    exact = [i for i in candidates if wanted in _names_of(header[i])]
    found = (exact or [i for i in candidates if wanted in heading(header[i])]) if wanted else []
    if len(found) == 1:
        return found[0]
    if asked is None:
        cause = "The gradebook has several columns that could take the grades."
    else:
        cause = f"{'Several columns match' if found else 'No column matches'} {one_line(asked)!r}."
    choices = "".join(f"\n  {one_line(header[i])}" for i in found or candidates if header[i])
    raise InputError(f"{cause} Name one with --column:{choices}")


def _names_of(title: str) -> set[str]:
    """A Canvas assignment also goes by its title alone, and by its number."""
    found = CANVAS_ASSIGNMENT.fullmatch(title)
    return {heading(text) for text in (title, *(found.groups() if found else ()))}


def _cell(row: Sequence[str], column: int) -> str:
    return row[column] if column < len(row) else ""

"""A teacher's gradebook: who is on which row, and where their grade goes."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from harness.errors import InputError
from harness.intake.delimited import DelimitedFile
from harness.intake.roster.people import (
    CANVAS_ASSIGNMENT,
    MAXIMUM_ROW,
    People,
    Person,
    Rows,
    bare_list,
    find_people,
    heading,
    moodle_maximum_column,
    says_who,
)
from harness.intake.roster.reading import NO_HEADER, class_sheets, open_list
from harness.intake.sections import section_in
from harness.intake.workbook import CellAddress, Workbook
from harness.report.export.numbers import decimal_mark, may_be_thousands, number_in
from harness.words import one_line, points

NEW_COLUMN = "Alpha-beta"

_COMMENTS = re.compile(r"feedback|[ck]omm?ent")
# Moodle's "No" under "Grade can be changed", as `heading` spells it in the commoner languages.
_NO_IN_EACH = "no nein non não nee nie ne nej nei ei nem hayır нет 否 いいえ"
_NO = set(map(heading, _NO_IN_EACH.split()))
_LEFT_ALONE = {"ex": "excused", "excused": "excused", "n/a": "not assigned to them"}


@dataclass(frozen=True)
class GradebookLine:
    """One person's row."""

    person: Person
    grade_at: CellAddress
    grade: str  # what the cell holds now
    maximum: float | None
    comment_at: CellAddress | None = None
    comment: str = ""
    locked: str | None = None  # why the cell must be left as it is


@dataclass(frozen=True)
class Gradebook:
    """A teacher's file, with each person's row and the column for the grades."""

    file: DelimitedFile | Workbook
    title: str  # of the grade column
    lines: tuple[GradebookLine, ...]
    site: str | None = None
    decimal_mark: str = "."
    new_cells: tuple[tuple[CellAddress, str], ...] = ()  # the heading of a new column
    is_new_column: bool = False

    def with_cells(self, values: Mapping[CellAddress, str | float]) -> bytes:
        """The file with these values in it, and everything else as it was."""
        values = {**dict(self.new_cells), **values}
        if isinstance(self.file, Workbook):
            return self.file.with_cells(values)
        texts = {place[1:]: self.text_of(value) for place, value in values.items()}
        try:
            return self.file.with_cells(texts)
        except UnicodeEncodeError as error:
            raise InputError(f"The gradebook's encoding cannot spell {self.title!r}.") from error

    def text_of(self, value: str | float) -> str:
        """A value as this file would spell it."""
        return value if isinstance(value, str) else points(value).replace(".", self.decimal_mark)


@dataclass(frozen=True)
class _Columns:
    grade: int
    maximum: str = ""  # as written; empty if the file gives none
    comment: int | None = None
    changeable: int | None = None  # Moodle's "Grade can be changed"
    new_title: str | None = None  # if the grade column has to be made


def read_gradebook(path: Path, column: str | None = None, out_of: float | None = None) -> Gradebook:
    """Reads a CSV or .xlsx file. Raises InputError, naming the cause, if it cannot be filled in.

    `column` is the grade column's heading, a part of it that no other has, or in a list of the
    teacher's own, the heading for a new one. `out_of` is its maximum, where the file gives none.
    """
    file = open_list(path, "gradebook")
    if isinstance(file, DelimitedFile) and file.with_cells({}) != path.read_bytes():
        raise InputError(f"{path} is not valid {file.encoding.upper()} text. Download it again.")
    sheets = []
    for title, rows in class_sheets(file).items():
        people = find_people(rows) or bare_list(rows)
        if people and _has_names(people):
            sheets.append(_sheet(file, title, rows, people, column, out_of))
    if not sheets:
        raise InputError(f"No students were found in {path}. {NO_HEADER}")
    fixed = file.fixed_cells() if isinstance(file, Workbook) else set()
    lines = (
        replace(line, locked="a formula or a merged cell") if line.grade_at in fixed else line
        for sheet in sheets
        for line in sheet.lines
    )
    new_cells = tuple(cell for sheet in sheets for cell in sheet.new_cells)
    return replace(sheets[0], lines=tuple(lines), new_cells=new_cells)


def _has_names(people: People) -> bool:
    """A bare list of numbers lists nobody."""
    named = (any(map(str.isalpha, person.name)) for person in people.by_row.values())
    return bool(people.by_row) and (people.header is not None or any(named))


def _sheet(
    file: DelimitedFile | Workbook,
    title: str,
    rows: Rows,
    people: People,
    asked: str | None,
    out_of: float | None,
) -> Gradebook:
    width = max(map(len, rows))
    rows = [[*row, *[""] * (width + 1 - len(row))] for row in rows]  # with room for a new column
    header = [""] * (width + 1) if people.header is None else rows[people.header]
    choose = {"Canvas": _in_canvas, "Moodle": _in_moodle, None: _in_own_list}[people.site]
    at = choose(header, rows, people, asked)
    maximum = _maximum(at.maximum, out_of, people)
    lines = []
    for index, person in people.by_row.items():
        row = rows[index]
        locked = _LEFT_ALONE.get(row[at.grade].lower())
        if at.changeable is not None and heading(row[at.changeable]) in _NO:
            locked = "Moodle does not let this grade be changed"
        elif row[at.grade].startswith("="):
            locked = "a formula"
        person = replace(person, section=person.section or section_in(title))
        line = GradebookLine(
            person, (title, index, at.grade), row[at.grade], maximum, locked=locked
        )
        if at.comment is not None:
            line = replace(line, comment_at=(title, index, at.comment), comment=row[at.comment])
        lines.append(line)

    samples = [at.maximum, *(line.grade for line in lines)]
    if people.site is None and isinstance(file, DelimitedFile) and file.separator == ";":
        # Semicolons mean decimal commas, unless the file's other numbers say otherwise.
        has_points = any(re.fullmatch(r"\d+\.\d+", cell) for row in rows for cell in row)
        if not has_points:
            samples.append("0,5")
    new_cells = []
    if at.new_title and people.header is not None:
        new_cells = [((title, people.header, at.grade), at.new_title)]
    return Gradebook(
        file,
        at.new_title or header[at.grade],
        tuple(lines),
        people.site,
        decimal_mark(samples),
        tuple(new_cells),
        is_new_column=bool(at.new_title),
    )


def _maximum(written: str, out_of: float | None, people: People) -> float | None:
    # Moodle never groups thousands, and may print three decimals. Of the others, we cannot tell.
    if people.site != "Moodle" and may_be_thousands(written):
        if out_of is None:
            raise InputError(f"The maximum {written!r} can be read two ways. Give --out-of.")
        return out_of
    maximum = number_in(written)
    if maximum and out_of and maximum != out_of:
        raise InputError(
            f"The gradebook says that this column is out of {points(maximum)}, but --out-of says "
            f"{points(out_of)}. Leave out --out-of, or change the gradebook."
        )
    return maximum or out_of


def _in_canvas(header: Sequence[str], rows: Rows, people: People, asked: str | None) -> _Columns:
    assignments = [i for i, title in enumerate(header) if CANVAS_ASSIGNMENT.fullmatch(title)]
    if not assignments:
        raise InputError("The gradebook has no assignment. Make it in Canvas, then export again.")
    is_only_one = asked is None and len(assignments) == 1
    chosen = assignments[0] if is_only_one else _choose(header, assignments, asked)
    # "Points Possible" may be translated, but it is the row of numbers that is nobody's.
    nobodys = rows[(people.header or 0) + 1 : min(people.by_row)]
    return _Columns(chosen, next((r[chosen] for r in nobodys if number_in(r[chosen])), ""))


def _in_moodle(header: Sequence[str], rows: Rows, people: People, asked: str | None) -> _Columns:
    header, listed = header[:-1], [rows[index][:-1] for index in people.by_row]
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

    maximum = listed[0][at_maximum]
    if number_in(maximum) is None:
        raise InputError(f"The worksheet's maximum grade, {one_line(maximum)!r}, is not a number.")

    later = range(at_maximum + 1, len(header))
    comments = _moodle_comment_columns(header, listed, later)
    # "Grade can be changed" follows the maximum, or the marking workflow's state if that is in use.
    with_a_no = [
        i for i in later[:2] if i not in comments and any(heading(r[i]) in _NO for r in listed)
    ]
    if "gradecanbechanged" in headings:
        changeable: int | None = headings.index("gradecanbechanged")
    else:
        changeable = with_a_no[0] if with_a_no else None
    return _Columns(chosen, maximum, comments[-1] if comments else None, changeable)


def _moodle_comment_columns(header: Sequence[str], listed: Rows, among: range) -> list[int]:
    if named := [i for i in among if _COMMENTS.search(heading(header[i]))]:
        return named
    # In another language: comments come last, and only they are ever blank, as a date shows "-".
    last = len(header) - 1
    is_free_text = last in among and not re.search(r"[()（）]", header[last])
    return [last] if is_free_text and not all(row[last] for row in listed) else []


def _in_own_list(header: Sequence[str], rows: Rows, people: People, asked: str | None) -> _Columns:
    others = [i for i, title in enumerate(header) if title and not says_who(title)]
    if any(says_who(title) and heading(title) == heading(asked or "") for title in header):
        raise InputError(f"The column {asked!r} says who the students are. Name another.")
    if (asked is None and others) or _matching(header, others, asked):
        chosen = _choose(header, others, asked, "Name one, or a new one, with --column:")
        maximums = (row[chosen] for row in rows if any(c.lower() in MAXIMUM_ROW for c in row))
        return _Columns(chosen, next(filter(number_in, maximums), ""))
    used = max(index for row in rows for index, cell in enumerate(row) if cell)
    return _Columns(used + 1, new_title=one_line(asked or "") or NEW_COLUMN)


def _matching(header: Sequence[str], columns: Sequence[int], asked: str | None) -> list[int]:
    """Those of `columns` that have the name asked for, or else that have it in their title."""
    wanted = heading(asked or "")
    if not wanted:
        return []
    if exact := [i for i in columns if wanted in _names_of(header[i])]:
        return exact
    # "Lab 1" is a part of "Lab 1: loops", but not of "Lab 10".
    part = re.compile(re.escape(wanted) + (r"(?!\d)" if re.search(r"\D\d+$", wanted) else ""))
    return [i for i in columns if part.search(heading(CANVAS_ASSIGNMENT.sub(r"\1x\2", header[i])))]


def _choose(
    header: Sequence[str],
    columns: Sequence[int],
    asked: str | None,
    advice: str = "Name one with --column:",
) -> int:
    found = _matching(header, columns, asked)
    if len(found) == 1:
        return found[0]
    if asked is None:
        cause = "It is not clear which of the gradebook's columns should take the grades."
    else:
        cause = f"{'Several columns match' if found else 'No column matches'} {one_line(asked)!r}."
    choices = "".join(f"\n  {one_line(header[i])}" for i in found or columns if header[i])
    raise InputError(f"{cause} {advice}{choices}")


def _names_of(title: str) -> set[str]:
    """A Canvas assignment also goes by its title alone, and by its number."""
    found = CANVAS_ASSIGNMENT.fullmatch(title)
    return {heading(text) for text in (title, *(found.groups() if found else ()))}

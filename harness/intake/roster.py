"""Reading the teacher's list of the class, however it was saved or typed."""

import io
import re
import warnings
from collections.abc import Sequence
from pathlib import Path

from harness.errors import InputError
from harness.intake import names
from harness.intake.matching import Person
from harness.intake.tables import read_rows

# What a heading means, once its case, spaces and punctuation are gone.
_HEADINGS = {
    "first": r"(student|legal|preferred)?(first|given|fore)(names?)?|fname",
    "last": r"(student|legal)?(last|family|sur)(name)?|lname",
    "name": r"(student|pupil|learner|full|display|real|sortable)*names?(lastfirst)?|lastfirst",
    "student": r"(student|pupil|learner)s?",
    "id": r"\w*(id|idnumber|identifier|login|username|user|folder|email|emailaddress|mail)"
    r"|(student|pupil)(number|no)|folder(name)?",
}
_PARTICIPANT = re.compile(r"\D+?(\d+)")
_NOT_PEOPLE = ("points possible", "student, test", "test student")
_NO_HEADER = 'Give it a header row with "Name", or "First name" and "Last name", and "ID".'

_Rows = Sequence[Sequence[str]]


def read_roster(path: Path) -> list[Person]:
    """Raises InputError, naming the cause, for a file that is not plainly a list of people."""
    rows = [[" ".join(cell.split()) for cell in row] for row in _rows_of(path)]
    rows = [row for row in rows if any(row) and not row[0].startswith("# ")]
    # A title such as "Students" looks like a header too, so the one that names most is taken.
    header = max(rows[:30], key=lambda row: sum(map(len, _columns(row).values())), default=[])
    if _columns(header):
        people = _under_header(header, rows[rows.index(header) + 1 :])
    else:
        people = _without_header(path, rows)
    # Two namesakes with nothing else to their rows are still two people.
    people = [p for i, p in enumerate(people) if not (p.ids or p.site_id) or p not in people[:i]]
    if not people:
        raise InputError(f"The roster {path} lists nobody.")
    return people


def _rows_of(path: Path) -> _Rows:
    try:
        data = path.read_bytes()
    except OSError as error:
        raise InputError(f"The roster {path} cannot be read ({error.strerror}).") from error
    if data.startswith(b"PK"):
        return _workbook_rows(path, data)
    if data.startswith((b"\xd0\xcf\x11\xe0", b"%PDF", b"{\\rtf", b"\x89PNG", b"\xff\xd8")):
        raise InputError(f"The roster {path} is not CSV or .xlsx, or is locked. Save it as CSV.")
    return read_rows(data)


def _workbook_rows(path: Path, data: bytes) -> _Rows:
    """The first sheet with a header row, or else the first that holds anything."""
    import openpyxl

    try:
        with warnings.catch_warnings(action="ignore"):  # about styles, which do not matter here
            book = openpyxl.load_workbook(io.BytesIO(data), data_only=True)
    except Exception as error:  # openpyxl raises whatever its zip and XML readers do
        raise InputError(
            f"The roster {path} is damaged or is not an .xlsx workbook. Save it as CSV."
        ) from error
    sheets = [
        [[_shown(value) for value in row] for row in sheet.iter_rows(values_only=True)]
        for sheet in book.worksheets
        if sheet.sheet_state == "visible"
    ]
    return max(
        sheets, key=lambda rows: (any(map(_columns, rows[:30])), any(map(any, rows))), default=[]
    )


def _shown(value: object) -> str:
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    return "" if value is None else str(value)


def _heading(cell: str) -> str:
    return "".join(filter(str.isalnum, names.plain(cell.replace("#", "number"))))


def _columns(row: Sequence[str]) -> dict[str, list[int]]:
    """The columns of each meaning, if this is a header row."""
    columns: dict[str, list[int]] = {}
    for index, cell in enumerate(row):
        meaning = next((m for m, h in _HEADINGS.items() if re.fullmatch(h, _heading(cell))), None)
        if meaning:
            columns.setdefault(meaning, []).append(index)
    return columns


def _under_header(header: Sequence[str], rows: _Rows) -> list[Person]:
    columns = _columns(header)
    headings = [_heading(cell) for cell in header]
    people = []
    for row in rows:
        if _columns(row) == columns:
            continue  # the header again, above the next section
        if len(list(filter(None, header))) == 1:  # an unquoted "Okafor, Mira" in a lone column
            row = [*[""] * min(min(columns.values())), ", ".join(filter(None, row))]
        cells = [*row, *[""] * len(header)]
        values = {key: [cells[i] for i in columns.get(key, []) if cells[i]] for key in _HEADINGS}
        split_name = " ".join(values["first"][:1] + values["last"][:1])
        if values["last"] and not values["first"] and values["name"]:
            split_name = f"{values['name'][0]} {split_name}"  # headed "Name" and "Surname"
        name, *others = filter(None, [split_name, *values["name"][:1], *values["student"], " "])
        ids = values["id"] + [text for text in others if text in values["student"]]
        if (name := name.strip() or next(iter(ids), "")) and name.lower() not in _NOT_PEOPLE:
            people.append(_person(name, ids, dict(zip(headings, cells, strict=False))))
    return people


def _person(name: str, ids: list[str], cells: dict[str, str]) -> Person:
    """A site's own gradebook serves as a roster, and then says who is who on that site."""
    if cells.get("id") and {"student", "section"} <= cells.keys() and "sisloginid" in cells:
        return Person(name, tuple(ids), "Canvas", cells["id"])
    if "maximumgrade" in cells and (found := _PARTICIPANT.fullmatch(cells.get("identifier", ""))):
        return Person(name, tuple(i for i in ids if i != found[0]), "Moodle", found[1])
    return Person(name, tuple(ids))


def _without_header(path: Path, rows: _Rows) -> list[Person]:
    """A bare list: a name on each line, perhaps with an id or an email address."""
    people = []
    for row in rows:
        cells = list(filter(None, row))
        ids = [cell for cell in cells if re.fullmatch(r"\S*[\d@_]\S*", cell)]
        name = [cell for cell in cells if cell not in ids]
        if len(name) > 2 or any(len(cell) > 80 for cell in cells):
            raise InputError(f"The roster {path} has columns of unknown meaning. {_NO_HEADER}")
        if len(name) == 2 and re.fullmatch(r"[a-z.-]+", name[0]) and " " in name[1]:
            ids.append(name.pop(0))  # a login
        people.append(Person(", ".join(name) or ids[0], tuple(ids)))
    with_ids = [person for person in people if person.ids]
    if with_ids and len(with_ids) > len(people) / 2:
        return people[people.index(with_ids[0]) :]  # past a title, or a header in another language
    return people

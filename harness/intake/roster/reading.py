"""Reading the teacher's list of the class, however it was saved or typed."""

import io
import re
import warnings
from pathlib import Path

from harness.errors import InputError
from harness.intake import names
from harness.intake.roster.people import Person, Rows, find_people
from harness.intake.tables import read_rows

_NO_HEADER = 'Give it a header row with "Name", or "First name" and "Last name", and "ID".'


def read_roster(path: Path) -> list[Person]:
    """Raises InputError, naming the cause, for a file that is not plainly a list of people."""
    rows = _rows_of(path)
    found = find_people(rows)
    people = list(found.by_row.values()) if found else _without_header(path, rows)
    # Two namesakes with nothing else to their rows are still two people.
    people = [p for i, p in enumerate(people) if not (p.ids or p.site_id) or p not in people[:i]]
    if not people:
        raise InputError(f"The roster {path} lists nobody.")
    return people


def _rows_of(path: Path) -> Rows:
    try:
        data = path.read_bytes()
    except OSError as error:
        raise InputError(f"The roster {path} cannot be read ({error.strerror}).") from error
    if data.startswith(b"PK"):
        return _workbook_rows(path, data)
    if data.startswith((b"\xd0\xcf\x11\xe0", b"%PDF", b"{\\rtf", b"\x89PNG", b"\xff\xd8")):
        raise InputError(f"The roster {path} is not CSV or .xlsx, or is locked. Save it as CSV.")
    return read_rows(data)


def _workbook_rows(path: Path, data: bytes) -> Rows:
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
        sheets, key=lambda rows: (find_people(rows) is not None, any(map(any, rows))), default=[]
    )


def _shown(value: object) -> str:
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    return "" if value is None else str(value)


def _without_header(path: Path, rows: Rows) -> list[Person]:
    """A bare list: a name on each line, perhaps with an id or an email address."""
    people = []
    for row in rows:
        cells = [" ".join(cell.split()) for cell in row if cell.strip()]
        if not cells or cells[0].startswith("# ") or names.names_only_a_class(" ".join(cells)):
            continue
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

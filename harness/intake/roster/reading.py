"""Reading the teacher's list of the class, however it was saved or typed."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

from harness.errors import InputError
from harness.intake.delimited import DelimitedFile
from harness.intake.roster.people import Person, Rows, bare_list, find_people
from harness.intake.sections import section_in
from harness.intake.workbook import Workbook

NO_HEADER = 'Give it a header row with "Name", or "First name" and "Last name", and "ID".'
# How these start: an old or a locked Office file, a PDF, RTF, a PNG and a JPEG.
_OTHER_FORMATS = (b"\xd0\xcf\x11\xe0", b"%PDF", b"{\\rtf", b"\x89PNG", b"\xff\xd8")


def read_roster(path: Path) -> list[Person]:
    """The people in a CSV, TSV, text or .xlsx file.

    Raises InputError, naming the cause, for a file that is not plainly a list of people.
    """
    people: list[Person] = []
    for title, rows in class_sheets(open_list(path, "roster")).items():
        found = find_people(rows) or bare_list(rows)
        if found is None:
            raise InputError(f"The roster {path} has columns of unknown meaning. {NO_HEADER}")
        for person in found.by_row.values():
            person = replace(person, section=person.section or section_in(title))
            # Two namesakes with nothing else to their rows are still two people.
            is_repeated = (person.ids or person.site_id) and person in people
            if not is_repeated:
                people.append(person)
    if not people:
        raise InputError(f"The roster {path} lists nobody.")
    return people


def open_list(path: Path, noun: str) -> DelimitedFile | Workbook:
    """A CSV, TSV or .xlsx file. `noun` is what an InputError calls it."""
    try:
        data = path.read_bytes()
    except OSError as error:
        raise InputError(f"The {noun} {path} cannot be read ({error.strerror}).") from error
    if data.startswith(_OTHER_FORMATS):
        raise InputError(f"The {noun} {path} is not CSV or .xlsx, or is locked. Save it as CSV.")
    if not data.startswith(b"PK\3\4"):
        return DelimitedFile.parse(data)
    try:
        return Workbook.parse(data)
    except ValueError as error:
        raise InputError(f"The {noun} {path} cannot be used: {error}. Save it as CSV.") from error


def class_sheets(file: DelimitedFile | Workbook) -> Mapping[str, Rows]:
    """The sheets that list the class, by title. A CSV file is one sheet, with no title.

    In a workbook they are the sheets named after sections, or else the first with a header row.
    """
    if isinstance(file, DelimitedFile):
        return {"": file.rows()}
    used = {title: rows for title, rows in file.sheets.items() if any(map(any, rows))}
    headed = {title: rows for title, rows in used.items() if find_people(rows)} or used
    sections = {title: rows for title, rows in headed.items() if section_in(title)}
    return sections or dict(list(headed.items())[:1])

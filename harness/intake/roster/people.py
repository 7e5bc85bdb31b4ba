"""Finding the people in a table: a roster, a Canvas gradebook or a Moodle grading worksheet."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from harness.intake import names, sections
from harness.intake.records import Site

Rows = Sequence[Sequence[str]]

# What a heading means, once its case, spaces and punctuation are gone.
_HEADINGS = {
    "first": r"(student|legal|preferred)?(first|given|fore)(names?)?|fname",
    "last": r"(student|legal)?(last|family|sur)(name)?|lname",
    "name": r"(student|pupil|learner|full|display|real|sortable)*names?(lastfirst|firstlast)?"
    r"|lastfirst",
    "student": r"(student|pupil|learner)s?",
    "id": r"(student|pupil|school|local|state|unique|user|sis|login|canvas|integration)*"
    r"(id|idnumber|identifier|login|username|user|e?mail(address)?|folder(name)?)"
    r"|(student|pupil)(number|no)",
}
_HEADER_WITHIN = 30  # rows
MAXIMUM_ROW = ("points possible", "out of", "maximum", "max points", "max score")
_NOT_PEOPLE = (*MAXIMUM_ROW, "student, test", "test student")
_PARTICIPANT = re.compile(r"(\D{2,})(\d+)")
_NUMBER = re.compile(r"\d[\d.,]*(E\+\d+)?")
CANVAS_ASSIGNMENT = re.compile(r"(?P<title>.*?)\s*\((?P<id>\d+)\)", re.DOTALL)


@dataclass(frozen=True)
class Person:
    """One row of a roster or a gradebook."""

    name: str
    ids: tuple[str, ...] = ()  # school ids, logins and email addresses
    site: Site | None = None  # where the table is a site's own
    site_id: str | None = None
    section: str = ""
    label: str = ""  # Moodle's "Participant 70231", which is all that blind marking shows


@dataclass(frozen=True)
class People:
    """Everyone in one table, by the index of their row."""

    header: int | None  # the index of the header row; a bare list has none
    by_row: dict[int, Person]
    site: Site | None = None


def find_people(rows: Rows) -> People | None:
    """The people under a header row. None if the table has none that can be understood."""
    width = max(map(len, rows), default=0)
    rows = [_padded([_tidy(cell) for cell in row], width) for row in rows]
    found = _in_canvas(rows) or _in_moodle(rows) or _under_headings(rows)
    return _with_sections(found, rows) if found else None


def bare_list(rows: Rows) -> People | None:
    """A name on each line, perhaps with an id or an email address. None if lines hold more."""
    by_row = {}
    for number, row in enumerate(rows):
        cells = [" ".join(cell.split()) for cell in row if cell.strip()]
        is_title = _section_title(cells) or names.names_only_a_class(" ".join(cells))
        if not cells or cells[0].startswith("# ") or is_title:
            continue
        ids = [cell for cell in cells if re.fullmatch(r"\S*[\d@_]\S*", cell)]
        name = [cell for cell in cells if cell not in ids]
        if len(name) > 2 or any(len(cell) > 80 for cell in cells):
            return None
        if len(name) == 2 and re.fullmatch(r"[a-z.-]+", name[0]) and " " in name[1]:
            ids.append(name.pop(0))  # a login
        by_row[number] = Person(", ".join(name) or ids[0], tuple(ids))
    with_ids = [number for number, person in by_row.items() if person.ids]
    if len(with_ids) > len(by_row) / 2:  # pass over a title, or a header in another language
        by_row = {number: person for number, person in by_row.items() if number >= with_ids[0]}
    return _with_sections(People(None, by_row), rows)


def says_who(title: str) -> bool:
    """Whether a column under this heading holds a name, an id or a section."""
    return bool(_columns([title]) or sections.HEADING.fullmatch(heading(title)))


def heading(cell: str) -> str:
    """A heading without its case, accents, spaces and punctuation."""
    return "".join(filter(str.isalnum, names.plain(cell.replace("#", "number"))))


def moodle_maximum_column(header: Sequence[str], rows: Rows) -> int | None:
    """Which column of a Moodle worksheet holds the maximum grade, if any does.

    In any language it is one number all the way down, just after a column of grades.
    """
    headings = [heading(cell) for cell in header]
    if "maximumgrade" in headings:
        return headings.index("maximumgrade")
    for column in range(len(header) - 1, 1, -1):
        cells = [_padded(row, len(header))[column - 1 : column + 1] for row in rows]
        maximums = {maximum for _, maximum in cells}
        is_constant = len(maximums) == 1 and _NUMBER.fullmatch(maximums.pop())
        if is_constant and all(re.fullmatch(r"-?[\d.,]*", grade) for grade, _ in cells):
            return column
    return None


def _with_sections(found: People, rows: Rows) -> People:
    """A section is named in a column, or in a title such as "Period 2" above its students."""
    header = [] if found.header is None else rows[found.header]
    columns = [i for i, cell in enumerate(header) if sections.HEADING.fullmatch(heading(cell))]
    # "Class" and "Group" may mean something else, so they give way to "Period" or "Section".
    columns.sort(key=lambda i: heading(header[i]).startswith(("class", "group")))
    by_row, title = {}, ""
    for number, row in enumerate(rows):
        if named := _section_title(row):
            title = named
        elif number in found.by_row:
            section = row[columns[0]] if columns else ""
            if 0 < len(section) < 3:  # "2" under "Period"
                section = f"{header[columns[0]].split()[0].capitalize()} {section}"
            by_row[number] = replace(found.by_row[number], section=section or title)
    return replace(found, by_row=by_row)


def _section_title(row: Sequence[str]) -> str:
    """The section that a row names, if it holds nothing else. "p1" may be a student's id."""
    first, *rest = [cell for cell in row if cell] or [""]
    named = sections.section_in(first)
    return named if not rest and len(named) > len("p1") else ""


def _padded(row: Sequence[str], width: int) -> list[str]:
    return [*row] + [""] * (width - len(row))


def _tidy(cell: str) -> str:
    """With single spaces, and an id that was saved as "101.0" whole again."""
    return re.sub(r"^(\d+)\.0$", r"\1", " ".join(cell.split()))


def _in_canvas(rows: Rows) -> People | None:
    for index, header in enumerate(rows[:_HEADER_WITHIN]):
        headings = [heading(cell) for cell in header]
        is_canvas = "sisloginid" in headings or any(map(CANVAS_ASSIGNMENT.fullmatch, header[2:]))
        if not is_canvas:
            continue
        first = next(i for i, cell in enumerate(header) if cell)
        column = headings.index("id") if "id" in headings else min(first + 1, len(header) - 1)
        others = [i for i, text in enumerate(headings) if "sis" in text and "id" in text]
        # One column, or the last and first names; in another language, whatever is before the id.
        columns = _columns(header)
        named = [i for key in ("student", "last", "first") for i in columns.get(key, [])]
        by_row = {}
        for number, row in enumerate(rows[index + 1 :], index + 1):
            name = ", ".join(row[i] for i in named or range(column) if row[i])
            if row[column].isdigit() and name.lower() not in _NOT_PEOPLE:
                ids = tuple(row[i] for i in others if row[i])
                by_row[number] = Person(name, ids, "Canvas", row[column])
        if by_row and all(person.name for person in by_row.values()):
            return People(index, by_row, "Canvas")
    return None


def _in_moodle(rows: Rows) -> People | None:
    """Told by its cells, since each site translates the headings and the word "Participant"."""
    columns_down = list(zip(*rows, strict=True))
    column = max(  # the one that is headed "Identifier", or else the first that is used
        range(len(columns_down)),
        key=lambda i: ("identifier" in map(heading, columns_down[i]), any(columns_down[i])),
        default=0,
    )
    found = {
        index: match
        for index, row in enumerate(rows)
        if sum(map(bool, row)) > 1 and (match := _PARTICIPANT.fullmatch(row[column]))
    }
    above = [index for index in range(min(found, default=0)) if any(rows[index])]
    if not above or len({match[1].casefold() for match in found.values()}) != 1:
        return None
    top = max(reversed(above), key=lambda index: sum(map(_is_wordy, rows[index])))
    header = rows[top]
    has_maximum = moodle_maximum_column(header, [rows[index] for index in found]) is not None
    if not (has_maximum and len(header) > 4) and "lastmodifiedgrade" not in map(heading, header):
        return None
    columns = _columns(header)
    name = columns["name"][0] if "name" in columns else (column + 1) % len(header)
    by_row = {}
    for index, match in found.items():
        row = rows[index]
        ids = [row[i] for i in columns.get("id", []) if i != column]
        ids += [cell for cell in row if re.fullmatch(r"\S+@\S+", cell) and cell not in ids]
        ids = list(filter(None, ids))
        by_row[index] = Person(row[name], tuple(ids), "Moodle", match[2], label=match[0])
    return People(top, by_row, "Moodle")


def _is_wordy(cell: str) -> bool:
    return any(map(str.isalpha, cell))


def _under_headings(rows: Rows) -> People | None:
    # A title such as "Students" looks like a header too, so the row that names most is taken.
    scores = [sum(map(len, _columns(row).values())) for row in rows[:_HEADER_WITHIN]]
    if not any(scores):
        return None
    index = scores.index(max(scores))
    columns = _columns(rows[index])
    headed = [column for column, cell in enumerate(rows[index]) if cell]
    has_ids = any(re.search(r"[\d@]", "".join(row)) for row in rows[index + 1 :] if all(row[:2]))
    if len(headed) == 1 and len(rows[index]) > 1 and has_ids:
        return None  # it is only a title, over a list with no header
    name_columns = columns.get("name") or columns.get("student")
    by_row = {}
    for number, row in enumerate(rows[index + 1 :], index + 1):
        if _columns(row) == columns or _is_a_remark(row, len(headed)):
            continue
        if len(headed) == 1:  # a lone column, in which "Okafor, Mira" was typed without quotes
            row = [""] * headed[0] + [", ".join(filter(None, row))]
        elif name_columns and any(row[headed[-1] + 1 :]):  # the same slip made the row too long
            at = name_columns[0]
            row = [*row[:at], f"{row[at]}, {row[at + 1]}", *row[at + 2 :]]
        cells = {key: [row[i] for i in indexes if row[i]] for key, indexes in columns.items()}
        if person := _person(cells):
            by_row[number] = person
    return People(index, by_row)


def _columns(row: Sequence[str]) -> dict[str, list[int]]:
    """The columns of each meaning, if this is a header row."""
    columns: dict[str, list[int]] = {}
    for index, text in enumerate(map(heading, row)):
        for meaning, form in _HEADINGS.items():
            if re.fullmatch(form, text):
                columns.setdefault(meaning, []).append(index)
                break
    return columns


def _is_a_remark(row: Sequence[str], columns: int) -> bool:
    """A comment, a section's title or a closing total."""
    first, *rest = [cell for cell in row if cell] or [""]
    if (
        not any(map(heading, row))
        or first.startswith(("# ", "```"))
        or re.match(r"(?i)(totals?|count)\b", first)
    ):
        return True
    return not rest and (
        bool(_section_title(row)) or (columns > 1 and names.names_only_a_class(first))
    )


def _person(cells: dict[str, list[str]]) -> Person | None:
    first, last, whole = (cells.get(key, [])[:1] for key in ("first", "last", "name"))
    student = cells.get("student", [])
    if last and not first:
        first = whole  # headed "Name" and "Surname"
    parts = first + last if last else whole or first
    ids = cells.get("id", []) + (student if parts else [])
    ids.sort(key=lambda text: "@" in text)  # the first stands in for a missing student's id
    name = " ".join(parts or student[:1] or ids[:1])
    return Person(name, tuple(ids)) if name and name.lower() not in _NOT_PEOPLE else None

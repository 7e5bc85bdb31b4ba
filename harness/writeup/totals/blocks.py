"""Divides a section into its tables and the text between them."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise

from harness.writeup import labels
from harness.writeup.cell_numbers import as_number, holds_total, numbers_in
from harness.writeup.labels import CountKind
from harness.writeup.layout import DocumentSection, TextCell, TextLine
from reference.assignment import Assignment

_MOST_HEADER_LINES = 4
_LONGEST_BREAK = 4  # lines of footers and running heads inside a table that is split over pages
_LONGEST_HEADING = 20  # words
_NUMBERED_CAPTION = re.compile(r"table ?\d+[.:]", re.IGNORECASE)


@dataclass
class TextTable:
    """Rows of numbers, with the headings and captions that may label them."""

    headers: Sequence[TextLine]
    captions: list[str]  # the nearest first
    rows: list[TextLine] = field(default_factory=list)


def find_tables(
    section: DocumentSection, assignment: Assignment
) -> tuple[list[TextTable], list[TextLine | None]]:
    """The tables, and the other lines with None in each table's place."""
    tables: list[TextTable] = []
    text: list[TextLine | None] = []
    above: list[TextLine] = []  # since the last row
    previous: TextTable | None = None
    captions_follow = None
    for at, line in enumerate(section.lines):
        table = _table_for(line, above, previous, assignment) if _is_row(line) else None
        if table is None:
            above.append(line)
            continue
        if table is not previous:
            if captions_follow is None:
                captions_follow = not any(_NUMBERED_CAPTION.match(one.text) for one in above)
            if captions_follow:
                _take_caption_below(table, section.lines[at:])
            table.captions.append(section.title)
            tables.append(table)
        text += [*(one for one in above if one not in table.headers), None]
        table.rows.append(line)
        above, previous = [], table
    for at, table in enumerate(tables):
        _borrow_depths(table, tables[:at], assignment)
    return tables, [*text, *above]


def _borrow_depths(table: TextTable, earlier: Sequence[TextTable], assignment: Assignment) -> None:
    """A sheet too wide for its page goes on at the same heights on a later one, with no depths."""
    heights = [row.height for row in table.rows]
    if None in heights or any(labels.bare_depth(row.cells[0].text) for row in table.rows):
        return
    for start in reversed(earlier):
        if [row.height for row in start.rows] == heights and _on_new_page(table.rows[0], start):
            if depths_among([row.cells[0].text for row in start.rows], assignment):
                table.rows = [
                    replace(row, cells=(TextCell(left.cells[0].text, -2, -1), *row.cells))
                    for left, row in zip(start.rows, table.rows, strict=True)
                ]
            return


def _table_for(
    row: TextLine, above: Sequence[TextLine], previous: TextTable | None, assignment: Assignment
) -> TextTable | None:
    """The table that a row starts or goes on with. None if it is only a line of text."""
    recent = [*above[-_MOST_HEADER_LINES - 1 : -1], *(_split_like(one, row) for one in above[-1:])]
    headers = _headers(recent, assignment)
    captions = _captions([line for line in above[-8:] if line not in headers], headers)
    if headers:
        repeated = previous and [h.text for h in headers] == [h.text for h in previous.headers]
        if previous and repeated and (_on_new_page(row, previous) or above == headers):
            return TextTable(headers, captions + previous.captions)
        return TextTable(headers, captions)
    if previous and not above and (previous.headers or _starts_with_depth(row)):
        return previous
    if previous and previous.headers and len(above) <= _LONGEST_BREAK and _goes_on(previous, row):
        return TextTable(previous.headers, captions + previous.captions)
    return TextTable((), captions) if _starts_with_depth(row) else None


def _on_new_page(row: TextLine, table: TextTable) -> bool:
    return not row.grid and row.origin != table.rows[-1].origin


def _is_row(line: TextLine) -> bool:
    numbers = [number for cell in line.cells for number in numbers_in(cell.text)]
    values = [number.value for number in numbers]
    if len(line.cells) < 2 or line.wraps or (len(values) == len(line.cells) and is_axis(values)):
        return False
    return any(number.amount > labels.DEEPEST or number.amount % 1 for number in numbers)


def is_axis(values: Sequence[int]) -> bool:
    """Whether these are round numbers in equal steps, or in powers of ten."""
    if len(values) < 3 or any(value % 100 for value in values) or len(set(values)) < len(values):
        return False
    steps = {after - before for before, after in pairwise(values)}
    return len(steps) == 1 or all(after == 10 * before for before, after in pairwise(values))


def _starts_with_depth(row: TextLine) -> bool:
    first, *rest = row.cells
    return labels.bare_depth(first.text) is not None and all(numbers_in(c.text) for c in rest)


def _goes_on(table: TextTable, row: TextLine) -> bool:
    """Whether a row after a break has the shape of those before it."""
    return any(
        len(row.cells) == len(before.cells)
        and all(map(_same_kind, (c.text for c in row.cells), (c.text for c in before.cells)))
        for before in table.rows
    )


def _same_kind(one: str, other: str) -> bool:
    return bool(numbers_in(one)) == bool(numbers_in(other))


def _headers(lines: Sequence[TextLine], assignment: Assignment) -> list[TextLine]:
    """The header lines just above a row. One line, such as "Minimax", may come between."""
    headers: list[TextLine] = []
    for distance, line in enumerate(reversed(lines)):
        if _is_header(line, assignment):
            headers.insert(0, line)
        elif headers or distance:
            break
    return headers


def _is_header(line: TextLine, assignment: Assignment) -> bool:
    texts = [cell.text for cell in line.cells]
    if len(texts) < 2 or line.wraps or _is_row(line):
        return False
    if len(depths_among(texts, assignment)) > 1:
        return True
    if texts[0].endswith(":") or any(_is_setting(text, assignment) for text in texts):
        return False  # a line of output
    if any(len(text.split()) > _LONGEST_HEADING for text in texts[:2]):
        return False
    # Columns that are only numbered, as trials are.
    counting = [labels.bare_depth(text) for text in texts[-2:]] in ([1, 2], [2, 3], [4, 5])
    return counting or any(map(_is_heading, texts[1:]))


def _is_setting(text: str, assignment: Assignment) -> bool:
    setting = re.fullmatch(r"[a-z ]+[:=] ?\d+,?", text, re.I)
    return bool(setting) and not labels.depth_in(text, assignment)


def _is_heading(text: str) -> bool:
    spaced = labels.spaced(text)
    vocabulary = (labels.DEPTH_WORD, labels.TRIAL_WORD, labels.COUNT_WORD)
    return bool(
        (not holds_total(text) or labels.units_of(text))
        and not labels.is_title(text)
        and (
            labels.algorithms_in(text)
            or labels.hinted_algorithm(text)
            or any(word.search(spaced) for word in vocabulary)
            or (text[:1].isalpha() and labels.count_kind(text) is not CountKind.TRIAL)
        )
    )


def depths_among(texts: Sequence[str], assignment: Assignment, name: str = "") -> list[int]:
    """The bare numbers among some headings or down a column, if they are depths and not trials."""
    depths = [depth for text in texts if (depth := labels.bare_depth(text))]
    name = labels.spaced(" ".join([name, *(text for text in texts if not as_number(text))]))
    named, counted = labels.DEPTH_WORD.search(name), labels.TRIAL_WORD.search(name)
    if named and not counted:
        return depths
    if not named and (counted or labels.count_kind(name) is None):
        return []
    distinct = sorted(set(depths))
    unbroken = all(after - before == 1 for before, after in pairwise(distinct))
    if len(distinct) < (1 if named else 3):
        return []
    # Trials are numbered from 1, so a run that starts low must be the very depths asked for.
    return depths if (distinct[0] > 2 and unbroken) or tuple(distinct) == assignment.depths else []


def _split_like(line: TextLine, row: TextLine) -> TextLine:
    """A header that was typed with single spaces, cut at its labels if they match the row."""
    if len(line.cells) != 1 or labels.is_sentence(line.text):
        return line
    [cell] = line.cells
    starts = [match.start() for match, _ in labels.find_algorithms(cell.text)]
    starts += [match.start() for match in labels.DEPTH_WORD.finditer(cell.text)]
    by_label = list(pairwise([*sorted(starts), len(cell.text)]))
    by_word = [match.span() for match in re.finditer(r"[^\s,;]+", cell.text)]
    for spans in (by_word, by_label):
        if len(spans) == len(row.cells) and labels.DEPTH_WORD.match(cell.text):
            return replace(line, cells=tuple(cell.part(*span) for span in spans))
    return line


def _captions(lines: Sequence[TextLine], headers: Sequence[TextLine]) -> list[str]:
    """The headings and the sentence that lead up to a table, the nearest first."""
    captions: list[str] = []
    for line, before in zip(reversed(lines), [*reversed(lines[:-1]), None], strict=False):
        if len(line.cells) > 2 or (holds_total(line.text) and not labels.units_of(line.text)):
            break
        text = f"{before.text} {line.text}" if before and before.wraps else line.text
        if not line.wraps:
            captions += reversed(re.split(r"(?<=[a-z]{2}[.!?]) (?=[A-Z])", text))
    # A heading that lies close above the table may have been taken for part of its first cell.
    corners = [
        corner
        for corner in (header.cells[0].text for header in headers)
        if re.search(r"(?i)\b(depth|trial|run)\W*$", corner) and labels.algorithms_in(corner)
    ]
    return corners + captions[:4]


def _take_caption_below(table: TextTable, lines: Sequence[TextLine]) -> None:
    """Where "Table 1: ..." follows its table, the one above belongs to the table before."""
    below = next((line.text for line in lines if not _is_row(line)), "")
    if _NUMBERED_CAPTION.match(below):
        table.captions = [below, *(c for c in table.captions if not _NUMBERED_CAPTION.match(c))]

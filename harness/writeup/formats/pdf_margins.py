"""Leaves out what a PDF prints round its text: running heads, footers and page numbers."""

import re
from collections.abc import Sequence

from harness.writeup import labels
from harness.writeup.cell_numbers import holds_total
from harness.writeup.formats.pdf_rows import rows_by_position
from harness.writeup.formats.pdf_runs import TextRun, text_of

_APART = 2.2  # ems between a running head and the text
_PAGE_NUMBER = re.compile(r"(?:page )?\d{1,2}(?: ?(?:of|/) ?\d{1,2})?", re.IGNORECASE)
_YEAR = re.compile(r"\b20\d\d\b")


def without_running_heads(pages: Sequence[Sequence[TextRun]]) -> list[list[TextRun]]:
    """Each page's runs, without its head and footer unless they may label its numbers.

    It goes by position, since a head may be drawn at any point and then pass for a table's cell.
    """
    left_out: set[TextRun] = set()
    for edge in (0, -1):
        heads = [row for runs in pages if (row := _margin_row(runs, edge))]
        # A head that changes, such as a sheet's name, may say what the page's numbers are.
        unchanging = len(heads) > 1 and len({text_of(_unnumbered(row)) for row in heads}) == 1
        for row in heads:
            if (unchanging and not _could_head_table(row)) or not _could_be_label(text_of(row)):
                left_out.update(row)
    return [[run for run in runs if run not in left_out] for runs in pages]


def without_page_numbers(rows: Sequence[list[TextRun]]) -> list[list[TextRun]]:
    """A page's rows, without a number that stands alone at its head or foot.

    It goes by arranged rows, since a lone digit may be the end of a wrapped total.
    """
    tops = [row[0].top for row in rows]
    edges = min(tops, default=0), max(tops, default=0)
    return [
        row
        for row in rows
        if not (row[0].top in edges and len(row) == 1 and _PAGE_NUMBER.fullmatch(row[0].text))
    ]


def _margin_row(runs: Sequence[TextRun], edge: int) -> list[TextRun]:
    """The page's first or last row, if it stands apart in the margin and holds no total."""
    if not runs:
        return []
    row = rows_by_position(runs)[edge]
    first = row[0]
    apart = all(run in row or abs(run.top - first.top) >= _APART * first.size for run in runs)
    has_total = any(holds_total(_YEAR.sub("", run.text)) for run in row)
    return row if first.in_margin and apart and not has_total else []


def _unnumbered(row: Sequence[TextRun]) -> list[TextRun]:
    return [run for run in row if not _PAGE_NUMBER.fullmatch(run.text)]


def _could_head_table(row: Sequence[TextRun]) -> bool:
    """A table's headings repeat on each page too, and narrow margins put them where a head is."""
    text = text_of(row)
    several = len(row) > 2 or len(_unnumbered(row)) > 1
    return several and (bool(labels.DEPTH_WORD.search(text)) or not labels.has_unknown_words(text))


def _could_be_label(text: str) -> bool:
    telling = labels.DEPTH_WORD.search(text) or labels.COUNT_WORD.search(text)
    return bool(telling) or labels.is_sentence(text) or not labels.has_unknown_words(text)

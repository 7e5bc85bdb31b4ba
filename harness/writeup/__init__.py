"""Reads a written analysis, and checks its totals against the student's own program.

    reading = read_writeup(submission.documents)  # what the documents say
    report = check_writeup(reading, code_report)  # whether that program could have printed it
    report.verdict  # "agrees", "disagrees", "unchecked", "unreadable" or "absent"

Reading: `reading` sends each document to a separate process (`isolation`, `worker`), which runs
`extraction`. `formats/` or `pictures/` brings the document to the lines of cells in `layout`, and
`totals/`, `trendline/` and `conclusion` search those lines, with the vocabulary in `labels`.

Checking: `check` asks `chance` which totals are possible, and `mismatches` for an innocent cause
of one that is not. `twins` compares students with each other.

`views` gives the review page its pictures of a document.
"""

from harness.writeup.cell_numbers import parse_total
from harness.writeup.check import check_writeup
from harness.writeup.pasted_code import noting_pasted_code
from harness.writeup.reading import read_writeup
from harness.writeup.twins import find_twins
from harness.writeup.views import document_parts, page_count, render_crop, render_page

__all__ = [
    "check_writeup",
    "document_parts",
    "find_twins",
    "noting_pasted_code",
    "page_count",
    "parse_total",
    "read_writeup",
    "render_crop",
    "render_page",
]

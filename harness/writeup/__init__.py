"""Reads a written analysis, and checks its totals against the student's own program."""

from harness.writeup.cell_numbers import parse_total
from harness.writeup.check import check_writeup
from harness.writeup.pasted_code import noting_pasted_code
from harness.writeup.reading import read_writeup
from harness.writeup.twins import find_twins
from harness.writeup.views import (
    document_parts,
    document_text,
    page_count,
    render_crop,
    render_page,
)

__all__ = [
    "check_writeup",
    "document_parts",
    "document_text",
    "find_twins",
    "noting_pasted_code",
    "page_count",
    "parse_total",
    "read_writeup",
    "render_crop",
    "render_page",
]

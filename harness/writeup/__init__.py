"""Reads the totals in a written analysis and checks them against the student's own program."""

from harness.writeup.check import check_writeup
from harness.writeup.numbers import parse_total
from harness.writeup.reading import document_text, page_count, read_writeup, render_page
from harness.writeup.twins import find_twins

__all__ = [
    "check_writeup",
    "document_text",
    "find_twins",
    "page_count",
    "parse_total",
    "read_writeup",
    "render_page",
]

"""What the review page shows of a document. Safe in any thread.

Each function raises InputError for a damaged, locked or huge file.
"""

from harness.intake.records import Document
from harness.writeup.formats.kinds import kind_of
from harness.writeup.isolation import Request, ask_worker
from harness.writeup.parts import DocumentPart
from harness.writeup.records import Crop


def page_count(document: Document) -> int:
    """How many pages `render_page` can draw: 0 for a file that `document_parts` shows instead."""
    kind = kind_of(document)
    if kind == "pdf":
        return ask_worker(Request("count", document), int)
    return 1 if kind == "picture" else 0


def render_page(document: Document, index: int) -> bytes:
    """A page of a PDF, or a picture in any other file, counted from 0, as a PNG."""
    return ask_worker(Request("render", document, index), bytes)


def render_crop(document: Document, crop: Crop) -> bytes:
    """The part of a picture that something was read from, as a PNG."""
    return ask_worker(Request("crop", document, crop=crop), bytes)


def document_parts(document: Document) -> list[DocumentPart]:
    """A Word file, a spreadsheet or a text file: its text, pictures and charts, in order."""
    return ask_worker(Request("parts", document), list[DocumentPart])

"""What the grader and the review page ask of a student's documents. Safe in any thread."""

from collections.abc import Sequence

from harness.errors import InputError
from harness.intake.records import Document
from harness.writeup.findings import Findings
from harness.writeup.formats.kinds import kind_of
from harness.writeup.isolation import Request, ask_worker
from harness.writeup.records import Reading
from harness.writeup.totals.selection import select_totals
from reference.assignment import HANDOUT, Assignment

MOST_DOCUMENTS = 20


def read_writeup(documents: Sequence[Document], assignment: Assignment = HANDOUT) -> Reading:
    """The totals and the conclusion. A file that cannot be read is told of in `problems`."""
    # The analysis comes before its spreadsheets, so that the conclusion is quoted from it.
    readable = sorted(
        (document for document in documents if kind_of(document) != "picture"),
        key=lambda one: (kind_of(one) != "pdf", not one.path.lower().endswith(".docx"), one.path),
    )
    found: dict[str, Findings] = {}
    problems = []
    for document in readable[:MOST_DOCUMENTS]:
        try:
            request = Request("read", document, assignment=assignment)
            found[document.path] = ask_worker(request, Findings)
        except InputError as error:
            problems.append(str(error))
    if len(readable) > MOST_DOCUMENTS:
        problems.append(f"Only the first {MOST_DOCUMENTS} of {len(readable)} documents were read.")
    candidates = [one for findings in found.values() for one in findings.candidates]
    totals = select_totals(candidates, assignment)
    for document in documents if not totals else ():
        findings = found.get(document.path)
        if kind_of(document) == "picture" or (findings and not findings.has_text):
            problems.append(f"{document.path} is a scan or a picture, with no text to read.")
        elif findings:
            problems.append(
                f"No totals labelled with their depth and algorithm were found in {document.path}. "
                "They may be in a picture."
            )
    return Reading(
        files=tuple(document.path for document in documents),
        totals=totals,
        conclusion=next((one.conclusion for one in found.values() if one.conclusion), ()),
        problems=tuple(problems),
    )


def page_count(document: Document) -> int:
    """How many pages `render_page` can draw: 0 for a file that `document_text` shows instead.

    Like those two, it raises InputError for a damaged, locked or huge file.
    """
    kind = kind_of(document)
    return ask_worker(Request("count", document), int) if kind == "pdf" else int(kind == "picture")


def render_page(document: Document, index: int) -> bytes:
    """A page of a PDF, counted from 0, or a picture, as a PNG."""
    return ask_worker(Request("render", document, index), bytes)


def document_text(document: Document) -> str:
    """A Word file, a spreadsheet or a text file as plain text, for a fixed-width font."""
    return ask_worker(Request("text", document), str)

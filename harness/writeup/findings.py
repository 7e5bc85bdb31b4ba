"""Reads one document. Runs in the worker."""

from dataclasses import dataclass, replace

from harness.intake.records import Document
from harness.writeup.conclusion import conclusion_of
from harness.writeup.formats.kinds import kind_of
from harness.writeup.formats.pdf import Arrangement, pdf_lines
from harness.writeup.formats.rows import rows_as_drawn, rows_by_position
from harness.writeup.formats.sections import sections_of
from harness.writeup.layout import Candidate, Section, Standing
from harness.writeup.passages import passages
from harness.writeup.totals.blocks import find_tables
from harness.writeup.totals.prose import read_prose
from harness.writeup.totals.selection import select_totals
from harness.writeup.totals.tables import read_table
from reference.assignment import Assignment


@dataclass(frozen=True)
class Findings:
    """What one document says."""

    candidates: tuple[Candidate, ...] = ()
    conclusion: tuple[str, ...] = ()
    has_text: bool = False


def findings_in(document: Document, assignment: Assignment) -> Findings:
    """Raises InputError with the rest of a sentence that starts with the file's name."""
    if kind_of(document) != "pdf":
        return _findings(sections_of(document), assignment)
    from harness.writeup.formats import pdfium

    pages = pdfium.glyphs_by_page(pdfium.open_pdf(document.data))

    def read(arrange: Arrangement) -> Findings:
        lines = pdf_lines(pages, document.path, arrange, assignment)
        return _findings([Section(tuple(lines))], assignment)

    as_drawn = read(rows_as_drawn)
    if select_totals(as_drawn.candidates, assignment):
        return as_drawn
    # Going by position mixes up whatever lies side by side, so only sure labels count.
    sure = [
        candidate
        for candidate in read(rows_by_position).candidates
        if not candidate.inferred and candidate.standing < Standing.MENTION
    ]
    return replace(as_drawn, candidates=(*as_drawn.candidates, *sure))


def _findings(sections: list[Section], assignment: Assignment) -> Findings:
    candidates: list[Candidate] = []
    conclusion: tuple[str, ...] = ()
    for section in sections:
        tables, lines = find_tables(section, assignment)
        text = list(passages(lines))
        candidates += [candidate for table in tables for candidate in read_table(table, assignment)]
        candidates += read_prose(text, section.title, assignment)
        conclusion = conclusion_of(text) or conclusion
    return Findings(tuple(candidates), conclusion, any(section.lines for section in sections))

"""Finds the totals, equations and conclusion in one document. Runs in the worker."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from harness.intake.files.pasted import shows_code
from harness.intake.records import Document
from harness.writeup.conclusion import conclusion_of
from harness.writeup.formats.kinds import kind_of
from harness.writeup.formats.pdf import Arrangement, page_texts, pdf_figures, pdf_lines
from harness.writeup.formats.pdf_rows import rows_as_drawn, rows_by_position
from harness.writeup.formats.sections import figures_of, sections_of
from harness.writeup.labels import CountKind
from harness.writeup.layout import DocumentSection, text_lines
from harness.writeup.passages import passages
from harness.writeup.pictures.lines import picture_lines
from harness.writeup.pictures.records import PictureText
from harness.writeup.records import Crop, Equation
from harness.writeup.totals.blocks import find_tables
from harness.writeup.totals.prose import read_prose
from harness.writeup.totals.records import LabelledTotal
from harness.writeup.totals.selection import select_totals
from harness.writeup.totals.tables import read_table
from harness.writeup.totals.unlabelled import UnlabelledCount, counts_in
from harness.writeup.trendline.equations import find_equations
from reference.assignment import Assignment

RecognisedPictures = Mapping[int, PictureText]  # by each picture's number in its document


@dataclass(frozen=True)
class Extract:
    """What one document says."""

    labelled: tuple[LabelledTotal, ...] = ()
    counts: tuple[UnlabelledCount, ...] = ()  # every number that could be a total, labelled or not
    conclusion: tuple[str, ...] = ()
    equations: tuple[Equation, ...] = ()  # in its text and its charts, and not in its pictures
    pictures: tuple[tuple[int, str], ...] = ()  # the number and the origin of each
    has_text: bool = False
    has_code: bool = False


def extract(
    document: Document, assignment: Assignment, seen: RecognisedPictures | None = None
) -> Extract:
    """What a document says. With `seen`, the text of those pictures is read where each stands.

    Raises InputError with the rest of a sentence that starts with the file's name.
    """
    if kind_of(document) == "pdf":
        return _in_pdf(document, assignment, seen or {})
    sections = sections_of(document)
    texts = [(line.origin, line.text) for section in sections for line in section.lines]
    return _in_document(document, sections, texts, assignment, seen or {})


def _in_pdf(document: Document, assignment: Assignment, seen: RecognisedPictures) -> Extract:
    from harness.writeup.formats import pdfium

    pdf = pdfium.open_pdf(document.data)
    pages, regions = pdfium.glyphs_by_page(pdf), pdfium.picture_regions(pdf)
    texts = page_texts(pages, document.path)

    def read(arrange: Arrangement) -> Extract:
        lines = pdf_lines(pages, document.path, arrange, assignment)
        section = DocumentSection(tuple(lines), figures=pdf_figures(regions, lines, document.path))
        return _in_document(document, [section], texts, assignment, seen)

    as_drawn = read(rows_as_drawn)
    if select_totals(as_drawn.labelled, assignment):
        return as_drawn
    # Going by position mixes up whatever lies side by side, so only sure labels count.
    sure = [
        one
        for one in read(rows_by_position).labelled
        if not one.inferred and one.kind < CountKind.MENTION
    ]
    return replace(as_drawn, labelled=(*as_drawn.labelled, *sure))


def _in_document(
    document: Document,
    sections: Sequence[DocumentSection],
    texts: Sequence[tuple[str, str]],
    assignment: Assignment,
    seen: RecognisedPictures,
) -> Extract:
    """`texts` is all of the text, with the origin of each piece."""
    figures = figures_of(sections)
    in_charts = [
        Equation(trend.equation, f"{figure.origin}, chart")
        for figure in figures
        for series in (figure.graph.series if figure.graph else ())
        for trend in series.trends
        if trend.equation
    ]
    in_text = [Equation(found, origin) for origin, text in texts for found in find_equations(text)]
    return replace(
        _from_sections(list(_with_pictures(sections, seen, document.path)), assignment),
        equations=(*in_charts, *in_text),
        pictures=tuple((n, one.origin) for n, one in enumerate(figures) if one.can_be_opened),
        has_text=bool(texts),
        has_code=shows_code("\n".join(text for _, text in texts)),
    )


def _with_pictures(
    sections: Sequence[DocumentSection], seen: RecognisedPictures, path: str
) -> Iterator[DocumentSection]:
    first = 0
    for section in sections:
        lines = list(section.lines)
        # From the last figure up, so that adding lines does not move those still to come.
        numbered = sorted(enumerate(section.figures, first), key=lambda pair: pair[1].at)
        for number, figure in reversed(numbered):
            if number in seen:
                lines[figure.at : figure.at] = [
                    *text_lines(figure.caption, figure.origin),
                    *picture_lines(seen[number], f"{figure.origin}, picture", Crop(path, number)),
                ]
        first += len(section.figures)
        yield replace(section, lines=tuple(lines))


def _from_sections(sections: Sequence[DocumentSection], assignment: Assignment) -> Extract:
    labelled: list[LabelledTotal] = []
    counts: list[UnlabelledCount] = []
    conclusion: tuple[str, ...] = ()
    for section in sections:
        tables, lines = find_tables(section, assignment)
        text = list(passages(lines))
        labelled += [one for table in tables for one in read_table(table, assignment)]
        labelled += read_prose(text, section.title, assignment)
        counts += counts_in(tables, text)
        conclusion = conclusion_of(text) or conclusion
    return Extract(tuple(labelled), tuple(counts), conclusion)

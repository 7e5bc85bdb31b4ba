"""A PDF's text as lines of cells."""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise, zip_longest

from harness.writeup import labels
from harness.writeup.cell_numbers import holds_total, numbers_in
from harness.writeup.formats.pdf_charts import without_charts
from harness.writeup.formats.pdf_margins import without_page_numbers, without_running_heads
from harness.writeup.formats.pdf_regions import Region
from harness.writeup.formats.pdf_runs import Glyph, TextRun, runs_of, text_of
from harness.writeup.layout import Figure, TextCell, TextLine, split_numbers, typed_cells
from reference.assignment import Assignment

_NEXT_LINE = 2.8  # ems, with double spacing
_LONG_LINE = 12  # words
_UNFINISHED = re.compile(r"(?:[,=]| and| at| of| was| to)$")
_TYPED_COMMAND = re.compile(r".*[>$%] ?javac? ")  # after a prompt, which starts a line
_SECTION_NUMBER = re.compile(r"\d(?:\.\d){0,2}\.?")
_CAPTION = re.compile(r"(?:fig(?:ure|\.)|screenshot|picture|image) ?\d", re.IGNORECASE)
_CAPTION_GAP = 30  # points

Arrangement = Callable[[Sequence[TextRun]], list[list[TextRun]]]


def pdf_lines(
    pages: Sequence[Sequence[Glyph]], path: str, arrange: Arrangement, assignment: Assignment
) -> list[TextLine]:
    """The lines of all the pages. `arrange` puts the runs of one page into rows."""
    drawn = [[run for run in runs_of(glyphs) if run.text] for glyphs in pages]
    rows: list[list[TextRun]] = []
    page_numbers: list[int] = []
    for number, runs in enumerate(without_running_heads(drawn), 1):
        on_page = arrange(_without_heading_numbers(without_charts(runs, assignment)))
        rows += without_page_numbers(on_page)
        page_numbers += [number] * (len(rows) - len(page_numbers))
    lines = []
    for row, number, wraps in zip(rows, page_numbers, _wrapping(rows, page_numbers), strict=True):
        cells = [
            cell for run in row for cell in typed_cells(TextCell(run.text, run.left, run.right))
        ]
        if cells:
            parted = tuple(cells) if wraps else split_numbers(cells)
            origin = f"{path}, page {number}"
            lines.append(
                TextLine(parted, origin, wraps=wraps, page=number, height=round(row[0].top))
            )
    return lines


def page_texts(pages: Sequence[Sequence[Glyph]], path: str) -> list[tuple[str, str]]:
    """The origin and the whole text of each page that has any, with that of its charts."""
    texts = []
    for number, glyphs in enumerate(pages, 1):
        runs = list(runs_of(glyphs))
        if runs:
            pairs = zip_longest(runs, runs[1:])
            text = "".join(run.text + _space_between(run, following) for run, following in pairs)
            texts.append((f"{path}, page {number}", text))
    return texts


def _space_between(run: TextRun, following: TextRun | None) -> str:
    is_near = following and -run.size < following.left - run.right < 2 * run.size
    if following and is_near and run.is_level_with(following):
        return " "
    return "\n" if labels.is_sentence(run.text) else "\n\n"


def pdf_figures(
    regions: Sequence[Region], lines: Sequence[TextLine], path: str
) -> tuple[Figure, ...]:
    """Each picture, with its place among the lines and its caption."""
    return tuple(_figure(region, lines, f"{path}, page {region.page + 1}") for region in regions)


def _figure(region: Region, lines: Sequence[TextLine], origin: str) -> Figure:
    """It stands before the first line below its head. A line's height is measured downwards."""
    page, extent = region.page + 1, TextCell("", region.left, region.right)
    places = [(line.page or 0, line.height or 0) for line in lines]
    at = next((n for n, place in enumerate(places) if place > (page, -region.top)), len(lines))

    def label(line: int, edge: float) -> str:
        if not (0 <= line < len(lines) and places[line][0] == page):
            return ""
        is_near = abs(places[line][1] + edge) < _CAPTION_GAP
        return " ".join(c.text for c in lines[line].cells if is_near and c.overlaps(extent))

    above, below = label(at - 1, region.top), label(at, region.bottom)
    if _CAPTION.match(below):
        return Figure(at, origin, caption=below)
    # Pictures side by side share the line above them, and each has its part of it.
    return Figure(at, origin, caption="" if at and above == lines[at - 1].text else above)


def _without_heading_numbers(runs: Sequence[TextRun]) -> list[TextRun]:
    """Leaves out the number of a heading such as "2  Results", lest it pass for a cell."""
    return [run for at, run in enumerate(runs) if not _is_heading_number(runs, at)]


def _is_heading_number(runs: Sequence[TextRun], at: int) -> bool:
    run = runs[at]
    if not _SECTION_NUMBER.fullmatch(run.text):
        return False
    row = [other for other in runs[max(at - 1, 0) : at + 3] if other.is_level_with(run)]
    if len(row) != 2:
        return False
    title = row[1]
    is_close = title.left - run.right < 1.5 * run.size
    return is_close and title.text[0].isalpha() and not holds_total(title.text)


def _is_unbroken(row: Sequence[TextRun]) -> bool:
    """Whether its gaps could be the stretched spaces of justified text."""
    if len(row) > 1 and all(numbers_in(run.text) for run in row):
        return False
    return all(after.left - run.right < 1.2 * run.size for run, after in pairwise(row))


def _wrapping(rows: Sequence[Sequence[TextRun]], page_numbers: Sequence[int]) -> Iterator[bool]:
    """For each row, whether it is a line of a paragraph that goes on."""
    shapes = [re.sub(r"[\d,.' ]+", "0", text_of(row)) for row in rows]
    margin = 0.0  # where the paragraph's lines end
    for at, row in enumerate(rows):
        is_output = shapes[max(at - 1, 0) : at + 2].count(shapes[at]) > 1
        is_prose = margin > 0 or _starts_paragraph(row)
        wraps = is_prose and not is_output and (_is_unbroken(row) or len(row) == 2)
        if wraps and at + 1 < len(rows):
            same_page = page_numbers[at] == page_numbers[at + 1]
            wraps = _goes_on_in(row, rows[at + 1], margin, same_page=same_page)
        margin = max(margin, row[-1].right) if wraps else 0.0
        yield wraps


def _starts_paragraph(row: Sequence[TextRun]) -> bool:
    text = text_of(row)
    lists_totals = len(row) == 1 and len(text.split()) >= _LONG_LINE and text.count(", ") > 1
    return lists_totals or labels.is_sentence(text) or bool(_UNFINISHED.search(text))


def _goes_on_in(
    row: Sequence[TextRun], following: Sequence[TextRun], margin: float, *, same_page: bool
) -> bool:
    """Whether the next row is the next line of the same paragraph."""
    text, last, below = text_of(row), row[-1], following[0]
    if same_page and not 0 < below.top - last.bottom < _NEXT_LINE * last.size:
        return False
    if abs(below.size - last.size) >= 0.15 * last.size or _TYPED_COMMAND.match(text_of(following)):
        return False
    if len(following) > 1 and (text.endswith((".", ":")) or not _is_unbroken(following)):
        return False  # a table starts
    next_word = below.size * (len(below.text.partition(" ")[0]) * 0.6 + 2)
    is_full = last.right + next_word > max(margin, following[-1].right)
    return is_full or text.endswith(",")

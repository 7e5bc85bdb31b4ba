"""A PDF's text as lines of cells."""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise

from harness.writeup import labels
from harness.writeup.cell_numbers import holds_total, numbers_in
from harness.writeup.formats.charts import without_charts
from harness.writeup.formats.furniture import without_page_numbers, without_running_heads
from harness.writeup.formats.regions import Region
from harness.writeup.formats.runs import Glyph, Run, runs_of
from harness.writeup.layout import Cell, Figure, Line, split_numbers, typed_cells
from reference.assignment import Assignment

_NEXT_LINE = 2.8  # ems, with double spacing
_LONG_LINE = 12  # words
_UNFINISHED = re.compile(r"(?:[,=]| and| at| of| was| to)$")
_TYPED_COMMAND = re.compile(r".*[>$%] ?javac? ")  # after a prompt, which starts a line
_SECTION_NUMBER = re.compile(r"\d(?:\.\d){0,2}\.?")
_CAPTION = re.compile(r"(?:fig(?:ure|\.)|screenshot|picture|image) ?\d", re.IGNORECASE)
_CAPTION_GAP = 30  # points

Arrangement = Callable[[Sequence[Run]], list[list[Run]]]


def pdf_lines(
    pages: Sequence[Sequence[Glyph]], path: str, arrange: Arrangement, assignment: Assignment
) -> list[Line]:
    drawn = [[run for run in runs_of(glyphs) if run.text] for glyphs in pages]
    rows: list[list[Run]] = []
    page_numbers: list[int] = []
    for number, runs in enumerate(without_running_heads(drawn), 1):
        on_page = arrange(_with_headings_joined(without_charts(runs, assignment)))
        rows += without_page_numbers(on_page)
        page_numbers += [number] * (len(rows) - len(page_numbers))
    lines = []
    for row, number, wraps in zip(rows, page_numbers, _wrapping(rows, page_numbers), strict=True):
        cells = [cell for run in row for cell in typed_cells(Cell(run.text, run.left, run.right))]
        if cells:
            parted = tuple(cells) if wraps else split_numbers(cells)
            origin = f"{path}, page {number}"
            lines.append(Line(parted, origin, wraps=wraps, page=number, height=round(row[0].top)))
    return lines


def page_texts(pages: Sequence[Sequence[Glyph]], path: str) -> list[tuple[str, str]]:
    """The origin and the whole text of each page that has any, with that of its charts."""
    texts = []
    for number, glyphs in enumerate(pages, 1):
        text = ""
        for run, following in pairwise([*runs_of(glyphs), None]):
            assert run
            joint = "\n" if labels.is_sentence(run.text) else "\n\n"
            is_near = following and -run.size < following.left - run.right < 2 * run.size
            text += run.text + (
                " " if following and is_near and run.is_level_with(following) else joint
            )
        texts += [(f"{path}, page {number}", text)] if text else []
    return texts


def pdf_figures(regions: Sequence[Region], lines: Sequence[Line], path: str) -> tuple[Figure, ...]:
    return tuple(_figure(region, lines, f"{path}, page {region.page + 1}") for region in regions)


def _figure(region: Region, lines: Sequence[Line], origin: str) -> Figure:
    """It stands before the first line below its head. A line's height is measured downwards."""
    page, extent = region.page + 1, Cell("", region.left, region.right)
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


def _text(row: Sequence[Run]) -> str:
    return " ".join(run.text for run in row)


def _with_headings_joined(runs: Sequence[Run]) -> list[Run]:
    """Leaves out the number of a heading such as "2  Results", lest it pass for a cell."""
    return [
        run
        for at, run in enumerate(runs)
        if not (
            _SECTION_NUMBER.fullmatch(run.text)
            and len(level := [o for o in runs[max(at - 1, 0) : at + 3] if o.is_level_with(run)])
            == 2
            and level[1].text[0].isalpha()
            and level[1].left - run.right < 1.5 * run.size
            and not holds_total(level[1].text)
        )
    ]


def _is_unbroken(row: Sequence[Run]) -> bool:
    """Whether its gaps could be the stretched spaces of justified text."""
    if len(row) > 1 and all(numbers_in(run.text) for run in row):
        return False
    return all(after.left - run.right < 1.2 * run.size for run, after in pairwise(row))


def _wrapping(rows: Sequence[Sequence[Run]], page_numbers: Sequence[int]) -> Iterator[bool]:
    """For each row, whether it is a line of a paragraph that goes on."""
    shapes = [re.sub(r"[\d,.' ]+", "0", _text(row)) for row in rows]
    margin = 0.0  # where the paragraph's lines end
    for at, row in enumerate(rows):
        text, last = _text(row), row[-1]
        is_output = shapes[max(at - 1, 0) : at + 2].count(shapes[at]) > 1
        is_prose = margin > 0 or labels.is_sentence(text) or bool(_UNFINISHED.search(text))
        # A line that lists totals wraps like any other.
        is_prose |= len(row) == 1 and len(text.split()) >= _LONG_LINE and text.count(", ") > 1
        wraps = is_prose and not is_output and (_is_unbroken(row) or len(row) == 2)
        if at + 1 < len(rows):
            below = rows[at + 1][0]
            word = below.size * (len(below.text.partition(" ")[0]) * 0.6 + 2)
            if page_numbers[at] == page_numbers[at + 1]:
                wraps &= 0 < below.top - last.bottom < _NEXT_LINE * last.size
            wraps &= not _TYPED_COMMAND.match(_text(rows[at + 1]))
            ended = text.endswith((".", ":"))
            wraps &= len(rows[at + 1]) == 1 or (_is_unbroken(rows[at + 1]) and not ended)
            wraps &= abs(below.size - last.size) < 0.15 * last.size
            wraps &= last.right + word > max(margin, rows[at + 1][-1].right) or text.endswith(",")
        margin = max(margin, last.right) if wraps else 0.0
        yield wraps

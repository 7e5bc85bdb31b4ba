"""Makes a table of totals that have no labels, from their order alone, for the teacher to confirm.

Desmos has no column for the depth, and the starter program does not print it.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby, pairwise

from harness.writeup import labels
from harness.writeup.cell_numbers import numbers_in
from harness.writeup.layout import TextLine
from harness.writeup.passages import Passage, is_code
from harness.writeup.records import Crop, Total
from harness.writeup.totals.blocks import TextTable
from harness.writeup.totals.counts import find_counts
from reference.assignment import Assignment
from reference.variants import ALGORITHMS

_LEAST_SAVING = 1.25
_DIP = 0.9  # a deeper search may make this share of the moves, by chance
_MOST_COUNTS = 200
_PARAMETER = re.compile(r"\b[abcm] ?=")  # of a trendline


@dataclass(frozen=True)
class UnlabelledCount:
    """A number that could be a total."""

    value: int
    step: int
    text: str
    origin: str
    quote: str  # its line or its sentence
    crop: Crop | None
    in_sentence: bool = False
    column: int = 0  # among the totals in its row of a table


def counts_in(tables: Sequence[TextTable], text: Sequence[Passage | None]) -> list[UnlabelledCount]:
    """Every number that could be a total: those in the tables, then the others, in order."""
    counts = [count for table in tables for row in table.rows for count in _in_row(row)]
    counts += [count for passage in text if passage for count in _in_passage(passage)]
    return counts[:_MOST_COUNTS]


def _in_row(row: TextLine) -> Iterator[UnlabelledCount]:
    texts = [cell.text for cell in row.cells if not _PARAMETER.search(cell.text)]
    numbers = [number for text in texts for number in numbers_in(text) if number.could_be_total]
    quote = " | ".join(cell.text for cell in row.cells)
    for column, n in enumerate(numbers):
        yield UnlabelledCount(n.value, n.step, n.text, row.origin, quote, row.crop, column=column)


def _in_passage(passage: Passage) -> Iterator[UnlabelledCount]:
    if is_code(passage.text) or _PARAMETER.search(passage.text):
        return
    source = passage.origin, passage.text, passage.crop
    in_sentence = labels.is_sentence(passage.text)
    for phrase, _ in find_counts(passage.text, ()):
        [number] = phrase.items
        yield UnlabelledCount(number.value, number.step, number.text, *source, in_sentence)


def table_by_order(counts: Sequence[UnlabelledCount], assignment: Assignment) -> tuple[Total, ...]:
    """A total for each algorithm and depth, if the counts make one table. Otherwise none.

    Only two facts are used: pruning saves moves, and a deeper search makes more of them.
    """
    depths = assignment.depths
    for group in _groups(counts):
        if len(group) == 2 * len(depths) and (columns := _columns(group)):
            return tuple(
                Total(name, depth, c.value, c.step, c.text, c.origin, c.quote, c.crop)
                for name, column in zip(ALGORITHMS, columns, strict=True)
                for depth, c in zip(depths, column, strict=True)
            )
    return ()


def _groups(counts: Sequence[UnlabelledCount]) -> Iterator[Sequence[UnlabelledCount]]:
    """Ways to leave out the numbers that only restate the totals or are worked out from them."""
    listed = [one for one in counts if not one.in_sentence]
    by_picture = [list(group) for _, group in groupby(listed, key=lambda one: one.crop)]
    for group in (listed, *by_picture, counts):
        exact = [one for one in group if one.step == 1 and one.value % 1000]
        first_seen = {one.value: one for one in reversed(exact)}
        yield group
        yield [one for one in exact if first_seen[one.value] is one]
        yield [one for one in exact if one.column < 2]


def _columns(counts: Sequence[UnlabelledCount]) -> list[list[UnlabelledCount]] | None:
    """Minimax's and alpha-beta's, from the shallowest. They may alternate, or follow in turn."""
    half = len(counts) // 2
    for split in ((counts[::2], counts[1::2]), (counts[:half], counts[half:])):
        rising = [list(one if one[0].value < one[-1].value else reversed(one)) for one in split]
        minimax, alphabeta = sorted(rising, key=lambda column: -column[-1].value)
        saves = all(
            m.value > _LEAST_SAVING * a.value for m, a in zip(minimax, alphabeta, strict=True)
        )
        if saves and all(b.value > _DIP * a.value for one in rising for a, b in pairwise(one)):
            return [minimax, alphabeta]
    return None

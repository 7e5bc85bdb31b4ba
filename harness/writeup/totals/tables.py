"""Reads the totals in a table from the labels of their row, their column and the table."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import pairwise
from statistics import median

from harness.numbers import WrittenNumber, trailing_zeros_step
from harness.writeup import labels
from harness.writeup.cell_numbers import in_units, numbers_in
from harness.writeup.labels import CountKind
from harness.writeup.records import Total
from harness.writeup.totals.blocks import TextTable, depths_among, is_axis
from harness.writeup.totals.columns import TableColumn, line_up
from harness.writeup.totals.records import LabelledTotal
from reference.assignment import Assignment
from reference.variants import ALGORITHMS, Algorithm

_MOST_COLUMNS, _MOST_ROWS = 60, 400  # a larger table is a log of single games
_FEWEST_ROUNDED = 4
_LEAST_SAVING, _MOST_SAVING = 1.5, 60  # beyond these, the smaller column may be a trial or a time
_YES_OR_NO = {"yes": "on", "y": "on", "true": "on", "on": "on", "✓": "on"}
_YES_OR_NO |= {"no": "off", "n": "off", "false": "off", "off": "off", "none": "off", "✗": "off"}
_NAMES_ALGORITHM = labels.words(r"algorithm|algo?|method|mode|version|type|search")
_TIMES = labels.words(r"(run)?times?|timings?|ms|(milli|nano)?seconds")
_OTHER_TABLE = labels.words(
    r"predict\w*|expected|theoretical|deviations?|residuals|opening|first\smove|empty\sboard"
)
_UNITS_NOTE = re.compile(r"\bin \w+|\(.*\)", re.IGNORECASE)
_SUM = re.compile("totals?:?", re.IGNORECASE)
_PRUNED_AWAY = labels.words(r"(?:moves|nodes|branches|amount|number)\spruned|cut-?offs")


@dataclass(frozen=True)
class _CellTotal:
    labelled: LabelledTotal
    doubt: int  # from `_doubt`


def read_table(table: TextTable, assignment: Assignment) -> list[LabelledTotal]:
    """Each total in a table whose algorithm and depth can be told."""
    width = max(len(line.cells) for line in (*table.headers, *table.rows))
    if width > _MOST_COLUMNS or len(table.rows) > _MOST_ROWS:
        return []
    reader = _TableReader(table, assignment)
    entries = list(reader.entries()) or list(reader.entries_by_size())
    kept: list[LabelledTotal] = []
    for algorithm in ALGORITHMS:
        for kind in CountKind:
            rivals = [
                entry
                for entry in entries
                if (entry.labelled.total.algorithm, entry.labelled.kind) == (algorithm, kind)
            ]
            # Beside "Alpha-beta", a column headed "Pruned" or "Alpha-beta, sorted" is no trial.
            least = min((entry.doubt for entry in rivals), default=0)
            kept += [entry.labelled for entry in rivals if entry.doubt == least]
    return _with_shared_rounding(kept)


def _with_shared_rounding(found: list[LabelledTotal]) -> list[LabelledTotal]:
    """Zeros that end every total of a table are rounding."""
    if len(found) < _FEWEST_ROUNDED:
        return found
    step = min(trailing_zeros_step(one.total.value) for one in found)
    return [replace(one, total=replace(one.total, step=max(step, one.total.step))) for one in found]


class _TableReader:
    """Labels each cell. A cell's "own" labels are its headings and the words in its row."""

    def __init__(self, table: TextTable, assignment: Assignment) -> None:
        self.table, self.assignment = table, assignment
        self.columns = line_up(table.headers, table.rows)
        # Beside W and L, or beside a column that says "Depth" in full, D is for draws.
        headings = [heading.lower() for column in self.columns for heading in column.headings]
        if "w" in headings or any("depth" in heading for heading in headings):
            for column in self.columns:
                column.headings = ["draws" if h in ("D", "d") else h for h in column.headings]
        depths_down = [_depths_down(column, assignment) for column in self.columns]
        self.heading_depths = {
            cell.text: labels.bare_depth(cell.text)
            for header in table.headers
            if (run := depths_among([cell.text for cell in header.cells], assignment))
            for cell in header.cells
            if not any(min(run) < min(down, default=0) for down in depths_down)
        }
        lines = (*table.headers, *table.rows)
        trials = sum(bool(labels.TRIAL_WORD.match(c.text)) for line in lines for c in line.cells)
        self.sums_trials = trials > 1  # "Total" beside "Run 1" and "Run 2" is their sum
        self.logs_games = any(re.fullmatch(r"game( ?#| no\.?| number)?", h) for h in headings)
        # "Moves, in thousands" gives the units, but "it saves thousands of moves" does not.
        self.units = labels.units_of(" ".join(_UNITS_NOTE.findall(" ".join(table.captions[:2]))))
        # Under "Depth | 5 | 6 | ...", the first column counts the trials.
        across = any(self.heading_depths.values())
        self.depth_columns = [at for at, down in enumerate(depths_down) if down and not across]

    def entries_by_size(self) -> Iterator[_CellTotal]:
        """Of just two columns of totals under unknown names, minimax's is much the larger."""
        sizes = {
            at: median(column.values)
            for at, column in enumerate(self.columns)
            if column.headings and not labels.algorithms_in(" ".join(column.headings))
            if column.holds_totals and column.values
            if self._count_kind(column.headings) is CountKind.TRIAL
        }
        if len(sizes) == 2:
            larger, smaller = sorted(sizes, key=lambda at: -sizes[at])
            if _LEAST_SAVING < sizes[larger] / (sizes[smaller] or 1) < _MOST_SAVING:
                yield from self.entries({larger: "minimax", smaller: "alphabeta"})

    def entries(self, guesses: Mapping[int, Algorithm] = {}) -> Iterator[_CellTotal]:
        """`guesses` gives the algorithm of columns that do not name it."""
        for at, column in enumerate(self.columns):
            if not column.headings and is_axis(column.values):
                continue
            for row, cell in column.cells.items():
                for number in numbers_in(cell.text):
                    if entry := self._entry(row, at, number, guesses.get(at)):
                        yield entry

    def _entry(
        self, row: int, at: int, number: WrittenNumber, guess: Algorithm | None
    ) -> _CellTotal | None:
        column = self.columns[at]
        beside = self._row_labels(row, at)
        headings = column.headings
        if column.cells[row].text.endswith(")"):  # as in "Alpha-beta (% of minimax)"
            headings = [re.sub(r"\(.*\)$", "", heading) for heading in headings]
        own = [*headings, *beside]
        number = in_units(number, labels.units_of(" ".join(own)) or self.units)
        if not number.could_be_total:
            return None
        named = _named(headings, beside)
        algorithm = named or guess or self._caption_algorithm(own)
        depth = self._depth(row, at, own)
        kind = self._count_kind(own)
        if algorithm is None or depth is None or kind is None:
            return None
        line = self.table.rows[row]
        origin = line.origin + column.cells[row].address
        quote = f"{' '.join(reversed(own))}: {number.text}" if guess else ""
        total = Total(
            algorithm, depth, number.value, number.step, number.text, origin, quote, line.crop
        )
        return _CellTotal(
            LabelledTotal(total, kind, inferred=column.borrowed or not named, in_table=True),
            _doubt(own),
        )

    def _row_labels(self, row: int, at: int) -> list[str]:
        """The words that label a row, the nearest first. A merged cell holds for the rows below."""
        found = []
        for other in [*reversed(range(at)), *range(at + 1, len(self.columns))]:
            column = self.columns[other]
            heading = " ".join(column.headings[:1])
            may_be_merged = other == 0 or bool(_NAMES_ALGORITHM.search(heading))
            text = _text_at(column, row, merged=may_be_merged)
            if text.lower() in _YES_OR_NO and labels.algorithms_in(heading) == {"alphabeta"}:
                found.append(f"pruning {_YES_OR_NO[text.lower()]}")
            elif re.search(r"[^\W\d]{2}|^[^\W\d]", text) and not column.holds_totals:
                before_totals = not any(one.holds_totals for one in self.columns[:other])
                if (other < at and before_totals) or _NAMES_ALGORITHM.fullmatch(heading):
                    found.append(text)
                elif other == at - 1 and not column.headings:  # a second table, alongside
                    return [text]
        return found

    def _depth(self, row: int, at: int, own: Sequence[str]) -> int | None:
        depth_in = partial(labels.depth_in, assignment=self.assignment)
        on_left = [other for other in self.depth_columns if other < at]
        if self.depth_columns:
            other = on_left[-1] if on_left else self.depth_columns[0]
            column = self.columns[other]
            if row not in column.cells and not self._continues_depth(row, other):
                return None
            text = _text_at(column, row, merged=True)
            return labels.bare_depth(text) or depth_in(text) or depth_in(f"d {text}")
        depths = [depth_in(label) or self.heading_depths.get(label) for label in own]
        depths += [depth_in(caption) for caption in self.table.captions[:2]]
        return next(filter(None, depths), None)

    def _continues_depth(self, row: int, depth_column: int) -> bool:
        """Whether a row with no depth is a further trial, and not a sum under the table."""
        rows_with_depth = self.columns[depth_column].cells.keys()
        gaps = {other for other in range(max(rows_with_depth)) if other not in rows_with_depth}
        if self.table.rows[row].crop:  # there, a depth may just not have been recognised
            starts = [*sorted(rows_with_depth), len(self.table.rows)]
            if len({after - before for before, after in pairwise(starts)}) > 1:
                return False
        # A depth that stands in the middle of its rows does not show where they start.
        return 0 not in gaps and (bool(gaps) or len(rows_with_depth) == 1)

    def _count_kind(self, own: Sequence[str]) -> CountKind | None:
        kinds = [labels.count_kind(label) for label in own]
        if None in kinds or (self.sums_trials and any(map(_SUM.fullmatch, own))):
            return None
        caption = self.table.captions[0]
        if not labels.is_sentence(caption):
            counts_moves = labels.COUNT_WORD.search(" ".join([*own, caption]))
            if _OTHER_TABLE.search(caption) or (_TIMES.search(caption) and not counts_moves):
                return None
            if labels.count_kind(caption) is CountKind.DERIVED:
                return CountKind.DERIVED
        kinds.append(CountKind.DERIVED if self.logs_games else CountKind.TRIAL)
        return max(one for one in kinds if one is not None)

    def _caption_algorithm(self, own: Sequence[str]) -> Algorithm | None:
        if any(labels.algorithms_in(label) for label in own):
            return None  # they disagree
        if any(
            labels.has_unknown_words(x) and labels.count_kind(x) is CountKind.TRIAL for x in own
        ):
            return None
        for caption in self.table.captions:
            if named := labels.algorithms_in(caption):
                return named.pop() if len(named) == 1 and not labels.is_title(caption) else None
            if hinted := labels.hinted_algorithm(caption):
                return hinted
        return None


def _depths_down(column: TableColumn, assignment: Assignment) -> list[int]:
    texts = [cell.text for cell in column.cells.values()]
    if column.holds_totals:
        return []
    if labelled := [depth for text in texts if (depth := labels.depth_in(text, assignment))]:
        return labelled
    heading = " ".join(column.headings[:1])
    if labels.depth_in(heading, assignment) or labels.bare_depth(heading):
        return []
    first_words = [text.split()[0] for text in texts if text[0].isdigit()]
    return depths_among(first_words, assignment, heading)


def _text_at(column: TableColumn, row: int, *, merged: bool) -> str:
    rows = range(row, -1, -1) if merged else (row,)
    return next((column.cells[at].text for at in rows if at in column.cells), "")


def _named(headings: Sequence[str], beside: Sequence[str]) -> Algorithm | None:
    """The algorithm that a cell's own labels agree on."""
    named: set[Algorithm] = set()
    for side in (headings, beside):
        for count in range(1, len(side) + 1):
            # "Without" over "pruning" is one heading, but "Minimax" over "No pruning" is two.
            if found := labels.algorithms_in(" ".join(reversed(side[:count]))):
                joined = labels.algorithms_in(" ".join(reversed(side[: count + 1])))
                named |= joined if len(joined) == 1 else found
                break
    hints = [*map(labels.hinted_algorithm, (*headings[:1], *beside[:1]))]
    if any(hints) and not labels.algorithms_in(" ".join([*headings[:1], *beside[:1]])):
        # Under an algorithm's name, "Before" and "After" are readings of its counter.
        readings = named and re.search(r"(?i)before|after", " ".join(headings[:1]))
        return None if readings else next(filter(None, hints))
    return named.pop() if len(named) == 1 else None


def _doubt(own: Sequence[str]) -> int:
    """0 if the labels name the algorithm, 1 if they only imply it, and 2 if they say more."""
    text = " ".join(reversed(own))
    is_formula = re.search(r"[/÷*^] ?\d", text)
    if is_formula or _PRUNED_AWAY.search(text) or labels.has_unknown_words(text):
        return 2
    return 0 if labels.algorithms_in(re.sub(r"(?i)\bpruned\b", "", text)) else 1

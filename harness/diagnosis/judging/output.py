"""What main printed: the numbers in it, and the words that label them."""

import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass

from harness import terms
from harness.jvm.probe import MainRun, Printed
from harness.numbers import every_reading
from reference.variants import Algorithm

_PRUNING = rf"(?:{terms.ALPHABETA}(?:[\W_]*{terms.PRUNING})?|{terms.PRUNING})"
_MINIMAX = rf"(?:{terms.MINIMAX}|min\Wmax)"
_OFF = rf"(?:{terms.WITHOUT}[\W_]*{_PRUNING}|{_PRUNING}\W+(?:{terms.OFF}|no))"
_ALGORITHM = re.compile(
    rf"""
    (?<![a-z])
    (?:
        (?:{_MINIMAX}\W+)? {_OFF}                   # "minimax, no pruning"
      | (?P<alphabeta>                              # "minimax with pruning", "pruned minimax"
            (?:{_MINIMAX}\W*(?:with|w/|\+|\()\W*)? {_PRUNING} (?:[ ]{_MINIMAX})?
        )
      | (?:plain[\W_])?{_MINIMAX}
      | plain
    )
    (?![a-z])""",
    re.IGNORECASE | re.VERBOSE,
)
DEPTH_LABEL = re.compile(
    rf"""
    (?:\b{terms.DEPTH_NOUN} | depth | \bd(?=[ ]?=))  # "depth" may end a name, as in maxDepth
    \W{{0,4}} (\d\d?)\b
    (?!\W*(?:to\W*)?\d\b)                            # not a range, as in "depth 5 to 9"
    """,
    re.IGNORECASE | re.VERBOSE,
)
_TOTAL_LABEL = re.compile(r"(?i)^\W*total( number of)? moves( searched| made)?\W*\d")
# The first cell of "| 5 | ..." or "5,541046", but not the millions of "5,256,914".
_FIRST_CELL = re.compile(r"[\s|]*(\d\d?)(?:\s|[|;:]|,(?!\d{3},))")
_DEPTH_COLUMN = re.compile(r"(?i)\W*(search )?depth\b")


@dataclass(frozen=True, order=True)
class PrintedNumber:
    """One way to read a number that main printed."""

    offset: int  # in all that was printed
    value: int
    step: int  # the size of its last digit
    place: int  # among main's events


def algorithms_named(text: str) -> list[Algorithm]:
    """In order: "Minimax 5, with pruning 2" names minimax and then alpha-beta."""
    return ["alphabeta" if found["alphabeta"] else "minimax" for found in _ALGORITHM.finditer(text)]


class Output:
    """All the text of one run of main, indexed by the numbers in it."""

    def __init__(self, run: MainRun) -> None:
        self._exact: dict[int, list[PrintedNumber]] = defaultdict(list)
        self._rounded: list[PrintedNumber] = []
        self._starts: dict[int, int] = {}  # each event's offset
        texts, offset = [], 0
        for place, event in enumerate(run.events):
            if isinstance(event, Printed):
                for at, value, step in every_reading(event.text):
                    same = self._exact[value] if step == 1 else self._rounded
                    same.append(PrintedNumber(offset + at, value, step, place))
                self._starts[place] = offset
                texts.append(event.text)
                offset += len(event.text)
        self.text = "".join(texts)
        self.lines = self.text.split("\n")
        self._line_starts = [0, *(found.end() for found in re.finditer("\n", self.text))]

    def find(self, wanted: Collection[int], after: int) -> PrintedNumber | None:
        """The first of these values printed after an event; failing that, the first rounded."""
        wanted = [value for value in wanted if value > 0]
        exact = [n for value in wanted for n in self._exact.get(value, ()) if n.place > after]
        if exact:
            return min(exact)
        near = (n for n in self._rounded if any(abs(n.value - value) < n.step for value in wanted))
        return min((n for n in near if n.place > after), default=None)

    def gives_other_total(self, after: PrintedNumber, true: Collection[int]) -> bool:
        """Whether a later line of the same print says "total moves" and none of these numbers."""
        if _TOTAL_LABEL.search(self.lines[self._line(after)]):
            return False
        _, *following = self.text[after.offset : self._offset_after(after.place)].split("\n")
        labelled = filter(_TOTAL_LABEL.search, following)
        values = {value for line in labelled for _, value, step in every_reading(line) if step == 1}
        return max(values, default=0) > 10_000 and values.isdisjoint(true)

    def text_after(self, place: int) -> str:
        """All that was printed after an event."""
        return self.text[self._offset_after(place) :]

    def algorithm_label(
        self, total: PrintedNumber, totals: Sequence[PrintedNumber]
    ) -> Algorithm | None:
        """The algorithm that a total is printed under: on its line, or in a heading above it."""
        beside = sorted({one for one in totals if self._line(one) == self._line(total)})
        # A table's heading lies above all of its rows.
        lines = self._upwards(total, totals if len(beside) == 1 else ())
        named = next(filter(None, map(algorithms_named, lines)), [])
        return named[beside.index(total)] if len(named) == len(beside) else None

    def depth_label(self, total: PrintedNumber, totals: Sequence[PrintedNumber]) -> int | None:
        """The depth that a total is printed under: in words, or in a table's first column."""
        own, *above = self._upwards(total, ())
        first_cell = _FIRST_CELL.match(own)
        worded = (line for line in above if re.search(r"\w", line) and not re.search(r"\d", line))
        heading = next(worded, "")
        if first_cell and _DEPTH_COLUMN.match(heading):
            return int(first_cell[1])
        named = next(filter(None, map(DEPTH_LABEL.findall, self._upwards(total, totals))), [])
        return int(named[0]) if len(set(named)) == 1 else None

    def _offset_after(self, place: int) -> int:
        return next((offset for at, offset in self._starts.items() if at > place), len(self.text))

    def _line(self, number: PrintedNumber) -> int:
        return bisect_right(self._line_starts, number.offset) - 1

    def _upwards(self, total: PrintedNumber, stops: Sequence[PrintedNumber]) -> list[str]:
        """A total's line and those above it, as far as the last that shows one of `stops`."""
        own = self._line(total)
        shown = (one for stop in stops for one in (stop, *self._exact.get(stop.value, ())))
        top = max((line + 1 for line in map(self._line, shown) if line < own), default=0)
        return self.lines[top : own + 1][::-1]

"""What main printed: the numbers in it, and the words that label them."""

import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass

from harness.jvm.probe import MainRun, Printed
from reference.variants import Algorithm

_WHOLE = re.compile(r"(?<!\d)\d{1,18}(?!\d)")
_GROUPED = re.compile(r"(?<![\d,.])\d{1,3}(?:([,._' \u00a0\u202f])\d{3})(?:\1\d{3}){0,4}(?!\d)")
_SCALED = re.compile(r"(\d+)(?:\.(\d+))?\s*(?:e\+?(\d\d?)\b|(million|m\b)|(thousand|k\b))", re.I)
_PRUNING = r"(?:(?:alpha[\W_]?beta|a-?b)(?:[\W_]*prun(?:ing|ed))?|prun(?:ing|ed|e))"
_MINIMAX = r"(?:min[iy]?[\W_]?max|mm)"
_OFF = rf"(?:(?:without|no|not|non|un)[\W_]*{_PRUNING}|{_PRUNING}\W+(?:off|false|no|disabled))"
_ALGORITHM = re.compile(
    rf"""(?<![a-z])(?:(?P<off>(?:{_MINIMAX}\W+)?{_OFF})
    |(?P<on>(?:{_MINIMAX}\W*(?:with|w/|\+|\()\W*)?{_PRUNING}(?:[ ]{_MINIMAX})?)
    |(?:plain[\W_])?{_MINIMAX}|plain)(?![a-z])""",
    re.IGNORECASE | re.VERBOSE,
)
DEPTH_LABEL = re.compile(r"(?i)(?:depth|\bply|\bd(?= ?=))\W{0,4}(\d\d?)\b(?!\W*(?:to\W*)?\d\b)")
_TOTAL_LABEL = re.compile(r"(?i)^\W*total( number of)? moves( searched| made)?\W*\d")
_FIRST_CELL = re.compile(r"[\s|]*(\d\d?)(?:\s|[|;:]|,(?!\d{3},))")
_DEPTH_COLUMN = re.compile(r"(?i)\W*(search )?depth\b")


@dataclass(frozen=True, order=True)
class Number:
    offset: int  # in all that was printed
    value: int
    step: int  # the size of its last digit
    place: int  # among main's events


def algorithms_named(text: str) -> list[Algorithm]:
    """In order: "Minimax 5, with pruning 2" names minimax and then alpha-beta."""
    return ["alphabeta" if found["on"] else "minimax" for found in _ALGORITHM.finditer(text)]


class Output:
    def __init__(self, run: MainRun) -> None:
        self._exact: dict[int, list[Number]] = defaultdict(list)
        self._rounded: list[Number] = []
        self._starts: dict[int, int] = {}  # each event's offset
        texts, offset = [], 0
        for place, event in enumerate(run.events):
            if isinstance(event, Printed):
                for at, value, step in _numbers(event.text):
                    same = self._exact[value] if step == 1 else self._rounded
                    same.append(Number(offset + at, value, step, place))
                self._starts[place] = offset
                texts.append(event.text)
                offset += len(event.text)
        self.text = "".join(texts)
        self.lines = self.text.split("\n")
        self._line_starts = [0, *(found.end() for found in re.finditer("\n", self.text))]

    def find(self, wanted: Collection[int], after: int) -> Number | None:
        """The first number printed after an event that is one of these, give or take rounding."""
        wanted = [value for value in wanted if value > 0]
        exact = [number for value in wanted for number in self._exact.get(value, ())]
        near = [n for n in self._rounded if any(abs(n.value - value) < n.step for value in wanted)]
        return min((n for n in exact if n.place > after), default=None) or min(
            (n for n in near if n.place > after), default=None
        )

    def gives_other_total(self, after: Number, true: Collection[int]) -> bool:
        """Whether a later line of the same print says "total moves" and none of these numbers."""
        end = next((offset for at, offset in self._starts.items() if at > after.place), None)
        _, *following = self.text[after.offset : end].split("\n")
        labelled = [line for line in following if _TOTAL_LABEL.search(line)]
        values = {value for line in labelled for _, value, step in _numbers(line) if step == 1}
        if _TOTAL_LABEL.search(self.lines[self._line(after)]):
            return False
        return max(values, default=0) > 10_000 and not values & {*true}

    def text_after(self, place: int) -> str:
        later = (offset for at, offset in self._starts.items() if at > place)
        return self.text[next(later, len(self.text)) :]

    def algorithm_label(self, total: Number, totals: Sequence[Number]) -> Algorithm | None:
        """The algorithm that a total is printed under: on its line, or in a heading above it."""
        beside = sorted({one for one in totals if self._line(one) == self._line(total)})
        # A table's heading lies above all of its rows.
        lines = self._upwards(total, totals if len(beside) == 1 else ())
        named = next(filter(None, map(algorithms_named, lines)), [])
        return named[beside.index(total)] if len(named) == len(beside) else None

    def depth_label(self, total: Number, totals: Sequence[Number]) -> int | None:
        """The depth that a total is printed under: in words, or in a table's first column."""
        own, *above = self._upwards(total, ())
        first_cell = _FIRST_CELL.match(own)
        heading = next(
            (line for line in above if not re.search(r"\d", line) and re.search(r"\w", line)), ""
        )
        if first_cell and _DEPTH_COLUMN.match(heading):
            return int(first_cell[1])
        named = next(filter(None, map(DEPTH_LABEL.findall, self._upwards(total, totals))), [])
        return int(named[0]) if len(set(named)) == 1 else None

    def _line(self, number: Number) -> int:
        return bisect_right(self._line_starts, number.offset) - 1

    def _upwards(self, total: Number, stops: Sequence[Number]) -> list[str]:
        """A total's line and those above it, as far as the last that shows one of `stops`."""
        own = self._line(total)
        shown = (one for stop in stops for one in (stop, *self._exact.get(stop.value, ())))
        top = max((line + 1 for one in shown if (line := self._line(one)) < own), default=0)
        return self.lines[top : own + 1][::-1]


def _numbers(text: str) -> Iterator[tuple[int, int, int]]:
    """Every way to read a whole number in a text: its offset, value and last digit's size."""
    for found in (*_WHOLE.finditer(text), *_GROUPED.finditer(text)):
        yield found.start(), int(re.sub(r"\D", "", found[0])), 1
    for found in _SCALED.finditer(text):
        whole, fraction, exponent, million, _ = found.groups("")
        power = (int(exponent) if exponent else 6 if million else 3) - len(fraction)
        if power >= 0 and 1 < len(whole + fraction) < 18:
            yield found.start(), int(whole + fraction) * 10**power, 10**power

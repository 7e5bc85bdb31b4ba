"""A student's counts beside the reference's, and the totals that their main printed."""

from dataclasses import dataclass
from math import ceil, floor, log10

from harness.diagnosis.records import CodeReport, PrintedTotal
from harness.report.words import ALGORITHM_NAMES, number, plural
from reference.experiment import Spread, expected
from reference.tictactoe import EMPTY_BOARD
from reference.variants import Algorithm, Variant

_RANGE_SDS = 4.5

Range = tuple[int, int]


@dataclass(frozen=True)
class Printed:
    total: PrintedTotal
    range: Range | None  # what this program's totals fall in, where that is known

    @property
    def setting(self) -> str:
        total = self.total
        parts = [ALGORITHM_NAMES[total.algorithm]] if total.algorithm else []
        parts += [] if total.depth is None else [f"depth {total.depth}"]
        return ", ".join([*parts, plural(total.games, "game")])

    @property
    def remark(self) -> str:
        """Why the number is not the count for these games, if it is not."""
        if self.total.total == self.total.moves:
            return ""
        made = f"these games made {plural(self.total.moves, 'move')}"
        return f"a running total: {made}" if self.total.running else made


def printed_totals(code: CodeReport) -> list[Printed]:
    def known_range(total: PrintedTotal) -> Range | None:
        if total.algorithm is None or total.depth is None:
            return None
        spread = own_spread(code, total.algorithm, total.depth)
        return usual_range(spread) if spread and spread.games == total.games else None

    return [Printed(total, known_range(total)) for total in code.printed_totals]


def own_spread(code: CodeReport, algorithm: Algorithm, depth: int) -> Spread | None:
    expectation = code.expected.get(algorithm)
    return expectation.tables[0].get(depth) if expectation and expectation.own else None


def reference_opening(algorithm: Algorithm, depth: int) -> int:
    return Variant(algorithm).choose(EMPTY_BOARD, depth).moves


def reference_range(algorithm: Algorithm, depth: int) -> Range:
    return usual_range(expected(Variant(algorithm), depth))


def usual_range(spread: Spread) -> Range:
    """Where practically every run's total falls, rounded outward to digits that mean something."""
    reach = _RANGE_SDS * spread.sd + spread.slack
    step: int = 10 ** floor(log10(max(reach / 5, 1)))
    low, high = max(spread.mean - reach, 0), spread.mean + reach
    return floor(low / step) * step, ceil(high / step) * step


def range_text(bounds: tuple[float, float]) -> str:
    return f"{number(bounds[0])} to {number(bounds[1])}"

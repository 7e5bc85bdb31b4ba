"""A student's counts beside the reference's, and the totals that their main printed."""

from dataclasses import dataclass
from math import ceil, floor, log10

from harness.diagnosis.records import CodeReport, PrintedTotal
from harness.words import plural
from harness.writeup.chance import Tolerance, over_games
from reference.assignment import Assignment
from reference.experiment import Spread
from reference.tictactoe import EMPTY_BOARD
from reference.variants import ALGORITHM_NAMES, ALGORITHMS, Algorithm, Variant

Range = tuple[int, int]


@dataclass(frozen=True)
class TotalWithRange:
    """A total that the student's main printed, with the range that it should be in."""

    total: PrintedTotal
    range: Range | None  # what this program's totals fall in, where that is known

    @property
    def setting(self) -> str:
        """As in "minimax, depth 5, 100 games"."""
        total = self.total
        parts = [ALGORITHM_NAMES[total.algorithm]] if total.algorithm else []
        if total.depth is not None:
            parts.append(f"depth {total.depth}")
        return ", ".join([*parts, plural(total.games, "game")])

    @property
    def is_usual(self) -> bool:
        """Whether it is a true count, and about what this program should make."""
        total = self.total
        is_true = total.running or total.total == total.moves
        return is_true and self.range is not None and self.range[0] <= total.moves <= self.range[1]

    @property
    def remark(self) -> str:
        """Why the number is not the count for these games, if it is not."""
        if self.total.total == self.total.moves:
            return ""
        made = f"these games made {plural(self.total.moves, 'move')}"
        return f"a running total: {made}" if self.total.running else made


@dataclass(frozen=True)
class OpeningCounts:
    """The moves that one algorithm makes to choose the first move."""

    name: str
    counts: list[tuple[int | None, int]]  # the student's and the reference's, at each depth

    @property
    def is_same(self) -> bool:
        """Whether the student's counts are the reference's at every depth."""
        return all(yours == reference for yours, reference in self.counts)


def openings(code: CodeReport) -> list[OpeningCounts]:
    """The counts on the empty board, for each algorithm that was counted."""
    found = []
    for algorithm in ALGORITHMS:
        if own := code.opening.get(algorithm):
            counts = [
                (own.get(depth), Variant(algorithm).choose(EMPTY_BOARD, depth).moves)
                for depth in code.assignment.depths
            ]
            found.append(OpeningCounts(ALGORITHM_NAMES[algorithm], counts))
    return found


def printed_totals(code: CodeReport) -> list[TotalWithRange]:
    """Each total that main printed, in order."""
    return [
        TotalWithRange(total, own_range(code, total.algorithm, total.depth, total.games))
        for total in code.printed_totals
    ]


def own_range(
    code: CodeReport, algorithm: Algorithm | None, depth: int | None, games: int
) -> Range | None:
    """Where this program's total for so many games should fall; None if that is not known."""
    expectation = code.expected.get(algorithm) if algorithm else None
    if not (expectation and expectation.own and depth in expectation.tables[0] and games):
        return None
    return _usual_range(over_games(expectation.tables[0][depth], games), code.assignment)


def other_sides(code: CodeReport) -> str:
    """A sentence for a program that does not play the sides that were asked for."""
    played = code.as_played
    if played == code.assignment:
        return ""
    sides = played.sides_in_words if played.plays == "both" else f"only {played.sides_in_words}"
    return f"Your main plays {sides}, so it is compared with a reference that does the same."


def _usual_range(spread: Spread, assignment: Assignment) -> Range:
    """Where practically every run's total falls, rounded outward to digits that mean something."""
    # The range is the one that a total is held to in a write-up's whole table.
    tolerance = Tolerance.for_table(len(ALGORITHMS) * len(assignment.depths))
    low, high = tolerance.limits(spread)
    step: int = 10 ** floor(log10(max((high - low) / 10, 1)))
    return floor(max(low, 0) / step) * step, ceil(high / step) * step

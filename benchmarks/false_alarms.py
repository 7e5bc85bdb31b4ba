"""How often the write-up check flags an honest table, and how often it catches an invented one.

python benchmarks/false_alarms.py [--tables N] [--seed S]
"""

import argparse
from dataclasses import replace
from functools import cache

import numpy as np
from numpy.typing import NDArray

from harness.writeup.chance import Tolerance
from reference.assignment import HANDOUT, Assignment
from reference.experiment import Policy, policy_of, spread
from reference.tictactoe import EMPTY_BOARD, empty_squares, is_over, play, to_move
from reference.variants import ALGORITHMS, Algorithm, Variant

PROGRAMS: dict[str, dict[str, object]] = {
    "the handout's": {},
    "depth - 1": {"depth_offset": -1},
    "root window": {"root_window": True},
    "root early exit": {"root_early_exit": True},
    "random ties": {"ties": "random"},
    "depth-weighted score": {"depth_weight": 1},
    "centre first, tight window": {"order": (4, 0, 2, 6, 8, 1, 3, 5, 7), "tight_window": True},
}
_BATCH = 1_000_000


class Cell:
    """The exact distribution of one total, beside the spread that the check is given."""

    def __init__(self, variant: Variant, depth: int, assignment: Assignment) -> None:
        player = policy_of(variant, depth)
        self.spread = spread(player, *assignment.sides)
        self.least = round(self.spread.low)
        # A sum of games has the product of their Fourier transforms.
        size = 1 << (round(self.spread.high) - self.least).bit_length()
        transform = np.ones(size // 2 + 1, dtype=complex)
        for side, count in zip("xo", assignment.sides, strict=True):
            if count:
                game = one_game(player, side)
                chances = np.zeros(size)
                chances[np.array(list(game)) - min(game)] = list(game.values())
                transform *= np.fft.rfft(chances) ** count
        self.chances = np.fft.irfft(transform, size).clip(min=0)
        self.cumulative = self.chances.cumsum() / self.chances.sum()

    def draw(self, count: int, random: np.random.Generator) -> NDArray[np.int64]:
        # Sorted look-ups are many times quicker.
        totals = self.least + np.searchsorted(self.cumulative, np.sort(random.random(count)))
        return random.permutation(totals)

    def refused(self, totals: NDArray[np.int64], tolerance: Tolerance) -> NDArray[np.bool_]:
        low, high = tolerance.limits(self.spread)
        return (totals < round(low)) | (totals > round(high))

    def chance_refused(self, tolerance: Tolerance) -> float:
        totals = self.least + np.arange(len(self.chances))
        return float(self.chances[self.refused(totals, tolerance)].sum())


def one_game(player: Policy, side: str) -> dict[int, float]:
    """The chance of each count that one game can add."""

    @cache
    def rest(board: str) -> dict[int, float]:
        if is_over(board):
            return {0: 1.0}
        squares, moves = player(board) if to_move(board) == side else (empty_squares(board), 0)
        chances: dict[int, float] = {}
        for square in squares:
            for count, chance in rest(play(board, square)).items():
                total = count + moves + 1
                chances[total] = chances.get(total, 0) + chance / len(squares)
        return chances

    return rest(EMPTY_BOARD)


def cells_of(
    options: dict[str, object], assignment: Assignment
) -> dict[tuple[Algorithm, int], Cell]:
    return {
        (algorithm, depth): Cell(Variant(algorithm, **options), depth, assignment)  # type: ignore[arg-type]
        for algorithm in ALGORITHMS
        for depth in assignment.depths
    }


def flagged(cells: list[Cell], trials: int, tables: int, random: np.random.Generator) -> int:
    """How many of so many honest tables are flagged."""
    tolerance, count = Tolerance.for_table(trials * len(cells)), 0
    for start in range(0, tables, _BATCH):
        refused = np.zeros(min(_BATCH, tables - start), dtype=bool)
        for cell in cells * trials:
            refused |= cell.refused(cell.draw(len(refused), random), tolerance)
        count += int(refused.sum())
    return count


def exact_rate(cells: list[Cell], trials: int) -> float:
    tolerance = Tolerance.for_table(trials * len(cells))
    return 1 - float(np.prod([(1 - cell.chance_refused(tolerance)) ** trials for cell in cells]))


def caught(
    cells: list[Cell],
    assignment: Assignment,
    error: float,
    tables: int,
    random: np.random.Generator,
) -> float:
    """The share caught of tables in which these totals are guessed to within `error`."""
    tolerance = Tolerance.for_table(len(ALGORITHMS) * len(assignment.depths))
    guesses = (cell.spread.mean * random.uniform(1 - error, 1 + error, tables) for cell in cells)
    refused = [
        cell.refused(g.astype(np.int64), tolerance) for cell, g in zip(cells, guesses, strict=True)
    ]
    return float(np.any(refused, axis=0).mean())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=1_000_000, help="for each row")
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    random, tables = np.random.default_rng(arguments.seed), arguments.tables
    print(f"{'Program':28}{'Games':>6}{'Trials':>7}{'Flagged':>9}{'Exact rate':>12}")
    cases = [(name, HANDOUT) for name in PROGRAMS] + [("the handout's", replace(HANDOUT, games=10))]
    total = 0
    for name, assignment in cases:
        cells = list(cells_of(PROGRAMS[name], assignment).values())
        for trials in (1, 3):
            total += (count := flagged(cells, trials, tables, random))
            rate = exact_rate(cells, trials)
            print(f"{name:28}{assignment.games:6}{trials:7}{count:9}{rate:12.1e}", flush=True)
    print(f"Flagged: {total} of {2 * len(cases) * tables:,} honest tables")
    handout = cells_of({}, HANDOUT)
    alphabeta = [handout["alphabeta", depth] for depth in HANDOUT.depths]
    for error in (0.01, 0.05, 0.1, 0.25):
        both, one = (
            caught(some, HANDOUT, error, tables, random)
            for some in ([*handout.values()], alphabeta)
        )
        print(f"Guessed within {error:.0%}: caught {both:.1%}, or {one:.1%} if minimax is real")


if __name__ == "__main__":
    main()

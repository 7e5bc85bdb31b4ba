"""The reference's own experiment: its table and its trendlines."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache
from random import Random
from typing import Any

import msgspec

from reference.assignment import ALL_DEPTHS, Assignment
from reference.experiment import expected, policy_of, sample_total
from reference.tictactoe import EMPTY_BOARD
from reference.trendline import Fits, fit
from reference.variants import ALGORITHMS, Algorithm, Variant


@dataclass(frozen=True)
class MoveCounts:
    """One algorithm at one depth."""

    opening: int  # the moves made by one choice on the empty board
    mean: float  # of the total over all the games
    sd: float
    runs: tuple[int, ...] = ()  # totals from seeded games


@dataclass(frozen=True)
class DepthRow:
    """Both algorithms at one depth."""

    depth: int
    minimax: MoveCounts
    alphabeta: MoveCounts

    def cell(self, algorithm: Algorithm) -> MoveCounts:
        return self.minimax if algorithm == "minimax" else self.alphabeta

    @property
    def point(self) -> tuple[float, float]:
        """Its (X, Y) on the graph."""
        return self.minimax.mean, self.alphabeta.mean

    @property
    def share(self) -> float:
        """The part of minimax's moves that alpha-beta still makes."""
        return self.alphabeta.mean / self.minimax.mean


@dataclass(frozen=True)
class Analysis:
    """The reference's counts at each depth of an assignment, and the trendlines through them."""

    assignment: Assignment
    rows: tuple[DepthRow, ...]
    fits: Fits | None  # None unless the depths give two different points
    seed: int | None = None  # of the runs, if there are any

    @property
    def depths(self) -> tuple[int, ...]:
        return self.assignment.depths

    @property
    def games(self) -> int:
        return self.assignment.games

    def at_all_depths(self) -> "Analysis":
        """The same experiment at depths 1 to 9."""
        return analyse(replace(self.assignment, depths=ALL_DEPTHS))

    def record(self) -> dict[str, Any]:
        """What `abgrade reference --json` prints."""
        cells = {
            algorithm: {row.depth: row.cell(algorithm) for row in self.rows}
            for algorithm in ALGORITHMS
        }
        asked = {"games": self.games, "plays": self.assignment.plays}
        record: dict[str, Any] = msgspec.to_builtins(
            {"format": 1, **asked, "seed": self.seed, **cells, "fits": self.fits}
        )
        return record

    def table(self) -> list[Sequence[object]]:
        """A header, then a row for each depth, with minimax (X) left of alpha-beta (Y)."""
        records = [_columns(row) for row in self.rows]
        return [list(records[0]), *(list(record.values()) for record in records)]


@cache
def analyse(assignment: Assignment, runs: int = 0, seed: int = 0) -> Analysis:
    """Work out the exact means and SDs, and also play the experiment `runs` times."""

    def cell(algorithm: Algorithm, depth: int) -> MoveCounts:
        variant = Variant(algorithm)
        spread, player = expected(variant, depth, assignment), policy_of(variant, depth)
        # A stream for each cell, so that its runs do not depend on which others were asked for.
        random = Random(f"{seed} {algorithm} {depth}")
        totals = tuple(sample_total(player, assignment, random) for _ in range(runs))
        return MoveCounts(player(EMPTY_BOARD).moves, spread.mean, spread.sd, totals)

    rows = tuple(
        DepthRow(depth, cell("minimax", depth), cell("alphabeta", depth))
        for depth in assignment.depths
    )
    fits = fit([row.minimax.mean for row in rows], [row.alphabeta.mean for row in rows])
    return Analysis(assignment, rows, fits, seed if runs else None)


def _columns(row: DepthRow) -> dict[str, float]:
    columns: dict[str, float] = {"depth": row.depth}
    for field in ("mean", "sd", "opening"):
        for algorithm in ALGORITHMS:
            columns[f"{algorithm}_{field}"] = round(getattr(row.cell(algorithm), field), 1)
    for run, totals in enumerate(zip(row.minimax.runs, row.alphabeta.runs, strict=True), 1):
        columns |= {f"{name}_run_{run}": n for name, n in zip(ALGORITHMS, totals, strict=True)}
    return columns

"""The totals that a student's own program would give them, against which a write-up is checked."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache, partial

from harness.diagnosis.faults.search import NO_HORIZON, Verdict
from harness.diagnosis.measuring.batches import Batch
from harness.diagnosis.records import Expectation
from reference.experiment import DEPTHS, GAMES, Player, Spread, player_of, sides, spread
from reference.variants import ASCENDING, Choice, Variant

SURPRISE = 6  # standard deviations between main's own run and the forecast

Table = dict[int, Spread]


class Unpredictable(Exception):
    """Why no forecast can be made."""


class Forecaster:
    def __init__(self, batches: Sequence[Batch], codes: set[str]) -> None:
        """`batches` are those that main finished, and `codes` the program's faults."""
        self.batches, self.codes = batches, codes
        played = [game.side for game in batches[0].games] if batches else []
        # How many games as x and as o a reported total may cover. It may come from the program as
        # it is, or from before a slip.
        self.spans = [(played.count("x"), played.count("o")) if played else sides(GAMES)]
        if played and len(played) != GAMES:
            self.spans.append(sides(GAMES))
        if played and codes & {"counter-reset", "counter-not-static"}:
            self.spans.append((1, 0) if played[-1] == "x" else (0, 1))

    def own(self, verdict: Verdict, counter: int | None) -> Expectation:
        """`counter` is the student's, where it does not count true moves."""
        table = verdict.table
        if table.breakdown or "illegal-move" in self.codes or table.illegal():
            raise Unpredictable("the program cannot play its games to the end")
        if _counts_vary(verdict):
            raise Unpredictable("the search's counts are random")
        if self._sides_vary():
            raise Unpredictable("chance decides who starts each game")
        needed = {side for span in self.spans for side, n in zip("xo", span, strict=True) if n}
        if not needed <= verdict.player.first_mark.keys():
            raise Unpredictable("main never ran the search for both sides")
        tables = self._tables(verdict.style.variant, partial(_measured, verdict, counter))
        self._confirm(verdict, tables[0] if counter is None else {})
        return Expectation(tuple(tables))

    def replaced(self, alphabeta: Variant) -> Expectation:
        """Minimax as it may have been before alpha-beta took its place."""
        theirs = replace(alphabeta, algorithm="minimax", root_window=False, tight_window=False)
        variants = [
            Variant("minimax", theirs.depth_offset),
            theirs,
            replace(theirs, memoised=False, order=ASCENDING),
            *([Variant("minimax")] if theirs.depth_offset == NO_HORIZON else []),
        ]
        tables = [
            table for one in dict.fromkeys(variants) for table in self._tables(one, player_of)
        ]
        return Expectation(tuple(tables), own=False)

    def _tables(self, variant: Variant, player: Callable[[Variant, int], Player]) -> list[Table]:
        def at(depth: int, span: tuple[int, int]) -> Spread:
            even = spread(player(variant, depth), *span)
            if variant.ties != "random":
                return even
            # A random tie-break may favour early or late squares, as a coin toss at each tie does.
            extremes = (replace(variant, ties="first"), replace(variant, ties="last"))
            means = (spread(player(extreme, depth), *span).mean for extreme in extremes)
            return replace(even, slack=max(abs(mean - even.mean) for mean in means))

        tables = [{depth: at(depth, span) for depth in DEPTHS} for span in self.spans]
        if "total-wrong" in self.codes:
            tables.append({depth: _per_game(one) for depth, one in tables[0].items()})
        return tables

    def _confirm(self, verdict: Verdict, table: Table) -> None:
        """main's own run must be one that the forecast allows."""
        for batch in self.batches:
            different = {tuple(choice.board for choice in game.choices) for game in batch.games}
            if len(different) < len(batch.games) / 10:
                raise Unpredictable("main's opponent plays the same few games over and over")
            one = table.get(batch.depth or 0)
            if not one or batch.player is not verdict.player or one.games != len(batch.games):
                continue
            if abs(batch.moves - one.mean) > SURPRISE * one.sd + one.slack + 9 * one.games:
                raise Unpredictable("main's games are not those of the starter's random opponent")

    def _sides_vary(self) -> bool:
        """Whether chance decides who starts, so that the totals vary far more than forecast."""
        patterns = ("".join(game.side for game in batch.games) for batch in self.batches)
        return any(len(re.findall("xx+o|oo+x", pattern)) > 5 for pattern in patterns)


def _counts_vary(verdict: Verdict) -> bool:
    survey = verdict.table.surveys[9]
    boards = verdict.table.boards[:-100:10]
    return survey.random and verdict.player.ask(boards, 9).moves != survey.moves[:-100:10]


def _measured(verdict: Verdict, counter: int | None, variant: Variant, depth: int) -> Player:
    """The program as measured. If it breaks ties at random, the variant's rule stands in."""
    table = verdict.table
    survey, places = table.surveys[depth], _places(table.boards)
    counts = survey.moves if counter is None else survey.counts[counter]
    judge = Variant("minimax", variant.depth_offset, haste=variant.haste, ties=variant.ties)

    def choose(board: str) -> Choice:
        at = places[board]
        if verdict.style.variant.ties == "random":
            return Choice(judge.choose(board, depth).squares, counts[at])
        return Choice((table.squares[depth][at],), counts[at])

    return choose


@cache
def _places(boards: tuple[str, ...]) -> dict[str, int]:
    return {board: place for place, board in enumerate(boards)}


def _per_game(one: Spread) -> Spread:
    n = one.games
    low, high, slack = one.low / n - 1, one.high / n, one.slack / n + 1  # it may be rounded down
    return replace(one, mean=one.mean / n, sd=one.sd / n, low=low, high=high, slack=slack)

"""The totals that a student's own program would give them, against which a write-up is checked."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property, lru_cache, partial
from itertools import pairwise

from harness.diagnosis.findings import OddGames
from harness.diagnosis.judging.batches import FEW_GAMES, Batch
from harness.diagnosis.judging.search import JudgedSearch
from harness.diagnosis.records import Expectation
from harness.diagnosis.replay.games import PlayedGame, marks
from harness.diagnosis.replay.horizon import UNLIMITED
from reference.assignment import Assignment
from reference.experiment import Policy, Spread, policy_of, spread
from reference.tictactoe import to_move
from reference.variants import ASCENDING, Choice, Variant

SURPRISE = 6  # standard deviations between main's own run and the forecast

ByDepth = dict[int, Spread]
Sides = tuple[int, int]  # games as x, and as o


class Unpredictable(Exception):
    """Why no forecast can be made."""


class Forecaster:
    """Works out the exact distribution of a total, from the measured move on every position."""

    def __init__(self, assignment: Assignment, batches: Sequence[Batch], codes: set[str]) -> None:
        """`batches` are those that main finished, and `codes` the program's faults."""
        self.assignment, self.batches, self.codes = assignment, batches, codes
        games = batches[0].games if batches else []
        # The games that a reported total may cover. It may come from the program as it is, or
        # from before a slip.
        self.spans = [_sides(games) if games else assignment.sides]
        if games and len(games) != assignment.games:
            self.spans.append(assignment.sides)
        if games and 0 < len(batches[0].unreported) <= FEW_GAMES:
            self.spans.append(_sides([*batches[0].unreported, *games]))
        if games and codes & {"counter-reset", "counter-not-static"}:
            self.spans.append(_sides(games[-1:]))

    def own(self, searches: Sequence[JudgedSearch], counter: int | None) -> Expectation:
        """For one algorithm, which may have a search for each side.

        `counter` is the student's, where it does not count true moves.
        """
        if "illegal-move" in self.codes or any(
            s.table.breakdown or s.table.illegal for s in searches
        ):
            raise Unpredictable("the program cannot play its games to the end")
        if any(search.record.counts_vary for search in searches):
            raise Unpredictable("the search's counts are random")
        if self.codes & {"move-chosen-twice"}:
            raise Unpredictable("main chooses its moves more than once")
        if self._sides_vary():
            raise Unpredictable("chance decides who starts each game")
        spans = [span for span in self.spans if _covers(searches, span)]
        if self.spans[0] not in spans:
            raise Unpredictable("main never ran the search for both sides")
        policy = partial(_measured, searches, counter)
        return Expectation(tuple(self._tables(searches[0].style.variant, policy, spans)))

    def replaced(self, alphabeta: Variant) -> Expectation:
        """Minimax as it may have been before alpha-beta took its place."""
        theirs = replace(alphabeta, algorithm="minimax", root_window=False, tight_window=False)
        variants = [
            Variant("minimax", theirs.depth_offset),
            theirs,
            replace(theirs, memoised=False, order=ASCENDING),
            *([Variant("minimax")] if theirs.depth_offset == UNLIMITED else []),
        ]
        found = (self._tables(one, policy_of, self.spans) for one in dict.fromkeys(variants))
        return Expectation(tuple(table for tables in found for table in tables), own=False)

    def _tables(
        self, variant: Variant, policy: Callable[[Variant, int], Policy], spans: list[Sides]
    ) -> list[ByDepth]:
        depths = self.assignment.depths
        tables = [{d: _spread(variant, policy, d, span) for d in depths} for span in spans]
        if "total-wrong" in self.codes:
            tables.append({depth: _per_game(one) for depth, one in tables[0].items()})
        return tables

    def _sides_vary(self) -> bool:
        """Whether chance decides who starts, so that the totals vary far more than forecast."""
        patterns = ("".join(game.side for game in batch.games) for batch in self.batches)
        return any(len(re.findall("xx+o|oo+x", pattern)) > 5 for pattern in patterns)


def confirm_totals(batches: Sequence[Batch], searches: Sequence[JudgedSearch]) -> None:
    """Raises OddGames unless main's own totals are ones that one measured algorithm allows."""
    insist_on_usual_games(batches)
    search, policy = searches[0], partial(_measured, searches, None)
    for batch in batches:
        sides = _sides(batch.games) if batch.algorithm == search.algorithm else None
        if not sides or batch.depth not in search.table.answers or not _covers(searches, sides):
            continue
        one = _spread(search.style.variant, policy, batch.depth, sides)
        if abs(batch.moves - one.mean) > SURPRISE * one.sd + one.slack + 9 * one.games:
            raise OddGames(
                f"main's games at depth {batch.depth} made {batch.moves:,} moves, but this "
                f"search makes about {one.mean:,.0f} against the starter's random opponent."
            )


def insist_on_usual_games(batches: Sequence[Batch]) -> None:
    """Raises OddGames unless the search takes every other turn, against a random opponent."""
    for batch in batches:
        if not any(game.choices for game in batch.games):
            raise OddGames("main's games never ask the search for a move.")
        boards = [[choice.board for choice in game.turns] for game in batch.games]
        if any(marks(b) - marks(a) == 1 for game in boards for a, b in pairwise(game)):
            raise OddGames("In main's games, the search does not take every other turn.")
        if len({*map(tuple, boards)}) < len(boards) / 10:
            raise OddGames("main's opponent is not random: it plays the same few games.")


def _sides(games: Iterable[PlayedGame]) -> Sides:
    played = [game.side for game in games]
    return played.count("x"), played.count("o")


def _covers(searches: Sequence[JudgedSearch], span: Sides) -> bool:
    """Whether they were measured on every side that these games need."""
    measured = {side for search in searches for side in search.agent.record.first_mark}
    return all(side in measured for side, games in zip("xo", span, strict=True) if games)


def _spread(
    variant: Variant, policy: Callable[[Variant, int], Policy], depth: int, span: Sides
) -> Spread:
    even = _cached_spread(policy(variant, depth), *span)
    if variant.ties != "random":
        return even
    # A random tie-break may favour early or late squares, as a coin toss at each tie does.
    extremes = (replace(variant, ties="first"), replace(variant, ties="last"))
    means = (_cached_spread(policy(extreme, depth), *span).mean for extreme in extremes)
    return replace(even, slack=max(abs(mean - even.mean) for mean in means))


# Most of a class has the very same tables, and so has one program at depths 8 and 9.
_cached_spread = lru_cache(maxsize=200)(spread)


@dataclass(frozen=True)
class _SideTable:
    """The square chosen and the moves counted, on each of some boards."""

    boards: tuple[str, ...]
    squares: tuple[int, ...]
    counts: tuple[int, ...]

    @cached_property
    def places(self) -> dict[str, int]:
        return _places(self.boards)


@dataclass(frozen=True)
class _MeasuredPolicy:
    """Equal to any other with the same tables."""

    by_side: tuple[_SideTable | None, _SideTable | None]  # for x, and for o
    ties: Variant | None  # the rule that stands in for a random choice among equal moves
    depth: int | None  # for that rule

    def __call__(self, board: str) -> Choice:
        table = self.by_side["xo".index(to_move(board))]
        assert table
        at = table.places[board]
        if self.ties and self.depth is not None:
            return Choice(self.ties.choose(board, self.depth).squares, table.counts[at])
        return Choice((table.squares[at],), table.counts[at])


def _measured(
    searches: Sequence[JudgedSearch], counter: int | None, variant: Variant, depth: int
) -> Policy:
    """The program as measured. If it breaks ties at random, the variant's rule stands in."""

    def table_for(side: str) -> _SideTable | None:
        search = next((one for one in searches if side in one.agent.record.first_mark), None)
        if search is None:
            return None
        answers = search.record.as_written or search.table.answers[depth]
        counts = answers.moves if counter is None else answers.counts[counter]
        squares = search.table.squares_in(answers)
        return _SideTable(search.table.boards, tuple(squares), tuple(counts))

    tables = table_for("x"), table_for("o")
    if all(search.style.variant.ties != "random" for search in searches):
        return _MeasuredPolicy(tables, None, None)
    ties = Variant(
        "minimax", variant.depth_offset, depth_weight=variant.depth_weight, ties=variant.ties
    )
    return _MeasuredPolicy(tables, ties, depth)


@cache
def _places(boards: tuple[str, ...]) -> dict[str, int]:
    return {board: place for place, board in enumerate(boards)}


def _per_game(one: Spread) -> Spread:
    n = one.games
    low, high, slack = one.low / n - 1, one.high / n, one.slack / n + 1  # it may be rounded down
    return replace(one, mean=one.mean / n, sd=one.sd / n, low=low, high=high, slack=slack)

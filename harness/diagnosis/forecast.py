"""The totals that a student's own program would give them, against which a write-up is checked."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache

from harness.diagnosis.faults.search import NO_HORIZON, Verdict
from harness.diagnosis.measuring.batches import Batch
from harness.diagnosis.records import Expectation
from reference.experiment import DEPTHS, GAMES, Player, Spread, expected, sides, spread
from reference.variants import Choice, Variant

SURPRISE = 6  # standard deviations between main's own run and the forecast


class Unpredictable(Exception):
    """Why no forecast can be made."""


def forecast(
    verdict: Verdict, counter: int | None, batches: list[Batch], codes: set[str]
) -> Expectation:
    """`counter` is the student's, where it does not count true moves; `codes` are their faults."""
    table = verdict.table
    if table.breakdown or "illegal-move" in codes or table.illegal():
        raise Unpredictable("the program cannot play its games to the end")
    if _counts_vary(verdict):
        raise Unpredictable("the search's counts are random")
    as_x = sum(game.side == "x" for game in batches[0].games) if batches else sides(GAMES)[0]
    as_o = len(batches[0].games) - as_x if batches else sides(GAMES)[1]
    if (as_x and "x" not in verdict.player.first_mark) or (
        as_o and "o" not in verdict.player.first_mark
    ):
        raise Unpredictable("main never ran the search for both sides")

    def by_depth(x: int, o: int) -> dict[int, Spread]:
        return {depth: _spread(verdict, depth, counter, x, o) for depth in DEPTHS}

    tables = [by_depth(as_x, as_o)]
    _confirm(verdict, batches, tables[0] if counter is None else {})
    # The totals in the write-up may come from the program as it is, or from before its slip.
    if as_x + as_o != GAMES and len(verdict.player.first_mark) == 2:
        tables.append(by_depth(*sides(GAMES)))
    if codes & {"counter-reset", "counter-not-static"} and batches:
        tables.append(by_depth(*((1, 0) if batches[0].games[-1].side == "x" else (0, 1))))
    if "total-wrong" in codes:
        tables.append({depth: _per_game(one) for depth, one in tables[0].items()})
    return Expectation(tuple(tables))


def _counts_vary(verdict: Verdict) -> bool:
    survey = verdict.table.surveys[9]
    boards = verdict.table.boards[:-100:10]
    return survey.random and verdict.player.ask(boards, 9).moves != survey.moves[:-100:10]


def _confirm(verdict: Verdict, batches: list[Batch], table: dict[int, Spread]) -> None:
    """main's own run must be one that the forecast allows."""
    for batch in batches:
        if (
            len({tuple(c.board for c in game.choices) for game in batch.games})
            < len(batch.games) / 10
        ):
            raise Unpredictable("main's opponent plays the same few games over and over")
        one = table.get(batch.depth or 0)
        if not one or batch.player is not verdict.player or one.games != len(batch.games):
            continue
        if abs(batch.moves - one.mean) > SURPRISE * one.sd + one.slack + 9 * one.games:
            raise Unpredictable("main's games are not those of the starter's random opponent")


def _spread(verdict: Verdict, depth: int, counter: int | None, as_x: int, as_o: int) -> Spread:
    table, variant = verdict.table, verdict.style.variant
    survey, places = table.surveys[depth], _places(table.boards)
    counts = survey.moves if counter is None else survey.counts[counter]

    def player(tied: Variant | None) -> Player:
        def choose(board: str) -> Choice:
            at = places[board]
            squares = tied.choose(board, depth).squares if tied else (table.squares[depth][at],)
            return Choice(squares, counts[at])

        return choose

    if variant.ties != "random":
        return spread(player(None), as_x, as_o)
    judge = Variant("minimax", variant.depth_offset, haste=variant.haste)
    return _hedged(*(spread(player(tied), as_x, as_o) for tied in _tie_rules(judge)))


@cache
def _places(boards: tuple[str, ...]) -> dict[str, int]:
    return {board: place for place, board in enumerate(boards)}


def _tie_rules(variant: Variant) -> Iterator[Variant]:
    yield from (
        replace(variant, ties="random"),
        replace(variant, ties="first"),
        replace(variant, ties="last"),
    )


def _hedged(even: Spread, *extremes: Spread) -> Spread:
    """A random tie-break may favour early or late squares, as tossing a coin at each tie does."""
    return replace(even, slack=max(abs(one.mean - even.mean) for one in extremes))


def _per_game(one: Spread) -> Spread:
    n = one.games
    return replace(
        one,
        mean=one.mean / n,
        sd=one.sd / n,
        low=one.low / n - 1,
        high=one.high / n,
        slack=one.slack / n + 1,
    )


def forecast_replaced(alphabeta: Variant) -> Expectation:
    """Minimax as it may have been before alpha-beta took its place."""
    theirs = replace(alphabeta, algorithm="minimax", root_window=False, tight_window=False)
    offsets = (0, NO_HORIZON) if theirs.depth_offset == NO_HORIZON else (theirs.depth_offset,)
    plain = [Variant("minimax", offset) for offset in offsets]
    variants = dict.fromkeys(
        [*plain, theirs, replace(theirs, memoised=False, order=plain[0].order)]
    )
    return Expectation(tuple({d: _modelled(v, d) for d in DEPTHS} for v in variants), own=False)


def _modelled(variant: Variant, depth: int) -> Spread:
    if variant.ties == "random":
        return _hedged(*(expected(tied, depth) for tied in _tie_rules(variant)))
    return expected(variant, depth)

"""The assignment's experiment: games against a random opponent, played or worked out exactly."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import cycle, islice
from math import sqrt
from random import Random
from typing import NamedTuple

from reference.assignment import HANDOUT, Assignment, Plays
from reference.search import Searcher
from reference.tictactoe import EMPTY_BOARD, TicTacToe, empty_squares, is_over, play, score, to_move
from reference.variants import Algorithm, Choice, Variant

Policy = Callable[[str], Choice]


@dataclass(frozen=True)
class Spread:
    """The distribution of the counter after some games."""

    games: int
    mean: float
    sd: float
    low: float  # the least and the greatest possible total
    high: float
    game_low: float  # the same for a single game
    game_high: float
    losses: float  # how many games the player is expected to lose
    slack: float = 0.0  # how far off `mean` may be, where the player is not known exactly
    plays: Plays | None = None  # None in results that were stored without it


def play_games(algorithm: Algorithm, depth: int, assignment: Assignment, random: Random) -> int:
    """Really play, with the literal search, and return how far the counter rose."""
    searcher = Searcher(TicTacToe())
    pruning = algorithm == "alphabeta"
    before = Searcher.counter
    for side in _side_in_each_game(assignment):
        board = EMPTY_BOARD
        while not is_over(board):
            if to_move(board) == side:
                square = searcher.get_move(board, depth, side == "x", pruning=pruning)
            else:
                square = random.choice(empty_squares(board))
            board = searcher.make_move(board, square)
    return Searcher.counter - before


def sample_total(policy: Policy, assignment: Assignment, random: Random) -> int:
    """What `play_games` returns for the same seed, from known choices instead of searching."""
    total = 0
    for side in _side_in_each_game(assignment):
        board = EMPTY_BOARD
        while not is_over(board):
            if to_move(board) == side:
                squares, moves = policy(board)
                square = random.choice(squares) if len(squares) > 1 else squares[0]
            else:
                square, moves = random.choice(empty_squares(board)), 0
            board, total = play(board, square), total + moves + 1
    return total


def _side_in_each_game(assignment: Assignment) -> Iterator[str]:
    """Where the search plays both sides, it is x in the even games."""
    turns = "xo" if assignment.plays == "both" else assignment.plays
    return islice(cycle(turns), assignment.games)


@lru_cache(maxsize=32)
def policy_of(variant: Variant, depth: int) -> Policy:
    """What this search chooses, and counts, on any board."""
    return cache(lambda board: variant.choose(board, depth))


def spread(policy: Policy, as_x: int, as_o: int, real_move: int = 1) -> Spread:
    """The exact distribution over so many games on each side.

    `real_move` is what a move that is played, not searched, adds to the counter.
    """
    played = [(n, _game(policy, me, real_move)) for n, me in ((as_x, "x"), (as_o, "o")) if n]
    return Spread(
        games=as_x + as_o,
        mean=sum(n * game.mean for n, game in played),
        sd=sqrt(sum(n * game.variance for n, game in played)),
        low=sum(n * game.low for n, game in played),
        high=sum(n * game.high for n, game in played),
        game_low=min(game.low for _, game in played),
        game_high=max(game.high for _, game in played),
        losses=sum(n * game.loss for n, game in played),
        plays="both" if as_x and as_o else "x" if as_x else "o",
    )


def expected(variant: Variant, depth: int, assignment: Assignment = HANDOUT) -> Spread:
    """The distribution of this search's total over the assignment's games and sides."""
    return _expected(variant, depth, *assignment.sides)


@cache  # on the sides, so that assignments which differ only in their depths share the work
def _expected(variant: Variant, depth: int, as_x: int, as_o: int) -> Spread:
    return spread(policy_of(variant, depth), as_x, as_o)


class _Rest(NamedTuple):
    """The count from some board to the end of one game."""

    mean: float
    variance: float
    low: int
    high: int
    loss: float


def _game(policy: Policy, me: str, real_move: int) -> _Rest:
    @cache
    def rest(board: str) -> _Rest:
        if is_over(board):
            return _Rest(0, 0, 0, 0, score(board) == (-1 if me == "x" else 1))
        squares, moves = policy(board) if to_move(board) == me else (empty_squares(board), 0)
        after = [rest(play(board, square)) for square in squares]
        mean = sum(one.mean for one in after) / len(after)
        cost = moves + real_move
        return _Rest(
            mean=cost + mean,
            variance=sum(one.variance + (one.mean - mean) ** 2 for one in after) / len(after),
            low=cost + min(one.low for one in after),
            high=cost + max(one.high for one in after),
            loss=sum(one.loss for one in after) / len(after),
        )

    return rest(EMPTY_BOARD)

"""The fast path: exact moves and counts for the handout's searches and their accepted variants.

A subtree's count depends only on its board, horizon and window, so each is worked out once.
"""

from dataclasses import dataclass
from functools import cache, lru_cache
from math import inf
from typing import Literal, NamedTuple

from reference.tictactoe import is_over, play, score, to_move

Algorithm = Literal["minimax", "alphabeta"]
ALGORITHMS: tuple[Algorithm, ...] = ("minimax", "alphabeta")
ALGORITHM_NAMES: dict[Algorithm, str] = {"minimax": "minimax", "alphabeta": "alpha-beta"}
ASCENDING = tuple(range(9))


class Choice(NamedTuple):
    """One call of getMove."""

    squares: tuple[int, ...]  # several when one of them is taken at random
    moves: int  # how many moves the search made


@dataclass(frozen=True)
class Variant:
    """A correct search. The defaults are the handout's."""

    algorithm: Algorithm
    depth_offset: int = 0  # -1 when the root passes depth - 1
    root_window: bool = False
    root_early_exit: bool = False
    ties: Literal["first", "last", "random"] = "first"
    depth_weight: int = 0  # 1 when a quicker win scores more, -1 when a slower one does
    tight_window: bool = False
    order: tuple[int, ...] = ASCENDING
    memoised: bool = False  # each board and window is searched once per choice

    def choose(self, board: str, depth: int) -> Choice:
        tree = _tree(self.algorithm == "alphabeta", self.depth_weight, self.order)
        if self.memoised:
            tree = _Tree(tree.pruning, self.depth_weight, self.order, recount=False)
        side = 1 if to_move(board) == "x" else -1
        limit = 1 if self.tight_window and not self.depth_weight else inf
        best, moves = -inf, 0
        tied: list[int] = []
        for square, after in tree.children(board):
            floor = max(best, -limit) if self.root_window else -limit
            reply, below = tree.search(after, depth + self.depth_offset, -side, -limit, -floor)
            moves += 1 + below
            if -reply > best:
                best, tied = -reply, [square]
            elif -reply == best and not self.root_window:  # else the tie may be only a bound
                tied.append(square)
            if self.root_early_exit and best > 0:
                break
        squares = {"first": tied[:1], "last": tied[-1:], "random": tied}[self.ties]
        return Choice(tuple(squares), moves)


@cache
def best_squares(board: str, plies: int) -> tuple[int, ...]:
    """The moves that are as good as any for a player who sees `plies` moves ahead."""
    if plies > board.count("."):
        return best_squares(board, board.count("."))
    return Variant("minimax", ties="random").choose(board, plies - 1).squares


def outcome(board: str, plies: int = 9) -> int:
    """+1 if x can force a win within `plies` moves, -1 if o can, otherwise 0."""
    side = 1 if to_move(board) == "x" else -1
    return side * int(_tree(False, 0, ASCENDING).search(board, plies, side, -inf, inf)[0])


class _Tree:
    """Negamax that returns the count with the value, and remembers both."""

    def __init__(
        self, pruning: bool, depth_weight: int, order: tuple[int, ...], recount: bool
    ) -> None:
        self.pruning, self.depth_weight, self.order = pruning, depth_weight, order
        self.recount = recount  # whether a board that is met again costs its moves again
        self.known: dict[tuple[str, int, float, float], tuple[float, int]] = {}

    def children(self, board: str) -> tuple[tuple[int, str], ...]:
        return _children(board, self.order)

    def search(
        self, board: str, depth: int, side: int, alpha: float, beta: float
    ) -> tuple[float, int]:
        empty = board.count(".")
        if depth <= 0 or is_over(board):
            worth = 10 + self.depth_weight * empty if self.depth_weight else 1
            return side * score(board) * worth, 0
        if not self.pruning:
            alpha, beta = -inf, inf
        key = (board, min(depth, empty), alpha, beta)
        if known := self.known.get(key):
            return known
        best, moves = -inf, 0
        for _, after in _children(board, self.order):
            reply, below = self.search(after, depth - 1, -side, -beta, -alpha)
            moves += 1 + below
            if -reply > best:
                best = -reply
                alpha = max(alpha, best)
            if alpha >= beta:
                break
        self.known[key] = (best, moves if self.recount else 0)
        return best, moves


@lru_cache(maxsize=6)
def _tree(pruning: bool, depth_weight: int, order: tuple[int, ...]) -> _Tree:
    return _Tree(pruning, depth_weight, order, recount=True)


@lru_cache(maxsize=20_000)
def _children(board: str, order: tuple[int, ...]) -> tuple[tuple[int, str], ...]:
    return tuple((square, play(board, square)) for square in order if board[square] == ".")

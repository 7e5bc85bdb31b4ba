"""What the searches need to know about a two-player game."""

from collections.abc import Iterable
from typing import Protocol, TypeVar

State = TypeVar("State")
Move = TypeVar("Move")


class Game(Protocol[State, Move]):
    """The rules of a game in which a maximiser and a minimiser take turns."""

    def moves(self, state: State, /) -> Iterable[Move]:
        """The legal moves, in the order to try them."""

    def play(self, state: State, move: Move, /) -> State:
        """The state after a move. The given state is left as it was."""

    def is_over(self, state: State, /) -> bool:
        """Whether the game has ended."""

    def score(self, state: State, /) -> float:
        """The state's worth to the maximiser."""

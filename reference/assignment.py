"""What the students were asked to measure."""

from dataclasses import dataclass
from typing import Literal

Plays = Literal["both", "x", "o"]

ALL_DEPTHS = tuple(range(1, 10))
SIDES_IN_WORDS: dict[Plays, str] = {"both": "as x and as o in turn", "x": "as x", "o": "as o"}


@dataclass(frozen=True)
class Assignment:
    """The search depths to try, the games in each total, and the sides that the search plays."""

    depths: tuple[int, ...]  # ascending
    games: int
    plays: Plays = "both"

    @property
    def sides(self) -> tuple[int, int]:
        """How many of the games the search plays as x, and how many as o.

        >>> Assignment((5,), games=7).sides
        (4, 3)
        """
        as_x = {"both": (self.games + 1) // 2, "x": self.games, "o": 0}[self.plays]
        return as_x, self.games - as_x

    @property
    def sides_in_words(self) -> str:
        return SIDES_IN_WORDS[self.plays if self.sides[1] else "x"]  # x starts a lone game


HANDOUT = Assignment(depths=(5, 6, 7, 8, 9), games=100)

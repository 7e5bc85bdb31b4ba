"""What the students were asked to measure."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class Assignment:
    """The search depths to try, the games in each total, and the sides that the search plays."""

    depths: tuple[int, ...]  # ascending
    games: int
    plays: Literal["both", "x", "o"] = "both"

    @property
    def sides(self) -> tuple[int, int]:
        """How many of the games the search plays as x, and how many as o.

        >>> Assignment((5,), games=7).sides
        (4, 3)
        """
        as_x = {"both": (self.games + 1) // 2, "x": self.games, "o": 0}[self.plays]
        return as_x, self.games - as_x


HANDOUT = Assignment(depths=(5, 6, 7, 8, 9), games=100)

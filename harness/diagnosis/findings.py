"""Helpers with which the detectors word and place what they find."""

from collections.abc import Iterable
from typing import NamedTuple

from harness.diagnosis.records import Evidence, Fault, Part
from harness.source.syntax import Node

MOST_LINES = 8  # pointing at everything is not pointing


class CannotTell(Exception):
    """The code cannot be judged, for the reason given. The result is needs-review."""


class OddGames(CannotTell):
    """main's games were seen to differ from the starter's, by a slip or by the student's choice."""


class FileLine(NamedTuple):
    """A line of the student's source, where there is no syntax node to point at."""

    file: str
    number: int


Place = Node | FileLine


def fault(
    code: str,
    part: Part,
    detail: str,
    places: Iterable[Place] = (),
    evidence: Evidence | None = None,
) -> Fault:
    """A fault at these places, the most telling first. Only the first one's file is shown."""
    lines = [p if isinstance(p, FileLine) else FileLine(p.file.path, p.line) for p in places]
    file = lines[0].file if lines else None
    numbers = list(dict.fromkeys(line.number for line in lines if line.file == file))
    return Fault(code, part, detail, file, tuple(sorted(numbers[:MOST_LINES])), evidence)


def squares_text(squares: Iterable[int]) -> str:
    """Squares counted from 1: "square 3", or "square 3, 5 or 7"."""
    *rest, last = (str(square + 1) for square in sorted(squares))
    return "square " + (f"{', '.join(rest)} or {last}" if rest else last)

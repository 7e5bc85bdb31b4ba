"""The teacher's assignment as a TOML file. What it leaves out is as in the handout."""

import re
from dataclasses import replace
from pathlib import Path
from typing import Any

from harness.errors import InputError
from harness.grading.toml_file import line_error, parse, plain_text
from reference.assignment import ALL_DEPTHS, HANDOUT, SIDES_IN_WORDS, Assignment

FORMAT = 1
# Fewer games look like a demonstration, and give totals too small for the write-up reader.
# More come near the limit on the steps that main may take.
GAMES = range(10, 201)

_ADVICE = {
    "depths": "List different depths from 1 to 9, as in depths = [3, 4, 5, 6, 7].",
    "games": f"Give a whole number from {GAMES[0]} to {GAMES[-1]}, as in games = 50.",
    "plays": 'Write plays = "both", plays = "x" or plays = "o".',
    "format": f"This abgrade reads format = {FORMAT}. For a later one, upgrade abgrade.",
}
_FORM = 'Write only lines such as depths = [3, 4, 5, 6, 7], games = 50 and plays = "o".'


def load_assignment(path: Path | None = None) -> Assignment:
    """The handout's assignment, with whatever the file at `path` changes."""
    if path is None:
        return HANDOUT
    try:
        return _read(plain_text(path.read_bytes()))
    except OSError as error:
        raise InputError(f"Cannot read the assignment {path}: {error.strerror}.") from error
    except ValueError as error:
        raise InputError(f"The assignment {path} cannot be used: {error}") from error


def assignment_text(assignment: Assignment) -> str:
    """A file that `load_assignment` reads as this assignment."""
    return (
        f"format = {FORMAT}\n"
        f"depths = {list(assignment.depths)}\n"
        f"games = {assignment.games}\n"
        f'plays = "{assignment.plays}"\n'
    )


def _read(text: str) -> Assignment:
    settings: dict[str, Any] = {}
    for name, given in parse(text, _FORM).items():
        key = name.casefold()
        if key in settings:
            raise line_error(text, _line_of(name, text), "That name is already given above.")
        settings[key] = _checked(key, given)
        if settings[key] is None:
            raise line_error(text, _line_of(name, text), _ADVICE.get(key, _FORM))
    settings.pop("format", None)
    if not settings:
        raise ValueError(f"it sets nothing. {_FORM}")
    return replace(HANDOUT, **settings)


def _checked(key: str, value: object) -> object | None:
    """The value as an Assignment holds it, or None if it is not allowed."""
    match key, value:
        case "depths", [_, *_] as depths if all(type(depth) is int for depth in depths):
            known = tuple(depth for depth in ALL_DEPTHS if depth in depths)
            return known if len(known) == len(depths) else None
        case "games", int(games) if games in GAMES:
            return games
        case "plays", str(sides) if sides.strip().lower() in SIDES_IN_WORDS:
            return sides.strip().lower()
        case "format", int(number) if number == FORMAT:
            return number
    return None


def _line_of(name: str, text: str) -> int:
    """Where a name is set or heads a table, which tomllib does not tell."""
    found = re.search(rf"""(?m)^[ \t\["']*{re.escape(name)}["' \t]*[=.\]]""", text)
    return text.count("\n", 0, found.start() if found else 0) + 1

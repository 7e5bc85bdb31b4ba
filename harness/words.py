"""Numbers, equations, lists and students' text, written the same way everywhere."""

import re
from collections.abc import Iterable, Sequence
from itertools import groupby

from reference.assignment import Assignment
from reference.trendline import Linear, Logarithmic, Power

PENDING = "pending"

# Control characters, lone surrogates, and the marks that turn the text after them round.
_UNPRINTABLE = re.compile(
    "[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]"
)


def printable(text: str) -> str:
    """Text that cannot steer a terminal or fail to encode. Tabs and line ends stay."""
    return _UNPRINTABLE.sub("?", text.replace("\r\n", "\n"))


def one_line(text: str) -> str:
    """Printable text, with each run of white space made one space."""
    return " ".join(printable(text).split())


def clip(text: str, length: int) -> str:
    """At most `length` characters, ending in … if any were cut."""
    return text if len(text) <= length else text[: length - 1].rstrip() + "…"


def number(value: float) -> str:
    """Rounded, as in "5,256,940"."""
    return f"{round(value):,}"


def points(value: float | None) -> str:
    """As in "7", "12.5" or, for None, "pending"."""
    return PENDING if value is None else f"{round(value, 2):g}"


def points_out_of(earned: float | None, most: float) -> str:
    """As in "45/50" or "pending"."""
    return PENDING if earned is None else f"{points(earned)}/{points(most)}"


def plural(count: int, noun: str) -> str:
    """As in "1 move" or "1,024 moves"."""
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def listed(items: Iterable[object]) -> str:
    """As in "a, b and c"."""
    *others, last = [str(item) for item in items] or [""]
    return f"{', '.join(others)} and {last}" if others else last


def listed_briefly(items: Sequence[str], most: int) -> str:
    """As in "a, b and 3 more"."""
    rest = len(items) - most
    return listed([*items[:most], f"{rest} more"] if rest > 0 else items)


def numbered(noun: str, numbers: Iterable[int]) -> str:
    """As in "line 7", "depths 5 to 9" or "lines 3, 4 and 10 to 12"."""
    ordered = sorted(set(numbers))
    parts: list[object] = []
    # Consecutive numbers all differ from their places in the list by the same amount.
    for _, group in groupby(enumerate(ordered), key=lambda pair: pair[1] - pair[0]):
        run = [value for _, value in group]
        parts += [f"{run[0]} to {run[-1]}"] if len(run) > 2 else run
    return f"{noun}{'s' if len(ordered) > 1 else ''} {listed(parts)}"


def asked_for(assignment: Assignment) -> str:
    """As in "50 games as o, at depths 3 to 7"."""
    games, depths = plural(assignment.games, "game"), numbered("depth", assignment.depths)
    return f"{games} {assignment.sides_in_words}, at {depths}"


def equation(trend: Power | Linear | Logarithmic) -> str:
    """A trendline, as in "y = 6.20 x^0.7344". The templates raise what follows the ^."""
    if isinstance(trend, Power):
        return f"y = {_figures(trend.coefficient, 3)} x^{trend.exponent:.4f}"
    term = "x" if isinstance(trend, Linear) else "ln x"
    sign = "-" if trend.intercept < 0 else "+"
    return f"y = {_figures(trend.slope, 4)} {term} {sign} {abs(trend.intercept):,.0f}"


def _figures(value: float, figures: int) -> str:
    return f"{value:,.0f}" if abs(value) >= 10 ** (figures - 1) else f"{value:#.{figures}g}"

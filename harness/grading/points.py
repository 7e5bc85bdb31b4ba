"""Numbers of points: reading, rounding and scaling them."""

import re

POINTS = r"\d+[.,]?|\d*[.,]\d\d?"  # the review page refuses by this too


def parse_points(text: str) -> float | None:
    """A typed number of points, with a decimal point or comma. None if it is not one."""
    text = text.strip()
    if not re.fullmatch(POINTS, text):
        return None
    return round_points(float(text.replace(",", ".")))


def round_points(points: float) -> float:
    """Without the noise of binary fractions, and whole where it can be: 7, not 7.0."""
    rounded = round(float(points), 2)
    return int(rounded) if rounded.is_integer() else rounded


def scaled(points: float, out_of: float, worth: float) -> float:
    """The same share of `worth` as `points` is of `out_of`: 12 of 15 is 4 of 5."""
    return round_points(points * worth / out_of) if out_of else 0

"""The trendlines that a spreadsheet offers, with R² as a spreadsheet reports it."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import exp, log
from statistics import correlation, linear_regression


@dataclass(frozen=True)
class Linear:
    """y = slope x + intercept"""

    slope: float
    intercept: float
    r2: float

    def at(self, x: float) -> float:
        return self.slope * x + self.intercept


@dataclass(frozen=True)
class Power:
    """y = coefficient x^exponent"""

    coefficient: float
    exponent: float
    r2: float  # on the logarithms

    def at(self, x: float) -> float:
        return self.coefficient * exp(self.exponent * log(x))


@dataclass(frozen=True)
class Logarithmic:
    """y = slope ln x + intercept"""

    slope: float
    intercept: float
    r2: float

    def at(self, x: float) -> float:
        return self.slope * log(x) + self.intercept


@dataclass(frozen=True)
class Fits:
    """All three trendlines, through the same points."""

    power: Power
    linear: Linear
    logarithmic: Logarithmic


def fit(xs: Sequence[float], ys: Sequence[float]) -> Fits | None:
    """Fit y to x. None unless all values are positive and both x and y vary."""
    if len(set(xs)) < 2 or len(set(ys)) < 2 or min(*xs, *ys) <= 0:
        return None
    log_xs, log_ys = [log(x) for x in xs], [log(y) for y in ys]
    exponent, log_coefficient, r2 = _line(log_xs, log_ys)
    try:
        power = Power(exp(log_coefficient), exponent, r2)
    except OverflowError:  # x hardly varies
        return None
    return Fits(power, Linear(*_line(xs, ys)), Logarithmic(*_line(log_xs, ys)))


def _line(xs: Sequence[float], ys: Sequence[float]) -> tuple[float, float, float]:
    slope, intercept = linear_regression(xs, ys)
    return slope, intercept, correlation(xs, ys) ** 2

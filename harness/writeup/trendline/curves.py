"""The curves that a spreadsheet offers as trendlines."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import product
from math import exp, fsum, inf, log
from typing import Literal

DataPoint = tuple[float, float]
CurveForm = Literal["polynomial", "power", "logarithmic", "exponential"]


@dataclass(frozen=True)
class Curve:
    """By its form: c0 + c1 x + c2 x² + ..., c0 x^c1, c0 + c1 ln x, or c0 e^(c1 x)."""

    form: CurveForm
    coefficients: tuple[float, ...]
    steps: tuple[float, ...] = ()  # the worth of each one's last digit, as it was written

    def at(self, x: float) -> float:
        """Infinite where the curve has no value."""
        first, second, *_ = self.coefficients
        try:
            match self.form:
                case "polynomial":
                    return fsum(c * x**power for power, c in enumerate(self.coefficients))
                case "power":
                    return first * exp(second * log(x))
                case "logarithmic":
                    return first + second * log(x)
                case "exponential":
                    return first * exp(second * x)
        except (OverflowError, ValueError):
            return inf

    def extremes(self) -> Iterator["Curve"]:
        """The curves that differ most from this one, and still round to it."""
        ranges = zip(self.coefficients, self.steps, strict=True)
        for coefficients in product(*({c - step / 2, c + step / 2} for c, step in ranges)):
            yield replace(self, coefficients=coefficients)

    def fitted_to(self, points: Sequence[DataPoint]) -> "Curve | None":
        """The least-squares curve with the same terms as this one, as a spreadsheet finds it."""
        log_x, log_y = self.form in ("power", "logarithmic"), self.form in ("power", "exponential")
        if any((log_x and x <= 0) or (log_y and y <= 0) for x, y in points):
            return None
        xs = [log(x) if log_x else x for x, _ in points]
        ys = [log(y) if log_y else y for _, y in points]
        powers = [power for power, c in enumerate(self.coefficients) if c]
        try:
            solved = _least_squares([[x**power for x in xs] for power in powers], ys)
            by_power = dict(zip(powers, solved, strict=True))
            first, *rest = (by_power.get(power, 0) for power in range(len(self.coefficients)))
            return Curve(self.form, (exp(first) if log_y else first, *rest))
        except ArithmeticError:  # the points are too few, or all at one x
            return None

    def spelled(self) -> str:
        """As Excel would print it, in plain characters."""
        first, second, *_ = self.coefficients
        if self.form == "power":
            return f"y = {first:.5g}x^{second:.5g}"
        if self.form == "exponential":
            return f"y = {first:.6g}e^({second:.5g}x)"
        names = ["", "ln(x)" if self.form == "logarithmic" else "x", *(f"x^{n}" for n in "23456")]
        terms = [f"{c:.6g}{name}" for c, name in zip(self.coefficients, names, strict=False) if c]
        return f"y = {' + '.join(reversed(terms))}".replace("+ -", "- ")


def _least_squares(columns: Sequence[Sequence[float]], ys: Sequence[float]) -> list[float]:
    """The weights with which the columns add up closest to ys, by Gram-Schmidt."""
    if not columns:
        return []
    first, *others = columns
    length = fsum(value * value for value in first)

    def along_first(vector: Sequence[float]) -> float:
        return fsum(a * b for a, b in zip(first, vector, strict=True)) / length

    def across_first(vector: Sequence[float]) -> list[float]:
        share = along_first(vector)
        return [b - share * a for a, b in zip(first, vector, strict=True)]

    weights = _least_squares([across_first(column) for column in others], across_first(ys))
    rest = fsum(w * along_first(column) for w, column in zip(weights, others, strict=True))
    return [along_first(ys) - rest, *weights]

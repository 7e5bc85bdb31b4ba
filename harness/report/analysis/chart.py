"""Where things go on a graph of minimax (X) against alpha-beta (Y). figures.html draws it.

Every sheet has its own points and so its own axes. Placing them takes a millisecond, which is
a hundredth of what a plotting library needs.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from math import ceil, dist, floor, log10
from typing import NamedTuple

from reference.trendline import Fits

Point = tuple[float, float]

_LEFT, _RIGHT, _TOP, _BOTTOM = 44, 12, 8, 32  # margins, in points
_MOST_STEPS = 7  # between an axis's ticks
_CURVE_STEPS = 60
_CROWDED = 11  # points nearer than this share one label


@dataclass(frozen=True)
class Axis:
    """Maps values to places along one side of a chart."""

    ticks: tuple[float, ...]
    start: float  # where the first and the last tick are drawn
    end: float
    log: bool

    def place(self, value: float) -> float:
        """The coordinate at which a value is drawn."""
        scale: Callable[[float], float] = log10 if self.log else float
        low, high = scale(self.ticks[0]), scale(self.ticks[-1])
        return round(self.start + (self.end - self.start) * (scale(value) - low) / (high - low), 1)

    def holds(self, value: float) -> bool:
        """Whether a value lies between the first tick and the last."""
        return self.ticks[0] <= value <= self.ticks[-1]

    @property
    def labels(self) -> list[tuple[float, str]]:
        """Each tick's coordinate and text, as in "5M"."""
        return [(self.place(tick), _short(tick)) for tick in self.ticks]


class DepthLabel(NamedTuple):
    point: Point
    text: str
    above: bool  # it goes on the side away from the trendline


@dataclass(frozen=True)
class Chart:
    """Everything that is drawn, in the picture's own coordinates."""

    width: float
    height: float
    x: Axis
    y: Axis
    reference: list[Point]
    yours: list[Point]
    reported: list[Point]  # in the student's write-up
    labels: list[DepthLabel]  # the depths, beside the student's points if there are any
    power: str  # SVG paths, empty without a fit
    linear: str


def plot(
    reference: Mapping[int, Point],
    fits: Fits | None,
    size: Point,
    *,
    yours: Mapping[int, Point] | None = None,
    reported: Mapping[int, Point] | None = None,
    log: bool = False,
) -> Chart:
    """Lay out the reference's points and trendlines, and any of a student's.

    Each mapping gives the (minimax, alpha-beta) totals by depth. `size` is the width and height.
    """
    yours, reported = yours or {}, reported or {}
    width, height = size
    xs, ys = zip(*reference.values(), *yours.values(), *reported.values(), strict=True)
    ticks = _powers_of_ten if log else _ticks_with_room
    x = Axis(ticks(xs), _LEFT, width - _RIGHT, log)
    y = Axis(ticks(ys), height - _BOTTOM, _TOP, log)

    def placed(points: Mapping[int, Point]) -> dict[int, Point]:
        return {depth: (x.place(a), y.place(b)) for depth, (a, b) in sorted(points.items())}

    labelled = yours or reference
    above = {depth for depth, (a, b) in labelled.items() if not fits or b >= fits.power.at(a)}
    return Chart(
        width,
        height,
        x,
        y,
        reference=list(placed(reference).values()),
        yours=list(placed(yours).values()),
        reported=list(placed(reported).values()),
        labels=_labels(placed(labelled), above),
        power=_curve(fits.power.at, x, y) if fits else "",
        linear=_curve(fits.linear.at, x, y) if fits else "",
    )


def round_ticks(values: Sequence[float]) -> tuple[float, ...]:
    """About seven ticks, a round step apart, that take in 0 and every value."""
    low, high = min(0, *values), max(1e-6, *values)
    unit = 10.0 ** floor(log10((high - low) / _MOST_STEPS))
    steps = (unit * factor for factor in (1, 2, 5, 10, 20))
    step = next(step for step in steps if (high - low) / step <= _MOST_STEPS)
    return tuple(step * index for index in range(floor(low / step), ceil(high / step) + 1))


def _ticks_with_room(values: Sequence[float]) -> tuple[float, ...]:
    return round_ticks([max(values) * 1.08])  # the last point's label needs the room


def _powers_of_ten(values: Sequence[float]) -> tuple[float, ...]:
    low, high = floor(log10(min(values))), floor(log10(max(values))) + 1
    return tuple(10.0**power for power in range(low, high + 1))


def _short(value: float) -> str:
    for size, letter in ((1e12, "T"), (1e9, "B"), (1e6, "M"), (1e3, "k")):
        if abs(value) >= size:
            return f"{value / size:g}{letter}"
    return f"{value:g}"


def _curve(at: Callable[[float], float], x: Axis, y: Axis) -> str:
    low, high = x.ticks[0], x.ticks[-1]
    steps = [step / _CURVE_STEPS for step in range(_CURVE_STEPS + 1)]
    # On plain axes the samples crowd toward zero, where a power law bends most.
    xs = [low * (high / low) ** t if x.log else high * max(t, 1e-3) ** 1.5 for t in steps]
    return curve_path(at, xs, x, y)


def curve_path(at: Callable[[float], float], xs: Sequence[float], x: Axis, y: Axis) -> str:
    """An SVG path through the curve's points at `xs`, as far as they lie on the chart."""
    shown = [f"{x.place(value)} {y.place(at(value))}" for value in xs if y.holds(at(value))]
    return "M" + "L".join(shown) if len(shown) > 1 else ""


def _labels(points: Mapping[int, Point], above: set[int]) -> list[DepthLabel]:
    groups: dict[Point, list[int]] = {}
    for depth, point in points.items():
        near = next((other for other in groups if dist(other, point) < _CROWDED), point)
        groups.setdefault(near, []).append(depth)
    labels = []
    for point, depths in groups.items():
        text = f"{depths[0]}–{depths[-1]}" if len(depths) > 2 else ", ".join(map(str, depths))
        # A label above a point goes to its left, where there must be room before the axis.
        labels.append(DepthLabel(point, text, depths[0] in above and point[0] > _LEFT + 24))
    return labels

"""Whether an equation describes the student's own totals."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from math import inf, isfinite, log, log10, sqrt
from statistics import fmean

from harness.writeup.records import Equation, Trendline
from harness.writeup.trendline.curves import Curve, DataPoint
from harness.writeup.trendline.equations import curve_of

# How much further from the points than the best curve of its form, as a share of their mean.
_CLOSE, _FAR = 0.05, 0.12
_FEWEST_POINTS = 3
_UNITS = ((1e3, 1e3), (1e6, 1e6), (1e6, 1e3), (1e6, 1), (1, 1e6))
# Where a mark may have been lost or added, and what would put it right.
_SMALL_MARKS = {r"(?<=\d)(?=\d)": ".", r"(?<![\d.,])(?=\d)": "-", r"[-.]": ""}
_MISREAD = "It does not fit, but abgrade may have misread {}."
_BEST_FIRST = ("yes", "swapped", None, "no")


def check_trendlines(
    equations: Sequence[Equation], points: Mapping[int, DataPoint], *, settled: bool
) -> tuple[Trendline, ...]:
    """Each equation's verdict, the most favourable first.

    `points` are (minimax, alpha-beta) by depth. Unless they are `settled`, they may be misread.
    """
    trendlines = []
    for equation in equations:
        readings = (_check(one, points, settled) for one in _readings(equation))
        trendline = min(readings, key=_rank)
        if trendline.fits == "no" and _fits_if_misread(equation, points):
            trendline = Trendline(equation, None, _MISREAD.format("the equation"))
        trendlines.append(trendline)
    return tuple(sorted(trendlines, key=_rank))


def _rank(trendline: Trendline) -> int:
    return _BEST_FIRST.index(trendline.fits)


def _readings(equation: Equation) -> Iterator[Equation]:
    yield equation
    if equation.crop and equation.text.startswith("-"):  # it may be the legend's sample of the line
        yield replace(equation, text=equation.text.lstrip("- "))


def _fits_if_misread(equation: Equation, points: Mapping[int, DataPoint]) -> bool:
    """Recognition may lose or add a mark as small as a point or a minus, and still be sure."""
    if not equation.crop:
        return False
    text = equation.text
    others = [
        replace(equation, text=text[: place.start()] + new + text[place.end() :])
        for pattern, new in _SMALL_MARKS.items()
        for place in re.finditer(pattern, text)
    ]
    return any(_check(other, points, settled=True).fits in ("yes", "swapped") for other in others)


def _check(equation: Equation, points: Mapping[int, DataPoint], settled: bool) -> Trendline:
    curve, asked = curve_of(equation.text), list(points.values())
    if curve is None or len(asked) < _FEWEST_POINTS:
        return Trendline(equation, None, "There are too few totals to check it against.")
    swapped = [(y, x) for x, y in asked]
    as_asked, as_swapped = (
        min(_excess(curve, graph) for graph in _rescaled(one)) for one in (asked, swapped)
    )
    if as_asked <= _CLOSE:
        return Trendline(equation, "yes", "It describes their totals.")
    if as_swapped <= _CLOSE:
        note = "It describes their totals with the axes swapped: alpha-beta is its x."
        return Trendline(equation, "swapped", note)
    if any(_excess(curve, graph) <= _CLOSE for graph in _against_depth(points)):
        return Trendline(equation, None, "It seems to have the depth as its x, and not minimax.")
    if min(as_asked, as_swapped) <= _FAR:
        return Trendline(equation, None, f"It is only roughly right. {_furthest(curve, asked)}")
    if not (settled and equation.clear):
        misread = "the totals" if equation.clear else "the equation"
        return Trendline(equation, None, _MISREAD.format(misread))
    return Trendline(
        equation, "no", f"It does not describe their totals. {_furthest(curve, asked)}"
    )


def _rescaled(points: Sequence[DataPoint]) -> Iterator[Sequence[DataPoint]]:
    """The same graph as students also draw it: in thousands, in millions or in logarithms."""
    yield points
    for across, up in _UNITS:
        yield [(x / across, y / up) for x, y in points]
    for logarithm in (log10, log):
        yield [(logarithm(x), logarithm(y)) for x, y in points]


def _against_depth(points: Mapping[int, DataPoint]) -> Iterator[Sequence[DataPoint]]:
    """Each total, or their ratio or difference, by depth or by its place in a bar chart."""
    from_0, from_1 = range(len(points)), range(1, len(points) + 1)
    rows = [(x, y, x / y, y / x, 100 * y / x, x - y) for x, y in points.values()]
    for xs in (list(points), from_0, from_0[::-1], from_1, from_1[::-1]):
        for ys in zip(*rows, strict=True):
            yield list(zip(xs, ys, strict=True))


def _excess(curve: Curve, points: Sequence[DataPoint]) -> float:
    """How much further the curve lies from the points than their own trendline of its form."""
    best = curve.fitted_to(points)
    ys = [y for _, y in points]
    # Logarithms lie close together, far from 0, so their spread is the finer measure.
    size = min(abs(fmean(ys)), max(ys) - min(ys)) or 1
    excess = _distance(list(curve.extremes()), points) - (_distance([best], points) if best else 0)
    return excess / size if isfinite(excess) else inf


def _distance(curves: Sequence[Curve], points: Sequence[DataPoint]) -> float:
    """The root mean square of how far each point lies outside the band between the curves."""
    misses = []
    for x, y in points:
        values = [curve.at(x) for curve in curves]
        misses.append(max(min(values) - y, y - max(values), 0))
    return sqrt(fmean(miss * miss for miss in misses))


def _furthest(curve: Curve, points: Sequence[DataPoint]) -> str:
    x, y = max(points, key=lambda point: abs(curve.at(point[0]) - point[1]))
    gives = f"{curve.at(x):,.0f}" if abs(curve.at(x)) < 1e15 else "a far larger number"
    return f"At x = {x:,.0f} it gives {gives}, where their table has {y:,.0f}."

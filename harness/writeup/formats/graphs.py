"""The charts that Word and Excel store as numbers, and draw anew each time they are opened."""

from contextlib import suppress
from dataclasses import dataclass
from math import isfinite
from xml.etree.ElementTree import Element, fromstring

from harness.writeup.trendline.curves import Curve, CurveForm, DataPoint

_KINDS = {"scatterChart": "scatter", "lineChart": "line", "barChart": "bar"}
_FORMS: dict[str, CurveForm] = {
    "linear": "polynomial",
    "poly": "polynomial",
    "power": "power",
    "log": "logarithmic",
    "exp": "exponential",
}
_MOST_SERIES, _MOST_POINTS, _HIGHEST_ORDER = 8, 500, 6
_LARGEST = 1e15


@dataclass(frozen=True)
class Trend:
    """A trendline that the student added to a series."""

    curve: Curve  # fitted here, as the file holds only its form
    equation: str  # empty if the chart does not show it


@dataclass(frozen=True)
class Series:
    """One set of points in a chart."""

    name: str
    points: tuple[DataPoint, ...]
    trends: tuple[Trend, ...]


@dataclass(frozen=True)
class Graph:
    """All that is needed to draw a chart again."""

    kind: str  # "scatter", "line" or "bar"
    joined: bool  # a line runs through each series
    title: str
    x_title: str
    y_title: str
    categories: tuple[str, ...]  # what stands at x = 1, 2, 3..., where x is no number
    series: tuple[Series, ...]


def read_graph(xml: bytes) -> Graph | None:
    """Reads a chart's XML. None for another kind of chart, or one saved without its numbers."""
    root = fromstring(xml)
    plots = [
        (plot, kind) for tag, kind in _KINDS.items() for plot in root.findall(f".//{{*}}{tag}")
    ]
    elements = [element for plot, _ in plots for element in plot.findall("{*}ser")]
    series = tuple(one for one in map(_series, elements[:_MOST_SERIES]) if one.points)
    if not series:
        return None
    axes = [axis for axis in root.findall(".//{*}plotArea/*") if axis.tag.endswith("Ax")]
    # The x axis first: one of categories if there is one, or else one that is not at the side.
    axes.sort(key=lambda axis: (axis.tag.endswith("valAx"), _setting(axis, "axPos") in "lr"))
    x_title, y_title, *_ = [_title(axis) for axis in axes] + ["", ""]
    names = _values(elements[0], "cat") or _values(elements[0], "xVal")
    categories = () if _numbers(elements[0], "xVal") else tuple(names.values())
    title = _title(root.find("{*}chart"))
    kind = plots[0][1]
    is_unjoined = kind == "bar" or elements[0].find("{*}spPr/{*}ln/{*}noFill") is not None
    return Graph(kind, not is_unjoined, title, x_title, y_title, categories, series)


def _series(element: Element) -> Series:
    ys = _numbers(element, "yVal") or _numbers(element, "val")
    xs = _numbers(element, "xVal") or {at: at + 1 for at in ys}
    points = tuple((xs[at], y) for at, y in ys.items() if at in xs)
    trends = (_trend(one, points) for one in element.findall("{*}trendline"))
    name = element.findtext("{*}tx//{*}v") or ""
    return Series(name, points, tuple(filter(None, trends)))


def _trend(element: Element, points: tuple[DataPoint, ...]) -> Trend | None:
    kind = _setting(element, "trendlineType")
    order = min(int(_setting(element, "order") or 2), _HIGHEST_ORDER) if kind == "poly" else 1
    if kind not in _FORMS or order < 1 or len(set(points)) <= order:
        return None
    constant = 0 if _setting(element, "intercept") == "0" else 1
    curve = Curve(_FORMS[kind], (constant, *[1] * order)).fitted_to(points)
    shown = _setting(element, "dispEq") in ("1", "true")
    return Trend(curve, curve.spelled() if shown else "") if curve else None


def _setting(element: Element, name: str) -> str:
    child = element.find(f"{{*}}{name}")
    return "" if child is None else child.get("val", "")


def _title(element: Element | None) -> str:
    pieces = [] if element is None else element.findall("{*}title//{*}t")
    return "".join(piece.text or "" for piece in pieces)


def _values(series: Element, name: str) -> dict[int, str]:
    points = series.findall(f"{{*}}{name}//{{*}}pt")[:_MOST_POINTS]
    return {int(point.get("idx", 0)): point.findtext("{*}v") or "" for point in points}


def _numbers(series: Element, name: str) -> dict[int, float]:
    numbers = {}
    for at, text in _values(series, name).items():
        with suppress(ValueError):  # a heading or an error value
            numbers[at] = float(text)
    return {at: value for at, value in numbers.items() if isfinite(value) and abs(value) < _LARGEST}

"""Where things go on a chart from a Word file or a workbook. review/graph.html draws it."""

from dataclasses import dataclass
from math import ceil, floor, log10

from harness.report.analysis.chart import Axis, Point, curve_path
from harness.writeup.formats.graphs import Graph, Series

WIDTH, HEIGHT = 560, 330
_LEFT, _RIGHT, _TOP, _BOTTOM = 64, 24, 12, 46  # margins
_MOST_NAMES = 12


@dataclass(frozen=True)
class GraphLayout:
    x: Axis
    y: Axis
    x_labels: list[tuple[float, str]]
    points: list[list[Point]]  # of each series
    trends: list[list[str]]  # an SVG path for each trendline of each series
    bar_width: float


def lay_out_graph(graph: Graph) -> GraphLayout:
    xs, ys = zip(*(point for series in graph.series for point in series.points), strict=True)
    is_counted = graph.kind != "scatter" or bool(graph.categories)
    x = Axis((0.5, max(xs) + 0.5) if is_counted else _ticks(xs), _LEFT, WIDTH - _RIGHT, log=False)
    y = Axis(_ticks(ys), HEIGHT - _BOTTOM, _TOP, log=False)
    names = graph.categories or tuple(str(n + 1) for n in range(len(graph.series[0].points)))
    named = [(x.place(n), name) for n, name in enumerate(names, 1) if x.holds(n)]
    return GraphLayout(
        x,
        y,
        x_labels=named[:: ceil(len(names) / _MOST_NAMES)] if is_counted else x.labels,
        points=[[(x.place(a), y.place(b)) for a, b in series.points] for series in graph.series],
        trends=[_trends(series, x, y) for series in graph.series],
        bar_width=round(0.7 * (x.place(2) - x.place(1)) / len(graph.series), 1),
    )


def _ticks(values: tuple[float, ...]) -> tuple[float, ...]:
    """Round steps that take in 0 and every value."""
    low, high = min(0, *values), max(1e-6, *values)
    unit = 10.0 ** floor(log10((high - low) / 7))
    step = next(
        unit * factor for factor in (1, 2, 5, 10, 20) if (high - low) / (unit * factor) <= 7
    )
    return tuple(step * index for index in range(floor(low / step), ceil(high / step) + 1))


def _trends(series: Series, x: Axis, y: Axis) -> list[str]:
    low, high = min(a for a, _ in series.points), max(a for a, _ in series.points)
    xs = [low + (high - low) * step / 60 for step in range(61)]
    return [curve_path(trend.curve.at, xs, x, y) for trend in series.trends]

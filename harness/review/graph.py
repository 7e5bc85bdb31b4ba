"""Where things go on a chart from a Word file or a workbook. review/graph.html draws it."""

from dataclasses import dataclass
from math import ceil

from harness.report.analysis.chart import Axis, Point, curve_path, round_ticks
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
    """Choose a chart's axes, and place its points and trendlines."""
    xs, ys = zip(*(point for series in graph.series for point in series.points), strict=True)
    has_categories = graph.kind != "scatter" or bool(graph.categories)
    x_ticks = (0.5, max(xs) + 0.5) if has_categories else round_ticks(xs)
    x = Axis(x_ticks, _LEFT, WIDTH - _RIGHT, log=False)
    y = Axis(round_ticks(ys), HEIGHT - _BOTTOM, _TOP, log=False)
    names = graph.categories or tuple(str(n + 1) for n in range(len(graph.series[0].points)))
    named = [(x.place(n), name) for n, name in enumerate(names, 1) if x.holds(n)]
    return GraphLayout(
        x,
        y,
        x_labels=named[:: ceil(len(names) / _MOST_NAMES)] if has_categories else x.labels,
        points=[[(x.place(a), y.place(b)) for a, b in series.points] for series in graph.series],
        trends=[_trends(series, x, y) for series in graph.series],
        bar_width=round(0.7 * (x.place(2) - x.place(1)) / len(graph.series), 1),
    )


def _trends(series: Series, x: Axis, y: Axis) -> list[str]:
    low, high = min(a for a, _ in series.points), max(a for a, _ in series.points)
    xs = [low + (high - low) * step / 60 for step in range(61)]
    return [curve_path(trend.curve.at, xs, x, y) for trend in series.trends]

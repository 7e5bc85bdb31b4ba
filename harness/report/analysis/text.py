"""The reference's table and trendlines as plain text, which pastes well and fits 80 columns."""

from collections.abc import Sequence
from textwrap import fill

from harness.report.analysis import answers
from harness.report.analysis.table import Analysis
from harness.words import equation, number, plural
from reference.variants import ALGORITHM_NAMES


def analysis_text(analysis: Analysis) -> str:
    """What `abgrade reference` prints."""
    blocks = [
        f"Moves made in {plural(analysis.games, 'game')} against a random opponent "
        f"(exact mean and SD),\nplaying {analysis.assignment.sides_in_words}",
        _totals(analysis),
        "Moves to choose the first move (one getMove on the empty board)",
        _openings(analysis),
    ]
    if analysis.seed is not None:
        blocks += [f"Totals from playing the games, with --seed {analysis.seed}", _runs(analysis)]
    return "\n\n".join([*blocks, _trendlines(analysis), fill(answers.saving(analysis), 78)])


def _totals(analysis: Analysis) -> str:
    rows = [["depth", "minimax (X)", "SD", "alpha-beta (Y)", "SD", "Y / X", "X / Y"]]
    for row in analysis.rows:
        figures = (
            row.depth,
            row.minimax.mean,
            row.minimax.sd,
            row.alphabeta.mean,
            row.alphabeta.sd,
        )
        rows.append([*map(number, figures), f"{row.share:.1%}", f"{1 / row.share:.1f}"])
    return _columns(rows)


def _openings(analysis: Analysis) -> str:
    rows = [(row.depth, row.minimax.opening, row.alphabeta.opening) for row in analysis.rows]
    return _columns([["depth", *ALGORITHM_NAMES.values()], *([*map(number, row)] for row in rows)])


def _runs(analysis: Analysis) -> str:
    rows = [["depth", "run", *ALGORITHM_NAMES.values()]]
    for row in analysis.rows:
        for run, totals in enumerate(zip(row.minimax.runs, row.alphabeta.runs, strict=True), 1):
            rows.append([*map(number, (row.depth, run, *totals))])
    return _columns(rows)


def _trendlines(analysis: Analysis) -> str:
    fits = analysis.fits
    if fits is None:
        return answers.trend(analysis)
    lines = [
        f"  {name:<15}{equation(trend):<38}R^2 = {trend.r2:.4f}"
        for name, trend in (
            ("power law", fits.power),
            ("straight line", fits.linear),
            ("logarithmic", fits.logarithmic),
        )
    ]
    return "\n".join(["Trendlines through the means", "", *lines])


def _columns(rows: Sequence[Sequence[str]]) -> str:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return "\n".join(
        "  " + "   ".join(cell.rjust(width) for cell, width in zip(row, widths, strict=True))
        for row in rows
    )

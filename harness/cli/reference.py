"""abgrade reference: the table, the trendlines and the model analysis."""

import json
import re
import secrets
from dataclasses import replace
from pathlib import Path

import click

from harness.cli.options import assignment_option, write_output
from harness.grading.assignment_file import load_assignment
from harness.report.analysis.table import Analysis, analyse
from harness.report.analysis.text import analysis_text
from harness.report.spreadsheet import csv_bytes

_MOST_GAMES = 1_000_000
_MOST_PLAYED = 100_000  # games in each cell, over all the runs


def _depths(_: click.Context, __: click.Parameter, text: str | None) -> tuple[int, ...]:
    if text is None:
        return ()
    depths: set[int] = set()
    for item in re.findall(r"[^,\s]+", text) or [text]:
        if not re.fullmatch(r"[1-9](-[1-9])?", item):
            raise click.BadParameter(f"{item!r} is not a depth from 1 to 9. Write 5,6,7 or 1-9.")
        ends = [int(end) for end in item.split("-")]
        depths.update(range(min(ends), max(ends) + 1))
    return tuple(sorted(depths))


@click.command("reference")
@assignment_option
@click.option(
    "--depths",
    metavar="LIST",
    callback=_depths,
    help="Search depths, from 1 to 9. Default: the assignment's.",
)
@click.option(
    "--games",
    type=click.IntRange(1, _MOST_GAMES),
    metavar="N",
    help="Games in each total. Default: the assignment's.",
)
@click.option(
    "--runs", type=click.IntRange(min=1), metavar="N", help="Also play the games N times."
)
@click.option("--seed", type=int, metavar="S", help="Makes --runs repeatable.")
@click.option("--json", "as_json", is_flag=True, help="Print the table and the fits as JSON.")
@click.option(
    "--csv", "csv_path", type=Path, metavar="FILE", help="Save the table for a spreadsheet."
)
@click.option("-o", "--output", type=Path, metavar="FILE.pdf", help="Write the model analysis.")
def command(
    assignment_file: Path | None,
    depths: tuple[int, ...],
    games: int | None,
    runs: int | None,
    seed: int | None,
    as_json: bool,
    csv_path: Path | None,
    output: Path | None,
) -> None:
    """Print the reference's move counts and their trendlines."""
    asked = load_assignment(assignment_file)
    assignment = replace(asked, depths=depths or asked.depths, games=games or asked.games)
    if seed is not None and not runs:
        raise click.UsageError("--seed needs --runs. Without runs, nothing here is random.")
    if runs and runs * assignment.games > _MOST_PLAYED:
        raise click.UsageError(f"--runs times --games may be at most {_MOST_PLAYED:,}.")
    if output and output.suffix.lower() not in (".pdf", ".html"):
        raise click.UsageError(f"-o takes a file name that ends in .pdf or .html, not {output}.")

    analysis = analyse(assignment, runs or 0, secrets.randbelow(10**6) if seed is None else seed)
    click.echo(json.dumps(analysis.record(), indent=1) if as_json else analysis_text(analysis))
    if csv_path:
        _save(csv_path, csv_bytes(analysis.table()))
    if output:
        _save_model_answer(analysis, output)


def _save_model_answer(analysis: Analysis, path: Path) -> None:
    from harness.report import pdf
    from harness.report.analysis.model_answer import model_answer_html
    from harness.report.pages import standalone

    html = model_answer_html(analysis)
    if path.suffix.lower() == ".pdf":
        if pdf.available():
            return _save(path, pdf.to_pdf(html))
        click.echo(pdf.NO_PANGO, err=True)
    return _save(path.with_suffix(".html"), standalone(html).encode())


def _save(path: Path, data: bytes) -> None:
    write_output(path, data)
    click.echo(f"Wrote {path}", err=True)

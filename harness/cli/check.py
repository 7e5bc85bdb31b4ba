"""abgrade check: a student's own check of their work."""

import json
from dataclasses import replace
from pathlib import Path

import click

from harness.diagnosis import examine
from harness.errors import InputError
from harness.grading.code_points import code_for_student
from harness.grading.records import Result
from harness.intake import open_paths
from harness.jvm import Toolchain
from harness.report.feedback.self_check import Outcome, SelfCheck
from harness.report.words import one_line
from harness.writeup import check_writeup, parse_total, read_writeup
from harness.writeup.records import Total
from reference.experiment import DEPTHS
from reference.variants import ALGORITHM_NAMES, Algorithm

_EXIT_CODES: dict[Outcome, int] = {"ok": 0, "findings": 1, "could-not-check": 2}
_SPELLINGS: dict[str, Algorithm] = {
    spelling: algorithm
    for algorithm, name in ALGORITHM_NAMES.items()
    for spelling in (algorithm, name)
}


@click.command("check")
@click.argument("paths", metavar="PATH...", nargs=-1, required=True, type=Path)
@click.option(
    "--total", "totals", metavar="N", multiple=True, help="A total to check, as 5,256,914."
)
@click.option("--depth", type=click.IntRange(DEPTHS[0], DEPTHS[-1]), help="The depth of --total.")
@click.option(
    "--algorithm",
    type=click.Choice(list(_SPELLINGS), case_sensitive=False),
    help="The algorithm of --total.",
)
@click.option("--json", "as_json", is_flag=True, help="Print the result as JSON.")
@click.option("--jdk", type=Path, metavar="FOLDER", help="The JDK to use. Default: the newest.")
@click.option("--no-sandbox", is_flag=True, help="Run code that uses files even without a sandbox.")
def command(
    paths: tuple[Path, ...],
    totals: tuple[str, ...],
    depth: int | None,
    algorithm: str | None,
    as_json: bool,
    jdk: Path | None,
    no_sandbox: bool,
) -> None:
    """Check your own work before you hand it in.

    PATH is your Java file, folder or zip. Add your analysis or spreadsheet to have its totals
    checked too. Exits 0 when all is well, 1 for findings, and 2 when it could not check.
    """
    typed = _typed(totals, depth, algorithm)
    try:
        check = _check(paths, typed, jdk, no_sandbox)
        report = json.dumps(check.record(), indent=1) if as_json else check.text()
    except InputError:
        raise
    except Exception as error:  # left alone it would exit 1, which means a finding
        raise InputError(
            f"abgrade itself failed, which says nothing about your work: {one_line(repr(error))}"
        ) from error
    for line in report.split("\n"):
        click.echo(line if as_json or line.startswith(" ") else click.style(line, bold=True))
    raise SystemExit(_EXIT_CODES[check.outcome])


def _typed(texts: tuple[str, ...], depth: int | None, algorithm: str | None) -> tuple[Total, ...]:
    if not (texts or depth or algorithm):
        return ()
    if not (texts and depth and algorithm):
        raise click.UsageError("--total, --depth and --algorithm go together. Give all three.")
    totals = []
    for text in texts:
        if not (parsed := parse_total(text)):
            raise click.UsageError(f"{text!r} is not a total. Type one such as 5,256,914 or 5.3M.")
        totals.append(Total(_SPELLINGS[algorithm], depth, *parsed, text, "typed"))
    return tuple(totals)


def _check(
    paths: tuple[Path, ...], typed: tuple[Total, ...], jdk: Path | None, no_sandbox: bool
) -> SelfCheck:
    submission = open_paths(paths)
    code = examine(submission, Toolchain.find(jdk, no_sandbox=no_sandbox))
    reading = read_writeup(submission.documents)
    reading = replace(reading, totals=reading.totals + typed)
    result = Result.of(submission, code, reading)
    code = code_for_student(result)
    return SelfCheck(replace(result, code=code), check_writeup(reading, code))

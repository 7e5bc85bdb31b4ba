"""abgrade check: a student's own check of their work."""

import json
from pathlib import Path

import click

from harness.cli.options import assignment_option, jdk_option, no_sandbox_option
from harness.errors import InputError
from harness.jvm import Toolchain
from reference.variants import ALGORITHM_NAMES, Algorithm

_EXIT_CODES = {"ok": 0, "findings": 1, "could-not-check": 2}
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
@click.option("--depth", type=int, metavar="D", help="The depth of --total.")
@click.option(
    "--algorithm",
    type=click.Choice(list(_SPELLINGS), case_sensitive=False),
    help="The algorithm of --total.",
)
@assignment_option
@click.option("--json", "as_json", is_flag=True, help="Print the result as JSON.")
@click.option("--explain", is_flag=True, help="Also show how your program was read, and why.")
@jdk_option
@no_sandbox_option
def command(
    paths: tuple[Path, ...],
    totals: tuple[str, ...],
    depth: int | None,
    algorithm: str | None,
    assignment_file: Path | None,
    as_json: bool,
    explain: bool,
    jdk: Path | None,
    no_sandbox: bool,
) -> None:
    """Check your own work before you hand it in.

    PATH is your Java file, folder or zip. Add a file that holds your totals to have them
    checked too. Exits 0 when all is well, 1 for findings, and 2 when it could not check.
    """
    given = (bool(totals), depth is not None, bool(algorithm))
    if any(given) and not all(given):
        raise click.UsageError("--total, --depth and --algorithm go together. Give all three.")
    toolchain = Toolchain.find(jdk, no_sandbox=no_sandbox)
    toolchain.warm_up()
    # Imported only now, so that javac starts while they load.
    from harness.grading.assignment_file import load_assignment
    from harness.report.feedback.self_check import SelfCheck, typed_total
    from harness.words import numbered, one_line

    assignment = load_assignment(assignment_file)
    if depth not in (None, *assignment.depths):
        asked = numbered("depth", assignment.depths)
        raise click.BadParameter(f"the assignment asks for {asked}.", param_hint="'--depth'")
    typed = [typed_total(text, _SPELLINGS[algorithm or ""], depth or 0) for text in totals]
    try:
        check = SelfCheck.of(paths, typed, toolchain, assignment)
        report = (
            json.dumps(check.record(explain=explain), indent=1)
            if as_json
            else check.text(explain=explain)
        )
    except InputError:
        raise
    except Exception as error:  # left alone it would exit 1, which means a finding
        raise InputError(
            f"abgrade itself failed, which says nothing about your work: {one_line(repr(error))}"
        ) from error
    for line in report.split("\n"):
        click.echo(line if as_json or line.startswith(" ") else click.style(line, bold=True))
    raise SystemExit(_EXIT_CODES[check.outcome])

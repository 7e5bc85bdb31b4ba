"""abgrade kit: the self-check as one file, for students."""

from pathlib import Path

import click

from harness.cli.options import assignment_option, write_output
from harness.errors import InputError
from harness.grading.assignment_file import load_assignment
from harness.kit.building import kit_bytes
from harness.words import asked_for


@click.command("kit")
@click.option(
    "-o",
    "--output",
    type=click.Path(dir_okay=False, path_type=Path),
    default="check.pyz",
    show_default=True,
    help="The file to write.",
)
@assignment_option
def command(output: Path, assignment_file: Path | None) -> None:
    """Build one file with which students check their own work.

    It needs only Python and a JDK, and holds no model analysis.
    """
    if output.suffix.lower() != ".pyz":
        raise InputError(f"The kit is a Python archive, so the name {output} must end in .pyz.")
    assignment = load_assignment(assignment_file)
    write_output(output, kit_bytes(assignment))
    click.echo(
        f"Wrote {output}, for {asked_for(assignment)}.\n"
        f"Post it for your students, who run: python {output.name} AlphaBeta.java"
    )

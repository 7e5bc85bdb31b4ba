"""abgrade gradescope: an autograder for a course that has Gradescope."""

from pathlib import Path

import click

from harness.cli.options import assignment_option, write_output
from harness.diagnosis.records import PARTS
from harness.errors import InputError
from harness.grading import load_rubric
from harness.grading.assignment_file import load_assignment
from harness.report.gradescope.autograder import autograder_zip
from harness.words import points


@click.command("gradescope")
@click.option(
    "-o",
    "--output",
    type=click.Path(dir_okay=False, path_type=Path),
    default="autograder.zip",
    show_default=True,
    help="The zip to write.",
)
@assignment_option
@click.option("--rubric", type=Path, metavar="FILE", help="A TOML rubric. Default: the built-in.")
def command(output: Path, assignment_file: Path | None, rubric: Path | None) -> None:
    """Build a Gradescope autograder that runs the code checks."""
    if output.suffix.lower() != ".zip":
        raise InputError(f"The autograder is a zip, so the name {output} must end in .zip.")
    chosen = load_rubric(rubric)
    write_output(output, autograder_zip(chosen, load_assignment(assignment_file)))
    most = points(sum(chosen.points[part] for part in PARTS))
    click.echo(
        f"Wrote {output}. Upload it to a programming assignment worth {most} autograder points."
    )

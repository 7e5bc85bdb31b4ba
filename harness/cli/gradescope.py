"""abgrade gradescope: an autograder for a course that has Gradescope."""

from pathlib import Path

import click

from harness.diagnosis.records import PARTS
from harness.errors import InputError
from harness.files import write_atomically
from harness.grading import load_rubric
from harness.report.gradescope.autograder import autograder_zip
from harness.report.words import points


@click.command("gradescope")
@click.option(
    "-o",
    "--output",
    type=click.Path(dir_okay=False, path_type=Path),
    default="autograder.zip",
    show_default=True,
    help="The zip to write.",
)
@click.option("--rubric", type=Path, metavar="FILE", help="A TOML rubric. Default: the built-in.")
def command(output: Path, rubric: Path | None) -> None:
    """Build a Gradescope autograder that runs the code checks."""
    if output.suffix.lower() != ".zip":
        raise InputError(f"The autograder is a zip, so the name {output} must end in .zip.")
    chosen = load_rubric(rubric)
    try:
        write_atomically(output, autograder_zip(chosen))
    except OSError as error:
        raise InputError(f"Cannot write {output}: {error.strerror}.") from error
    most = points(sum(chosen.points[part] for part in PARTS))
    click.echo(
        f"Wrote {output}. Upload it to a programming assignment worth {most} autograder points."
    )

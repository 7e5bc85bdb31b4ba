"""What several commands share: the assignment, and writing the file that they build."""

from pathlib import Path

import click

from harness.errors import InputError
from harness.files import write_atomically

assignment_option = click.option(
    "--assignment",
    "assignment_file",
    type=Path,
    metavar="FILE",
    help="A TOML file of the depths, games and sides that were asked for.",
)


def write_output(path: Path, data: bytes) -> None:
    try:
        write_atomically(path, data)
    except OSError as error:
        raise InputError(f"Cannot write {path}: {error.strerror}.") from error

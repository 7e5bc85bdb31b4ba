"""What several commands share: options, and writing the file that they build."""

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
jdk_option = click.option(
    "--jdk", type=Path, metavar="DIR", help="The JDK's folder. Default: the newest found."
)
no_sandbox_option = click.option(
    "--no-sandbox", is_flag=True, help="Run code that needs real files, with no sandbox."
)


def write_output(path: Path, data: bytes) -> None:
    """Write a file that the user named. Raises InputError if it cannot be written."""
    try:
        write_atomically(path, data)
    except OSError as error:
        raise InputError(f"{path} could not be written. {error.strerror}.") from error
    except ValueError as error:
        raise InputError(f"{path} could not be written. That is not a file's name.") from error

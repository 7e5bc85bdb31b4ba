"""`check` as the kit runs it: alone, and with the teacher's assignment."""

import sys
from pathlib import Path

from harness.cli import HELP_OPTIONS, plain_errors, tolerate_any_name
from harness.cli.check import command


def main(kit_name: str, *arguments: str) -> None:
    """Run `check`. `kit_name` is the kit's file name, for the usage message."""
    tolerate_any_name()
    assert command.callback
    command.callback = plain_errors()(command.callback)
    command.main(
        arguments,
        prog_name=f"python {kit_name}",
        help_option_names=HELP_OPTIONS,
        default_map={"assignment_file": Path(__file__).parents[2] / "assignment.toml"},
    )


if __name__ == "__main__":
    main(*sys.argv[1:])

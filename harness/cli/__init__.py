"""The abgrade command. Each subcommand is the `command` of the module with its name.

A command reads its options, calls the packages below, and prints. It raises InputError for whatever
the user can mend, which becomes a message and exit status 2. `options` holds what several commands
share, and `kit_check` is the entry point of the students' kit.
"""

import io
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from typing import Any

import click

from harness.errors import InputError
from harness.processes import collect_garbage_rarely

COMMANDS = ("grade", "review", "export", "check", "kit", "reference", "gradescope", "doctor")
HELP_OPTIONS = ["-h", "--help"]


class _Refused(click.ClickException):
    exit_code = 2


@contextmanager
def plain_errors() -> Iterator[None]:
    """Ends with a message, and no trace, for an error that is the user's to mend."""
    try:
        yield
    except InputError as error:
        from harness.words import printable

        raise _Refused(printable(str(error))) from error  # it may name a student's file
    except UnicodeEncodeError as error:
        if sys.getfilesystemencoding() == "utf-8":
            raise
        raise _Refused(
            f"This system's locale cannot spell the file name {error.object!a}. "
            "Set PYTHONUTF8=1, and run the command again."
        ) from error


def tolerate_any_name() -> None:
    """Print "?" for a character that the output cannot encode, instead of failing."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # a Windows pipe cannot spell every name


class _Commands(click.Group):
    """Imports a subcommand only when it is used, so that each starts quickly."""

    def main(self, *args: Any, **settings: Any) -> Any:
        settings.setdefault("prog_name", self.name)  # the start scripts run "python -m harness"
        return super().main(*args, **settings)

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        command: click.Command = import_module(f"harness.cli.{cmd_name}").command
        return command

    def invoke(self, ctx: click.Context) -> Any:
        with plain_errors():
            return super().invoke(ctx)


@click.group("abgrade", cls=_Commands, context_settings={"help_option_names": HELP_OPTIONS})
@click.version_option(package_name="abgrade")
def main() -> None:
    """Grade the minimax and alpha-beta tic-tac-toe assignment."""
    tolerate_any_name()
    collect_garbage_rarely()

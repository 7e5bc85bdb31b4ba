"""abgrade doctor: what this machine lacks, and the command that mends it."""

import sys
from dataclasses import dataclass
from pathlib import Path

import click

from harness.errors import InputError
from harness.jvm import JvmEnded, Toolchain
from harness.jvm.remedies import install_command, sandbox_remedy
from harness.report import pdf
from harness.writeup.pictures.engine import install_engine_command, installed_engine

_NEWEST_JAVA = 25


@dataclass(frozen=True)
class _Check:
    name: str
    passed: bool
    lines: list[str]


@click.command("doctor")
@click.option("--jdk", type=click.Path(path_type=Path), metavar="DIR", help="Check this JDK.")
def command(jdk: Path | None) -> None:
    """Check the JDK, Pango, the sandbox and text recognition. Exits 1 if one needs mending."""
    try:
        toolchain = Toolchain.find(jdk)
    except InputError as error:
        untried = _Check("Sandbox", False, ["It cannot be tried without a JDK."])
        checks = [_Check("JDK", False, [str(error)]), _pango(), untried, _pictures()]
    else:
        checks = [_jdk(toolchain), _pango(), _sandbox(toolchain), _pictures()]

    for check in checks:
        state = click.style("ok     ", "green") if check.passed else click.style("problem", "red")
        click.echo(f"{check.name:8} {state}  " + f"\n{'':18}".join(check.lines))
    sys.exit(0 if all(check.passed for check in checks) else 1)


def _jdk(toolchain: Toolchain) -> _Check:
    jdk = toolchain.jdk
    lines = [f"{jdk.identity} in {jdk.home}"]
    try:
        toolchain.compile({"Trial.java": "class Trial {}"})
    except (JvmEnded, RuntimeError, OSError) as error:
        lines += [f"It cannot compile: {error}", f"To fix: {install_command('jdk')}"]
        return _Check("JDK", False, lines)
    if jdk.version < _NEWEST_JAVA:
        lines.append(
            f"Programs written for a newer Java will need review; JDK {_NEWEST_JAVA} grades them."
        )
    return _Check("JDK", True, lines)


def _pango() -> _Check:
    if pdf.available():
        return _Check("Pango", True, ["Feedback is written as PDF."])
    lines = ["It does not load, so feedback is written as HTML."]
    return _Check("Pango", False, [*lines, f"To fix: {install_command('pango')}"])


def _sandbox(toolchain: Toolchain) -> _Check:
    if toolchain.sandbox or sys.platform != "linux":  # elsewhere there is nothing to fix
        return _Check("Sandbox", True, [toolchain.protection])
    remedy = sandbox_remedy(toolchain.why_no_sandbox)
    return _Check("Sandbox", False, [toolchain.protection, f"To fix: {remedy}"])


def _pictures() -> _Check:
    unread = "Totals in screenshots and scans are left for you to type."
    if not (engine := installed_engine()):
        missing = f"Text recognition (RapidOCR) is not installed. {unread}"
        return _Check("Pictures", False, [missing, f"To fix: {install_engine_command()}"])
    from harness.writeup.pictures.ocr import load_engine

    try:
        load_engine()
    except InputError as error:
        broken = f"Text recognition (RapidOCR) does not load: {error.__cause__}"
        return _Check("Pictures", False, [broken, unread, f"To fix: {install_engine_command()}"])
    return _Check("Pictures", True, [f"Screenshots and scans are read offline, with {engine}."])

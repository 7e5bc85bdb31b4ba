"""abgrade doctor: what this machine lacks, and the command that mends it."""

import sys
from dataclasses import dataclass
from pathlib import Path

import click

from harness.cli.options import jdk_option
from harness.errors import InputError
from harness.jvm import JvmEnded, Toolchain
from harness.jvm.remedies import install_command, sandbox_remedy
from harness.report.pdf import browser, weasy
from harness.report.pdf.discovery import SETTING, installed_browsers
from harness.writeup.pictures.engine import install_engine_command, installed_engine

_NEWEST_JAVA = 25


@dataclass(frozen=True)
class _Diagnostic:
    name: str
    passed: bool
    lines: list[str]


@click.command("doctor")
@jdk_option
def command(jdk: Path | None) -> None:
    """Check the JDK, PDFs, the sandbox and text recognition. Exits 1 if one needs mending."""
    try:
        toolchain = Toolchain.find(jdk)
    except InputError as error:
        untried = _Diagnostic("Sandbox", False, ["It cannot be tried without a JDK."])
        checks = [_Diagnostic("JDK", False, [str(error)]), _pdfs(), untried, _pictures()]
    else:
        checks = [_jdk(toolchain), _pdfs(), _sandbox(toolchain), _pictures()]

    for check in checks:
        state = click.style("ok     ", "green") if check.passed else click.style("problem", "red")
        click.echo(f"{check.name:8} {state}  " + f"\n{'':18}".join(check.lines))
    sys.exit(0 if all(check.passed for check in checks) else 1)


def _jdk(toolchain: Toolchain) -> _Diagnostic:
    jdk = toolchain.jdk
    lines = [f"{jdk.identity} in {jdk.home}"]
    try:
        toolchain.compile({"Trial.java": "class Trial {}"})
    except (JvmEnded, RuntimeError, OSError) as error:
        lines += [f"It cannot compile: {error}", f"To fix: {install_command('jdk')}"]
        return _Diagnostic("JDK", False, lines)
    if jdk.version < _NEWEST_JAVA:
        lines.append(
            f"Programs written for a newer Java will need review; JDK {_NEWEST_JAVA} grades them."
        )
    return _Diagnostic("JDK", True, lines)


def _pdfs() -> _Diagnostic:
    if weasy.loads():
        return _Diagnostic("PDFs", True, ["Feedback is written as PDF, with Pango."])
    if program := browser.working():
        return _Diagnostic(
            "PDFs", True, [f"Pango does not load, so feedback is printed by {program}."]
        )
    lines = [
        "Pango does not load and no browser prints, so feedback is written as HTML.",
        *(f"{program} was tried, and printed nothing." for program in installed_browsers()),
        f"To fix: install Edge, Chrome or Chromium, or set {SETTING} to where it is.",
        f"Or install Pango: {install_command('pango')}",
    ]
    return _Diagnostic("PDFs", False, lines)


def _sandbox(toolchain: Toolchain) -> _Diagnostic:
    if toolchain.sandbox or sys.platform != "linux":  # elsewhere there is nothing to fix
        return _Diagnostic("Sandbox", True, [toolchain.protection])
    remedy = sandbox_remedy(toolchain.why_no_sandbox)
    return _Diagnostic("Sandbox", False, [toolchain.protection, f"To fix: {remedy}"])


def _pictures() -> _Diagnostic:
    unread = "Totals in screenshots and scans are left for you to type."
    if not (engine := installed_engine()):
        missing = f"Text recognition (RapidOCR) is not installed. {unread}"
        return _Diagnostic("Pictures", False, [missing, f"To fix: {install_engine_command()}"])
    from harness.writeup.pictures.ocr import load_engine

    try:
        load_engine()
    except InputError as error:
        broken = f"Text recognition (RapidOCR) does not load: {error.__cause__}"
        return _Diagnostic(
            "Pictures", False, [broken, unread, f"To fix: {install_engine_command()}"]
        )
    return _Diagnostic(
        "Pictures", True, [f"Screenshots and scans are read offline, with {engine}."]
    )

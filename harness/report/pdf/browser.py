"""Prints pages with Edge, Chrome or Chromium, with no network and no scripts."""

import os
import re
import subprocess
import tempfile
from collections.abc import Sequence
from contextlib import suppress
from functools import cache, partial
from html import unescape
from pathlib import Path

from harness.processes import OWN_GROUP, Child
from harness.report.pages import stylesheet
from harness.report.pdf.discovery import installed_browsers
from harness.report.pdf.pdfium import pages_and_place
from harness.report.pdf.records import CLOSING, Draft

WALL_SECONDS = 120  # only a backstop: a page takes a second or two

_POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:"
_OPTIONS = (
    *("--headless", "--no-pdf-header-footer", "--disable-gpu", "--disable-extensions"),
    # No name or address resolves, for the page or for the browser itself.
    *("--host-resolver-rules=MAP * ~NOTFOUND", "--no-proxy-server"),
    *("--disable-background-networking", "--disable-component-update", "--disable-sync"),
    # These would open a dialog.
    *("--no-first-run", "--use-mock-keychain", "--password-store=basic"),
    # On Windows it might otherwise start itself again, and return before it has printed.
    *("--do-not-de-elevate", "--edge-skip-compat-layer-relaunch"),
)


@cache
def working() -> Path | None:
    """The first browser that is seen to print. A school's policy may forbid it."""
    for program in installed_browsers():
        with suppress(OSError):
            _print(program, "<p>Trial")
            return program
    return None


def lay_out(html: str, styles: Sequence[str]) -> Draft:
    if not (program := working()):
        raise OSError("no browser here can print")
    pdf = _print(program, _prepared(html, styles))
    return Draft(*pages_and_place(pdf, CLOSING), partial(_identified, pdf))


def _prepared(html: str, styles: Sequence[str]) -> str:
    # Browsers lack string(), by which the footer repeats the heading.
    css = "\n".join(map(stylesheet, styles)).replace("string(title)", _heading_in_css(html))
    # The parser puts these in the head, ahead of all that the page holds.
    return (
        '<!DOCTYPE html><meta charset="utf-8">'
        f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}">'
        f"<style>html {{ print-color-adjust: exact }}\n{css}</style>{html}"
        f'<a href="#{CLOSING}" hidden></a>'  # a PDF keeps only the anchors that are linked to
    )


def _heading_in_css(html: str) -> str:
    """Every character is escaped, since it is a student's name."""
    heading = re.search(r"<h1[^>]*>([^<]*)", html)
    text = unescape(heading[1]) if heading else ""
    return '"' + "".join(f"\\{ord(character):06x}" for character in text) + '"'


def _print(program: Path, html: str) -> bytes:
    with tempfile.TemporaryDirectory(prefix="abgrade-", ignore_cleanup_errors=True) as scratch:
        page, pdf = Path(scratch, "page.html"), Path(scratch, "page.pdf")
        page.write_text(html, encoding="utf-8")
        # A profile of its own keeps it apart from the teacher's open windows.
        options = [*_OPTIONS, f"--user-data-dir={Path(scratch, 'profile')}"]
        if hasattr(os, "geteuid") and os.geteuid() == 0:
            options.append("--no-sandbox")  # or it refuses to start
        _run([str(program), *options, f"--print-to-pdf={pdf}", page.as_uri()])
        if not (pdf.exists() and b"%%EOF" in (data := pdf.read_bytes())):
            raise OSError(f"{program.name} printed nothing")
        return data


def _run(command: Sequence[str]) -> None:
    # In a group of its own, so that the review page can finish its sheets after Ctrl-C.
    nowhere = subprocess.DEVNULL
    process = subprocess.Popen(command, stdin=nowhere, stdout=nowhere, stderr=nowhere, **OWN_GROUP)
    try:
        with suppress(subprocess.TimeoutExpired):
            process.wait(WALL_SECONDS)
    finally:
        Child(process).kill()


def _identified(pdf: bytes, identifier: bytes | None) -> bytes:
    """As a comment after the last object, where it moves nothing that the PDF points to."""
    body, keyword, end = pdf.rpartition(b"startxref")
    return body + b"%" + identifier + b"\n" + keyword + end if identifier else pdf

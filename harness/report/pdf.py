"""The only importer of WeasyPrint, which is slow to load and fails to without Pango."""

import io
import logging
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from functools import cache
from typing import Any

from harness.report.pages import stylesheet

NO_PANGO = "PDFs need Pango, so the pages are HTML. `abgrade doctor` shows how to install it."
_MOST_PAGES = 2
PAPER = ("paper.css", "tight.css", "tightest.css")  # each is laid over those before it


@cache
def available() -> bool:
    try:
        # Without Pango, the import prints a banner before it fails.
        with redirect_stdout(io.StringIO()), redirect_stderr(io.StringIO()):
            import weasyprint  # noqa: F401
    except (ImportError, OSError):
        return False
    return True


def to_pdf(html: str, identifier: bytes | None = None, styles: Sequence[str] = PAPER) -> bytes:
    """Lay out a page, more tightly if it would otherwise run long. Nothing is fetched."""
    from weasyprint import HTML
    from weasyprint.urls import URLFetcher

    page = HTML(string=html, url_fetcher=URLFetcher(allowed_protocols={"data"}))
    documents = []
    for count in range(1, len(styles) + 1):
        documents.append(page.render(_fonts(), stylesheets=list(map(_parsed, styles[:count]))))
        if len(documents[-1].pages) <= _MOST_PAGES:
            break
    document = min(documents, key=lambda one: len(one.pages))  # nothing is left out in vain
    pdf: bytes = document.write_pdf(pdf_identifier=identifier)
    return pdf


@contextmanager
def missing_glyphs() -> Iterator[list[str]]:
    """Collects WeasyPrint's warnings of characters that no font has, which it may leave blank."""
    warnings: list[str] = []

    def note(record: logging.LogRecord) -> bool:
        if ".notdef" in record.getMessage():
            warnings.append(record.getMessage())
        return True

    logger = logging.getLogger("weasyprint")
    logger.addFilter(note)
    try:
        yield warnings
    finally:
        logger.removeFilter(note)


@cache
def _fonts() -> Any:
    from weasyprint.text.fonts import FontConfiguration

    return FontConfiguration()


@cache
def _parsed(name: str) -> Any:
    from weasyprint import CSS

    return CSS(string=stylesheet(name), font_config=_fonts())

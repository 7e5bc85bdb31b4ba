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
_ONE_PAGE = ("one-page.css", "no-graph.css")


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

    def tightened(base: Sequence[str], layers: Sequence[str], most_pages: int) -> Iterator[Any]:
        for count in range(1, len(layers) + 1):
            names = (*base, *layers[:count])
            yield (document := page.render(_fonts(), stylesheets=list(map(_parsed, names))))
            if len(document.pages) <= most_pages:
                return

    documents = list(tightened((), styles, _MOST_PAGES))
    later = documents[0].pages[1:]
    if len(later) == 1 and _starts_with_closing(later[0]):
        documents += tightened(styles[:1], _ONE_PAGE, 1)
    document = min(documents, key=lambda one: len(one.pages))  # nothing is left out in vain
    pdf: bytes = document.write_pdf(pdf_identifier=identifier)
    return pdf


def _starts_with_closing(page: Any) -> bool:
    """Whether nothing but a sheet's counts and graph is on this page."""
    return "closing" in page.anchors and page.anchors["closing"][1] < page.height / 10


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

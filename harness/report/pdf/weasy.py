"""The only importer of WeasyPrint, which is slow to load and fails to without Pango."""

import io
import logging
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from functools import cache
from typing import Any

from harness.report.pages import stylesheet
from harness.report.pdf.records import CLOSING, Draft


@cache
def loads() -> bool:
    """Whether WeasyPrint can be imported."""
    try:
        # Without Pango, the import prints a banner before it fails.
        with redirect_stdout(io.StringIO()), redirect_stderr(io.StringIO()):
            import weasyprint  # noqa: F401
    except (ImportError, OSError):
        return False
    return True


def lay_out(html: str, styles: Sequence[str]) -> Draft:
    """Lay out the HTML with these stylesheets from templates/."""
    from weasyprint import HTML
    from weasyprint.urls import URLFetcher

    source = HTML(string=html, url_fetcher=URLFetcher(allowed_protocols={"data"}))
    document = source.render(_fonts(), stylesheets=list(map(_parsed, styles)))
    places = (
        index + page.anchors[CLOSING][1] / page.height
        for index, page in enumerate(document.pages)
        if CLOSING in page.anchors
    )
    return Draft(
        len(document.pages),
        next(places, None),
        lambda identifier: document.write_pdf(pdf_identifier=identifier),
    )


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

"""Pages as PDFs: by WeasyPrint, or by a browser where WeasyPrint cannot load.

`weasy` and `browser` each lay HTML out as a `Draft`, and `to_pdf` chooses among the drafts.
`discovery` finds the browsers, and `pdfium` measures what they print.
"""

from collections.abc import Iterator, Sequence

from harness.report.pdf import browser, weasy
from harness.report.pdf.records import Draft
from harness.report.pdf.weasy import missing_glyphs

__all__ = ["NO_PANGO", "PAPER", "available", "missing_glyphs", "to_pdf"]

NO_PANGO = (
    "PDFs need Pango, or else Edge, Chrome or Chromium, so the pages are HTML. "
    "`abgrade doctor` shows what to install."
)
_MOST_PAGES = 2
PAPER = ("paper.css", "tight.css", "tightest.css")  # each is laid over those before it
_ONE_PAGE = ("one-page.css", "no-graph.css")


def available() -> bool:
    """Whether this computer can make PDFs either way."""
    return weasy.loads() or browser.working() is not None


def to_pdf(html: str, identifier: bytes | None = None, styles: Sequence[str] = PAPER) -> bytes:
    """Lay out a page, more tightly if it would otherwise run long. Nothing is fetched."""
    lay_out = weasy.lay_out if weasy.loads() else browser.lay_out

    def tightened(base: Sequence[str], layers: Sequence[str], most_pages: int) -> Iterator[Draft]:
        for count in range(1, len(layers) + 1):
            draft = lay_out(html, (*base, *layers[:count]))
            yield draft
            if draft.pages <= most_pages:
                return

    drafts = list(tightened((), styles, _MOST_PAGES))
    if _only_closing_spills(drafts[0]):
        drafts += tightened(styles[:1], _ONE_PAGE, 1)
    # The first of the shortest, since tighter styles hide things and must save a page to be used.
    return min(drafts, key=lambda one: one.pages).write(identifier)


def _only_closing_spills(draft: Draft) -> bool:
    """Whether there is a second page, with nothing but a sheet's counts and graph on it."""
    return draft.pages == 2 and draft.closing_at is not None and 1 <= draft.closing_at < 1.1

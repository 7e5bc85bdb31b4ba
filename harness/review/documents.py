"""Students' documents, ready to show. Opening one takes a process, so each answer is kept."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from pathlib import PurePosixPath
from threading import Thread

from harness.errors import InputError
from harness.grading.output import OutputFolder, StoredDocument
from harness.writeup import document_parts, page_count, render_crop, render_page
from harness.writeup.parts import DocumentPart
from harness.writeup.records import Crop

MOST_PAGES = 60
_PAGES_AHEAD = 2
_READING_ORDER = {".pdf": 0, ".docx": 1}  # the analysis before its spreadsheets


@dataclass(frozen=True)
class DocumentView:
    """How to show a document: as so many page images, or as its text, pictures and charts."""

    pages: int = 0
    parts: tuple[DocumentPart, ...] = ()
    problem: str = ""


class Documents:
    """`view`, `page` and `crop` each remember their latest answers. Images are PNG."""

    def __init__(self, folder: OutputFolder) -> None:
        self._folder = folder
        self.view = lru_cache(maxsize=256)(self._view)
        self.page = lru_cache(maxsize=32)(self._page)
        self.crop = lru_cache(maxsize=32)(self._crop)

    def prepare(self, documents: Iterable[StoredDocument]) -> None:
        """Draw the start of the next write-up while the teacher reads this one."""

        def draw() -> None:
            for document in in_reading_order(documents)[:1]:
                with suppress(InputError):
                    for index in range(min(_PAGES_AHEAD, self.view(document).pages)):
                        self.page(document, index)

        Thread(target=draw, daemon=True).start()

    def _view(self, stored: StoredDocument) -> DocumentView:
        try:
            document = self._folder.read_document(stored)
            pages = page_count(document)
            if pages > MOST_PAGES:
                return DocumentView(
                    MOST_PAGES, problem=f"Only {MOST_PAGES} of {pages} pages are shown."
                )
            return (
                DocumentView(pages)
                if pages
                else DocumentView(parts=tuple(document_parts(document)))
            )
        except InputError as error:
            return DocumentView(problem=str(error))

    def _page(self, stored: StoredDocument, index: int) -> bytes:
        return render_page(self._folder.read_document(stored), index)

    def _crop(self, stored: StoredDocument, crop: Crop) -> bytes:
        return render_crop(self._folder.read_document(stored), crop)


def in_reading_order(documents: Iterable[StoredDocument]) -> list[StoredDocument]:
    """PDFs, then Word files, then the rest."""

    def rank(document: StoredDocument) -> int:
        return _READING_ORDER.get(PurePosixPath(document.path).suffix.lower(), len(_READING_ORDER))

    return sorted(documents, key=rank)

"""The class's sheets as one PDF, to print on both sides."""

import io
from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

from harness.grading.records import Grade
from harness.report.overview.order import by_section
from harness.report.pdf.pdfium import PDFIUM_LOCK
from harness.report.publishing.folder import feedback_path


@dataclass(frozen=True)
class ClassSet:
    """The joined PDF, and what is in it."""

    data: bytes
    sheets: int
    pages: dict[str, tuple[int, int]]  # each section's first and last, counted from 1


def join_sheets(out: Path, grades: Sequence[Grade]) -> ClassSet | None:
    """Join the sheets by section and name, each on a fresh leaf. None if none is a PDF."""
    import pypdfium2

    sheets, pages = 0, {}
    with PDFIUM_LOCK, closing(pypdfium2.PdfDocument.new()) as joined:
        for section, some in by_section(grades).items():
            first = len(joined) + 1
            for path in (feedback_path(out, grade.result.student) for grade in some):
                if path.suffix != ".pdf" or not path.is_file():
                    continue
                with closing(pypdfium2.PdfDocument(path.read_bytes())) as sheet:
                    joined.import_pages(sheet)
                    if len(sheet) % 2:
                        joined.new_page(*sheet.get_page_size(0))
                sheets += 1
                pages[section] = (first, len(joined))
        if not sheets:
            return None
        data = io.BytesIO()
        joined.save(data)
    return ClassSet(data.getvalue(), sheets, pages)

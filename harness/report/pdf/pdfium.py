"""Measures a PDF that a browser has printed."""

import ctypes
from contextlib import closing
from threading import Lock

PDFIUM_LOCK = Lock()  # it cannot be used by two threads at once


def pages_and_place(pdf: bytes, anchor: str) -> tuple[int, float | None]:
    """How many pages there are, and how many of them come before the anchor."""
    import pypdfium2
    from pypdfium2 import raw

    with PDFIUM_LOCK, closing(pypdfium2.PdfDocument(pdf)) as document:
        if not (destination := raw.FPDF_GetNamedDestByName(document, anchor.encode())):
            return len(document), None
        index = raw.FPDFDest_GetDestPageIndex(document, destination)
        given, x, y, zoom = ctypes.c_int(), ctypes.c_float(), ctypes.c_float(), ctypes.c_float()
        raw.FPDFDest_GetLocationInPage(destination, given, given, given, x, y, zoom)
        _, height = document.get_page_size(index)
        return len(document), index + max(0, 1 - y.value / height)  # y is from the bottom

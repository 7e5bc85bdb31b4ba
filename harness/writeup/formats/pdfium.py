"""The only caller of pdfium, which is not thread-safe and so runs only in the worker."""

import ctypes
import io
from collections import Counter
from collections.abc import Iterator
from math import atan2, degrees, hypot
from typing import Any

import pypdfium2
import pypdfium2.raw as raw

from harness.errors import InputError
from harness.writeup.formats.kinds import DAMAGED, blaming_the_file
from harness.writeup.formats.runs import Glyph

MOST_PAGES = 200
_MOST_CHARACTERS = 50_000  # on one page
_PICTURE_SIZE = 2000  # pixels on the longer side
_MARGIN = 58  # points
_LINE_END_HYPHENS = (0x2, 0xFFFE)


def open_pdf(data: bytes) -> Any:
    try:
        pdf = pypdfium2.PdfDocument(data)
    except pypdfium2.PdfiumError as error:
        if error.err_code in (raw.FPDF_ERR_PASSWORD, raw.FPDF_ERR_SECURITY):
            raise InputError("is locked with a password") from error
        raise InputError(DAMAGED) from error
    if len(pdf) > MOST_PAGES:
        raise InputError(f"has {len(pdf):,} pages, and the limit is {MOST_PAGES}")
    return pdf


@blaming_the_file()
def render(pdf: Any, index: int) -> bytes:
    if not 0 <= index < len(pdf):
        raise InputError(f"has no page {index + 1}")
    page = pdf[index]
    picture = io.BytesIO()
    bitmap = page.render(scale=_PICTURE_SIZE / max(page.get_size()))
    bitmap.to_pil().save(picture, "PNG", compress_level=1)
    return picture.getvalue()


@blaming_the_file()
def glyphs_by_page(pdf: Any) -> list[list[Glyph]]:
    return [glyphs_of(page) for page in pdf]


def glyphs_of(page: Any) -> list[Glyph]:
    """The visible text that runs in the page's main direction. Slanted axis labels do not."""
    turned = list(_turned_glyphs(page.get_textpage(), page.get_bbox()))
    directions = Counter(angle for angle, _ in turned)
    main = max((0, 90, 180, 270), key=directions.__getitem__)
    return [glyph for angle, glyph in turned if angle == main]


def _turned_glyphs(text: Any, bounds: tuple[float, ...]) -> Iterator[tuple[int, Glyph]]:
    count = text.count_chars()
    if count > _MOST_CHARACTERS:
        raise InputError(f"has a page with more than {_MOST_CHARACTERS:,} characters")
    handle, matrix, box = text.raw, raw.FS_MATRIX(), raw.FS_RECTF()
    x, y = ctypes.c_double(), ctypes.c_double()
    after_space, last_piece = False, None
    for index in range(count):
        code = raw.FPDFText_GetUnicode(handle, index)
        character = "-" if code in _LINE_END_HYPHENS else chr(min(code, 0x10FFFF))
        if character.isspace():
            after_space |= not raw.FPDFText_IsGenerated(handle, index)
            continue
        # A scanner's guess at the text is invisible, and a wrong digit in it would not show.
        piece = raw.FPDFText_GetTextObject(handle, index)
        mode = raw.FPDFTextObj_GetTextRenderMode(piece)
        raw.FPDFText_GetMatrix(handle, index, matrix)
        scale = hypot(matrix.a, matrix.b)
        size = abs(raw.FPDFText_GetFontSize(handle, index)) * scale
        if mode == raw.FPDF_TEXTRENDERMODE_INVISIBLE or not size or not character.isprintable():
            continue
        raw.FPDFText_GetLooseCharBox(handle, index, box)
        raw.FPDFText_GetCharOrigin(handle, index, x, y)
        cos, sin = matrix.a / scale, matrix.b / scale
        left = x.value * cos + y.value * sin
        right = max(box.left * cos + box.bottom * sin, box.right * cos + box.top * sin)
        baseline = x.value * sin - y.value * cos
        angle = round(degrees(atan2(sin, cos))) % 360
        address = ctypes.cast(piece, ctypes.c_void_p).value
        in_margin = not bounds[1] + _MARGIN < y.value < bounds[3] - _MARGIN
        flags = after_space, address != last_piece, in_margin
        yield angle, Glyph(character, left, right, baseline, size, *flags)
        after_space, last_piece = False, address

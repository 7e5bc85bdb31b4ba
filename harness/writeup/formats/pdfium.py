"""The only caller of pdfium, which is not thread-safe and so runs only in the worker."""

import ctypes
from collections import Counter
from collections.abc import Iterator
from functools import reduce
from math import atan2, degrees, hypot
from typing import Any

import pypdfium2
import pypdfium2.raw as raw
from PIL import Image

from harness.errors import InputError
from harness.writeup.formats.kinds import DAMAGED, blaming_the_file
from harness.writeup.formats.pdf_regions import Region
from harness.writeup.formats.pdf_runs import Glyph

MOST_PAGES = 200
_MOST_CHARACTERS = 50_000  # on one page
_PICTURE_SIZE = 2000  # pixels on the longer side
_MARGIN = 58  # points
_LINE_END_HYPHENS = (0x2, 0xFFFE)
_SMALLEST_PICTURE = (70, 8)  # points; anything narrower or lower is a bullet or a rule
_TALLEST_LETTER, _FEWEST_STROKES, _FEWEST_LETTERS = 30, 16, 8
_LETTER_SCALE = 2.5  # pixels to a point
_SHARPENING = 2  # a picture is drawn larger than it is stored, so that no pixel is smeared


def open_pdf(data: bytes) -> Any:
    """Raises InputError for one that is locked, damaged or too long."""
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
def render(pdf: Any, index: int) -> Image.Image:
    """A whole page, counted from 0."""
    if not 0 <= index < len(pdf):
        raise InputError(f"has no page {index + 1}")
    page = pdf[index]
    picture: Image.Image = page.render(scale=_PICTURE_SIZE / max(page.get_size())).to_pil()
    return picture


def render_region(pdf: Any, region: Region, longest_side: int) -> Image.Image:
    """A picture as the page shows it, so that what the student cropped away stays unseen."""
    page = pdf[region.page]
    page.set_cropbox(region.left, region.bottom, region.right, region.top)
    scale = min(_SHARPENING * region.scale, longest_side / max(page.get_size()))
    picture: Image.Image = page.render(scale=scale).to_pil()
    return picture.convert("RGB")


@blaming_the_file()
def picture_regions(pdf: Any) -> list[Region]:
    """Wherever there may be text that is not stored as text, in reading order."""
    return [region for number, page in enumerate(pdf) for region in _regions_on(page, number)]


def _regions_on(page: Any, number: int) -> list[Region]:
    pictures: list[Region] = []
    letters: list[Region] = []  # some charts and printer drivers draw each as an outline
    for item in page.get_objects([raw.FPDF_PAGEOBJ_IMAGE, raw.FPDF_PAGEOBJ_PATH]):
        if item.type == raw.FPDF_PAGEOBJ_IMAGE:
            left, bottom, right, top = _bounds(item, page)
            scale = max(item.get_px_size()) / max(right - left, top - bottom, 1)
            region = Region(number, left, bottom, right, top, scale)
            for other in [one for one in pictures if one.goes_on_in(region)]:
                pictures.remove(other)
                region = region.joined(other)
            pictures.append(region)
        elif raw.FPDFPath_CountSegments(item) > _FEWEST_STROKES:
            left, bottom, right, top = _bounds(item, page)
            if 0 < top - bottom < _TALLEST_LETTER:
                box = left - 9, bottom - 9, right + 9, top + 9
                letters.append(Region(number, *box, _LETTER_SCALE))
    if len(letters) >= _FEWEST_LETTERS:
        pictures.append(reduce(Region.joined, letters))
    narrowest, lowest = _SMALLEST_PICTURE
    large = [p for p in pictures if p.right - p.left > narrowest and p.top - p.bottom > lowest]
    # Pictures side by side may be aligned at the head or at the foot, so both count.
    return sorted(large, key=lambda one: (sum(p.bottom > one.top - 1 for p in large), one.left))


def _bounds(item: Any, page: Any) -> tuple[float, float, float, float]:
    """On the page, even if it is drawn within a group or runs over the edge."""
    box, group = item.get_bounds(), item.container
    while group is not None:
        box, group = group.get_matrix().on_rect(*box), group.container
    left, bottom, right, top = page.get_bbox()
    return max(box[0], left), max(box[1], bottom), min(box[2], right), min(box[3], top)


@blaming_the_file()
def glyphs_by_page(pdf: Any) -> list[list[Glyph]]:
    """The letters on each page, in the order in which they are drawn."""
    return [_glyphs_of(page) for page in pdf]


def _glyphs_of(page: Any) -> list[Glyph]:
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
        starts_piece = address != last_piece
        glyph = Glyph(character, left, right, baseline, size, after_space, starts_piece, in_margin)
        yield angle, glyph
        after_space, last_piece = False, address

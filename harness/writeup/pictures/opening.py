"""Opens the pictures in a document, and cuts crops from them. Runs in the worker."""

import io

from PIL import Image, ImageOps

from harness.errors import InputError
from harness.intake.records import Document
from harness.writeup.formats import pdfium
from harness.writeup.formats.kinds import blaming_the_file, is_heif, kind_of
from harness.writeup.formats.packages import open_package
from harness.writeup.formats.sections import figures_of, sections_of
from harness.writeup.records import Crop

_LONGEST_SIDE = 2400
_FORMATS = ("PNG", "JPEG", "GIF", "BMP", "WEBP", "TIFF")


@blaming_the_file()
def open_picture(document: Document, index: int) -> Image.Image:
    """A document's picture, counted from 0, in RGB. A picture file holds just itself."""
    if kind_of(document) == "pdf":
        pdf = pdfium.open_pdf(document.data)
        return pdfium.render_region(pdf, pdfium.picture_regions(pdf)[index], _LONGEST_SIDE)
    if kind_of(document) == "picture":
        return _decoded(document.data)
    figures = figures_of(sections_of(document))
    if not (0 <= index < len(figures) and figures[index].part):
        raise InputError(f"has no picture {index + 1}")
    return _decoded(open_package(document.data).read(figures[index].part))


def cut_out(picture: Image.Image, crop: Crop) -> Image.Image:
    """The part of a picture that a crop names, turned upright."""
    upright = picture.rotate(crop.turn, expand=True)
    left, top, right, bottom = crop.box
    width, height = upright.size
    return upright.crop((left * width, top * height, right * width, bottom * height))


def as_png(picture: Image.Image) -> bytes:
    """Barely compressed, since it only goes to a browser on this machine."""
    png = io.BytesIO()
    picture.save(png, "PNG", compress_level=1)
    return png.getvalue()


def _decoded(data: bytes) -> Image.Image:
    formats: tuple[str, ...] = _FORMATS
    if is_heif(data):
        import pi_heif

        pi_heif.register_heif_opener()
        formats = ("HEIF",)
    with Image.open(io.BytesIO(data), formats=formats) as opened:
        opened.thumbnail((_LONGEST_SIDE, _LONGEST_SIDE))
        picture = ImageOps.exif_transpose(opened).convert("RGBA")
    paper = Image.new("RGBA", picture.size, "white")
    return Image.alpha_composite(paper, picture).convert("RGB")

"""The process in which students' documents are opened: one answer for each request."""

import faulthandler
import io
import sys

import msgspec

from harness.errors import InputError
from harness.intake.records import Document
from harness.writeup.findings import findings_in
from harness.writeup.formats.kinds import blaming_the_file, kind_of
from harness.writeup.formats.sections import sections_of
from harness.writeup.isolation import WALL_SECONDS, Answer, Request, receive, send

_PICTURE_SIZE = (2000, 2000)
_PICTURE_FORMATS = ("PNG", "JPEG", "GIF", "BMP", "WEBP", "TIFF")


def _result(request: Request) -> object:
    document = request.document
    if request.task == "read":
        assert request.assignment
        return findings_in(document, request.assignment)
    if request.task == "text":
        return _text(document)
    if kind_of(document) == "picture":
        return _picture(document)
    from harness.writeup.formats import pdfium

    pdf = pdfium.open_pdf(document.data)
    return len(pdf) if request.task == "count" else pdfium.render(pdf, request.page)


def _text(document: Document) -> str:
    lines = []
    sections = sections_of(document)
    for section in sections:
        if len(sections) > 1:
            lines.append(f"\n[{section.title}]")
        for line in section.lines:
            text = ""
            for cell in line.cells:
                text = text.ljust(int(cell.left) * 16 if line.grid else int(cell.left))
                text += cell.text + "  "
            lines.append(text.rstrip())
    return "\n".join(lines).strip("\n")


@blaming_the_file()
def _picture(document: Document) -> bytes:
    from PIL import Image, ImageOps

    with Image.open(io.BytesIO(document.data), formats=_PICTURE_FORMATS) as opened:
        opened.thumbnail(_PICTURE_SIZE)
        picture = ImageOps.exif_transpose(opened).convert("RGBA")
    png = io.BytesIO()
    picture.save(png, "PNG", compress_level=1)
    return png.getvalue()


def _answer(request: Request) -> Answer:
    try:
        return Answer(msgspec.msgpack.encode(_result(request)))
    except InputError as error:
        return Answer(refusal=str(error))
    except Exception as error:
        kind = type(error).__name__
        return Answer(refusal=f"was not read because of a fault in abgrade ({kind})")


def main() -> None:
    answers, sys.stdout = sys.stdout.buffer, sys.stderr  # a library's prints stay out of them
    while request := receive(sys.stdin.buffer, Request):
        # Ends this process even if the grader that watches it was killed.
        faulthandler.dump_traceback_later(WALL_SECONDS, exit=True)
        send(answers, _answer(request))
        faulthandler.cancel_dump_traceback_later()


if __name__ == "__main__":
    main()

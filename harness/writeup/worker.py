"""The process in which students' documents are opened: one answer for each request."""

import faulthandler
import sys
import traceback

import msgspec

from harness.errors import InputError
from harness.writeup.extraction import extract
from harness.writeup.formats.kinds import kind_of
from harness.writeup.formats.sections import sections_of
from harness.writeup.isolation import WALL_SECONDS, Answer, Request, receive, send
from harness.writeup.parts import parts_of


def _result(request: Request) -> object:
    if request.task == "read":
        assert request.assignment
        return extract(request.document, request.assignment, request.seen)
    if request.task == "parts":
        return list(parts_of(sections_of(request.document)))
    return _result_from_pixels(request)


def _result_from_pixels(request: Request) -> object:
    """The libraries for these tasks are slow to load, and a spreadsheet needs none of them."""
    from harness.writeup.formats import pdfium
    from harness.writeup.pictures.opening import as_png, cut_out, open_picture

    document, task = request.document, request.task
    if task == "count":
        return len(pdfium.open_pdf(document.data))
    if task == "render" and kind_of(document) == "pdf":
        return as_png(pdfium.render(pdfium.open_pdf(document.data), request.index))
    if task == "render":
        return as_png(open_picture(document, request.index))
    if request.crop:
        return as_png(cut_out(open_picture(document, request.crop.picture), request.crop))
    from harness.writeup.pictures.ocr import recognise

    return recognise(open_picture(document, request.index), long_only=task == "skim")


def _answer(request: Request) -> Answer:
    try:
        return Answer(msgspec.msgpack.encode(_result(request)))
    except InputError as error:
        return Answer(refusal=str(error))
    except Exception as error:
        refusal = f"was not read because of a fault in abgrade ({type(error).__name__})"
        return Answer(refusal=refusal, trace=traceback.format_exc())


def main() -> None:
    answers, sys.stdout = sys.stdout.buffer, sys.stderr  # a library's prints stay out of them
    while request := receive(sys.stdin.buffer, Request):
        # Ends this process even if the grader that watches it was killed.
        faulthandler.dump_traceback_later(WALL_SECONDS, exit=True)
        send(answers, _answer(request))
        faulthandler.cancel_dump_traceback_later()


if __name__ == "__main__":
    main()

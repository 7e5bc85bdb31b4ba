"""Opens any document but a PDF with the reader for its kind."""

from collections.abc import Sequence
from pathlib import PurePosixPath

from harness.errors import InputError
from harness.intake import decode_text
from harness.intake.records import Document
from harness.writeup.formats import spreadsheets, word
from harness.writeup.formats.kinds import blaming_the_file, kind_of
from harness.writeup.formats.packages import in_usual_format, open_package
from harness.writeup.layout import DocumentSection, Figure, text_lines

_LINK = "only a link. The write-up may be behind it"
_NOT_READ = dict.fromkeys((".url", ".webloc", ".lnk", ".gdoc", ".gsheet"), _LINK) | {
    ".ipynb": "a Jupyter notebook, which cannot be read. Saved as a PDF, it can",
    ".svg": "an SVG drawing, which cannot be read. Saved as a PDF or a PNG, it can",
}


def sections_of(document: Document) -> list[DocumentSection]:
    """Raises InputError, with the rest of a sentence that starts with the file's name."""
    data, path = document.data, PurePosixPath(document.path)
    match kind_of(document):
        case "zip":
            return _office_sections(document)
        case "delimited":
            return spreadsheets.read_delimited(data, document.path)
        case "text":
            return [DocumentSection(tuple(text_lines(decode_text(data), document.path)))]
        case "picture":
            return [DocumentSection((), path.stem, (Figure(0, document.path),))]
        case "compound":
            if "EncryptedPackage".encode("utf-16-le") in data:
                raise InputError("is locked with a password")
    raise _unknown_format(document)


def figures_of(sections: Sequence[DocumentSection]) -> list[Figure]:
    """A document's pictures and charts, in the order by which they are numbered."""
    return [figure for section in sections for figure in section.figures]


@blaming_the_file()
def _office_sections(document: Document) -> list[DocumentSection]:
    folders = {name.partition("/")[0] for name in open_package(document.data).namelist()}
    if "word" in folders:
        return word.read_word(in_usual_format(document.data), document.path)
    if "xl" in folders:
        return spreadsheets.read_workbook(in_usual_format(document.data), document.path)
    raise _unknown_format(document)


def _unknown_format(document: Document) -> InputError:
    other = "in a format that cannot be read (PDF, .docx, .xlsx and .csv can)"
    return InputError(f"is {_NOT_READ.get(PurePosixPath(document.path).suffix.lower(), other)}")

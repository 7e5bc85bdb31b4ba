"""Tells the kinds of file apart by their content, and reads one. Runs in the worker."""

import io
import zipfile
from dataclasses import dataclass

from harness.errors import InputError
from harness.intake import decode_text
from harness.intake.records import Document
from harness.writeup import office
from harness.writeup.blocks import find_tables
from harness.writeup.conclusion import conclusion_of
from harness.writeup.kinds import kind_of
from harness.writeup.layout import Candidate, Section, text_lines
from harness.writeup.pdf import page_lines
from harness.writeup.prose import passages, read_prose
from harness.writeup.tables import read_table

_LARGEST_UNPACKED = 200_000_000


@dataclass(frozen=True)
class Findings:
    """What one document says."""

    candidates: tuple[Candidate, ...] = ()
    conclusion: tuple[str, ...] = ()
    has_text: bool = False


def findings_in(document: Document) -> Findings:
    """Raises InputError with the rest of a sentence that starts with the file's name."""
    if kind_of(document) != "pdf":
        return _findings(sections_of(document))
    from harness.writeup import pdfium

    pages = [pdfium.glyphs_of(page) for page in pdfium.open_pdf(document.data)]

    def read(*, by_position: bool) -> Findings:
        lines = (
            line
            for number, glyphs in enumerate(pages, 1)
            for line in page_lines(
                glyphs, f"{document.path}, page {number}", by_position=by_position
            )
        )
        return _findings([Section(tuple(lines))])

    as_drawn = read(by_position=False)
    return as_drawn if as_drawn.candidates else read(by_position=True)


def sections_of(document: Document) -> list[Section]:
    """The lines of any document but a PDF."""
    data, path = document.data, document.path
    match kind_of(document):
        case "zip":
            return _office_sections(document)
        case "delimited":
            return office.read_delimited(data, path)
        case "text":
            return [Section(tuple(text_lines(decode_text(data), path)))]
        case "picture":
            return []
        case "compound":
            if "EncryptedPackage".encode("utf-16-le") in data:
                raise InputError("is locked with a password")
    raise _unknown_format()


def _office_sections(document: Document) -> list[Section]:
    with zipfile.ZipFile(io.BytesIO(document.data)) as archive:
        if sum(member.file_size for member in archive.infolist()) > _LARGEST_UNPACKED:
            raise InputError(f"unpacks to more than {_LARGEST_UNPACKED // 10**6} MB")
        folders = {name.partition("/")[0] for name in archive.namelist()}
    if "word" in folders:
        return office.read_word(document.data, document.path)
    if "xl" in folders:
        return office.read_workbook(document.data, document.path)
    raise _unknown_format()


def _unknown_format() -> InputError:
    return InputError("is in a format that cannot be read (PDF, .docx, .xlsx and .csv can)")


def _findings(sections: list[Section]) -> Findings:
    candidates: list[Candidate] = []
    conclusion: tuple[str, ...] = ()
    for section in sections:
        tables, lines = find_tables(section)
        text = list(passages(lines))
        candidates += [candidate for table in tables for candidate in read_table(table)]
        candidates += read_prose(text, section.title)
        conclusion = conclusion_of(text) or conclusion
    return Findings(tuple(candidates), conclusion, any(section.lines for section in sections))

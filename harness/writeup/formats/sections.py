"""Opens any document but a PDF with the reader for its kind."""

import io
import zipfile

from harness.errors import InputError
from harness.intake import decode_text
from harness.intake.records import Document
from harness.writeup.formats import office
from harness.writeup.formats.kinds import blaming_the_file, kind_of
from harness.writeup.layout import Section, text_lines

_LARGEST_UNPACKED = 200_000_000


def sections_of(document: Document) -> list[Section]:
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


@blaming_the_file()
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

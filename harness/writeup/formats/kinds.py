"""What kind of file a document is. Its content counts for more than its name."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from pathlib import PurePosixPath
from typing import Literal

from harness.errors import InputError
from harness.intake.files.kinds import PICTURES
from harness.intake.records import Document

FileFormat = Literal["pdf", "picture", "zip", "compound", "delimited", "text", "unknown"]

DAMAGED = "is damaged or incomplete"

_SIGNATURES: dict[FileFormat, tuple[bytes, ...]] = {
    "zip": (b"PK\x03\x04",),
    "compound": (b"\xd0\xcf\x11\xe0",),  # an old or a locked Office file
    "picture": (b"\x89PNG", b"\xff\xd8\xff", b"GIF8", b"RIFF", b"II*\0", b"MM\0*"),
}
_SUFFIXES: dict[FileFormat, Collection[str]] = {
    "pdf": (".pdf",),
    "zip": (".docx", ".xlsx", ".xlsm"),
    "picture": PICTURES,
    "delimited": (".csv", ".tsv"),
    "text": (".txt", ".md"),
}


@contextmanager
def blaming_the_file() -> Iterator[None]:
    """Turns any error into an InputError, as libraries raise all kinds for a damaged file."""
    try:
        yield
    except InputError:
        raise
    except Exception as error:
        raise InputError(DAMAGED) from error


def is_heif(data: bytes) -> bool:
    """Whether it is a photo in the format that iPhones use."""
    return data[4:8] == b"ftyp" and data[8:12] in (b"heic", b"heix", b"mif1", b"msf1")


def kind_of(document: Document) -> FileFormat:
    """By the first bytes of a file, or failing that by its name."""
    if is_heif(document.data):
        return "picture"
    for kind, signatures in _SIGNATURES.items():
        if document.data.startswith(signatures):
            return kind
    if b"%PDF-" in document.data[:1024]:
        return "pdf"
    suffix = PurePosixPath(document.path).suffix.lower()
    return next((kind for kind, suffixes in _SUFFIXES.items() if suffix in suffixes), "unknown")

"""Each drawn file carries a stamp of its own name and of what it was drawn from.

So no list of them has to be kept in step, and a file without our stamp is never removed.
"""

import hashlib
import unicodedata
from functools import cache
from importlib.resources import files
from pathlib import Path

import msgspec

_DRAWN_BY = (
    "harness.report",
    "harness.templates",
    "harness.diagnosis",
    "harness.writeup",
    "reference",
)


def stamp_for(path: Path, content: object) -> bytes:
    return _prefix(path) + _digest(_design() + msgspec.json.encode(content))


def bears(path: Path, stamp: bytes) -> bool:
    return path.is_file() and stamp in path.read_bytes()


def is_ours(path: Path) -> bool:
    """Whether abgrade drew this file under this name. A renamed copy is the teacher's own."""
    return path.suffix in (".pdf", ".html") and bears(path, _prefix(path))


def _prefix(path: Path) -> bytes:
    # macOS may hand a name back with its accents decomposed.
    name = unicodedata.normalize("NFC", path.stem)
    return b"abgrade-" + _digest(name.encode(errors="replace")) + b"-"


@cache
def _design() -> bytes:
    """Changes with the code and templates that a sheet is drawn by."""
    sources = [file for package in _DRAWN_BY for file in files(package).iterdir() if file.is_file()]
    return _digest(b"".join(file.read_bytes() for file in sorted(sources, key=str)))


def _digest(data: bytes) -> bytes:
    return hashlib.sha256(data).hexdigest()[:20].encode()

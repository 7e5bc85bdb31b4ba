"""Each drawn file carries a stamp of its own name and of what it was drawn from.

So no list of them has to be kept in step, and a file without our stamp is never removed.
"""

import hashlib
import unicodedata
from pathlib import Path

import msgspec

from harness.grading.fingerprints import of_abgrade


def stamp_for(path: Path, content: object) -> bytes:
    """The bytes to embed in a file. They change with its name, its content and abgrade."""
    return _prefix(path) + _digest(of_abgrade().encode() + msgspec.json.encode(content))


def has_stamp(path: Path, stamp: bytes) -> bool:
    """Whether the file exists and holds this stamp."""
    return path.is_file() and stamp in path.read_bytes()


def is_ours(path: Path) -> bool:
    """Whether abgrade drew this file under this name. A renamed copy is the teacher's own."""
    return path.suffix in (".pdf", ".html") and has_stamp(path, _prefix(path))


def _prefix(path: Path) -> bytes:
    # macOS may hand a name back with its accents decomposed.
    name = unicodedata.normalize("NFC", path.stem)
    return b"abgrade-" + _digest(name.encode(errors="replace")) + b"-"


def _digest(data: bytes) -> bytes:
    return hashlib.sha256(data).hexdigest()[:20].encode()

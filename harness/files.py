"""Writing files that are never half there, under names that every system takes."""

import hashlib
import os
import re
import secrets
import unicodedata
from pathlib import Path

PARTIAL_SUFFIX = ".abgrade-partial"  # a file still being written; only a kill leaves one behind

_UNSAFE = re.compile(r"[^\w .,'()&+=@-]")
_WINDOWS_DEVICE = re.compile(r"(con|prn|aux|nul|com\d|lpt\d) *(\.|$)", re.IGNORECASE)
_LONGEST_NAME = 100  # bytes, which leaves room for a suffix under the usual limit of 255


def write_atomically(path: Path, data: bytes) -> None:
    """After a kill, a power cut or a full disk, `path` holds the old bytes or the new ones."""
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f".{secrets.token_hex(8)}{PARTIAL_SUFFIX}")
    try:
        with partial.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)


def safe_name(student_id: str) -> str:
    """The id itself if it is a safe file name everywhere, else a likeness of it with a hash."""
    name = _UNSAFE.sub("_", unicodedata.normalize("NFC", student_id))
    name = name.encode()[:_LONGEST_NAME].decode(errors="ignore").lstrip(" .-").rstrip(" .")
    if _WINDOWS_DEVICE.match(name):
        name = f"_{name}"
    if name and name == student_id:
        return name
    digest = hashlib.sha256(student_id.encode(errors="surrogatepass")).hexdigest()
    return f"{name or 'student'}~{digest[:10]}"  # no safe id holds a "~", so none can clash

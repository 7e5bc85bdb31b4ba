"""Replacing a report without losing what the teacher has typed into it.

abgrade notes the digest of each spreadsheet and export that it writes. One that no longer matches
has been edited, and is moved to kept/ instead of being overwritten.
"""

import hashlib
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path

from harness.files import write_atomically
from harness.grading.output import OutputFolder
from harness.grading.stored import read_if_sound, write_record


@dataclass(frozen=True)
class _Written:
    digests: dict[str, tuple[str, ...]] = field(default_factory=dict)  # by path within the folder


def replace_report(folder: OutputFolder, path: Path, data: bytes) -> None:
    """Write `data` to `path`. The caller holds the lock on the reports."""
    digests, name = _digests(folder), path.relative_to(folder.path).as_posix()
    old = path.read_bytes() if path.is_file() else None
    if old not in (None, data) and _is_edited(folder, path):
        _keep(folder, path)
        old = None
    if _digest(data) not in digests.get(name, ()):
        # Noted first, and beside the old digest, so that a kill leaves neither file looking edited.
        both = tuple(_digest(one) for one in (old, data) if one is not None)
        write_record(folder.written, _Written(digests | {name: both}))
    if old != data:
        write_atomically(path, data)


def remove_report(folder: OutputFolder, path: Path) -> None:
    """Delete a report, or keep it if it was edited. The caller holds the lock on the reports."""
    if _is_edited(folder, path):
        _keep(folder, path)
    else:
        path.unlink()


def kept_notes(folder: OutputFolder) -> list[str]:
    """A sentence on each kept file. They stand until the teacher deletes the file."""
    return [
        f"{path} was kept, as it may hold edits of yours. They change no grade: make them with "
        "abgrade review, then delete it."
        for path in sorted(folder.kept.glob("[!.~]*"))
    ]


def _is_edited(folder: OutputFolder, path: Path) -> bool:
    """With no digest noted, as in a folder from an earlier abgrade, it may have been."""
    noted = _digests(folder).get(path.relative_to(folder.path).as_posix(), ())
    return _digest(path.read_bytes()) not in noted


def _keep(folder: OutputFolder, path: Path) -> None:
    folder.kept.mkdir(exist_ok=True)
    choices = (folder.kept / f"{path.stem}-{number}{path.suffix}" for number in count(1))
    path.rename(next(choice for choice in choices if not choice.exists()))


def _digests(folder: OutputFolder) -> dict[str, tuple[str, ...]]:
    written = read_if_sound(folder.written, _Written)
    return written.digests if written else {}


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()

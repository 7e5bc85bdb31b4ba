"""Records on disk: JSON that says which format it is in.

A kind of record is in format 1 unless it has a `FORMAT`. If new defaults are not enough to read an
older format, it also has a method `upgraded(found)`.
"""

import json
from datetime import datetime
from pathlib import Path
from typing import TypeVar

import msgspec

from harness.errors import InputError
from harness.files import write_atomically

Record = TypeVar("Record")


class Damaged(InputError):
    """A stored file is there, but cannot be read."""


class _Header(msgspec.Struct):
    format: int


def read_record(path: Path, kind: type[Record]) -> Record | None:
    """The record in a file, upgraded if it is old; None if there is no such file.

    Raises Damaged if it cannot be read, and InputError if a newer abgrade wrote it.
    """
    try:
        data = path.read_bytes().removeprefix(b"\xef\xbb\xbf")  # as Notepad may leave it
        found = msgspec.json.decode(data, type=_Header).format
        if found > _format(kind):
            raise InputError(f"{path} is in format {found}, from a newer abgrade. Upgrade abgrade.")
        record = msgspec.json.decode(data, type=kind)
        upgraded = getattr(record, "upgraded", None)
        return upgraded(found) if upgraded and found < _format(kind) else record
    except (FileNotFoundError, NotADirectoryError):
        return None
    except OSError as error:
        raise Damaged(f"{path} cannot be read ({error.strerror}).") from error
    except (msgspec.DecodeError, UnicodeDecodeError) as error:
        raise Damaged(f"{path} is damaged ({error}).") from error


def read_if_sound(path: Path, kind: type[Record]) -> Record | None:
    """As `read_record`, but a damaged file counts as no file."""
    try:
        return read_record(path, kind)
    except Damaged:
        return None


def write_record(path: Path, record: object) -> None:
    """Store a dataclass as JSON with its format, all at once or not at all."""
    fields = {"format": _format(type(record)), **msgspec.to_builtins(record, str_keys=True)}
    text = json.dumps(fields, ensure_ascii=False, indent=1) + "\n"
    write_atomically(path, text.encode(errors="replace"))  # Java can print half a character


def now() -> str:
    """The local time, as records hold it."""
    return datetime.now().astimezone().isoformat(timespec="seconds")


def _format(kind: type) -> int:
    return getattr(kind, "FORMAT", 1)

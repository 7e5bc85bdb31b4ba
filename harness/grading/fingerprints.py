"""Digests of all that a result depends on, so that a rerun computes only what changed."""

import hashlib
from collections.abc import Iterable
from functools import cache
from importlib.resources import files
from pathlib import Path

from harness.intake.records import Submission
from harness.jvm import Toolchain

_PACKAGES = ("reference", "harness", "harness.templates")
_SOURCES = (".py", ".java", ".html", ".css")


def of_files(submission: Submission) -> str:
    """Changes with the work, and not with what a file browser or a compiler leaves beside it."""
    return _digest([_of_java(submission), _of_documents(submission), *submission.problems])


def of_code(submission: Submission, toolchain: Toolchain) -> str:
    conditions = (toolchain.jdk.identity, bool(toolchain.sandbox), toolchain.files_allowed)
    rest = (submission.other_files, submission.problems)
    return _digest([of_abgrade(), repr(conditions), _of_java(submission), repr(rest)])


def of_reading(submission: Submission) -> str:
    return _digest([of_abgrade(), _of_documents(submission)])


@cache
def of_abgrade() -> str:
    """The source itself, since a version number does not change with every edit."""
    folders = [Path(str(files(package))) for package in _PACKAGES]
    paths = (path for folder in folders for path in sorted(folder.rglob("*")))
    return _digest(path.read_bytes() for path in paths if path.suffix in _SOURCES)


def _of_java(submission: Submission) -> str:
    return _digest(piece for file in submission.java for piece in (file.path, file.text))


def _of_documents(submission: Submission) -> str:
    return _digest(piece for file in submission.documents for piece in (file.path, file.data))


def _digest(pieces: Iterable[str | bytes]) -> str:
    digest = hashlib.sha256()
    for piece in pieces:
        data = piece.encode(errors="surrogatepass") if isinstance(piece, str) else piece
        digest.update(b"%d:" % len(data))
        digest.update(data)
    return digest.hexdigest()

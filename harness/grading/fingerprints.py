"""Digests of all that a result depends on, so that a rerun computes only what changed."""

import hashlib
from collections.abc import Iterable
from functools import cache
from importlib.resources import files
from pathlib import Path

from harness.intake.records import Submission
from harness.jvm import Toolchain
from harness.writeup.pictures.engine import installed_engine
from reference.assignment import Assignment

_PACKAGES = ("reference", "harness", "harness.templates")
_MEASURING = (
    *("source", "jvm", "diagnosis/measuring", "diagnosis/replay", "diagnosis/repair"),
    *("diagnosis/candidates.py", "diagnosis/recording.py", "terms.py"),
)
_SOURCES = (".py", ".java", ".html", ".css")


def of_files(submission: Submission) -> str:
    """Changes with the work, and not with what a file browser or a compiler leaves beside it."""
    return _digest([_of_java(submission), _of_documents(submission), *submission.problems])


def of_code(submission: Submission, toolchain: Toolchain, assignment: Assignment) -> str:
    # With no Java, the documents are searched for the code.
    searched = "" if submission.java else of_reading(submission, assignment)
    rest = (submission.other_files, submission.problems, searched)
    return _digest([of_abgrade(), of_recording(submission, toolchain, assignment), repr(rest)])


def of_recording(submission: Submission, toolchain: Toolchain, assignment: Assignment) -> str:
    """Changes with what the program would do when measured, and not with how that is judged."""
    conditions = (toolchain.jdk.identity, bool(toolchain.sandbox), toolchain.files_allowed)
    return _digest([_of_measuring(), repr((conditions, assignment)), _of_java(submission)])


def of_reading(submission: Submission, assignment: Assignment) -> str:
    conditions = (assignment, installed_engine())
    return _digest([of_abgrade(), repr(conditions), _of_documents(submission)])


@cache
def of_abgrade() -> str:
    """The source itself, since a version number does not change with every edit."""
    return _of_sources(Path(str(files(package))) for package in _PACKAGES)


@cache
def _of_measuring() -> str:
    harness = Path(str(files("harness")))
    return _of_sources([Path(str(files("reference"))), *(harness / name for name in _MEASURING)])


def _of_sources(places: Iterable[Path]) -> str:
    paths = (path for place in places for path in (place, *sorted(place.rglob("*"))))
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

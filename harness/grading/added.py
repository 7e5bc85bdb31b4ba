"""Copies of the hand-ins given with --add, so that later runs have them wherever the originals go.

added/<n>/files/        what was added
added/<n>/about.json    whose it is; a folder without one was cut short, and is passed over
"""

import shutil
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from harness.errors import InputError
from harness.grading.output import OutputFolder
from harness.grading.stored import Damaged, read_record, write_record
from harness.intake.additions import Addition, Placed
from harness.intake.files.tree import distinct


@dataclass(frozen=True)
class _About:
    student: str | None
    downloaded: tuple[str, ...]


def read_additions(folder: OutputFolder) -> list[Addition]:
    """The hand-ins kept from every earlier --add, the oldest first."""
    additions = []
    for place in _places(folder):
        try:
            about = read_record(place / "about.json", _About)
        except Damaged as error:
            raise InputError(f"{error} Move {place} away, and add its files again.") from error
        if about and any((place / "files").glob("*")):
            additions.append(Addition(place.absolute() / "files", about.student, about.downloaded))
    return additions


@contextmanager
def staged(paths: Sequence[Path], student: str | None, out: Path) -> Iterator[Addition]:
    """A temporary copy of `paths`, in which to find the students before anything is kept."""
    with TemporaryDirectory(prefix="abgrade-", ignore_cleanup_errors=True) as scratch:
        files = Path(scratch) / "files"
        files.mkdir()
        for path, name in zip(paths, distinct(path.resolve().name for path in paths), strict=True):
            if out.resolve().is_relative_to(path.resolve()):
                raise InputError(f"{path} holds the output folder. Name only the new hand-in.")
            try:
                _copy(path, files / name)
            except FileNotFoundError:
                raise InputError(f"{path} does not exist.") from None
            except OSError as error:
                raise InputError(f"{path} cannot be copied ({error}).") from error
        yield Addition(files, student)


def keep_addition(folder: OutputFolder, addition: Addition, placed: Sequence[Placed]) -> Path:
    """Copy an addition into the output folder, and return where it now is.

    `placed` says whose it was found to be. Call it in `locked_for_run`.
    """
    place = folder.added / str(1 + max((int(one.name) for one in _places(folder)), default=0))
    _copy(addition.folder, place / "files")
    downloaded = tuple(one.downloaded for one in placed if one.downloaded)
    write_record(place / "about.json", _About(addition.student, downloaded))
    return place


def _places(folder: OutputFolder) -> list[Path]:
    numbered = (path for path in folder.added.glob("*") if path.name.isdecimal())
    return sorted(numbered, key=lambda path: int(path.name))


def _copy(source: Path, target: Path) -> None:
    if source.is_dir():
        shutil.copytree(source, target, symlinks=True)  # a student's link is never followed
    else:
        shutil.copyfile(source, target)

"""Folders and zips as one tree that is read in place. Nothing is extracted or followed."""

import io
import os
import re
import stat
import unicodedata
import zipfile
import zlib
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import IO

from harness.errors import InputError
from harness.intake.files import limits
from harness.intake.text import decode_text

Route = tuple[str, ...]  # the names that lead from the root to a file

_LINK = "is a link to another file, and links are not followed"
_ESCAPE = "has a path that leaves its folder"
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, ValueError, NotImplementedError, OverflowError)
_LOCKED_FLAG, _UTF8_FLAG = 0x1, 0x800
_END_RECORD = b"PK\x05\x06"
_LONGEST_END_RECORD = 22 + 2**16  # with its comment
_SIZE_IS_ELSEWHERE = 2**32 - 1  # in a Zip64 file


class UnopenableError(Exception):
    """Why a file cannot be used, worded to follow its name."""


@dataclass(frozen=True)
class FileNode:
    """A file, a folder or a zip. Its name is unique among its siblings."""

    name: str
    size: int = 0
    problem: str | None = None  # why it must not be opened
    opener: Callable[[], IO[bytes]] | None = None  # for a file or a zip
    lister: Callable[["FileNode"], list["FileNode"]] | None = None  # for a folder or a zip
    route: Route = ()
    zip_depth: int = 0  # how many zips it lies within

    @property
    def path(self) -> str:
        return "/".join(self.route) or self.name

    @property
    def suffix(self) -> str:
        return suffix_of(self.name)

    @property
    def is_container(self) -> bool:
        return self.lister is not None

    @property
    def is_zip(self) -> bool:
        return self.is_container and self.opener is not None

    @property
    def inner_zip_depth(self) -> int:
        """How many zips its children lie within."""
        return self.zip_depth + 1 if self.is_zip else self.zip_depth

    @property
    def title(self) -> str:
        """The name, which for a zip is that of the folder it would unpack to."""
        return self.name.strip()[: -len(".zip")] if self.is_zip else self.name

    def as_zip(self) -> "FileNode":
        """The same file, to be opened as a zip whatever its name: a .jar or a .docx is one."""
        return replace(self, lister=_list_zip)

    def children(self) -> list["FileNode"]:
        """What a folder or zip holds, by name. Raises UnopenableError."""
        if self.problem or self.lister is None:
            raise UnopenableError(self.problem or "is not a folder")
        if len(self.route) >= limits.FOLDER_DEPTH:
            raise UnopenableError(f"lies more than {limits.FOLDER_DEPTH} folders deep")
        try:
            found = sorted(self.lister(self), key=lambda node: node.name)
        except OSError as error:
            raise UnopenableError(_unreadable(error)) from error
        names = distinct(unicodedata.normalize("NFC", node.name) for node in found)
        return [
            replace(node, name=name, route=(*self.route, name), zip_depth=self.inner_zip_depth)
            for node, name in zip(found, names, strict=True)
        ]

    def read(self, limit: int) -> bytes:
        """The whole file. Raises UnopenableError."""
        if self.problem or self.opener is None:
            raise UnopenableError(self.problem or "is not a file")
        if self.size > limit:
            raise UnopenableError(f"is larger than the limit of {limit // limits.MB} MB")
        try:
            with self.opener() as file:
                return file.read(self.size + 1)  # a zip's checksum is tested at the end
        except OSError as error:
            raise UnopenableError(_unreadable(error)) from error
        except _DAMAGE as error:
            raise UnopenableError("is damaged inside its zip") from error


def root_at(path: Path) -> FileNode:
    """The tree at a path that the user named, which may itself be a link."""
    try:
        return _on_disk(path.resolve(), Path(os.path.abspath(path)).name, path.stat())  # noqa: PTH100
    except FileNotFoundError:
        raise InputError(f"{path} does not exist.") from None
    except OSError as error:
        raise InputError(f"{path} {_unreadable(error)}.") from error


def suffix_of(name: str) -> str:
    """Such as ".pdf", in lower case. "Lab 5.1 analysis" has none."""
    found = re.search(r"\.(\w{1,10}~?)\s*$", name)
    return f".{found[1].lower()}" if found else ""


def distinct(names: Iterable[str]) -> Iterator[str]:
    """The names, with "A (2).java" for a second "A.java"."""
    taken: set[str] = set()
    copies: dict[str, int] = defaultdict(lambda: 1)
    for name in names:
        stem, suffix = os.path.splitext(name)  # noqa: PTH122
        free = name
        while free in taken:
            copies[name] += 1
            free = f"{stem} ({copies[name]}){suffix}"
        taken.add(free)
        yield free


def _unreadable(error: OSError) -> str:
    return f"cannot be read ({error.strerror or error})"


def _file(
    name: str, size: int, opener: Callable[[], IO[bytes]], problem: str | None = None
) -> FileNode:
    node = FileNode(name, size, problem, opener)
    return node.as_zip() if node.suffix == ".zip" else node


def _on_disk(path: Path, name: str, status: os.stat_result) -> FileNode:
    name = decode_text(os.fsencode(name))  # an old unzipper may have left Windows-1252 names
    if stat.S_ISDIR(status.st_mode):
        return FileNode(
            name, lister=lambda _: [_on_disk(p, p.name, p.lstat()) for p in path.iterdir()]
        )
    if stat.S_ISREG(status.st_mode):
        return _file(name, status.st_size, lambda: path.open("rb"))
    return FileNode(
        name, problem=_LINK if stat.S_ISLNK(status.st_mode) else "is not an ordinary file"
    )


_Member = tuple[Route, zipfile.ZipInfo]


def _list_zip(node: FileNode) -> list[FileNode]:
    if node.zip_depth >= limits.ZIP_DEPTH:
        raise UnopenableError(f"is a zip nested more than {limits.ZIP_DEPTH} deep")
    assert node.opener is not None
    file = io.BytesIO(node.read(limits.INNER_ZIP_BYTES)) if node.zip_depth else node.opener()
    try:
        archive = _OpenZip(file)
    except (*_DAMAGE, OSError) as error:
        raise UnopenableError("is damaged, or is not a zip file") from error
    members = [(_route_of(info), info) for info in archive.infolist()]
    return _list_members(archive, [(route, info) for route, info in members if route])


class _OpenZip(zipfile.ZipFile):
    """A zip whose file stays open as long as a node within it is in use."""

    def __init__(self, file: IO[bytes]) -> None:
        self._file = file
        # ZipFile reads the whole index at once, so look first at the size given in its last record.
        file.seek(max(0, file.seek(0, os.SEEK_END) - _LONGEST_END_RECORD))
        _, found, record = file.read().rpartition(_END_RECORD)
        index_size = int.from_bytes(record[8:12], "little")
        if found and limits.ZIP_INDEX_BYTES < index_size < _SIZE_IS_ELSEWHERE:
            raise UnopenableError("lists far too many files to be opened")
        super().__init__(file)

    def __del__(self) -> None:
        self._file.close()


def _route_of(info: zipfile.ZipInfo) -> Route:
    """A member's path. From the point at which it leaves its folder, it is kept as one name."""
    name = info.filename
    if not info.flag_bits & _UTF8_FLAG:
        with suppress(UnicodeError):
            name = name.encode("cp437").decode("utf-8")  # macOS writes UTF-8 without saying so
    name = name.replace("\\", "/")
    parts = [part for part in name.split("/") if part not in ("", ".")]
    if parts and re.match(r"/|[A-Za-z]:/", name):
        return (name,)
    if ".." in parts:
        inside = parts.index("..")
        return (*parts[:inside], "/".join(parts[inside:]).removesuffix("..") or "../")
    return tuple(parts)


def _list_members(
    archive: _OpenZip, members: list[_Member], _: FileNode | None = None
) -> list[FileNode]:
    files = []
    folders: dict[str, list[_Member]] = {}
    for (name, *rest), info in members:
        if rest:
            folders.setdefault(name, []).append((tuple(rest), info))
        elif "/" in name:
            files.append(FileNode(name, problem=_ESCAPE))
        elif info.filename.endswith(("/", "\\")):
            folders.setdefault(name, [])
        else:
            files.append(
                _file(name, info.file_size, partial(archive.open, info), _problem_of(info))
            )
    return files + [
        FileNode(name, lister=partial(_list_members, archive, inside))
        for name, inside in folders.items()
    ]


def _problem_of(info: zipfile.ZipInfo) -> str | None:
    if stat.S_ISLNK(info.external_attr >> 16):
        return _LINK
    if info.flag_bits & _LOCKED_FLAG:
        return "is locked with a password"
    # The other methods cannot be stopped at a size limit.
    if info.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        return "is compressed in an unusual way: unzip it, or zip it again"
    return None

"""Where one student's files are, and opening them."""

import re
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import tee
from pathlib import Path
from typing import TypeVar

from harness.intake.files import kinds, pasted
from harness.intake.files.contents import Contents, sort_files
from harness.intake.files.tree import FileNode, Route, distinct, root_at, suffix_of
from harness.intake.files.walk import OverLimitError, Walk
from harness.intake.folder_cache import FolderCache
from harness.intake.records import Document, JavaFile, Student, Submission

_MOST_PROBLEMS = 10

_File = TypeVar("_File", JavaFile, Document)


@dataclass(frozen=True)
class HandInItem:
    """A file, folder or zip that is one student's."""

    route: Route
    label: str  # the student's own name for it; empty for a folder that stands for the student
    revision: int = 0
    superseded: bool = False  # by a later upload of the same file
    root: Path | None = None  # where `route` starts, if not at the hand-in's root


@dataclass(frozen=True)
class HandIn:
    """Where one student's files are.

    It is small enough to send to another process: no file is read until it is opened.
    """

    student: Student
    root: Path
    items: tuple[HandInItem, ...]
    cache: FolderCache = field(default_factory=FolderCache, compare=False, repr=False)

    @property
    def paths(self) -> tuple[str, ...]:
        """Every file, from the top of the class."""
        paths = []
        for item, node in self._located():
            note = " (superseded)" if item.superseded else ""
            try:
                for leaf in Walk().leaves(node):
                    paths.append(leaf.path + note)
            except OverLimitError:
                paths.append(f"{node.path} (and more, past the limits)")
        return tuple(paths)

    def open(self) -> Submission:
        """Reads the files. What cannot be read is named in `problems`."""
        return _open(self.student, self._located())

    def _located(self) -> list[tuple[HandInItem, FileNode]]:
        return [(p, self.cache.node(p.root or self.root, p.route)) for p in self.items]


def open_paths(paths: Sequence[Path]) -> Submission:
    """One student's own files, folders and zips. Raises InputError if one does not exist."""
    nodes = [root_at(path) for path in dict.fromkeys(paths)]
    alone = len(nodes) == 1
    name = nodes[0].name if nodes else "student"
    items = [HandInItem((), "" if alone and node.is_container else node.name) for node in nodes]
    return _open(Student(name, name), list(zip(items, nodes, strict=True)))


def _open(student: Student, located: list[tuple[HandInItem, FileNode]]) -> Submission:
    revisions = defaultdict(list)
    superseded = []
    for item, node in located:
        if item.superseded:
            superseded.append(item.label)
        else:
            revisions[item.revision].append((item, node))

    walk = Walk()
    latest, *earlier = sorted(revisions, reverse=True) or [0]
    found = sort_files(_named(revisions[latest], walk), walk)
    for number in earlier:
        older = sort_files(_named(revisions[number], walk, f"Revision {number}"), walk)
        superseded += _carry_over(older, found)

    java, java_copies = _without_copies(found.java, lambda file: file.text)
    documents, document_copies = _without_copies(found.documents, lambda file: file.data)
    problems = found.problems[:_MOST_PROBLEMS]
    if more := len(found.problems) - len(problems):
        problems.append(f"{more:,} more of the files could not be opened.")
    return Submission(
        student,
        java=java,
        documents=documents,
        other_files=tuple(found.other_files),
        problems=tuple(problems),
        superseded=(*superseded, *java_copies, *document_copies),
    )


def _without_copies(
    files: Sequence[_File], content: Callable[[_File], Hashable]
) -> tuple[tuple[_File, ...], list[str]]:
    """One file for each content, in order of path, and the paths of the others.

    The shortest path is kept: "A.java" before "A (1).java" or "old/A.java".
    """
    kept: dict[Hashable, _File] = {}
    for file in sorted(files, key=lambda file: (len(file.path), file.path)):
        kept.setdefault(content(file), file)
    copies = [file.path for file in files if kept[content(file)] is not file]
    return tuple(sorted(kept.values(), key=lambda file: file.path)), copies


def _named(
    located: Iterable[tuple[HandInItem, FileNode]], walk: Walk, folder: str = ""
) -> Iterator[tuple[str, FileNode]]:
    """Each file with its path within the hand-in.

    They come one at a time, so that those before a limit is reached are still kept.
    """
    leaves, for_paths = tee(
        ((folder, item.label, *leaf.route[len(node.route) :]), leaf)
        for item, node in located
        for leaf in walk.leaves(node)
    )
    paths = distinct("/".join(filter(None, parts)) or leaf.name for parts, leaf in for_paths)
    return ((path, leaf) for path, (_, leaf) in zip(paths, leaves, strict=True))


def _carry_over(older: Contents, found: Contents) -> list[str]:
    """Takes from an earlier revision only what the later ones lack. Returns the other paths.

    A student who sends a new write-up, or one mended class, does not send the rest again.
    """
    java = older.java if not found.java else _needed(older.java, found.java)
    documents = older.documents
    if found.documents:
        has_report = any(_is_report(document) for document in found.documents)
        documents = [] if has_report else [each for each in documents if _is_report(each)]
    if not found.java:
        found.problems += older.problems
    found.java += java
    found.documents += documents
    kept = {file.path for file in java} | {file.path for file in documents}
    paths = [file.path for file in older.java] + [file.path for file in older.documents]
    return [path for path in paths + older.other_files if path not in kept]


def _needed(older: list[JavaFile], newer: list[JavaFile]) -> list[JavaFile]:
    """The older files whose classes the newer code uses and does not declare."""
    text = "\n".join(file.text for file in newer)
    declared = pasted.declared_types(text)
    used = set(re.findall(r"\w+", pasted.code_of(text)))
    needed = []
    for file in older:
        types = pasted.declared_types(file.text)
        if types & used and not types & declared:
            needed.append(file)
    return needed + _needed(older, newer + needed) if needed else []


def _is_report(document: Document) -> bool:
    return suffix_of(document.path) in kinds.REPORTS

"""Evidence on whether a folder is one student's or holds several students."""

import re
from collections.abc import Callable, Sequence

from harness.intake import names
from harness.intake.files import kinds, pasted
from harness.intake.files.tree import FileNode
from harness.intake.files.walk import OverLimitError, Walk, peek, peek_text, unwrapped
from harness.intake.layouts import flat, sites

_MOST_ENTRIES = 20  # entries of one folder that are looked into


def projects_within(container: FileNode) -> list[str]:
    """Its folders of code that are named like people, if it holds no work beside them."""
    children = _within(container)
    if any(map(_is_loose_work, children)):
        return []
    return [
        child.title for child in _named(children[:_MOST_ENTRIES]) if _holds(child, kinds.is_java)
    ]


def holds_several(container: FileNode) -> bool:
    """Whether a folder among other folders is plainly more than one student's."""
    children = _within(container)
    if len(set(sites.uploaders(children).values())) > 1:
        return True
    if any(map(kinds.marks_a_project, children)):
        return False
    complete = sum(map(_is_complete, _named(children[:_MOST_ENTRIES])))
    if complete > 1 or len(projects_within(container)) > 2:
        return True
    if sum(map(kinds.is_java, children)) < 2:
        return False
    authors = flat.authors(
        [child for child in children if not child.is_container][: 4 * _MOST_ENTRIES]
    )
    java = [(node, name) for node, name in authors if kinds.is_java(node)]
    coders = {name for _, name in java}
    writers = {name for node, name in authors if name and kinds.is_report(node)}
    is_labelled = all(name not in (None, names.stem(node.name)) for node, name in java)
    return len(coders & writers) > 1 or (is_labelled and len(coders) > 2)


def is_one_students(folders: Sequence[FileNode], files: Sequence[FileNode]) -> bool:
    """Whether these look like a project, or like one student's code and write-up."""
    named = _named(folders)
    if len(named) > 1:
        return False
    parts = [node for node in folders if node not in named]
    authors = flat.authors(files)
    coders = {name for node, name in authors if name and kinds.is_java(node)}
    only_folders = not any(map(_is_loose_work, [*folders, *files]))
    hand_ins = [part for part in parts if _may_be_a_hand_in(part, only_folders)]
    if len(named) + len(coders) + len(hand_ins) > 1 or (named and only_folders):
        return False

    nameless = [node for node, name in authors if not name]
    classes = [
        node for node in files if kinds.is_java(node) and flat.is_named_after_its_class(node)
    ]
    if any(_holds(node, kinds.is_java) for node in [*nameless, *classes, *parts]):
        return not any(map(_is_complete, named))
    if named:  # a project under a name of its own, with its write-up beside it
        return any(map(kinds.is_report, nameless)) and not _holds(named[0], kinds.is_report)
    if len({name for _, name in authors if name}) > 1:
        return False
    return bool(parts) or any(map(kinds.is_report, nameless))


def _is_loose_work(node: FileNode) -> bool:
    return kinds.marks_a_project(node) or kinds.is_java(node) or kinds.is_report(node)


def _within(container: FileNode) -> list[FileNode]:
    """What a folder holds, past any folders that only wrap it."""
    *_, inner = unwrapped(container)
    return [child for child in peek(inner) if not kinds.not_a_hand_in(child)]


def _named(nodes: Sequence[FileNode]) -> list[FileNode]:
    """The folders and zips that one student is not likely to have made."""
    return [
        node
        for node in nodes
        if (node.is_container or node.problem)
        and not (sites.is_revision(node) or names.is_about_the_work(node.title))
        and not _is_a_package(node)
    ]


def _is_a_package(folder: FileNode) -> bool:
    if folder.is_zip or not re.fullmatch(r"[a-z]+", folder.name):
        return False
    texts = [peek_text(child) for child in peek(folder)[:_MOST_ENTRIES] if kinds.is_java(child)]
    line = re.compile(rf"^\s*package\s+(\w+\.)*{folder.name}\s*;", re.MULTILINE)
    return bool(texts) and all(line.search(text) and not pasted.has_main(text) for text in texts)


def _may_be_a_hand_in(part: FileNode, only_folders: bool) -> bool:
    """Whether a folder that is named after the work may be one of many such."""
    if names.is_structure(part.title):
        return False
    if only_folders and not names.is_a_stage(part.title) and _holds(part, kinds.is_java):
        return True
    return names.is_numbered_apart(part.title) or _is_complete(part)


def _is_complete(node: FileNode) -> bool:
    """Whether it holds both code and a write-up, as a whole hand-in does."""
    return _holds(node, kinds.is_java) and _holds(node, kinds.is_report)


def _holds(node: FileNode, wanted: Callable[[FileNode], bool]) -> bool:
    """A quick look, which does not count what lies in further zips."""
    try:
        return any(
            wanted(leaf) and not kinds.is_clutter(leaf)
            for leaf in Walk(into_zips=node.inner_zip_depth).leaves(node)
        )
    except OverLimitError:
        return False

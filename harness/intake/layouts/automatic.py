"""Telling without a flag whose files are whose.

Each entry is judged for itself, so layouts may be mixed. A folder is one student unless there is
evidence that it holds several, and the top folder holds several unless there is evidence of one.
"""

import re
from collections import Counter

from harness.errors import InputError
from harness.intake import names
from harness.intake.files import kinds
from harness.intake.files.tree import FileNode, suffix_of
from harness.intake.files.walk import peek, unwrapped
from harness.intake.layouts import evidence, flat, gradescope, sites
from harness.intake.layouts.claims import Claim, Sorting

_NAME_THEM = "Give each student a folder, or put the student in each file's name."
_MOST_GROUPINGS = 6  # wrapper and section folders above a student
_TOO_MANY_COPIES = 4
_SITES = ("Schoology", "Gradescope")  # unlike Canvas and Moodle, they leave no uploads to group


def sort_class(root: FileNode) -> Sorting:
    """Shares out a tree among students. It may all be one student's.

    Raises InputError for many copies of one file with nothing to say whose they are.
    """
    sorting = _as_class(root, 0)
    if sorting is None:
        _refuse_nameless_copies(root)
        return Sorting(claims=[_as_student(root)])
    return sorting


def _as_class(folder: FileNode, depth: int) -> Sorting | None:
    """Sorts a folder's entries among students. None if they are all one student's."""
    sorting = Sorting()
    children = peek(folder)
    if any(map(sites.is_revision, children)):
        return None
    children = gradescope.take_submissions(children, sorting)
    uploaders = sites.uploaders(children)
    work = []
    for child in children:
        if child.name in uploaders:
            sorting.uploads.append(child)
        elif reason := kinds.not_a_hand_in(child):
            sorting.leave(child, reason)
        else:
            work.append(child)

    containers = [node for node in work if _stands_for_a_folder(node)]
    files = [node for node in work if not _stands_for_a_folder(node)]
    has_code = any(kinds.marks_a_project(node) or kinds.is_java(node) for node in children)
    alone = len({node.title for node in containers}) == 1 and not has_code and not sorting.uploads
    all_groups = alone or all(len(evidence.projects_within(node)) > 1 for node in containers)
    folders = []
    for container in containers:
        if group := _as_group(container, all_groups, depth):
            sorting.extend(group)
        else:
            folders.append(container)
    if not sorting.claims and not sorting.uploads and evidence.is_one_students(folders, files):
        return None

    claims = []
    for node in folders:
        if _is_empty_and_nameless(node):
            sorting.leave(node, "an empty folder")
        else:
            claims.append(_as_student(node))
    sorting.extend(flat.sort_loose_files(files, claims))
    sorting.claims += claims
    return sorting


def _as_group(container: FileNode, likely: bool, depth: int) -> Sorting | None:
    """Sorts a wrapper, a section or a download. None if the container is one student's."""
    title = container.title
    if depth == _MOST_GROUPINGS or names.is_structure(title):
        return None
    if not (likely or names.mentions_a_class(title) or evidence.holds_several(container)):
        return None
    group = _as_class(container, depth + 1)
    if group is None:
        if likely and _names_nobody(title):
            _refuse_nameless_copies(container)
        return None
    students = sum(map(_has_code, group.claims)) + len(sites.claim_uploads(group.uploads))
    from_a_site = group.uploads or any(claim.layout in _SITES for claim in group.claims)
    enough = 1 if from_a_site or names.names_only_a_class(title) else 2
    return group if students >= enough else None


def _as_student(folder: FileNode) -> Claim:
    claim = sites.claim_folder(folder)
    projects = evidence.projects_within(folder)
    if len(projects) > 1:
        claim.doubt = (
            f"The folders {' and '.join(projects)} are graded as one student's. If they are "
            "different students', move them up a level or use --pattern."
        )
    elif not folder.route or _names_nobody(folder.title):
        *_, inner = unwrapped(folder)
        stem, copies = _most_copied(inner)
        if copies > 1:
            claim.doubt = (
                f"{copies} copies of {stem}.java are graded as one student's. If they are "
                f"different students', nothing says whose. {_NAME_THEM}"
            )
    return claim


def _names_nobody(folder: str) -> bool:
    return names.is_about_the_work(folder) or names.names_only_a_class(folder)


def _has_code(claim: Claim) -> bool:
    """A loose write-up alone may only be its author's name spelt another way."""
    return any(suffix_of(item.label) not in kinds.REPORTS | kinds.SHEETS for item in claim.items)


def _refuse_nameless_copies(folder: FileNode) -> None:
    stem, copies = _most_copied(folder)
    if copies >= _TOO_MANY_COPIES:
        raise InputError(
            f"{folder.path} holds {copies} copies of {stem}.java, and nothing says whose they "
            f"are. {_NAME_THEM}"
        )


def _most_copied(folder: FileNode) -> tuple[str, int]:
    """Java files saved one by one from an inbox or a drive differ only by "(1)" or "(2)"."""
    stems = [names.stem(child.name) for child in peek(folder) if kinds.is_java(child)]
    copies = Counter(re.sub(r"[\W\d_]+$", "", stem) for stem in stems)
    return next(iter(copies.most_common(1)), ("", 0))


def _stands_for_a_folder(node: FileNode) -> bool:
    """A link in a folder's place is a student too, who is then told about it."""
    return node.is_container or (bool(node.problem) and "/" not in node.name and not node.suffix)


def _is_empty_and_nameless(folder: FileNode) -> bool:
    """An empty "late" or "out" is no student; an empty "Mira Okafor" is."""
    if folder.is_zip or folder.problem or not all(map(kinds.is_clutter, peek(folder))):
        return False
    return names.names_only_a_class(folder.name) or names.is_structure(folder.name)

"""Telling without a flag whose files are whose.

Each entry is judged for itself, so layouts may be mixed. A folder is one student unless there is
evidence that it holds several, and the top folder holds several unless there is evidence of one.
"""

from collections import Counter
from collections.abc import Callable, Sequence

from harness.errors import InputError
from harness.intake import flat, kinds, names, sites
from harness.intake.claims import Sorting
from harness.intake.hand_in import work_in
from harness.intake.tree import Node
from harness.intake.walk import OverLimitError, Walk, peek, unwrapped

_MOST_GROUPINGS = 6  # wrapper and section folders above a student
_PILE_OF_COPIES = 4


def sort_class(root: Node) -> Sorting:
    sorting = _as_class(root, 0)
    if sorting is None:
        _refuse_a_pile(root)
        return Sorting(claims=[sites.claim_folder(root)])
    return sorting


def _as_class(folder: Node, depth: int) -> Sorting | None:
    """Sorts a folder's entries among students. None if they are all one student's."""
    sorting = Sorting()
    children = peek(folder)
    work = []
    for child in children:
        if sites.uploader(child) and not kinds.is_clutter(child):
            sorting.uploads.append(child)
        elif reason := kinds.not_a_hand_in(child):
            sorting.leave(child, reason)
        else:
            work.append(child)

    containers = [node for node in work if _stands_for_a_folder(node)]
    files = [node for node in work if not _stands_for_a_folder(node)]
    has_code = any(kinds.marks_a_project(node) or kinds.is_java(node) for node in children)
    alone = len(containers) == 1 and not has_code and not sorting.uploads
    folders = []
    for container in containers:
        if group := _as_group(container, alone, depth):
            sorting.extend(group)
        else:
            folders.append(container)
    if not sorting.claims and not sorting.uploads and _is_one_students(folders, files):
        return None

    claims = []
    for node in folders:
        if node.is_zip and any(_is_unpacked(node, beside) for beside in folders):
            sorting.leave(node, "the folder beside it holds the same files")
        elif names.names_only_a_class(_title(node)) and not node.fault and _is_empty(node):
            sorting.leave(node, "an empty folder")
        else:
            claims.append(sites.claim_folder(node))
    sorting.extend(flat.sort_loose_files(files, claims))
    sorting.claims += claims
    return sorting


def _as_group(container: Node, alone: bool, depth: int) -> Sorting | None:
    """Sorts a wrapper, a section or a download. None if the container is one student's."""
    title = _title(container)
    if depth == _MOST_GROUPINGS or names.is_structure(title):
        return None
    if not (alone or names.mentions_a_class(title) or _holds_several(container)):
        return None
    group = _as_class(container, depth + 1)
    if group is None:
        if alone or names.names_only_a_class(title):
            _refuse_a_pile(container)
        return None
    students = len(group.claims) + len({sites.uploader(node) for node in group.uploads})
    from_a_site = group.uploads or any(claim.student.site for claim in group.claims)
    enough = 1 if from_a_site or names.names_only_a_class(title) else 2
    return group if students >= enough else None


def _holds_several(container: Node) -> bool:
    """Whether a folder among other folders is plainly more than one student's."""
    *_, inner = unwrapped(container)
    children = [child for child in peek(inner) if not kinds.is_clutter(child)]
    if len({sites.uploader(child) for child in children} - {None}) > 1:
        return True
    if any(kinds.marks_a_project(child) for child in children):
        return False
    java = [child for child in children if kinds.is_java(child)]
    reports = [child for child in children if kinds.is_report(child)]
    if len(java) > 1 and len(reports) > 1:
        both = set(map(flat.author, java)) & set(map(flat.author, reports))
        return len(both - {None}) > 1
    if java or reports:
        return False
    named = [c for c in children if c.is_container and not _is_a_part(c)]
    with_code = [child for child in named[:20] if _holds(child, kinds.is_java)]
    return len(with_code) > 2 or sum(_holds(child, kinds.is_report) for child in with_code) > 1


def _is_one_students(folders: Sequence[Node], files: Sequence[Node]) -> bool:
    """Whether these look like a project, or like one student's code and write-up."""
    authors = [(node, flat.author(node)) for node in files]
    coders = {name for node, name in authors if name and kinds.is_java(node)}
    named = [node for node in folders if not _is_a_part(node)]
    parts = [node for node in folders if _is_a_part(node)]
    if len(named) + len(coders) > 1:
        return False
    if sum(_may_be_a_hand_in(node) for node in parts) + len(named) > 1:
        return False
    nameless = [node for node, name in authors if not name]
    if any(_holds(node, kinds.is_java) for node in [*nameless, *parts]):
        return not any(_is_complete(node) for node in named)
    if named:
        return any(map(kinds.is_report, nameless)) and not _holds(named[0], kinds.is_report)
    if len({name for _, name in authors if name}) > 1:
        return False
    return bool(parts) or any(map(kinds.is_report, nameless))


def _is_a_part(folder: Node) -> bool:
    return sites.is_revision(folder) or names.is_about_the_work(_title(folder))


def _may_be_a_hand_in(part: Node) -> bool:
    """Whether a folder that is named after the work may be one of many such."""
    title = _title(part)
    if sites.is_revision(part) or names.is_structure(title):
        return False
    return names.is_numbered_apart(title) or _is_complete(part)


def _refuse_a_pile(folder: Node) -> None:
    """Files saved one by one from an inbox differ only by "(1)", "(2)" and so on."""
    stems = [names.stem(child.name) for child in peek(folder) if kinds.is_java(child)]
    for stem, copies in Counter(map(names.without_copy_mark, stems)).items():
        if copies >= _PILE_OF_COPIES:
            raise InputError(
                f"{folder.path} holds {copies} copies of {stem}.java, and nothing says whose "
                "they are. Give each student a folder, or put the student in each file's name."
            )


def _stands_for_a_folder(node: Node) -> bool:
    """A link in a folder's place is a student too, who is then told about it."""
    return node.is_container or (bool(node.fault) and "/" not in node.name and not node.suffix)


def _title(container: Node) -> str:
    return names.stem(container.name) if container.is_zip else container.name


def _is_empty(container: Node) -> bool:
    return not container.is_zip and all(map(kinds.is_clutter, peek(container)))


def _is_complete(node: Node) -> bool:
    return _holds(node, kinds.is_java) and _holds(node, kinds.is_report)


def _holds(node: Node, wanted: Callable[[Node], bool]) -> bool:
    try:
        return any(wanted(leaf) and not kinds.is_clutter(leaf) for leaf in Walk().leaves(node))
    except OverLimitError:
        return False


def _is_unpacked(archive: Node, folder: Node) -> bool:
    if folder.is_zip or folder.name != _title(archive):
        return False
    packed, unpacked = work_in(archive), work_in(folder)
    return bool(packed) and packed == unpacked

"""Loose files that have the student in their name."""

import re
from collections import defaultdict
from collections.abc import Callable, Hashable, Sequence

from harness.intake import names
from harness.intake.files import kinds, pasted
from harness.intake.files.tree import FileNode, suffix_of
from harness.intake.files.walk import peek_text
from harness.intake.hand_in import HandInItem
from harness.intake.layouts.claims import Claim, Sorting
from harness.intake.records import Student

LAYOUT = "files named after students"


def authors(files: Sequence[FileNode]) -> list[tuple[FileNode, str | None]]:
    """Each file with the student in its name, if there seems to be one."""
    found = [(node, _personal_parts(node)) for node in files]
    # In "CS1_lab_ann.java" and "CS1_lab_bo.java", what comes first is not the student.
    followers: dict[str, set[str]] = defaultdict(set)
    for node, parts in found:
        if parts and kinds.is_java(node):
            followers[parts[0]].update(parts[1:2])

    def name(parts: tuple[str, ...]) -> str | None:
        if not parts:
            return None
        if len(followers.get(parts[0], ())) < 2:
            return parts[0]
        is_common_to_all = len(followers) == 1
        return " ".join(parts[1:2] if is_common_to_all else parts[:2]) or None

    return [(node, name(parts)) for node, parts in found]


def is_named_after_its_class(node: FileNode) -> bool:
    """Whether a Java file declares the class that its name promises."""
    stem = names.without_copy_mark(names.stem(node.name)).casefold()
    return stem in {name.casefold() for name in pasted.declared_types(peek_text(node))}


def sort_loose_files(files: Sequence[FileNode], folders: Sequence[Claim]) -> Sorting:
    """Gives each file to a student in `folders`, to a new student, or with a reason to nobody.

    Code shows who is in the class. Other files are then matched to those names.
    """
    sorting = Sorting()
    named, known = authors(files), _NameIndex(folders)
    is_flat = not folders or any(name and _is_code(node) for node, name in named)
    # Code first, and short names before the longer ones that may start with them.
    named.sort(key=lambda each: (not _is_code(each[0]), len(each[1] or "")))
    for node, name in named:
        if name is None:
            sorting.leave(node, node.problem or "no student's name was found in it")
            continue
        owners = known.spelt(name, str) if _is_code(node) else _likely_owners(node, name, known)
        if len(owners) == 1:
            owners[0].items.append(HandInItem(node.route, node.name))
        elif owners:
            sorting.leave(node, f"it could belong to {_either(owners)}")
        elif _is_code(node) or (is_flat and _is_someones_work(node, name)):
            item = HandInItem(node.route, node.name)
            sorting.claims.append(Claim(Student(name, name), LAYOUT, [item]))
            known.add(sorting.claims[-1])
        else:
            sorting.leave(node, "it matches no student who handed in code")
    return sorting


def _personal_parts(node: FileNode) -> tuple[str, ...]:
    stem = names.stem(node.name)
    if "/" in node.name:
        return ()
    if not kinds.is_java(node):
        return names.personal_parts(stem)
    text = peek_text(node)
    if is_named_after_its_class(node):
        # A whole program may be named after its author; a helper class is not.
        return names.personal_parts(names.without_copy_mark(stem)) if pasted.has_main(text) else ()
    return names.personal_parts(stem, frozenset(pasted.declared_types(text)))


def _is_someones_work(node: FileNode, name: str) -> bool:
    """As "bo_analysis.pdf" is, and "syllabus.pdf" and "class data.csv" are not."""
    is_labelled = name != names.stem(node.name) and not names.names_only_a_class(name)
    return is_labelled and node.suffix in kinds.REPORTS | {".class"}


def _is_code(node: FileNode) -> bool:
    """Or something that may have code in it."""
    if node.suffix in ("", ".txt") and pasted.is_plainly_java(peek_text(node)):
        return True
    return kinds.is_java(node) or node.suffix in kinds.OTHER_ARCHIVES


def _loosely(name: str) -> tuple[str, ...]:
    """The same for "Núñez, José" and "jose_nunez". Numbers keep their order."""
    found = [names.plain(word) for word in names.words(name)]
    return tuple(sorted(found, key=lambda word: "" if word.isdigit() else word))


_Spelling = Callable[[str], Hashable]
_SPELLINGS: tuple[_Spelling, ...] = (str, names.words, _loosely)  # the strictest first


class _NameIndex:
    """The students found so far, under each spelling of their names."""

    def __init__(self, claims: Sequence[Claim]) -> None:
        self._claims: dict[tuple[_Spelling, Hashable], list[Claim]] = defaultdict(list)
        for claim in claims:
            self.add(claim)

    def add(self, claim: Claim) -> None:
        name = claim.student.name
        forms = (name, names.student_in(name) or name)
        for key in {(spelling, spelling(form)) for spelling in _SPELLINGS for form in forms}:
            self._claims[key].append(claim)

    def spelt(self, name: str, spelling: _Spelling) -> list[Claim]:
        return self._claims[spelling, spelling(name)]


def _likely_owners(node: FileNode, name: str, known: _NameIndex) -> list[Claim]:
    """Those whose name is spelt most like `name`."""
    for spelling in _SPELLINGS:
        if owners := known.spelt(name, spelling):
            return owners
    # "ann_cool findings.pdf" is Ann's, but "ann_lee_analysis.pdf" is somebody else's.
    cut = re.fullmatch(r"(.+)(?:_| - )(.+)", name)
    if not cut:
        return []
    start, rest = cut.groups()
    may_be_a_surname = rest.isalpha() and name != names.stem(node.name)
    owners = [] if may_be_a_surname else known.spelt(start, names.words)
    return [claim for claim in owners if not _has_one(claim, node.suffix)]


def _has_one(claim: Claim, suffix: str) -> bool:
    return any(suffix_of(item.label) == suffix for item in claim.items)


def _either(claims: Sequence[Claim]) -> str:
    return " or ".join(claim.student.id for claim in claims)

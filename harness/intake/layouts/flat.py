"""Loose files that have the student in their name."""

import re
from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache

from harness.intake import names
from harness.intake.files import kinds, pasted
from harness.intake.files.tree import Node, suffix_of
from harness.intake.files.walk import peek_text
from harness.intake.hand_in import Piece
from harness.intake.layouts.claims import Claim, Sorting
from harness.intake.records import Student

LAYOUT = "files named after students"


def authors(files: Sequence[Node]) -> list[tuple[Node, str | None]]:
    """Each file with the student in its name, if there seems to be one."""
    found = [(node, _stretches(node)) for node in files]
    # In "CS1_lab_ann.java" and "CS1_lab_bo.java", what comes first is not the student.
    followers: dict[str, set[str]] = defaultdict(set)
    for node, parts in found:
        if parts and kinds.is_java(node):
            followers[parts[0]].update(parts[1:2])

    def name(parts: tuple[str, ...]) -> str | None:
        if not parts or len(followers.get(parts[0], ())) < 2:
            return parts[0] if parts else None
        return " ".join(parts[1:2] if len(followers) == 1 else parts[:2]) or None

    return [(node, name(parts)) for node, parts in found]


def is_named_after_its_class(node: Node) -> bool:
    stem = names.without_copy_mark(names.stem(node.name)).casefold()
    return stem in {name.casefold() for name in pasted.declared_types(peek_text(node))}


def sort_loose_files(files: Sequence[Node], folders: Sequence[Claim]) -> Sorting:
    """Gives each file to a student in `folders`, to a new student, or with a reason to nobody.

    Code shows who is in the class. Other files are then matched to those names.
    """
    sorting = Sorting()
    named = authors(files)
    is_flat = not folders or any(name and _is_code(node) for node, name in named)
    for node, name in sorted(named, key=lambda each: (not _is_code(each[0]), len(each[1] or ""))):
        if name is None:
            sorting.leave(node, node.fault or "no student's name was found in it")
            continue
        known = [*folders, *sorting.claims]
        if _is_code(node):
            owners = [claim for claim in known if name in _spellings(claim)]
        else:
            owners = _likely_owners(node, name, known)
        if len(owners) == 1:
            owners[0].pieces.append(Piece(node.route, node.name))
        elif owners:
            sorting.leave(node, f"it could belong to {_either(owners)}")
        elif _is_code(node) or (is_flat and _is_someones_work(node, name)):
            piece = Piece(node.route, node.name)
            sorting.claims.append(Claim(Student(name, name), LAYOUT, [piece]))
        else:
            sorting.leave(node, "it matches no student who handed in code")
    return sorting


def _stretches(node: Node) -> tuple[str, ...]:
    stem = names.stem(node.name)
    if "/" in node.name:
        return ()
    if not kinds.is_java(node):
        return names.stretches(stem)
    text = peek_text(node)
    if is_named_after_its_class(node):
        # A whole program may be named after its author; a helper class is not.
        return names.stretches(names.without_copy_mark(stem)) if pasted.has_main(text) else ()
    return names.stretches(stem, frozenset(pasted.declared_types(text)))


def _is_someones_work(node: Node, name: str) -> bool:
    """As "bo_analysis.pdf" is, and "syllabus.pdf" and "class data.csv" are not."""
    is_labelled = name != names.stem(node.name) and not names.names_only_a_class(name)
    return is_labelled and node.suffix in kinds.REPORTS | {".class"}


def _is_code(node: Node) -> bool:
    """Or something that may have code in it."""
    if node.suffix in ("", ".txt") and pasted.is_plainly_java(peek_text(node)):
        return True
    return kinds.is_java(node) or node.suffix in kinds.OTHER_ARCHIVES


def _spellings(claim: Claim) -> set[str]:
    return {claim.student.name, names.student_in(claim.student.name) or claim.student.name}


def _likely_owners(node: Node, name: str, known: Sequence[Claim]) -> list[Claim]:
    """Those whose name is spelt most like `name`."""
    for key in (str, names.words, _loosely):
        if owners := [claim for claim in known if key(name) in map(key, _spellings(claim))]:
            return owners
    # "ann_cool findings.pdf" is Ann's, but "ann_lee_analysis.pdf" is somebody else's.
    cut = re.fullmatch(r"(.+)(?:_| - )(.+)", name)
    if not cut or (name != names.stem(node.name) and " " not in cut[2] and cut[2].isalpha()):
        return []
    owners = [
        claim for claim in known if names.words(cut[1]) in map(names.words, _spellings(claim))
    ]
    return [claim for claim in owners if not _has_one(claim, node.suffix)]


@lru_cache(maxsize=4096)
def _loosely(name: str) -> tuple[str, ...]:
    """The same for "Núñez, José" and "jose_nunez". Numbers keep their order."""
    found = [names.plain(word) for word in names.words(name)]
    return tuple(sorted(found, key=lambda word: "" if word.isdigit() else word))


def _has_one(claim: Claim, suffix: str) -> bool:
    return any(suffix_of(piece.label) == suffix for piece in claim.pieces)


def _either(claims: Sequence[Claim]) -> str:
    return " or ".join(claim.student.id for claim in claims)

"""The names that Canvas, Moodle and Schoology give to what they hand over."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence

from harness.intake import names
from harness.intake.files import kinds
from harness.intake.files.tree import Node, suffix_of
from harness.intake.files.walk import peek
from harness.intake.hand_in import Piece
from harness.intake.layouts.claims import Claim
from harness.intake.records import Student

_CANVAS = re.compile(
    r"(?P<prefix>(?P<name>.*?)(?P<late>_LATE|_late)?_(?P<id>\d+)_"
    r"(?:(?P<upload>\d+)_|(?=(?:text|link)\.html$)))(?P<file>.+)",
    re.DOTALL,
)
# "ann_20250314_1415_A.java" and "ann_2025_03_14_A.java" hold a date, not Canvas's two numbers.
_DATED = re.compile(r"_(20\d\d[01]\d[0-3]\d_(\d{4}|\d{6})|20\d\d_[01]\d)_$")
_RESUBMITTED = re.compile(r"(-\d|-[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12})+$")
_MOODLE = re.compile(
    r"(?P<folder>(?P<name>.+?)_(?P<id>\d+)_assignsubmission_(?P<kind>[a-z]+)_?)(?P<file>.*)",
    re.DOTALL,
)
_REVISION = re.compile(r"revision (?P<number>\d+)(?: - (?P<status>.*))?", re.IGNORECASE)
_SCHOOLOGY = re.compile(r"(?P<name>.+) - (?P<id>\S+)")

_Upload = tuple[re.Match[str], Node]


def uploader(node: Node) -> tuple[str, ...] | None:
    """What sets apart the student whom Canvas or Moodle put in this name, if either did."""
    if "/" in node.name:  # a path that leaves its folder
        return None
    if found := _MOODLE.fullmatch(node.name):
        return "Moodle", found["id"], names.plain(found["name"])
    found = _CANVAS.fullmatch(node.name)
    if found and not _DATED.search(found["prefix"]) and not names.is_about_the_work(found["name"]):
        # With the name too, so that a look-alike such as "ann_101_555_A.java" merges nobody.
        return (
            "Canvas",
            found["id"],
            "".join(sorted(filter(str.isalnum, names.plain(found["name"])))),
        )
    return None


def claim_uploads(nodes: Iterable[Node]) -> list[Claim]:
    by_student = defaultdict(list)
    for node in nodes:
        if key := uploader(node):
            pattern = _MOODLE if key[0] == "Moodle" else _CANVAS
            if found := pattern.fullmatch(node.name):
                by_student[key].append((found, node))
    return [
        _moodle(uploads) if key[0] == "Moodle" else _canvas(uploads)
        for key, uploads in by_student.items()
    ]


def is_revision(node: Node) -> bool:
    return bool(_REVISION.fullmatch(node.name))


def claim_folder(node: Node) -> Claim:
    """A folder or zip that is one student's. Schoology's hold a folder for each revision."""
    name = node.title
    inside = [(_REVISION.fullmatch(child.name), child) for child in peek(node)]
    revisions = {int(found["number"]): found for found, _ in inside if found}
    if not revisions:
        return Claim(Student(name, name), "a folder or zip per student", [Piece(node.route, "")])

    latest = max(revisions)
    pieces = [
        Piece(child.route, "", int(found["number"]))
        if found
        else Piece(child.route, child.name, latest)
        for found, child in inside
    ]
    person = _SCHOOLOGY.fullmatch(name)
    student = Student(
        name,
        person["name"] if person else name,
        late="late" in names.words(revisions[latest]["status"] or ""),
        revision=latest,
        site_id=person["id"] if person else None,
        site="Schoology",
    )
    return Claim(student, "Schoology", pieces)


def _canvas(uploads: list[_Upload]) -> Claim:
    uploads = sorted(uploads, key=lambda upload: int(upload[0]["upload"] or 0))
    slots = _slots([found["file"] for found, _ in uploads])
    pieces = [
        Piece(node.route, found["file"], superseded=slots[index] in slots[index + 1 :])
        for index, (found, node) in enumerate(uploads)
    ]
    last, _ = uploads[-1]
    student = Student(
        # The number is always there, so that a namesake's late hand-in cannot change an id.
        f"{last['name']}_{last['id']}",
        last["name"] or last["id"],
        late=any(found["late"] for found, _ in uploads),
        site_id=last["id"],
        site_prefix=last["prefix"] if last["upload"] else None,  # a typed entry takes no file back
        site="Canvas",
    )
    return Claim(student, "Canvas", pieces)


def _slots(file_names: Sequence[str]) -> list[str]:
    """For each upload, what it has in common with other uploads of the same file."""
    given = [name.casefold() for name in file_names]

    def slot(name: str) -> str:
        stem = names.without_copy_mark(_RESUBMITTED.sub("", names.stem(name)))
        if kinds.JAVA_NAME.search(name):
            return f"{stem}.java"
        # With no "part.pdf" before them, "part-2.pdf" follows "part-1.pdf" and does not replace it.
        first = stem + suffix_of(name)
        return first if first in given and suffix_of(name) not in kinds.PICTURES else name

    return [slot(name) for name in given]


def moodle_folder(name: str, participant: str) -> str:
    # Moodle reads the number after the first underscore.
    return re.sub(r"[_/\\]", " ", name) + f"_{participant}_assignsubmission_file"


def _moodle(uploads: list[_Upload]) -> Claim:
    first, node = min(uploads, key=lambda upload: upload[0]["kind"] != "file")
    is_own_folder = first["kind"] == "file" and not first["file"]
    folder = node.name if is_own_folder else moodle_folder(first["name"], first["id"])
    student = Student(
        folder,
        first["name"],
        site_id=first["id"],
        site_prefix=f"{folder}/" if is_own_folder else f"{folder}_",
        site="Moodle",
    )
    return Claim(student, "Moodle", [Piece(node.route, found["file"]) for found, node in uploads])

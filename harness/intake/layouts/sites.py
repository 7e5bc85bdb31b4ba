"""The names that course sites give to what they hand over. Canvas's are in canvas.py."""

import re
from collections import defaultdict
from collections.abc import Sequence

from harness.intake import names
from harness.intake.files import kinds
from harness.intake.files.tree import FileNode
from harness.intake.files.walk import peek
from harness.intake.hand_in import HandInItem
from harness.intake.layouts import canvas
from harness.intake.layouts.claims import Claim
from harness.intake.records import Student

_MOODLE = re.compile(
    r"(?P<folder>(?P<name>.+?)_(?P<id>\d+)_assignsubmission_(?P<kind>[a-z]+)_?)(?P<file>.*)",
    re.DOTALL,
)
_REVISION = re.compile(r"revision (?P<number>\d+)(?: - (?P<status>.*))?", re.IGNORECASE)
_SCHOOLOGY = re.compile(r"(?P<name>.+) - (?P<id>\S+)")

_MoodleUpload = tuple[re.Match[str], FileNode]


def uploaders(siblings: Sequence[FileNode]) -> dict[str, tuple[str, str]]:
    """For each name that Canvas or Moodle gave, what sets its student apart from the others."""
    siblings = [node for node in siblings if not kinds.is_clutter(node)]
    moodle = {node.name: key for node in siblings if (key := _participant(node))}
    return moodle | canvas.owners(node for node in siblings if node.name not in moodle)


def claim_uploads(nodes: Sequence[FileNode]) -> list[Claim]:
    """A claim for each student who has files among those that `uploaders` named."""
    by_participant = defaultdict(list)
    for node in nodes:
        if found := _MOODLE.fullmatch(node.name):
            by_participant[_participant(node)].append((found, node))
    others = (node for node in nodes if not _participant(node))
    return [*map(_moodle, by_participant.values()), *canvas.claims(others)]


def _participant(node: FileNode) -> tuple[str, str] | None:
    found = None if "/" in node.name else _MOODLE.fullmatch(node.name)
    return (found["id"], names.plain(found["name"])) if found else None


def is_revision(node: FileNode) -> bool:
    """Whether it is one of Schoology's folders, such as "Revision 2 - Late"."""
    return bool(_REVISION.fullmatch(node.name))


def claim_folder(node: FileNode) -> Claim:
    """The claim on a folder or zip that is one student's. Schoology's hold their revisions."""
    name = node.title
    inside = [(_REVISION.fullmatch(child.name), child) for child in peek(node)]
    revisions = {int(found["number"]): found for found, _ in inside if found}
    if not revisions:
        return Claim(
            Student(name, name), "a folder or zip per student", [HandInItem(node.route, "")]
        )

    latest = max(revisions)
    items = [
        HandInItem(child.route, "", int(found["number"]))
        if found
        else HandInItem(child.route, child.name, latest)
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
    return Claim(student, "Schoology", items)


def moodle_folder(name: str, participant: str) -> str:
    """What Moodle calls a participant's folder, in a download and in a zip of feedback."""
    # Moodle reads the number after the first underscore.
    return re.sub(r"[_/\\]", " ", name) + f"_{participant}_assignsubmission_file"


def _moodle(uploads: list[_MoodleUpload]) -> Claim:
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
    return Claim(
        student, "Moodle", [HandInItem(node.route, found["file"]) for found, node in uploads]
    )

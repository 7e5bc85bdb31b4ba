"""Gradescope's export: a numbered folder for each submission, and a file that says whose it is."""

from collections.abc import Sequence
from typing import Any

from harness.intake.files import limits
from harness.intake.files.tree import FileNode, UnopenableError
from harness.intake.hand_in import HandInItem
from harness.intake.layouts.claims import Claim, Sorting
from harness.intake.records import Student

_METADATA = "submission_metadata.yml"
_LARGEST = 100 * limits.MB  # it also holds the autograder's output for every attempt
_GROUP = (
    "This is a group's submission. abgrade keeps one grade for it, so enter each member's in the "
    "gradebook yourself."
)


def take_submissions(siblings: Sequence[FileNode], sorting: Sorting) -> list[FileNode]:
    """Adds to `sorting` each submission that the metadata names. Returns the other nodes."""
    metadata = next((node for node in siblings if node.name == _METADATA), None)
    if metadata is None:
        return list(siblings)
    submissions = _read(metadata)
    unread = "" if submissions else ", but it cannot be read, so the students have no names"
    sorting.leave(metadata, f"Gradescope's list of submissions{unread}")
    others = []
    for node in siblings:
        if people := _submitters(submissions.get(node.name)):
            sorting.claims.append(_claim(node, people))
        elif node is not metadata:
            others.append(node)
    return others


def _read(metadata: FileNode) -> dict[str, Any]:
    import yaml

    # This loader builds only text, lists and dictionaries, so an id keeps its leading zeros.
    loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
    try:
        content = yaml.load(metadata.read(_LARGEST), loader)
    except (UnopenableError, yaml.YAMLError, RecursionError):
        return {}
    return content if isinstance(content, dict) else {}


def _submitters(submission: object) -> list[dict[str, str]]:
    listed = submission.get(":submitters") if isinstance(submission, dict) else None
    people = [
        {key: text for key, text in person.items() if isinstance(text, str) and text}
        for person in (listed if isinstance(listed, list) else ())
        if isinstance(person, dict)
    ]
    return [person for person in people if ":name" in person]


def _claim(node: FileNode, people: Sequence[dict[str, str]]) -> Claim:
    student = Student(
        node.name,
        " and ".join(person[":name"] for person in people),
        aliases=tuple(one[key] for one in people for key in (":sid", ":email") if key in one),
    )
    item = HandInItem(node.route, "" if node.is_container else node.name)
    return Claim(student, "Gradescope", [item], _GROUP if len(people) > 1 else None)

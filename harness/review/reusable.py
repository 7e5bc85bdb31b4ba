"""Comments that the teacher keeps, to use for other students."""

from dataclasses import dataclass
from pathlib import Path

from harness.grading.output import OutputFolder
from harness.grading.stored import read_record, write_record


@dataclass(frozen=True)
class _Reusable:
    comments: tuple[str, ...] = ()


def reusable_comments(folder: OutputFolder) -> tuple[str, ...]:
    """In the order in which they were kept. Raises Damaged."""
    return (read_record(_path(folder), _Reusable) or _Reusable()).comments


def set_reusable(folder: OutputFolder, comment: str, keep: bool) -> None:
    """Add or remove one comment, leaving those that another tab has added."""
    comment = comment.strip()
    with folder.lock("marks"):
        comments = list(reusable_comments(folder))
        if not keep:
            comments = [other for other in comments if other != comment]
        elif comment and comment not in comments:
            comments.append(comment)
        write_record(_path(folder), _Reusable(tuple(comments)))


def _path(folder: OutputFolder) -> Path:
    return folder.marks / "reusable" / "comments.json"

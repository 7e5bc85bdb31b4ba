"""Which files have been given to whom, while a class is being sorted out."""

from dataclasses import dataclass, field

from harness.intake.files.tree import FileNode
from harness.intake.hand_in import HandInItem
from harness.intake.records import Student, Unassigned


@dataclass
class Claim:
    """One student and their files. The id is not yet known to be unique."""

    student: Student
    layout: str  # its name, as the teacher is told it
    items: list[HandInItem]
    doubt: str | None = None  # why these files may be more than one student's


@dataclass
class Sorting:
    """What has been decided so far about the files of a class, or of one folder in it."""

    claims: list[Claim] = field(default_factory=list)
    # Named by a course site. They are grouped last, as a class may come in several downloads.
    uploads: list[FileNode] = field(default_factory=list)
    unassigned: list[Unassigned] = field(default_factory=list)

    def leave(self, node: FileNode, reason: str) -> None:
        """Gives a file or folder to nobody."""
        self.unassigned.append(Unassigned(node.path, reason))

    def extend(self, other: "Sorting") -> None:
        self.claims += other.claims
        self.uploads += other.uploads
        self.unassigned += other.unassigned

"""Which files have been given to whom, while a class is being sorted out."""

from dataclasses import dataclass, field

from harness.intake.files.tree import Node
from harness.intake.hand_in import Piece
from harness.intake.records import Student, Unassigned


@dataclass
class Claim:
    """One student and their files. The id is not yet known to be unique."""

    student: Student
    layout: str
    pieces: list[Piece]
    doubt: str | None = None  # why these files may be more than one student's


@dataclass
class Sorting:
    claims: list[Claim] = field(default_factory=list)
    # Named by a course site. They are grouped last, as a class may come in several downloads.
    uploads: list[Node] = field(default_factory=list)
    unassigned: list[Unassigned] = field(default_factory=list)

    def leave(self, node: Node, reason: str) -> None:
        self.unassigned.append(Unassigned(node.path, reason))

    def extend(self, other: "Sorting") -> None:
        self.claims += other.claims
        self.uploads += other.uploads
        self.unassigned += other.unassigned

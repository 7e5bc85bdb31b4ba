"""Going through one student's files, within the limits."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from harness.intake.files import kinds, limits
from harness.intake.files.tree import FileNode, UnopenableError
from harness.intake.text import decode_text


class OverLimitError(Exception):
    """A hand-in is too large to go on with. The message is a whole sentence."""


@dataclass
class Walk:
    """Counts the files seen and the bytes read for one student."""

    into_zips: int | None = None  # how many zips deep to look, if not as deep as is allowed
    files: int = 0
    size: int = 0

    def leaves(self, node: FileNode) -> Iterator[FileNode]:
        """Every file under `node`. A folder that is clutter or will not open counts as one."""
        self.files += 1
        if self.files > limits.FILES:
            raise OverLimitError(f"The hand-in has more than the limit of {limits.FILES:,} files.")
        if not node.is_container or (node.is_zip and node.zip_depth == self.into_zips):
            yield node
            return
        try:
            children = node.children()
        except UnopenableError as error:
            yield replace(node, problem=str(error))
            return
        if node.is_zip and node.zip_depth:
            self._spend(node.size)
        for child in children:
            if kinds.is_clutter(child) or kinds.is_our_output(child):
                yield child
            else:
                yield from self.leaves(child)

    def read(self, node: FileNode, limit: int) -> bytes:
        """A file's bytes, counted against the student's limit. `limit` is for this file alone."""
        if node.size <= limit:
            self._spend(node.size)
        return node.read(limit)

    def _spend(self, size: int) -> None:
        self.size += size
        if self.size > limits.TOTAL_BYTES:
            most = limits.TOTAL_BYTES // limits.MB
            raise OverLimitError(f"The hand-in unpacks to more than the limit of {most} MB.")


def peek(node: FileNode) -> list[FileNode]:
    """A node's children, or none if it will not open. That is reported when it is graded."""
    try:
        return node.children()
    except UnopenableError:
        return []


def peek_text(node: FileNode) -> str:
    """A small file's text, or nothing if it cannot be read."""
    try:
        return decode_text(node.read(limits.JAVA_BYTES))
    except UnopenableError:
        return ""


def unwrapped(node: FileNode) -> Iterator[FileNode]:
    """The node, and in turn each folder or zip that is the only thing in the one before."""
    while True:
        yield node
        inside = [child for child in peek(node) if not kinds.not_a_hand_in(child)]
        if len(inside) != 1 or not inside[0].is_container:
            return
        node = inside[0]

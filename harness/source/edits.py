"""Changes to source text that keep every line's number."""

from collections import defaultdict

from harness.source.syntax import Node, SourceFile


class Edits:
    """Collects changes by syntax node, in any order, and applies them all at once."""

    def __init__(self) -> None:
        # (start, rank among edits that start there, order of arrival, end, new text)
        self._edits: dict[SourceFile, list[tuple[int, int, int, int, str]]] = defaultdict(list)

    def wrap(self, node: Node, before: str, after: str) -> None:
        """Put text around a node. Of two wraps of one node, the later is the outer."""
        # At one place, inner wraps close first and outer wraps open first.
        size, far = node.end - node.start, len(node.file.text) + 1
        edits = self._edits[node.file]
        edits.append((node.start, -size, -len(edits), node.start, before))
        edits.append((node.end, size - 2 * far, len(edits), node.end, after))

    def replace(self, node: Node, new: str, end: int | None = None) -> None:
        """Replace a node, or only its start, up to the offset `end`."""
        self.replace_span(node.file, node.start, end or node.end, new)

    def replace_span(self, file: SourceFile, start: int, end: int, new: str) -> None:
        newlines = "\n" * file.text.count("\n", start, end)
        rank = 0 if end > start else -len(file.text)  # an insertion stands before what opens there
        self._edits[file].append((start, rank, len(self._edits[file]), end, new + newlines))

    def applied(self, file: SourceFile) -> str:
        """The file's text, with the changes made."""
        pieces, done = [], 0
        for start, _, _, end, new in sorted(self._edits[file]):
            pieces += [file.text[done:start], new]
            done = max(done, end)
        return "".join(pieces) + file.text[done:]

"""Changes to source text that keep every line's number."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from harness.source.edits import Splice
from harness.source.syntax import Node, SourceFile


class _Change(NamedTuple):
    start: int
    rank: int  # among the changes that start there
    arrival: int
    end: int
    new: str
    about: tuple[int, int]  # the text that it wraps or replaces


class Rewriter:
    """Collects changes by syntax node, in any order, and applies them all at once."""

    def __init__(self) -> None:
        self._changes: dict[SourceFile, list[_Change]] = defaultdict(list)

    def wrap(self, node: Node, before: str, after: str) -> None:
        """Put text around a node. Of two wraps of one node, the later is the outer."""
        # At one place, inner wraps close first and outer wraps open first.
        size, far = node.end - node.start, len(node.file.text) + 1
        changes, about = self._changes[node.file], (node.start, node.end)
        changes.append(_Change(node.start, -size, -len(changes), node.start, before, about))
        changes.append(_Change(node.end, size - 2 * far, len(changes), node.end, after, about))

    def replace(self, node: Node, new: str, end: int | None = None) -> None:
        """Replace a node, or only its start, up to the offset `end`."""
        self.replace_span(node.file, node.start, end or node.end, new)

    def replace_span(self, file: SourceFile, start: int, end: int, new: str) -> None:
        self._changes[file].append(_replacement(file, start, end, new, len(self._changes[file])))

    def override_spans(self, file: SourceFile, spans: Sequence[Splice]) -> None:
        """Replace these spans, and forget the changes that were about text within them."""
        self._changes[file] = _overridden(file, self._changes[file], spans)

    def applied(self, file: SourceFile) -> str:
        """The file's text, with the changes made."""
        return _text(file, 0, len(file.text), self._changes[file])

    def excerpt(self, file: SourceFile, start: int, end: int, spans: Sequence[Splice]) -> str:
        """Part of the text, as it would be after `override_spans`."""
        within = [c for c in self._changes[file] if start <= c.about[0] and c.about[1] <= end]
        return _text(file, start, end, _overridden(file, within, spans))


def _replacement(file: SourceFile, start: int, end: int, new: str, arrival: int) -> _Change:
    newlines = "\n" * file.text.count("\n", start, end)
    rank = 0 if end > start else -len(file.text)  # an insertion stands before what opens there
    return _Change(start, rank, arrival, end, new + newlines, (start, end))


def _overridden(file: SourceFile, changes: list[_Change], spans: Sequence[Splice]) -> list[_Change]:
    def is_lost(change: _Change) -> bool:
        is_statement_wrap = change.new.startswith(("{", "}"))  # it suits any statement
        return any(
            span.start <= change.about[0] and change.about[1] <= span.end and span.start < span.end
            for span in spans
            if not (is_statement_wrap and span.text and change.about == (span.start, span.end))
        )

    kept = [change for change in changes if not is_lost(change)]
    return kept + [_replacement(file, s.start, s.end, s.text, len(changes)) for s in spans]


def _text(file: SourceFile, start: int, end: int, changes: Iterable[_Change]) -> str:
    pieces, done = [], start
    for change in sorted(changes):
        pieces += [file.text[done : change.start], change.new]
        done = max(done, change.end)
    return "".join(pieces) + file.text[done:end]

"""An instrumented copy with many edits in it, of which the probe switches on one at a time.

Each edit gets its own copy of the methods that it changes, so it may change them in any way, and
an error from javac points at the edit that caused it.
"""

import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Sequence

from harness.source.instrument import Instrumenter, renamed_header
from harness.source.program import Program
from harness.source.stand_ins import HOOKS
from harness.source.symbols import Method
from harness.source.syntax import SourceFile

Change = tuple[int, int, str]  # the offsets of the old text, and the new
_MARKER = re.compile(r"/\*\$edit (\d*)\*/")


class TrialCopy:
    def __init__(self, program: Program, edits: Sequence[tuple[str, Sequence[Change]]]) -> None:
        """Edits are numbered from 1. One that cannot be switched comes alone, always on."""
        self._program = program
        self._plain = Instrumenter(program, has_edits=True)
        self._plain.add_hooks()
        whole = Instrumenter(program, has_edits=True)
        whole.add_hooks()
        whole.add_call_reports()
        files = {file.path: file for file in program.files}
        copies: dict[Method, list[tuple[int, str]]] = defaultdict(list)
        for number, (path, changes) in enumerate(edits, 1):
            if not self.can_switch(program, path, changes):
                whole.override_spans(files[path], changes)
                continue
            changes = _inlined(program, path, changes)
            for method in dict.fromkeys(_method_of(program, path, change) for change in changes):
                assert method
                copies[method].append((number, self._edited(method, number, changes)))
        for method, edited in copies.items():
            body = method.node["body"]
            whole.replace_span(body.file, body.start + 1, body.start + 1, _dispatch(method, edited))
            texts = "".join(f"\n/*$edit {number}*/{text}" for number, text in edited)
            whole.replace_span(body.file, body.end, body.end, f"{texts}\n/*$edit */")
        self.texts = whole.texts()
        self._markers = {
            path: [
                (n, found[1])
                for n, line in enumerate(text.split("\n"), 1)
                if (found := _MARKER.match(line))
            ]
            for path, text in self.texts.items()
        }

    @staticmethod
    def can_switch(program: Program, path: str, changes: Sequence[Change]) -> bool:
        """Whether every change lies in the body of a method, or can be moved into some."""
        return all(_method_of(program, path, one) for one in _inlined(program, path, changes))

    def edit_at(self, path: str, line: int) -> int | None:
        """The edit whose code is on a line of this copy."""
        markers = self._markers.get(path, [])
        place = bisect_right(markers, line, key=lambda marker: marker[0])
        return int(markers[place - 1][1]) if place and markers[place - 1][1] else None

    def _edited(self, method: Method, number: int, changes: Sequence[Change]) -> str:
        body = method.node["body"]
        file: SourceFile = body.file
        own = [
            (a, b, self._plain.with_overrides(new, body))
            for a, b, new in changes
            if body.start < a < body.end
        ]
        return renamed_header(method, f"{method.name}$edit{number}") + self._plain.excerpt(
            file, body.start, body.end, own
        )


def _inlined(program: Program, path: str, changes: Sequence[Change]) -> Sequence[Change]:
    """A change to the value of a constant, as that new value at each place that reads it."""
    settings = {*program.settings.depth.origins, *(s.origin for s in program.settings.switches)}
    for field in (v for v in program.symbols.variables if v.kind == "field" and not v.writes):
        value = field.initial
        if not value or value.file.path != path or field in settings or field in program.stores:
            continue
        is_inside = all(value.start <= start and end <= value.end for start, end, _ in changes)
        if is_inside and all(read.file is value.file for read in field.reads):
            text = value.file.text[: value.end]
            for start, end, new in sorted(changes, reverse=True):
                text = text[:start] + new + text[end:]
            code = text[value.start :]
            typed = f"new {field.type} {code}" if code[0] == "{" else f"({field.type}) ({code})"
            reads = [(read.start, read.end, f"({typed})") for read in field.reads]
            return [read for read in reads if _method_of(program, path, read)] or changes
    return changes


def _method_of(program: Program, path: str, change: Change) -> Method | None:
    """The outermost, since a class within a method is copied with it."""
    for method in program.symbols.methods:
        body = method.node.get("body")
        if body and body.file.path == path and body.start < change[0] and change[1] < body.end:
            return method if method.node.kind == "Method" else None
    return None


def _dispatch(method: Method, edited: list[tuple[int, str]]) -> str:
    arguments = ", ".join(parameter.name for parameter in method.parameters)
    run = "{}; return;" if method.returns == "void" else "return {};"
    cases = (f"case {n}: " + run.format(f"{method.name}$edit{n}({arguments})") for n, _ in edited)
    return f" switch ({HOOKS}.edit) {{ {' '.join(cases)} }} "

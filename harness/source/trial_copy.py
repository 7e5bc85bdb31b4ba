"""An instrumented copy with many edits in it, of which the probe switches on one at a time.

Each edit gets its own copy of the methods that it changes, so it may change them in any way, and
an error from javac points at the edit that caused it.
"""

import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Sequence

from harness.source.edits import Edit, Splice, spliced
from harness.source.instrument import Instrumenter, renamed_header
from harness.source.program import Program
from harness.source.stand_ins import HOOKS
from harness.source.symbols import Method

_MARKER = re.compile(r"/\*\$edit (\d*)\*/")


class TrialCopy:
    """`texts` has the source of each file, ready to compile."""

    def __init__(self, program: Program, edits: Sequence[Edit]) -> None:
        """Edits are numbered from 1. One that cannot be switched comes alone, always on."""
        self._program = program
        self._plain = Instrumenter(program, has_edits=True)
        self._plain.add_hooks()
        whole = Instrumenter(program, has_edits=True)
        whole.add_hooks()
        whole.add_call_reports()
        files = {file.path: file for file in program.files}
        copies: dict[Method, list[tuple[int, str]]] = defaultdict(list)
        for number, edit in enumerate(edits, 1):
            splices = _inlined(program, edit)
            methods = dict.fromkeys(_method_of(program, edit.file, splice) for splice in splices)
            if None in methods:
                whole.override_spans(files[edit.file], edit.splices)
                continue
            for method in filter(None, methods):
                copies[method].append((number, self._edited(method, number, splices)))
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
    def can_switch(program: Program, edit: Edit) -> bool:
        """Whether every splice lies in the body of a method, or can be moved into some."""
        return all(_method_of(program, edit.file, one) for one in _inlined(program, edit))

    def edit_at(self, path: str, line: int) -> int | None:
        """The edit whose code is on a line of this copy."""
        markers = self._markers.get(path, [])
        place = bisect_right(markers, line, key=lambda marker: marker[0])
        return int(markers[place - 1][1]) if place and markers[place - 1][1] else None

    def _edited(self, method: Method, number: int, splices: Sequence[Splice]) -> str:
        body = method.node["body"]
        own = [
            Splice(splice.start, splice.end, self._plain.with_overrides(splice.text, body))
            for splice in splices
            if body.start < splice.start < body.end
        ]
        header = renamed_header(method, f"{method.name}$edit{number}")
        return header + self._plain.excerpt(body.file, body.start, body.end, own)


def _inlined(program: Program, edit: Edit) -> Sequence[Splice]:
    """An edit of a constant's value, as that new value at each place that reads the constant."""
    settings = {*program.settings.depth.origins, *(s.origin for s in program.settings.switches)}
    for field in (v for v in program.symbols.variables if v.kind == "field" and not v.writes):
        value = field.initial
        if not value or value.file.path != edit.file:
            continue
        is_inside = all(value.start <= s.start and s.end <= value.end for s in edit.splices)
        is_constant = field not in settings and field not in program.stores
        if is_inside and is_constant and all(read.file is value.file for read in field.reads):
            code = spliced(value.file.text[: value.end], edit.splices)[value.start :]
            typed = f"new {field.type} {code}" if code[0] == "{" else f"({field.type}) ({code})"
            reads = [Splice(read.start, read.end, f"({typed})") for read in field.reads]
            return [read for read in reads if _method_of(program, edit.file, read)] or edit.splices
    return edit.splices


def _method_of(program: Program, path: str, splice: Splice) -> Method | None:
    """The outermost, since a class within a method is copied with it."""
    for method in program.symbols.methods:
        body = method.node.get("body")
        if body and body.file.path == path and body.start < splice.start <= splice.end < body.end:
            return method if method.node.kind == "Method" else None
    return None


def _dispatch(method: Method, edited: list[tuple[int, str]]) -> str:
    arguments = ", ".join(parameter.name for parameter in method.parameters)
    run = "{}; return;" if method.returns == "void" else "return {};"
    cases = (f"case {n}: " + run.format(f"{method.name}$edit{n}({arguments})") for n, _ in edited)
    return f" switch ({HOOKS}.edit) {{ {' '.join(cases)} }} "

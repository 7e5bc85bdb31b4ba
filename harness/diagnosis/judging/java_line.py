"""One line of Java with which a student can put a board to their own program.

It repeats a call that the probe saw, with the evidence's board, depth and algorithm. Whatever the
search reads has to be set as it was in that call, and where main cannot do that there is no line.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import PurePosixPath

from harness.diagnosis.judging.search import JudgedSearch
from harness.diagnosis.records import Evidence, Fault
from harness.diagnosis.replay.agent import Agent
from harness.jvm.probe import JavaValue
from harness.source.symbols import Class, Method, Variable, written
from harness.source.syntax import TYPE_DECLARATIONS, Node

_LONGEST_LINE = 330
_DEFAULTS = ("0", "0L", "0.0", "false", "null", r"'\0'")


class _Unwritable(Exception):
    """No true line can be made."""


def with_java_lines(
    faults: Iterable[Fault], searches: Sequence[JudgedSearch], main: Method | None
) -> tuple[Fault, ...]:
    """The faults, with `Evidence.java` filled in wherever a line can be made."""

    def with_line(fault: Fault) -> Fault:
        if not (main and (evidence := fault.evidence)):
            return fault
        for search in searches:
            if search.algorithm == evidence.algorithm and search.agent.can_play(evidence.board):
                with suppress(_Unwritable):
                    line = _Writer(search.agent, main, evidence).line()
                    return replace(fault, evidence=replace(evidence, java=line))
        return fault

    return tuple(map(with_line, faults))


class _Writer:
    def __init__(self, agent: Agent, main: Method, evidence: Evidence) -> None:
        self.agent, self.main, self.evidence = agent, main, evidence
        self.program, self.symbols = agent.program, agent.program.symbols
        self.statements: list[str] = []
        self.names = {parameter.name for parameter in main.parameters}
        self.boards_written = 0
        # The probe overrides these where they are used, so the call does not show them.
        settings = self.program.settings
        self.settings = {o: str(evidence.depth + n) for o, n in settings.depth.origins.items()}
        for switch, value in zip(settings.switches, agent.record.forced, strict=False):
            if value is not None:
                self.settings[switch.origin] = value

    def line(self) -> str:
        record, chooser = self.agent.record, self.agent.chooser
        packages = {_package(file.text) for file in self.program.files}
        if record.guessed or not record.call.calls or len(packages) > 1:
            raise _Unwritable
        call = record.call.calls[9 - self.evidence.board.count(".")]
        self._set_fields(None, call.statics)
        is_compact = not chooser.owner.name  # a file with no class, whose main runs on the object
        if is_compact:
            self._set_fields("this", call.receiver.fields or {})
        disturbs_main = bool(self.statements)
        if is_compact or "static" in chooser.node.modifiers:
            target = self._prefix(chooser.owner)
        else:
            target = f"{self._object(call.receiver)}."
        invoked = target + self._invocation(chooser, chooser.parameters, call.arguments)
        self.statements.append(self._printed(invoked))
        if disturbs_main:  # its own games would start from what this left behind
            self.statements.append("System.exit(0)")
        line = " ".join(f"{statement};" for statement in self.statements)
        line = self._in_mains_words(f"{{ {line} }}" if self.statements[1:] else line)
        if self.boards_written != 1 or len(line) > _LONGEST_LINE:
            raise _Unwritable
        return line

    def _printed(self, invoked: str) -> str:
        returns = self.agent.chooser.returns
        if returns.endswith("[]"):
            spell = "deepToString" if returns.endswith("[][]") else "toString"
            return f"System.out.println(java.util.Arrays.{spell}({invoked}))"
        own = self.symbols.named(returns)
        is_opaque = own and not _components(own) and all(m.name != "toString" for m in own.methods)
        return invoked if returns == "void" or is_opaque else f"System.out.println({invoked})"

    # Values

    def _invocation(
        self, method: Method, holders: Sequence[Variable], values: Sequence[JavaValue]
    ) -> str:
        if not self._can_call(method):
            raise _Unwritable
        return f"{method.name}({', '.join(map(self._value, holders, values))})"

    def _value(self, holder: Variable, value: JavaValue) -> str:
        if value.board:
            return self._board(value)
        if holder in self.settings:
            text = self.settings[holder]
            if enum := self.symbols.named(holder.type):
                return f"{_path(enum)}.{text}"
            return {"String": f'"{text}"', "char": f"'{text}'"}.get(holder.type, text)
        return value.literal or self._object(value)

    def _board(self, value: JavaValue) -> str:
        self.boards_written += 1
        known = self.agent.record.call.marks
        order = ".xo" if self.agent.record.first_mark[self.evidence.player] == "a" else ".ox"
        places = map(order.index, self.evidence.board)
        marks = [mark for place in places if place < len(known) and (mark := known[place])]
        if len(marks) < 9 or not value.type:
            raise _Unwritable
        text = '"' + "".join(mark[1:-1] for mark in marks) + '"'
        match value.board, value.type:
            case "text", "String":
                return text
            case "text", _:
                return f"new {value.type}({text})"
            case "array", "char[]":
                return f"{text}.toCharArray()"
            case "array", _:
                return f"new {value.type} {_braced(marks)}"
            case "rows", _:
                return f"new {value.type} {_braced(_braced(marks[n : n + 3]) for n in (0, 3, 6))}"
            case "list", "ArrayList":
                return f"new java.util.ArrayList<>(java.util.Arrays.asList({', '.join(marks)}))"
        raise _Unwritable

    def _object(self, value: JavaValue) -> str:
        """Makes one like it, by a constructor and then by setting what that leaves out."""
        kind = self.symbols.named((value.type or "").rpartition(".")[2])
        if kind is None or value.fields is None:
            raise _Unwritable
        values = self._by_field(value.fields)
        given = self._constructor_fields(kind, values)
        made = f"new {value.type}({', '.join(self._value(one, values[one]) for one in given)})"
        if not any(self._must_set(one, values[one]) for one in values if one not in given):
            return made
        name = kind.name[0].lower()
        while name in self.names:
            name += name[0]
        self.names.add(name)
        self.statements.append(f"{value.type} {name} = {made}")
        self._set_fields(name, value.fields, given)
        return name

    def _constructor_fields(self, kind: Class, values: dict[Variable, JavaValue]) -> list[Variable]:
        """The fields that the fullest constructor takes, in the order of its parameters."""
        constructors = _constructors(kind)
        if _components(kind) or not constructors:
            return _components(kind)
        usable = [
            fields
            for constructor in filter(self._can_call, constructors)
            if (fields := self._stored(constructor)) is not None and values.keys() >= {*fields}
        ]
        best = max(usable, key=len, default=None)
        # Another constructor may have been told something that this one cannot be.
        others = (one for one in constructors if self._stored(one) is None)
        if best is None or any(p.type != kind.name for one in others for p in one.parameters):
            raise _Unwritable
        return best

    def _stored(self, method: Method) -> list[Variable] | None:
        """The field in which each parameter is kept. None if one is used in some other way."""
        fields = []
        for parameter in method.parameters:
            kept = [
                field
                for write in method.node.walk("Assign")
                if write.name == "="
                and write["value"].text in (parameter.name, f"{parameter.name}.clone()")
                and (field := self.symbols.variable(written(write)))
                and (field.kind, field.type) == ("field", parameter.type)
            ]
            kept += self._handed_on(method, parameter)
            if not kept:
                return None
            fields.append(kept[0])
        return fields

    def _handed_on(self, constructor: Method, parameter: Variable) -> Iterator[Variable]:
        """The field in which the superclass's constructor keeps a parameter."""
        parents = self.symbols.lineage(constructor.owner)[1:2]
        for call in (one for one in constructor.node.walk("Call") if one.name == "super"):
            passed = [argument.text for argument in call.all("arguments")]
            for other in (one for parent in parents for one in _constructors(parent)):
                fields = self._stored(other) or []
                if len(fields) == len(passed) and parameter.name in passed:
                    yield fields[passed.index(parameter.name)]

    # Fields

    def _by_field(self, values: dict[str, JavaValue]) -> dict[Variable, JavaValue]:
        fields = (one for one in self.symbols.variables if one.kind == "field")
        keys = {field: f"{_name(field.owner.node)}.{field.name}" for field in fields}
        return {field: values[key] for field, key in keys.items() if key in values}

    def _must_set(self, field: Variable, value: JavaValue) -> bool:
        """Whether the search reads it, and it may not start out as it was in the call."""
        program = self.program
        if not any(map(program.roles.runs_in_choice, field.reads)):
            return False
        if _holds_board(value):
            return True
        if field in self.settings:
            return not ("final" in field.modifiers and field.initial)
        if field in (*program.results, *program.stores, *(c.field for c in program.counters)):
            return value.literal is None and not field.initial and _is_set_later(field)
        inner = self._by_field(value.fields or {})
        if self._is_filled_by_main(field) or any(map(self._must_set, inner, inner.values())):
            return True
        first = (field.initial.text,) if field.initial else _DEFAULTS
        is_untouched = value.literal in first and not any(map(_in_constructor, field.writes))
        return _is_set_later(field) and not is_untouched

    def _is_filled_by_main(self, field: Variable) -> bool:
        """Whether it is a table that is empty until main has prepared it."""
        writes = (write for read in field.reads if (write := read.inside("Assign")))
        return field.type.endswith("[]") and any(
            write.inside("Method") and not self.program.roles.runs_in_choice(write)
            for write in writes
            if self.symbols.base_variable(written(write)) is field
        )

    def _set_fields(
        self, name: str | None, values: dict[str, JavaValue], given: Sequence[Variable] = ()
    ) -> None:
        """Of the object with this name, or else the static ones."""
        for field, value in self._by_field(values).items():
            if field not in given and self._must_set(field, value):
                owner = f"{name}." if name else self._prefix(field.owner)
                self.statements.append(self._assignment(owner, field, value))

    def _assignment(self, owner: str, field: Variable, value: JavaValue) -> str:
        if self._can_reach(field.modifiers, field.owner):
            if "final" not in field.modifiers:
                return f"{owner}{field.name} = {self._value(field, value)}"
            if length := {"array": 9, "rows": 3}.get(value.board or ""):
                board = self._board(value)
                return f"System.arraycopy({board}, 0, {owner}{field.name}, 0, {length})"
        for method in field.owner.methods:
            is_alike = ("static" in method.node.modifiers) == ("static" in field.modifiers)
            if method.name.startswith("set") and is_alike and self._stored(method) == [field]:
                return owner + self._invocation(method, [field], [value])
        raise _Unwritable

    # What main can see

    def _can_reach(self, modifiers: frozenset[str], owner: Class) -> bool:
        return "private" not in modifiers or _nesting(owner)[0] is _nesting(self.main.owner)[0]

    def _can_call(self, method: Method) -> bool:
        return self._can_reach(method.node.modifiers, method.owner) and not _throws(method)

    def _prefix(self, owner: Class) -> str:
        return "" if owner is self.main.owner else f"{_path(owner)}."

    def _in_mains_words(self, line: str) -> str:
        for one in self.symbols.classes:
            if not self._can_reach(one.node.modifiers, one) and _path(one) in line:
                raise _Unwritable
        inner = "|".join(c.name for c in self.symbols.classes if _nesting(c)[1:] and c.name)
        own = re.escape(_path(self.main.owner))
        return re.sub(rf"(?<![\w.]){own}\.(?=({inner})\b)", "", line) if inner else line


def _braced(items: Iterable[str]) -> str:
    return "{" + ", ".join(items) + "}"


def _holds_board(value: JavaValue) -> bool:
    return bool(value.board) or any(map(_holds_board, (value.fields or {}).values()))


def _constructors(kind: Class) -> list[Method]:
    return [method for method in kind.methods if method.node.kind == "Constructor"]


def _components(kind: Class) -> list[Variable]:
    """The components of a record; none for any other class."""
    return [field for field in kind.fields.values() if field.is_component]


def _in_constructor(write: Node) -> bool:
    return write.inside("Constructor") is not None


def _is_set_later(field: Variable) -> bool:
    return any(write.inside("Method") for write in field.writes)


def _nesting(kind: Class) -> list[Node]:
    """Its declaration and those around it, the outermost first."""
    around = [node for node in kind.node.ancestors() if node.kind in TYPE_DECLARATIONS]
    return [*reversed(around), kind.node]


def _name(declaration: Node) -> str:
    """A file with no class is given one of the file's name."""
    return declaration.name or PurePosixPath(declaration.file.path).stem


def _path(kind: Class) -> str:
    return ".".join(_name(node) for node in _nesting(kind))


def _package(source: str) -> str:
    found = re.search(r"^\s*package\s+([\w.]+)", source, re.MULTILINE)
    return found[1] if found else ""


def _throws(method: Method) -> bool:
    return re.search(r"\)\s*throws\b", method.node.text.partition("{")[0]) is not None

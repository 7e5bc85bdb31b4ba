"""The student's own names and values, from which edits are made."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from harness.source.edits import Splice
from harness.source.program import Program
from harness.source.symbols import NUMERIC, Method, Variable
from harness.source.syntax import Node

_SCOPES = ("Block", "For", "Case", "Lambda", "Method", "Constructor")
_OPPOSITES = [
    *(("max", "min"), ("MAX_VALUE", "MIN_VALUE"), ("POSITIVE_INFINITY", "NEGATIVE_INFINITY")),
    *((">", "<"), (">=", "<="), ("'x'", "'o'"), ("'X'", "'O'"), ("true", "false")),
]
_TAKE_INTS = ("max", "min", "substring", "charAt", "get", "nextInt")
_WORD = re.compile(r"'.'|->|[<>]=?|\w+")


@dataclass(frozen=True)
class ProposedEdit:
    """An edit at one place. The lower its cost, the likelier that such a slip is."""

    cost: float
    node: Node
    splices: tuple[Splice, ...]
    what: str


def replacing(node: Node, text: str, cost: float, what: str) -> ProposedEdit:
    """New text in place of a node. `what` is the sentence that the student would read."""
    return ProposedEdit(cost, node, (Splice(node.start, node.end, text),), what)


def inserting(node: Node, offset: int, text: str, cost: float, what: str) -> ProposedEdit:
    """New text at an offset, in or beside a node."""
    return ProposedEdit(cost, node, (Splice(offset, offset, text),), what)


def one_line(node: Node) -> str:
    """Its text without comments or line breaks, so that a copy of it moves no line."""
    code = re.sub(
        r'("(?:\\.|[^"\\])*")|//[^\n]*|/\*.*?\*/', lambda m: m[1] or " ", node.text, flags=re.S
    )
    return re.sub(r"\s*\n\s*", " ", code)


def grouped(node: Node) -> str:
    """Its text, fit to be an operand."""
    is_loose = node.kind in ("Binary", "Ternary", "Assign", "Cast")
    return f"({one_line(node)})" if is_loose else one_line(node)


class Vocabulary:
    """What can be written at each place in a program: its variables, marks and their opposites."""

    def __init__(self, program: Program) -> None:
        self.program, self.symbols = program, program.symbols

    def visible(self, node: Node, kind: str) -> list[Variable]:
        """The variables of a type that can be named at a node, the nearest first."""
        method = self.symbols.method_at(node)
        owners = self.symbols.lineage(method.owner) if method else []
        is_static = method is not None and "static" in method.node.modifiers
        found = [
            variable
            for variable in self.symbols.variables
            if variable.type == kind
            if (
                variable.owner in owners and ("static" in variable.modifiers or not is_static)
                if variable.kind == "field"
                else variable.node.end <= node.start and _scope(variable).holds(node)
            )
        ]
        return sorted(found, key=lambda one: (one.kind == "field", -one.node.start))

    def descents(self, node: Node) -> list[Node]:
        """The calls of a search within some code."""
        recursive = self.program.roles.recursive
        return [call for call in node.walk("Call") if recursive & {*self.symbols.callees(call)}]

    def type_of(self, node: Node) -> str:
        """As the symbol table gives it, and also for arithmetic and the commonest JDK calls."""
        if node.kind in ("Binary", "Prefix"):
            if node.name in ("<", ">", "<=", ">=", "==", "!=", "&&", "||", "!"):
                return "boolean"
            kinds = [self.type_of(child) for child in node.children]
            return "String" if "String" in kinds else next(filter(NUMERIC.__contains__, kinds), "")
        if node.kind == "Ternary":
            return self.type_of(node.all("arms")[0])
        if node.kind == "Call" and node.name in ("max", "min") and node.all("arguments"):
            return self.type_of(node.all("arguments")[0])
        known = {"MIN_VALUE": "int", "MAX_VALUE": "int", "charAt": "char", "size": "int"}
        return known.get(node.name) or self.symbols.type_of(node)

    def expected_type(self, node: Node) -> str:
        """The type that an expression's surroundings call for. Java lets a char pass for an int."""
        parent = node.parent or node
        others = [one for one in parent.children if one is not node]
        if node.role == "arguments":
            place = parent.all("arguments").index(node)
            callees = self.symbols.callees(parent)
            takes = [p.type for m in callees[:1] for p in m.parameters[place : place + 1]]
            return takes[0] if takes else "int" if parent.name in _TAKE_INTS else ""
        if parent.kind == "Binary" and parent.name in ("-", "*", "<", ">", "<=", ">="):
            return "int"
        if parent.kind == "Binary" and parent.name == "+":
            return "char" if self.type_of(parent) == "String" else "int"
        if parent.kind == "Assign" or (parent.kind == "Binary" and parent.name in ("==", "!=")):
            return self.type_of(others[0])
        if parent.kind == "Declarator":
            return next((v.type for v in self.symbols.variables if v.node is parent), "")
        if parent.kind == "Return" and (method := self.symbols.method_at(node)):
            return method.returns
        return "int" if node.role == "index" else ""

    def opposite_of(self, node: Node) -> Iterator[str]:
        """Ways to say "the other player", given an expression for a player."""
        kind, text = self.type_of(node), one_line(node)
        for method in self.symbols.methods:
            takes = [parameter.type for parameter in method.parameters]
            if method.returns == kind and kind not in NUMERIC and takes == [kind]:
                yield f"{self.prefix_for(method, node)}{method.name}({text})"
                return
        if kind == "char" and node.kind == "Name" and self.marks:
            x, o = self.marks
            yield f"({text} == {x} ? {o} : {x})"

    def prefix_for(self, method: Method, node: Node) -> str:
        """What must stand before a method's name to call it from a node: "ai.", say."""
        caller = self.symbols.method_at(node)
        targets = (
            [c.node.get("target") for c in caller.calls if c.callee.owner is method.owner]
            if caller
            else []
        )
        return f"{one_line(targets[0])}." if targets and targets[0] else ""

    @cached_property
    def characters(self) -> list[str]:
        literals = (n.name for file in self.program.files for n in file.root.walk("Literal"))
        return list(dict.fromkeys(text for text in literals if re.fullmatch("'[^\\\\]'", text)))

    @cached_property
    def marks(self) -> tuple[str, str] | None:
        pairs = (("'x'", "'o'"), ("'X'", "'O'"))
        return next((pair for pair in pairs if {*pair} <= {*self.characters}), None)

    @cached_property
    def _opposites(self) -> dict[str, str]:
        bounds = [(a.name, b.name) for a, b in self.program.window.parameters.values()]
        pairs = [*_OPPOSITES, *bounds]
        return dict(pairs) | {second: first for first, second in pairs}

    def mirrored(self, text: str) -> str:
        """Code for one player as it would be for the other."""
        return _WORD.sub(lambda word: self._opposites.get(word[0], word[0]), text)

    def either_way(self, text: str) -> str:
        """The same text for a piece of code and for its mirror image."""
        text = re.sub(r"(?i)\b[xo]{3}\b", "xxx", re.sub(r"\s|-(?=\d)", "", text))
        return _WORD.sub(lambda word: min(word[0], self._opposites.get(word[0], word[0])), text)


def _scope(variable: Variable) -> Node:
    return variable.node.inside(*_SCOPES) or variable.node

"""A uniform, typed syntax tree made from javalang's, so that no other module needs javalang."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from harness.source.parser import parse
from harness.source.tokens import ParseError

LOOPS = ("For", "While", "Do")
TYPE_DECLARATIONS = ("Class", "Enum", "Interface")

_KINDS = {
    "FormalParameter": "Parameter",
    "TryResource": "Parameter",
    "CatchClauseParameter": "Parameter",
    "VariableDeclarator": "Declarator",
    "StatementExpression": "Effect",
    "ClassCreator": "New",
    "BasicType": "Type",
    "ReferenceType": "Type",
    "Statement": "Empty",
}
_ROLES = {"expression": "value", "initializer": "value", "then_statement": "then"}
# Each operator of a chain such as a + b + c is a level. Trees are walked by recursion, and Python
# allows 1,000 calls.
_DEEPEST = 500


class TooDeepError(ParseError):
    """The file may be valid Java, but its tree has too many levels to be walked."""


class SourceFile:
    """A parsed file. Raises ParseError."""

    def __init__(self, path: str, text: str) -> None:
        self.path, self.text = path, text
        self.line_starts = [0, *(match.end() for match in re.finditer("\n", text))]
        tree, self.needs_jdk = parse(text)
        self.root = _lower(tree, self, None, "", 0)


@dataclass(eq=False, repr=False)
class Node:
    """One piece of syntax. A child is found by its role: `node["condition"]` of an If."""

    kind: str
    name: str  # an identifier, an operator or a literal's text
    file: SourceFile
    parent: "Node | None"
    role: str  # what it is to its parent: "condition", "arguments", ...
    start: int = 0
    end: int = 0
    modifiers: frozenset[str] = frozenset()
    rank: int = 0  # array dimensions
    children: list["Node"] = field(default_factory=list)

    def __getitem__(self, role: str) -> "Node":
        return self.all(role)[0]

    def get(self, role: str) -> "Node | None":
        return next((child for child in self.children if child.role == role), None)

    def all(self, role: str) -> list["Node"]:
        return [child for child in self.children if child.role == role]

    def walk(self, *kinds: str) -> Iterator["Node"]:
        """This node and all below it, in source order; with `kinds`, only those."""
        stack = [self]
        while stack:
            node = stack.pop()
            if not kinds or node.kind in kinds:
                yield node
            stack.extend(reversed(node.children))

    def ancestors(self) -> Iterator["Node"]:
        node = self.parent
        while node:
            yield node
            node = node.parent

    def inside(self, *kinds: str) -> "Node | None":
        return next((node for node in self.ancestors() if node.kind in kinds), None)

    def holds(self, other: "Node") -> bool:
        return self is other or self in other.ancestors()

    @property
    def text(self) -> str:
        return self.file.text[self.start : self.end]

    @property
    def line(self) -> int:
        return bisect_right(self.file.line_starts, self.start)

    @property
    def last_line(self) -> int:
        return bisect_right(self.file.line_starts, self.end - 1)


def _lower(source: Any, file: SourceFile, parent: Node | None, role: str, depth: int) -> Node:
    if depth > _DEEPEST:
        start, _ = getattr(source, "span", (0, 0))
        raise TooDeepError("nested too deeply", bisect_right(file.line_starts, start))
    parts = {attribute: getattr(source, attribute) for attribute in source.attrs}
    kind = parts.pop("kind", None) or type(source).__name__
    kind = _KINDS.get(kind) or re.sub("(Statement|Declaration)$", "", kind)
    node = Node(kind, parts.pop("name", None) or "", file, parent, role)
    node.modifiers = frozenset(parts.pop("modifiers", None) or ())
    node.rank = len(parts.get("dimensions") or ()) + bool(parts.get("varargs"))
    for part, value in (parts.pop("parts", None) or parts).items():
        if kind == "Switch" and part == "expression":
            part = "subject"
        for child in value if isinstance(value, list) else [value]:
            if hasattr(child, "attrs") and part != "annotations":
                node.children.append(_lower(child, file, node, _ROLES.get(part, part), depth + 1))
    placed = [(child.start, child.end) for child in node.children if child.end]
    around = (min(placed)[0], max(end for _, end in placed)) if placed else (0, 0)
    node.start, node.end = getattr(source, "span", around)
    for child in node.children:
        if not child.end:
            for unplaced in child.walk():
                unplaced.start, unplaced.end = node.start, node.end
    return node

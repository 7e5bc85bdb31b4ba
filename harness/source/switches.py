"""The flags, modes and options that steer a search and stay fixed through a choice."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from harness.source.depth import Depth
from harness.source.origins import SAME_VALUE, Origin, Origins, arguments_for
from harness.source.roles import Roles
from harness.source.symbols import reachable, type_name
from harness.source.syntax import Node

_STRING_TESTS = ("equals", "equalsIgnoreCase", "startsWith", "contains")


@dataclass(frozen=True)
class Switch:
    origin: Origin
    values: tuple[str, ...]  # as the probe spells them
    uses: tuple[Node, ...]


class SwitchFinder:
    """Finds each value that a search tests and never changes, with the values it may take."""

    def __init__(self, roles: Roles, depth: Depth) -> None:
        self.roles, self.symbols, self.origins = roles, roles.symbols, Origins(roles)
        self.depth = depth

    def find(self) -> tuple[Switch, ...]:
        values: dict[Origin, dict[str, None]] = {}
        uses: dict[Origin, list[Node]] = {}
        for operand, options in self._tested():
            origins = list(self.origins.of(operand))
            if all(map(self._is_fixed, origins)) and not self._is_worked_out(origins):
                for origin in origins:
                    values.setdefault(origin, {}).update(dict.fromkeys(options))
                    uses.setdefault(origin, []).append(operand)
        return tuple(Switch(o, tuple(values[o]), tuple(uses[o])) for o in values)

    def _is_worked_out(self, origins: list[Origin]) -> bool:
        """Whether a helper of the search picks among constants, as `other(player)` does."""
        helpers = reachable(self.roles.recursive)
        places = [self.symbols.method_at(one) for one in origins if isinstance(one, Node)]
        return any(place in helpers and places.count(place) > 1 for place in places)

    def _is_fixed(self, origin: Origin) -> bool:
        """Whether a value stays as it is through a whole choice."""
        if isinstance(origin, Node):
            is_constant = origin.kind == "Literal" or self._constant(origin) is not None
            return is_constant and self.symbols.method_at(origin) not in self.roles.recursive
        made = (
            type_name(new["type"]) for new in self.roles.nodes(self.roles.choice_methods, "New")
        )
        if origin.is_component and origin.owner.name in made:
            return False
        passed = arguments_for(origin) if origin.method in self.roles.recursive else []
        return (
            origin.kind != "local"
            and origin not in self.depth.origins
            and not any(map(self.roles.runs_in_choice, origin.writes))
            and all(
                self.symbols.variable(value) is origin
                for caller, value in passed
                if caller in self.roles.recursive
            )
        )

    def _tested(self) -> Iterator[tuple[Node, list[str]]]:
        """Each operand that steers the search, with the values that it is tested for."""
        for node in self.roles.nodes(self.roles.choice_methods):
            variable = self.symbols.variable(node)
            if variable and variable.type == "boolean" and node in variable.reads:
                if variable.kind != "local" or not variable.writes:
                    yield node, ["true", "false"]
            elif variable and node.role == "target" and self._asks_enum(node):
                yield node, self._constants(variable.type)
            elif node.kind == "Switch":
                labels = [label for case in node.all("cases") for label in case.all("labels")]
                yield from self._options(node["subject"], labels)
            elif (node.kind, node.name) in (("Binary", "=="), ("Binary", "!=")) or (
                node.kind == "Call" and node.name in _STRING_TESTS and len(node.children) == 2
            ):
                left, right = node.children
                yield from self._options(left, [right])
                yield from self._options(right, [left])

    def _asks_enum(self, target: Node) -> bool:
        """Whether it is an enum that is asked for one of its own methods or fields."""
        user = target.parent
        is_asked = user and (self.symbols.callees(user) or self.symbols.variable(user))
        return bool(is_asked and self._constants(self.symbols.type_of(target)))

    def _constants(self, kind: str) -> list[str]:
        enum = self.symbols.named(kind)
        return enum.constants if enum else []

    def _options(self, operand: Node, others: list[Node]) -> Iterator[tuple[Node, list[str]]]:
        variable = self.symbols.variable(operand)
        if operand.kind != "Call" and (
            variable is None or (variable.writes and variable.kind != "field")
        ):
            return
        kind = "String" if operand.name in SAME_VALUE else self.symbols.type_of(operand)
        constants = [value for other in others if (value := self._constant(other)) is not None]
        if self._constants(kind) and constants:
            yield operand, self._constants(kind)
        elif kind in ("String", "char") and constants and min(constants, key=len) != "":
            if not {value.lower() for value in constants} & set("xo.-_ "):
                yield operand, [*constants, "?"]
        elif kind == "int" and constants and variable not in self.depth.variables:
            yield operand, [*constants, "0", "1", "2"]

    def _constant(self, node: Node) -> str | None:
        variable = self.symbols.variable(node)
        if variable:
            fixed = variable.kind == "field" and not variable.writes and variable.initial
            return self._constant(fixed) if fixed and fixed.kind == "Literal" else None
        if node.kind == "Literal":
            plain = re.fullmatch(r"""["']?([\w .-]*)["']?""", node.name)
            return plain[1] if plain and node.name != "null" else None
        is_enum = any(node.name in one.constants for one in self.symbols.classes)
        return node.name if node.kind in ("Name", "Select") and is_enum else None

"""Where the depth and the choice of algorithm enter a search, so that they can be overridden.

A setting is overridden where it is used, not where it is set, so it may come from anywhere.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from harness.source.roles import Roles
from harness.source.symbols import NUMERIC, Method, Variable, written
from harness.source.syntax import Node

COMPARISONS = ("<", ">", "<=", ">=", "==", "!=")
DEPTH_NAME = re.compile("depth|deep|pl(y|ies)|level|horizon|look_?ahead", re.IGNORECASE)
_STRING_TESTS = ("equals", "equalsIgnoreCase", "startsWith", "contains")
_SAME_VALUE = ("toLowerCase", "toUpperCase", "trim", "strip")

Origin = Variable | Node  # a variable, overridden at each use, or one expression


@dataclass(frozen=True)
class Depth:
    origins: dict[Origin, int]  # each with what has been added to the student's setting by then
    variables: frozenset[Variable]  # all that carry the depth or its limit
    steps: tuple[Node, ...]  # the arguments by which it goes down the recursion
    tests: tuple[Node, ...]
    unused: Variable | None  # a depth setting that the search passes over for a literal


@dataclass(frozen=True)
class Selector:
    origin: Origin
    values: tuple[str, ...]  # as the probe spells them
    uses: tuple[Node, ...]


def integer(node: Node) -> int | None:
    return int(node.name) if node.kind == "Literal" and node.name.isdecimal() else None


def split_offset(node: Node) -> tuple[Node, int]:
    """`x - 1` as (x, -1)."""
    if node.kind == "Binary" and node.name in ("+", "-"):
        left, right = node.children
        if (amount := integer(right)) is not None:
            base, offset = split_offset(left)
            return base, offset + (amount if node.name == "+" else -amount)
        if (amount := integer(left)) is not None and node.name == "+":
            return right, amount
    if node.kind in ("Prefix", "Postfix") and node.name in ("++", "--"):
        return written(node), 0
    return node, 0


class Settings:
    def __init__(self, roles: Roles) -> None:
        self.roles, self.symbols = roles, roles.symbols
        self.depth = self._find_depth()
        self.selectors = self._find_selectors()

    # Following a value back

    def _arguments(self, parameter: Variable) -> list[tuple[Method, Node]]:
        calls = parameter.method.callers if parameter.method else []
        return [(c.caller, value) for c in calls for p, value in c.bindings() if p is parameter]

    def _origins(self, node: Node, seen: frozenset[Variable] = frozenset()) -> Iterator[Origin]:
        """What an expression's value comes from, as far back as a chooser's entry."""
        node = split_offset(node)[0]
        variable = self.symbols.variable(node)
        sources: list[Node] = []
        if variable in seen:
            return
        if variable:
            seen |= {variable}
            sources = self._sources(variable)
        elif node.kind == "Ternary":
            sources = node.all("arms")
        elif node.kind == "Call" and node.name in _SAME_VALUE:
            sources = node.all("target")
        elif node.kind == "Call" and node.name in ("min", "max"):
            sources = [one for one in node.all("arguments") if one.kind in ("Name", "Binary")]
        elif node.kind == "Call" and not node.all("arguments"):  # a getter
            sources = [value for m in self.symbols.callees(node) for value in m.returned()]
        if not sources:
            yield variable or node
        for source in sources:
            yield from self._origins(source, seen)

    def _sources(self, variable: Variable) -> list[Node]:
        if variable.kind == "parameter" and variable.method not in self.roles.choosers:
            passed = self._arguments(variable)
            return [value for caller, value in passed if caller in self.roles.region]
        if variable.kind == "field":
            return [value for value in variable.values() if self.roles.in_region(value)]
        return variable.values()

    # The depth

    def _find_depth(self) -> Depth:
        origins: list[Origin] = []
        variables: set[Variable] = set()
        tests: list[Node] = []
        for search in self.roles.searches:
            for group, direction in self._depth_groups(search):
                variables |= group
                limits = list(self._limits(group))
                tests += [limit.parent for limit in limits if limit.parent]
                if direction > 0:
                    starts = [limit for limit in limits if integer(limit) not in (0, 1)]
                    variables |= {v for limit in starts for v in self.symbols.mentioned(limit)}
                    origins += [origin for start in starts for origin in self._origins(start)]
                else:
                    origins += self._starts(search, group, limits)
        steps = [
            value
            for variable in variables
            for caller, value in self._arguments(variable)
            if caller in self.roles.recursive and variable.method in self.roles.recursive
        ]
        offsets = {origin: self._offset(origin) for origin in origins}
        steps.sort(key=lambda step: step.start)
        return Depth(
            offsets, frozenset(variables), tuple(steps), tuple(tests), self._unused(origins)
        )

    def _starts(
        self, search: frozenset[Method], group: set[Variable], limits: list[Node]
    ) -> list[Origin]:
        """Where a depth that counts down starts, with any test for still being at that start."""
        found: list[Origin] = [v for v in group if v.method in search & set(self.roles.choosers)]
        for variable in sorted(group, key=lambda variable: variable.node.start):
            for caller, value in self._arguments(variable) if variable.method in search else []:
                if caller not in search and caller in self.roles.region:
                    found += self._origins(value)
        found = [origin for origin in found if isinstance(origin, Variable) or integer(origin) != 0]
        starts = {integer(origin) for origin in found if isinstance(origin, Node)} - {None, 1}
        return found + [limit for limit in limits if integer(limit) in starts]

    def _depth_groups(self, search: frozenset[Method]) -> list[tuple[set[Variable], int]]:
        """The variables that carry a level through a search, and which way each set counts."""
        groups: list[set[Variable]] = []
        for method in sorted(search, key=lambda method: method.id):
            for parameter in method.parameters:
                if parameter.type in NUMERIC and not any(parameter in group for group in groups):
                    group = self._copies(parameter)
                    groups = [other for other in groups if not other & group] + [group]
        stepping = [(group, step) for group in groups if (step := self._step(group, search))]
        named = [g for g in groups if any(DEPTH_NAME.search(variable.name) for variable in g)]
        tested = [g for g in groups if any(integer(limit) == 0 for limit in self._limits(g))]
        return stepping or [(group, 0) for group in (named or tested)[:1]]

    def _copies(self, start: Variable) -> set[Variable]:
        """A variable, and those to which it is handed on, give or take a constant."""
        found = [start]
        for variable in found:
            for use in variable.reads + variable.writes:
                while use.parent and self._stands_for(use.parent, variable):
                    use = use.parent
                if not self._stands_for(use, variable) or not use.parent:
                    continue
                calls = (c for c in (variable.method.calls if variable.method else []))
                targets = [p for call in calls for p, value in call.bindings() if value is use]
                targets += [v for v in self.symbols.variables if v.initial is use]
                found += [target for target in targets if target not in found]
        return set(found)

    def _stands_for(self, node: Node, variable: Variable) -> bool:
        return self.symbols.variable(split_offset(node)[0]) is variable

    def _step(self, group: set[Variable], search: frozenset[Method]) -> int:
        """+1 if the group counts up through the recursion, -1 if down, and 0 if neither."""
        inside = [variable for variable in group if variable.method in search]
        if any(read.role == "index" for variable in group for read in variable.reads):
            return 0  # it walks along a list of moves
        passed = [value for v in inside for caller, value in self._arguments(v) if caller in search]
        passed += [value for variable in inside for value in variable.values()]
        steps = [
            offset
            for base, offset in map(split_offset, passed)
            if offset and self.symbols.variable(base) in group
        ]
        signs = {"++": 1, "+=": 1, "--": -1, "-=": -1}
        steps += [signs[w.name] for variable in inside for w in variable.writes if w.name in signs]
        return max(-1, min(1, sum(steps)))

    def _limits(self, group: set[Variable]) -> Iterator[Node]:
        """What the group's variables are compared with."""
        for test in self.roles.nodes(self.roles.region, "Binary"):
            if test.name in COMPARISONS:
                for one, other in (test.children, test.children[::-1]):
                    if self.symbols.variable(split_offset(one)[0]) in group:
                        yield other

    def _offset(self, origin: Origin) -> int:
        """The -1 of a depth that is only ever given as `setting - 1`."""
        if isinstance(origin, Node):
            return 0
        given = [
            split_offset(value)
            for value in origin.values() + [value for _, value in self._arguments(origin)]
            if origin not in self.symbols.mentioned(value)
        ]
        return -1 if {offset for _, offset in given} == {-1} else 0

    def _unused(self, origins: list[Origin]) -> Variable | None:
        if not origins or not all(map(self._is_hard_coded, origins)):
            return None
        for variable in self.symbols.variables:
            is_setting = variable.kind == "field" or (
                variable.kind == "parameter" and variable.method in self.roles.choosers
            )
            used = any(map(self.roles.in_region, variable.reads + variable.writes))
            if (
                is_setting
                and not used
                and variable.type == "int"
                and DEPTH_NAME.search(variable.name)
            ):
                return variable
        return None

    def _is_hard_coded(self, origin: Origin) -> bool:
        """Whether it is a number, or comes from the board alone, as its length does."""
        return isinstance(origin, Node) and all(
            variable.kind == "parameter" and variable.type in ("String", "char[]")
            for variable in self.symbols.mentioned(origin)
        )

    # Selectors

    def _find_selectors(self) -> tuple[Selector, ...]:
        values: dict[Origin, dict[str, None]] = {}
        uses: dict[Origin, list[Node]] = {}
        for operand, options in self._tested():
            origins = list(self._origins(operand))
            if all(map(self._is_fixed, origins)):
                for origin in origins:
                    values.setdefault(origin, {}).update(dict.fromkeys(options))
                    uses.setdefault(origin, []).append(operand)
        return tuple(Selector(o, tuple(values[o]), tuple(uses[o])) for o in values)

    def _is_fixed(self, origin: Origin) -> bool:
        """Whether a value stays as it is through a whole choice."""
        if isinstance(origin, Node):
            is_constant = origin.kind == "Literal" or self._constant(origin) is not None
            return is_constant and self.symbols.method_at(origin) not in self.roles.recursive
        passed = self._arguments(origin) if origin.method in self.roles.recursive else []
        return (
            origin.kind != "local"
            and origin not in self.depth.origins
            and not any(map(self.roles.in_region, origin.writes))
            and all(
                self.symbols.variable(value) is origin
                for caller, value in passed
                if caller in self.roles.recursive
            )
        )

    def _tested(self) -> Iterator[tuple[Node, list[str]]]:
        """Each operand that steers the search, with the values that it is tested for."""
        for node in self.roles.nodes(self.roles.region):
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
        """Whether it is an enum on which one of the program's own methods is called."""
        is_called = target.parent is not None and self.symbols.callees(target.parent)
        return bool(is_called and self._constants(self.symbols.type_of(target)))

    def _constants(self, kind: str) -> list[str]:
        enum = self.symbols.named(kind)
        return enum.constants if enum else []

    def _options(self, operand: Node, others: list[Node]) -> Iterator[tuple[Node, list[str]]]:
        variable = self.symbols.variable(operand)
        if operand.kind != "Call" and (
            variable is None or (variable.writes and variable.kind != "field")
        ):
            return
        kind = "String" if operand.name in _SAME_VALUE else self.symbols.type_of(operand)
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

"""Where the depth enters a search, and how it travels down."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from harness.source.origins import Origin, Origins, arguments_for, integer, split_offset
from harness.source.roles import Roles, ordered
from harness.source.symbols import NUMERIC, Method, Variable
from harness.source.syntax import Node
from harness.terms import DEPTH_WORD

COMPARISONS = ("<", ">", "<=", ">=", "==", "!=")
DEPTH_NAME = re.compile(f"{DEPTH_WORD}|deep|horizon", re.IGNORECASE)


@dataclass(frozen=True)
class Depth:
    """What the source shows of the depth: where it is set, handed down and tested."""

    origins: dict[Origin, int]  # each with what has been added to the student's setting by then
    variables: frozenset[Variable]  # all that carry the depth or its limit
    steps: tuple[Node, ...]  # the arguments by which it goes down the recursion
    tests: tuple[Node, ...]
    unused: Variable | None  # a depth setting that the search passes over for a literal


class DepthFinder:
    """Follows the numbers that step up or down in a recursion back to where they are set."""

    def __init__(self, roles: Roles) -> None:
        self.roles, self.symbols, self.origins = roles, roles.symbols, Origins(roles)

    def find(self) -> Depth:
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
                    origins += [origin for start in starts for origin in self.origins.of(start)]
                else:
                    origins += self._starts(search, group, limits)
        if not origins:
            origins += self._named_settings(variables)
        steps = [
            value
            for variable in variables
            for caller, value in arguments_for(variable)
            if caller in self.roles.recursive and variable.method in self.roles.recursive
        ]
        offsets = {origin: self._offset(origin) for origin in origins}
        steps.sort(key=lambda step: step.start)
        return Depth(
            offsets, frozenset(variables), tuple(steps), tuple(tests), self._unused(origins)
        )

    def _named_settings(self, travelling: set[Variable]) -> list[Variable]:
        """Settings named as a depth that a choice reads, where no depth is passed down."""
        return [
            variable
            for variable in self.symbols.variables
            if self._is_named_setting(variable) and variable not in travelling
            if any(map(self.roles.runs_in_choice, variable.reads))
            if not any(map(self.roles.runs_in_choice, variable.writes))
        ]

    def _is_named_setting(self, variable: Variable) -> bool:
        is_setting = variable.kind == "field" or (
            variable.kind == "parameter" and variable.method in self.roles.choosers
        )
        return is_setting and variable.type == "int" and bool(DEPTH_NAME.search(variable.name))

    def _starts(
        self, search: frozenset[Method], group: set[Variable], limits: list[Node]
    ) -> list[Origin]:
        """Where a depth that counts down starts, with any test for still being at that start."""
        found: list[Origin] = [v for v in group if v.method in search & set(self.roles.choosers)]
        for variable in sorted(group, key=lambda variable: variable.node.start):
            for caller, value in arguments_for(variable) if variable.method in search else []:
                if caller not in search and caller in self.roles.choice_methods:
                    found += self.origins.of(value)
        found = [origin for origin in found if isinstance(origin, Variable) or integer(origin) != 0]
        starts = {integer(origin) for origin in found if isinstance(origin, Node)} - {None, 1}
        found += [limit for limit in limits if integer(limit) in starts]
        return found + self._fields_that_start(found, limits)

    def _fields_that_start(self, starts: list[Origin], limits: list[Node]) -> list[Origin]:
        """The TOP of `if (depth == TOP)`, where main passes TOP to the search itself."""
        parameters = (start for start in starts if isinstance(start, Variable))
        passed = {self.symbols.variable(v) for one in parameters for _, v in arguments_for(one)}
        tested = dict.fromkeys(map(self.symbols.variable, limits))
        return [one for one in tested if one and one.kind == "field" and one in passed]

    def _depth_groups(self, search: frozenset[Method]) -> list[tuple[set[Variable], int]]:
        """The variables that carry a level through a search, and which way each set counts."""
        groups: list[set[Variable]] = []
        for method in ordered(search):
            for parameter in method.parameters:
                if parameter.type in NUMERIC and not any(parameter in group for group in groups):
                    group = self._copies(parameter)
                    groups = [other for other in groups if not other & group] + [group]
        stepping = [(group, step) for group in groups if (step := self._step(group, search))]
        named = [g for g in groups if any(DEPTH_NAME.search(variable.name) for variable in g)]
        tested = [g for g in groups if any(integer(limit) == 0 for limit in self._limits(g))]
        # Beside a depth that ends the search, another such number counts marks or empty squares.
        if any(group in named and self._ends_search(group, step) for group, step in stepping):
            return [(group, step) for group, step in stepping if group in named]
        return stepping or [(group, 0) for group in (named or tested)[:1]]

    def _ends_search(self, group: set[Variable], step: int) -> bool:
        """Whether it is tested for running out, and not just for being at the root."""
        return any((integer(limit) in (0, 1)) == (step < 0) for limit in self._limits(group))

    def _copies(self, start: Variable) -> set[Variable]:
        """A variable, and those to which it is handed on, give or take a constant."""
        found = [start]
        for variable in found:
            for use in variable.reads + variable.writes:
                while use.parent and self._stands_for(use.parent, variable):
                    use = use.parent
                if not self._stands_for(use, variable) or not use.parent:
                    continue
                calls = variable.method.calls if variable.method else []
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
        passed = [value for v in inside for caller, value in arguments_for(v) if caller in search]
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
        for test in self.roles.nodes(self.roles.choice_methods, "Binary"):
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
            for value in origin.values() + [value for _, value in arguments_for(origin)]
            if origin not in self.symbols.mentioned(value)
        ]
        return -1 if {offset for _, offset in given} == {-1} else 0

    def _unused(self, origins: list[Origin]) -> Variable | None:
        if not origins or not all(map(self._is_hard_coded, origins)):
            return None
        for variable in self.symbols.variables:
            used = any(map(self.roles.runs_in_choice, variable.reads + variable.writes))
            if self._is_named_setting(variable) and not used:
                return variable
        return None

    def _is_hard_coded(self, origin: Origin) -> bool:
        """Whether it is a number, or comes from the board alone, as its length does."""
        return isinstance(origin, Node) and all(
            variable.kind == "parameter" and variable.type in ("String", "char[]")
            for variable in self.symbols.mentioned(origin)
        )

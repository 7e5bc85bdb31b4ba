"""The variables with which main seems to set the depth and the algorithm.

These are guesses from names and types. The probe records their values, so that what main meant
can be compared with what reached the search.
"""

import re
from collections.abc import Iterator

from harness.source.depth import DEPTH_NAME
from harness.source.roles import Roles
from harness.source.settings import Settings
from harness.source.symbols import Variable
from harness.source.syntax import Node

ALGORITHM_WORD = re.compile("(?i:prun|alpha|mini?max)|(?<![a-zA-Z])ab(?![a-z])|A[Bb](?![a-z])")
_MODE_NAME = re.compile("algo|mode|method|strategy", re.IGNORECASE)


class MainSettings:
    """`depths` and `switches` are the variables that may stand for each."""

    def __init__(self, roles: Roles, settings: Settings) -> None:
        self._roles, self._symbols = roles, roles.symbols
        depth_names = {o.name for o in settings.depth.origins if isinstance(o, Variable)}
        switch_names = {s.origin.name for s in settings.switches if isinstance(s.origin, Variable)}
        outside = [v for v in self._symbols.variables if any(self.assignments(v))]
        self.depths = [
            variable
            for variable in outside
            if variable.type == "int"
            if variable.name in depth_names
            or DEPTH_NAME.search(variable.name)
            or self._counts_experiments(variable)
        ]
        self.switches = [
            variable
            for variable in outside
            if variable not in self.depths
            if variable.name in switch_names or self._names_algorithm(variable)
        ]
        self.variables = [*self.depths, *self.switches]  # as the probe numbers them

    def assignments(self, variable: Variable) -> Iterator[Node]:
        """The method, loop or statements outside the search that give a variable a value."""
        node = variable.node
        places = [write.parent for write in variable.writes if write.parent]
        if variable.kind == "parameter" and variable.method and variable.method.node.get("body"):
            places.append(variable.method.node)
        elif loop := _loop_declaring(variable):
            places.append(loop)
        elif variable.kind == "local" and variable.initial and node.parent:
            places.append(node.parent)
        for place in places:
            if place.kind == "ForControl" and place.parent and not _loop_declaring(variable):
                place = place.parent  # for (depth = 9; ...), with a field
            is_statement = place.kind in ("Effect", "LocalVariable") and place.parent
            can_note = place.kind in ("Method", "Constructor", "For") or (
                is_statement and place.parent and place.parent.kind == "Block"
            )
            if can_note and not self._roles.runs_in_choice(place.children[0]):
                yield place

    def _counts_experiments(self, variable: Variable) -> bool:
        """Whether it is the variable of a loop around whole games, as a sweep of depths has."""
        loop = _loop_declaring(variable)
        return loop is not None and loop in self._roles.playing_loops

    def _names_algorithm(self, variable: Variable) -> bool:
        if enum := self._symbols.named(variable.type):
            return any(map(ALGORITHM_WORD.search, enum.constants))
        if variable.type == "boolean":
            return bool(ALGORITHM_WORD.search(variable.name))
        return variable.type in ("String", "int") and bool(_MODE_NAME.search(variable.name))


def _loop_declaring(variable: Variable) -> Node | None:
    control = variable.node.inside("ForControl", "EnhancedForControl", "Lambda")
    is_declared_there = control is not None and control.kind != "Lambda"
    has_value = control is not None and (control.kind != "ForControl" or variable.initial)
    return control.parent if control and is_declared_there and has_value else None

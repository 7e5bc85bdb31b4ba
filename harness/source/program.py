"""All that the source says about one program."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from harness.source.counters import find_counters, find_stores
from harness.source.lambdas import link_lambdas
from harness.source.main_settings import MainSettings
from harness.source.roles import Roles, ordered
from harness.source.settings import Settings
from harness.source.symbols import Method, Symbols, Variable, reachable
from harness.source.syntax import SourceFile
from harness.source.window import SourceWindow

WIDE_WINDOW = ("-1000000", "1000000")


@dataclass(frozen=True)
class Substitution:
    """A way to run a search that nothing calls, in the place of one that is called."""

    live: Method
    idle: Method
    arguments: tuple[str, ...]


class Program:
    """Parsed files, with the guesses made about them: roles, settings, window and counters."""

    def __init__(self, files: Sequence[SourceFile]) -> None:
        self.files = tuple(files)
        self.symbols = Symbols(files)
        link_lambdas(self.symbols)
        self.roles = Roles(self.symbols)
        self.settings = Settings(self.roles)
        self.window = SourceWindow(self.roles, self.settings)
        self.counters = find_counters(self.roles)
        counting = {counter.field for counter in self.counters}
        self.stores = {v: at for v, at in find_stores(self.roles).items() if v not in counting}
        live = reachable(self.roles.choosers)
        self.idle_searches = [search for search in self.roles.searches if not search & live]
        self.substitutions = self._find_substitutions(live)

    @cached_property
    def main_settings(self) -> MainSettings:
        return MainSettings(self.roles, self.settings)

    @cached_property
    def bound_parameters(self) -> set[Variable]:
        """The parameters for alpha and beta that are only ever read or set with '='."""
        pairs = self.window.parameters.values()
        bounds = (bound for pair in pairs for bound in pair if _is_primitive(bound))
        return {bound for bound in bounds if all(write.name == "=" for write in bound.writes)}

    @property
    def results(self) -> list[Variable]:
        """The fields in which a chooser may leave its move."""
        counting = {counter.field for counter in self.counters}
        return [
            variable
            for variable in self.symbols.variables
            if variable.kind == "field" and variable.type == "int" and variable not in counting
            if any(map(self.roles.runs_in_choice, variable.writes))
        ]

    @property
    def has_fixed_seed(self) -> bool:
        seeds = (
            seed
            for file in self.files
            for node in file.root.walk("New", "Call")
            if node.name == "setSeed" or (node.kind == "New" and "Random" in node["type"].text)
            for seed in node.all("arguments")
        )
        return any(not any(seed.walk("Call")) for seed in seeds)

    def has_window(self, methods: set[Method]) -> bool:
        """Whether these methods attempt alpha-beta. A root loop's own bounds do not count."""
        searching = {
            m for m in methods if m in self.roles.recursive or m not in self.roles.choosers
        }
        return bool(self.window.bounds(searching))

    def is_called_in_comment(self, method: Method) -> bool:
        """Whether a call was commented out, as students do to switch algorithms."""
        call = rf"(//[^\n]*|/\*(?:(?!\*/).)*?)\b{re.escape(method.name)}\s*\([^()]*[,(]"
        return re.search(call, method.node.file.text, re.DOTALL) is not None

    def _find_substitutions(self, live: set[Method]) -> list[Substitution]:
        entered = {
            call.callee
            for method in live - self.roles.recursive
            for call in method.calls
            if call.callee in self.roles.recursive
        }
        idle = [method for search in self.idle_searches for method in ordered(search)]
        substitutions = (
            self._substitution(one, other) for one in ordered(entered) for other in idle
        )
        return [substitution for substitution in substitutions if substitution]

    def _substitution(self, live: Method, idle: Method) -> Substitution | None:
        in_reach = "static" in idle.node.modifiers or "static" not in live.node.modifiers
        if idle.owner is not live.owner or not in_reach or idle.returns != live.returns:
            return None
        given = [p for p in live.parameters if p not in self.window.parameters.get(live, ())]
        wide = dict(zip(self.window.parameters.get(idle, ()), WIDE_WINDOW, strict=False))
        arguments = []
        for parameter in idle.parameters:
            match = next((one for one in given if one.type == parameter.type), None)
            if parameter in wide:
                arguments.append(wide[parameter])
            elif match:
                given.remove(match)
                arguments.append(match.name)
            else:
                return None
        return None if given else Substitution(live, idle, tuple(arguments))


def _is_primitive(bound: Variable) -> bool:
    return bound.node["type"].text in ("int", "double")

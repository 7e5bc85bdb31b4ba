"""Alpha and beta in the source: the variables, where they change, and the cutoffs."""

import re
from dataclasses import dataclass

from harness.source.roles import Roles, in_loop
from harness.source.settings import Settings
from harness.source.symbols import NUMERIC, Method, Variable, reachable
from harness.source.syntax import LOOPS, Node

_ORDERINGS = ("<", ">", "<=", ">=")
_LOWER = re.compile("alph|^al?$|^lo|floor", re.IGNORECASE)
_UPPER = re.compile("beta|^be?$|^hi|^up|ceil", re.IGNORECASE)
_BOUND = re.compile("alpha(?!_?beta)|(?<!alpha)(?<!alpha_)beta", re.IGNORECASE)


@dataclass(frozen=True)
class Cutoff:
    """A comparison that may end a search's loop early, such as `alpha >= beta`."""

    test: Node
    method: Method
    leaves_loop: bool

    @property
    def is_strict(self) -> bool:
        """Whether it lets the search go on when the two sides are equal."""
        goes_on = _keeps_loop_going(self.test)
        for outer in self.test.ancestors():
            if outer.kind not in ("Binary", "Prefix"):
                break
            goes_on ^= outer.name == "!"
            goes_on ^= _keeps_loop_going(outer)
        return self.test.name in _ORDERINGS and ("=" in self.test.name) == goes_on


class SourceWindow:
    """Finds the parameters that carry alpha and beta, and the cutoffs that compare them."""

    def __init__(self, roles: Roles, settings: Settings) -> None:
        self._roles, self._symbols, self._depth = roles, roles.symbols, settings.depth
        self._taken = settings.depth.variables | {
            variable
            for switch in settings.switches
            for use in switch.uses
            if (variable := roles.symbols.variable(use))
        }
        # For each method that takes both, the parameters for alpha and for beta.
        self.parameters = {m: pair for m in roles.search_methods if (pair := self._pair(m))}
        self.cutoffs = [
            cutoff for method in roles.search_methods for cutoff in self._cutoffs(method)
        ]

    def bounds(self, methods: set[Method]) -> set[Variable]:
        """The variables that act as alpha or beta in these methods."""
        passed = {bound for method in methods for bound in self.parameters.get(method, ())}
        tests = [cutoff.test for cutoff in self.cutoffs if cutoff.method in methods]
        return passed | {v for test in tests for v in self._operands(test) if v}

    @property
    def is_named(self) -> bool:
        """Whether the search uses something called alpha or beta, understood or not."""
        uses = self._roles.nodes(self._roles.choice_methods, "Name", "Select")
        return any(_BOUND.search(use.name) and self._symbols.variable(use) for use in uses)

    def _pair(self, method: Method) -> tuple[Variable, Variable] | None:
        numbers = [p for p in method.parameters if p.type in NUMERIC and self._may_bound(p)]
        if not any(parameter.reads for parameter in numbers):
            return None
        lower = [p for p in numbers if _LOWER.search(p.name)]
        upper = [p for p in numbers if _UPPER.search(p.name)]
        if len(lower) == len(upper) == 1 and lower != upper:
            return lower[0], upper[0]
        return (numbers[-2], numbers[-1]) if len(numbers) > 1 else None

    def _may_bound(self, parameter: Variable) -> bool:
        """False for the depth, a switch, a square, and a number that stands for a side."""
        if _BOUND.search(parameter.name):
            return True
        calls = parameter.method.calls if parameter.method else []
        for read in parameter.reads:
            outer = read.parent
            if (
                outer is None
                or read.role in ("index", "subject")
                or outer.name in ("==", "!=", "*")
            ):
                return False
            if set(self._symbols.callees(outer)) & set(self._roles.movers):
                return False
            passed = (to for call in calls for to, value in call.bindings() if value is read)
            if any(to in self._depth.variables for to in passed):
                return False
        return parameter not in self._taken

    def _operands(self, test: Node) -> list[Variable | None]:
        sides = (side["operand"] if side.kind == "Prefix" else side for side in test.children)
        return [self._symbols.base_variable(side) for side in sides]

    def _cutoffs(self, method: Method) -> list[Cutoff]:
        pair = set(self.parameters.get(method, ()))
        found = []
        for test in method.node.walk("Binary", "Call"):
            if test.kind == "Call":
                if self._symbols.mentioned(test) >= pair != set() and self._is_predicate(test):
                    found.append(Cutoff(test, method, _leaves_loop(test)))
                continue
            operands = self._operands(test)
            if test.name in _ORDERINGS and pair and self._symbols.mentioned(test) == pair:
                operands = list(pair)  # as in beta - alpha <= 0
            if test.name not in (*_ORDERINGS, "==") or not all(map(self._is_score, operands)):
                continue
            named = all(operand and _BOUND.search(operand.name) for operand in operands)
            exits = _leaves_loop(test)
            if named or set(operands) == pair or (exits and test.name != "==" and in_loop(test)):
                found.append(Cutoff(test, method, exits))
        return found

    def _is_predicate(self, call: Node) -> bool:
        helpers = self._symbols.callees(call)
        return bool(helpers) and all(
            helper.returns == "boolean" and not reachable([helper]) & self._roles.recursive
            for helper in helpers
        )

    def _is_score(self, variable: Variable | None) -> bool:
        """Whether it is a number that changes in the search and is no index or depth."""
        return (
            variable is not None
            and variable.type.rstrip("[]") in NUMERIC
            and variable not in self._depth.variables
            and "final" not in (variable.modifiers if variable.kind == "field" else ())
            and not any(write.name in ("++", "--") for write in variable.writes)
        )


def _keeps_loop_going(test: Node) -> bool:
    user = test.parent
    return test.role == "condition" and user is not None and user.kind in (*LOOPS, "ForControl")


def _leaves_loop(test: Node) -> bool:
    """Whether a test decides a loop's condition, a flag, a break or a return."""
    while test.parent and test.parent.kind in ("Binary", "Prefix"):
        test = test.parent
    user = test.parent
    if user is None or user.kind in (*LOOPS, "ForControl"):
        return True
    if user.kind != "If":
        return user.kind in ("Assign", "Declarator") and test.role == "value"
    then = user["then"]
    statements = then.children if then.kind == "Block" else [then]
    guarded = [s["then"] for s in statements if s.kind == "If" and len(statements) == 1]
    flags = [n for s in statements for n in s.walk("Literal") if n.name in ("true", "false")]
    exits = [s for s in statements + guarded if s.kind in ("Break", "Return")]
    return bool(exits or (len(statements) == 1 and flags))

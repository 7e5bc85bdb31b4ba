"""Follows a value back from where the search uses it to where it enters a choice."""

from collections.abc import Iterator

from harness.source.roles import Roles
from harness.source.symbols import Method, Symbols, Variable, written
from harness.source.syntax import LOOPS, Node

SAME_VALUE = ("toLowerCase", "toUpperCase", "trim", "strip")

Origin = Variable | Node  # a variable, overridden at each use, or one expression


def integer(node: Node) -> int | None:
    """The value of a decimal literal; None for any other node."""
    digits = node.name.replace("_", "")
    return int(digits) if node.kind == "Literal" and digits.isdecimal() else None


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


def arguments_for(parameter: Variable) -> list[tuple[Method, Node]]:
    """Each value that is passed for a parameter, with the method that passes it."""
    calls = parameter.method.callers if parameter.method else []
    return [(c.caller, value) for c in calls for p, value in c.bindings() if p is parameter]


class Origins:
    """Finds the variables and literals that an expression in a search gets its value from."""

    def __init__(self, roles: Roles) -> None:
        self.roles, self.symbols = roles, roles.symbols

    def of(self, node: Node, seen: frozenset[Variable] = frozenset()) -> Iterator[Origin]:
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
        elif node.kind == "Call" and node.name in SAME_VALUE:
            sources = node.all("target")
        elif node.kind == "Call" and node.name in ("min", "max"):
            sources = [one for one in node.all("arguments") if one.kind in ("Name", "Binary")]
        elif node.kind == "Call" and not node.all("arguments"):  # a getter
            sources = [value for m in self.symbols.callees(node) for value in m.returned()]
        if not sources:
            yield variable or node
        for source in sources:
            yield from self.of(source, seen)

    def _sources(self, variable: Variable) -> list[Node]:
        if variable.kind == "parameter" and variable.method not in self.roles.choosers:
            passed = arguments_for(variable)
            return [value for caller, value in passed if caller in self.roles.choice_methods]
        if variable.kind == "field":
            return [value for value in variable.values() if self.roles.runs_in_choice(value)]
        if variable.method not in self.roles.choice_methods:  # captured by a lambda
            return []
        return _upper_limit(self.symbols, variable) or variable.values()


def _upper_limit(symbols: Symbols, variable: Variable) -> list[Node]:
    """The limit of a variable that counts up in a loop, as iterative deepening's depth does."""
    rises = [write for write in variable.writes if write.name in ("++", "+=")]
    loop = rises[0].inside(*LOOPS) if rises else None
    condition = (loop.get("control") or loop).get("condition") if loop else None
    tests = [t for t in condition.walk("Binary") if t.name in ("<", "<=")] if condition else []
    limits = [t.children[1] for t in tests if symbols.variable(t.children[0]) is variable]
    return sorted(limits, key=lambda limit: limit.kind == "Call" and limit.name != "min")[:1]

"""The roles that a program's methods play, found from its structure and not from its names.

A *search* is a recursive cycle that loops over moves. A *mover* may place a mark; running it shows
whether it does. A *chooser* is the outermost method that turns one position into one move.
"""

from collections.abc import Iterable, Iterator
from functools import cached_property

from harness.source.symbols import (
    NUMERIC,
    Call,
    Method,
    Symbols,
    Variable,
    reachable,
    written,
)
from harness.source.syntax import LOOPS, Node

_EDITS = ("setCharAt", "set", "substring", "replace", "insert")
_BIT_EDITS = ("|", "^", "|=", "^=")
_DRAWS = ("random", "nextInt", "nextDouble", "nextBoolean", "shuffle", "nextLine", "next")


def in_loop(node: Node) -> Node | None:
    """The loop, or stream step, that repeats a node within its own method."""
    around = node.inside(*LOOPS, "Lambda", "Method", "Constructor")
    return around if around and around.kind in (*LOOPS, "Lambda") else None


def ordered(methods: Iterable[Method]) -> list[Method]:
    """In the order of the source, so that what is made from a set is the same in every run."""
    return sorted(methods, key=lambda method: method.id)


class Roles:
    """`mains`, `searches`, `choosers` and `movers` are guesses, which measuring tests."""

    def __init__(self, symbols: Symbols) -> None:
        self.symbols = symbols
        self.mains = [method for method in symbols.methods if method.is_main]
        self._below = {m: reachable(call.callee for call in m.calls) for m in symbols.methods}
        self._placers = {m for m in symbols.methods if m not in self._below[m] and self._places(m)}
        self.searches = self._find_searches()
        self.recursive = {method for search in self.searches for method in search}
        self._placers |= self._find_wrappers()
        self.choosers = ordered(self._find_choosers())

    @cached_property
    def choice_methods(self) -> set[Method]:
        """Every method that may run while a move is chosen."""
        return reachable([*self.choosers, *self.recursive])

    @cached_property
    def search_methods(self) -> list[Method]:
        """The choosers, the searches and whatever lies between them."""
        return ordered(
            method for method in self.choice_methods if self._below[method] & self.recursive
        )

    @cached_property
    def movers(self) -> list[Method]:
        drivers = {method for method in self._placers if self._below[method] & self.recursive}
        return ordered(self._placers - drivers - set(self.mains))

    def runs_in_choice(self, node: Node) -> bool:
        """Whether code may run while a move is chosen. A lambda runs where it is applied."""
        appliers = self.symbols.appliers.get(node.inside("Lambda") or node, set())
        return bool(self.choice_methods & {self.symbols.method_at(node), *appliers})

    @cached_property
    def playing_loops(self) -> list[Node]:
        """The loops and stream statements, outside the search, in which moves are chosen."""
        outside = set(self.symbols.methods) - self.choice_methods
        playing = {*self.choosers} or self._placers
        playing = playing | {method for method in outside if self._below[method] & playing}

        def plays(node: Node) -> bool:
            calls = node.walk("Call", "New", "MethodReference")
            return any(playing.intersection(self.symbols.callees(call)) for call in calls)

        def is_stream(node: Node) -> bool:
            in_block = node.parent is not None and node.parent.kind == "Block"
            return in_block and any(map(plays, node.walk("Lambda", "MethodReference")))

        found = self.nodes(outside, *LOOPS, "Effect")
        loops = (n for n in found if (is_stream(n) if n.kind == "Effect" else plays(n)))
        return list(dict.fromkeys(loops))  # a local class's loops are met twice

    def nodes(self, methods: Iterable[Method], *kinds: str) -> Iterator[Node]:
        return (node for method in ordered(methods) for node in method.node.walk(*kinds))

    def _places(self, method: Method) -> bool:
        """Whether it stores something at a place that its caller names."""
        if method.node.kind != "Method" or not method.node.get("body"):
            return False
        given = self.influenced(method, {p for p in method.parameters if self._is_place(p)})
        builds_board = method.returns in ("String", method.owner.name) or "[]" in method.returns
        for node in method.node.walk("Assign", "Call", "Binary"):
            if node.kind == "Assign" and node["target"].kind == "Index":
                places = [index["index"] for index in node["target"].walk("Index")]
            elif node.kind == "Call" and node.name in _EDITS:
                places = node.all("arguments")
            elif node.kind == "Binary" and node.name in ("==", "!=") and builds_board:
                places = node.children if in_loop(node) else []
            elif self._packs_mark(method, node):
                places = node.children
            else:
                continue
            if any(self.symbols.mentioned(place) & given for place in places):
                return True
        return False

    def _packs_mark(self, method: Method, node: Node) -> bool:
        """Whether it may add a mark to a board that is a number: bits | 1 << square."""
        if method.returns == "boolean" or (node.parent and node.parent.name == "~"):
            return False
        scales = any(part.kind == "Index" or part.name == "<<" for part in node.walk())
        is_returned = node.role == "value" and node.parent and node.parent.kind == "Return"
        is_sum = node.name == "+" and is_returned and method.returns in ("int", "long")
        return node.name in _BIT_EDITS or bool(is_sum and scales)

    def _find_wrappers(self) -> set[Method]:
        """Methods that a search calls with a square, and that hand it on to one that marks it."""
        called = {call.callee for method in self.recursive for call in method.calls}
        return {
            method
            for method in called - self.recursive
            if method.node.kind == "Method" and method.returns not in ("boolean", *NUMERIC)
            for call in method.calls
            if call.callee in self._placers
            if any(self.symbols.variable(value) in method.parameters for value in call.arguments)
        }

    def _is_place(self, parameter: Variable) -> bool:
        kind = parameter.type
        return kind in NUMERIC or kind in ("int[]", "Point") or bool(self.symbols.named(kind))

    def influenced(self, method: Method, variables: set[Variable], *nodes: Node) -> set[Variable]:
        """The variables into which these variables, or these expressions, flow in a method."""
        found = set(variables)
        stores: list[tuple[Variable | None, Node | None]] = [
            (variable, variable.initial)
            for variable in self.symbols.variables
            if variable.method is method
        ]
        for node in method.node.walk("Assign", "Call"):
            if (node.kind == "Assign" or node.name == "put") and node.get("target"):
                stores.append((self.symbols.base_variable(node["target"]), node.children[-1]))
        for _ in range(2):  # the second pass follows a value round a loop
            for variable, value in stores:
                if variable and value and self._carries(value, found, nodes):
                    found.add(variable)
        return found

    def _carries(self, value: Node, variables: set[Variable], nodes: Iterable[Node]) -> bool:
        if value.kind == "Ternary":  # its condition only steers
            return any(self._carries(arm, variables, nodes) for arm in value.all("arms"))
        return bool(self.symbols.mentioned(value) & variables) or any(map(value.holds, nodes))

    def _find_searches(self) -> list[frozenset[Method]]:
        below = self._below
        cycles = dict.fromkeys(
            frozenset(other for other in below[method] if method in below[other])
            for method in self.symbols.methods
            if method in below[method]
        )
        found = [cycle for cycle in cycles if self._is_search(cycle)]
        # A game loop may be recursive too, but it returns no score and a search lies below it.
        return [
            cycle
            for cycle in found
            if any(m.returns in NUMERIC for m in cycle)
            or not any(other != cycle and other <= reachable(cycle) for other in found)
        ]

    def _is_search(self, cycle: frozenset[Method]) -> bool:
        calls = [call for method in cycle for call in method.calls]
        branches = any(call.callee in cycle and in_loop(call.node) for call in calls)
        moves = any(call.callee in self._placers for call in calls)
        return (branches or moves) and not any(method.is_main for method in cycle)

    def _find_choosers(self) -> set[Method]:
        """Climb from each search until a caller plays the result instead of passing it on."""
        choosers: set[Method] = set()
        climbing = [(method, False) for method in ordered(self.recursive)]
        for method, chooses in climbing:
            calls = [call for call in method.callers if call.caller not in self.recursive]
            if chooses and not method.callers and method not in self.recursive:
                choosers.add(method)
            for call in calls:
                if self._plays(call) or (chooses and self._ends_choice(call)):
                    choosers.add(method)
                elif not call.caller.is_main:
                    step = (call.caller, chooses or self._finds_move(call))
                    if step not in climbing:
                        climbing.append(step)
        return choosers or self._playing_searches()

    def _playing_searches(self) -> set[Method]:
        """Searches that are called for their effect, which must be to play the move they find."""
        calls = (call for method in self.recursive for call in method.callers)
        from_outside = (call for call in calls if call.caller not in self.recursive)
        return {c.callee for c in from_outside if c.node.parent and c.node.parent.kind == "Effect"}

    def _outputs(self, method: Method) -> set[Variable]:
        """The numeric fields in which a method may leave its result."""
        writes = (n for n in self.nodes({method} | self._below[method], "Assign") if n.name == "=")
        stored = ((self.symbols.base_variable(written(n)), n["value"]) for n in writes)
        return {
            variable
            for variable, value in stored
            if variable and variable.kind == "field" and variable.type in NUMERIC
            if variable not in self.symbols.mentioned(value)
        }

    def _plays(self, call: Call) -> bool:
        """Whether the caller marks a square with the call's result."""
        caller = call.caller
        result = self.influenced(caller, self._outputs(call.callee), call.node)
        places = [
            argument
            for other in caller.calls
            if ({other.callee} | self._below[other.callee]) & self._placers
            and not self._below[other.callee] & self.recursive
            for argument in other.node.all("arguments")
        ]
        searched = {call.callee} | self._below[call.callee]
        boards = self.symbols.mentioned(call.node).union(
            *(self.symbols.mentioned(method.node) for method in searched)
        )
        for target in (written(node) for node in caller.node.walk("Assign")):
            if self.symbols.base_variable(target) in boards:
                places += [index["index"] for index in target.walk("Index")]
        return any(self._carries(place, result, [call.node]) for place in places)

    def _finds_move(self, call: Call) -> bool:
        """Whether the caller turns scores into a move: it loops over them or unpacks one."""
        if in_loop(call.node):
            return True
        returned = call.caller.returned()
        if any(self.symbols.mentioned(value) & self._outputs(call.callee) for value in returned):
            return True
        return call.callee.returns not in (*NUMERIC, "void", call.caller.returns)

    def _ends_choice(self, call: Call) -> bool:
        """Whether the caller of a method that found a move does more than pass that move on."""
        caller = call.caller
        if caller.is_main or caller.node.kind != "Method" or caller in self._below[caller]:
            return True
        result = self.influenced(caller, self._outputs(call.callee), call.node)
        others = [v for v in caller.returned() if not self._carries(v, result, [call.node])]
        if in_loop(call.node):  # over games, over depths, or over moves if the callee scores
            deepens = caller.returns == call.callee.returns != "void" and not others
            return not (deepens or self._searches_moves(call))
        is_move = call.callee.returns in (*NUMERIC, "void")
        drops_move = is_move and len(others) == len(caller.returned())
        return drops_move or any(map(self._draws_move, others))

    def _searches_moves(self, call: Call) -> bool:
        """Whether the call's result is a score that the caller's loop ranks."""
        if call.callee.returns not in NUMERIC or call.caller.returns == "void":
            return False
        score = self.influenced(call.caller, set(), call.node)
        ranks = (
            node
            for node in call.caller.node.walk("Binary", "Call")
            if node.name in ("<", ">", "<=", ">=", "max", "min")
        )
        return any(self._carries(node, score, [call.node]) for node in ranks)

    def _draws_move(self, value: Node) -> bool:
        """Whether an expression is the opponent's move: random, or typed in."""
        helpers = reachable(m for node in value.walk("Call") for m in self.symbols.callees(node))
        calls = [*value.walk("Call"), *self.nodes(helpers, "Call")]
        return any(call.name in _DRAWS for call in calls)

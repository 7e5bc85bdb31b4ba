"""Edits within an expression: another operator, constant, name or argument."""

import re
from collections.abc import Iterator
from itertools import combinations

from harness.diagnosis.repair.vocabulary import (
    ProposedEdit,
    Vocabulary,
    grouped,
    one_line,
    replacing,
)
from harness.source.edits import Splice
from harness.source.origins import integer
from harness.source.symbols import NUMERIC, Method
from harness.source.syntax import Node

COMPARISON = "This comparison is not the right one."
CONDITION = "This condition does not test what it should."
OPERATOR = "This operator is not the right one."
VALUE = "This value is not the right one."
VARIABLE = "This is not the right variable."
ARGUMENT = "An argument of this call is not the right one."
METHOD = "This calls the wrong method."

# For each operator, those that it is mistaken for, the likeliest first.
_OPERATORS = {
    **{"<": "<= > != >= ==", "<=": "< >= == > !=", ">": ">= < != <= ==", ">=": "> <= == < !="},
    **{"==": "!= <= >= < >", "!=": "== < > <= >=", "&&": "||", "||": "&&"},
    **{"+": "- *", "-": "+", "*": "+ /", "/": "% *", "%": "/", "|": "& ^", "&": "|"},
    **{"<<": ">>", ">>": "<<", "=": "+=", "+=": "= -=", "-=": "+= =", "++": "--", "--": "++"},
}
_EXTREMES = ("Integer.MIN_VALUE", "Integer.MAX_VALUE")
_MOST_VARIABLES = 6


def expression_edits(words: Vocabulary, node: Node) -> Iterator[ProposedEdit]:
    """Each way to change this one node. Those below it are left to the caller."""
    match node.kind:
        case "Binary" | "Assign" | "Prefix" | "Postfix":
            yield from _operators(words, node)
        case "Literal":
            yield from _literals(words, node)
        case "Name" | "Select":
            yield from _names(words, node)
        case "Call" | "New":
            yield from _calls(words, node)
        case "Ternary":
            yield _exchanging(
                node,
                node.children[1],
                node.children[2],
                2,
                "These two values are the wrong way round.",
            )
    if node.role in ("arguments", "value", "index", "arms") and node.kind != "Assign":
        yield from _adjustments(words, node)
    joins_tests = node.role == "operands" and (node.parent or node).name in ("&&", "||")
    if (joins_tests or node.role == "condition") and node.kind in ("Name", "Call", "Select"):
        yield replacing(node, f"!{one_line(node)}", 1.5, CONDITION)


def _exchanging(node: Node, one: Node, other: Node, cost: float, what: str) -> ProposedEdit:
    splices = (
        Splice(one.start, one.end, one_line(other)),
        Splice(other.start, other.end, one_line(one)),
    )
    return ProposedEdit(cost, node, splices, what)


def _operators(words: Vocabulary, node: Node) -> Iterator[ProposedEdit]:
    first, last = node.children[0], node.children[-1]
    start = node.start if node.kind == "Prefix" else first.end
    at, kinds = node.file.text.find(node.name, start), {*map(words.type_of, node.children)}
    is_comparison = node.name in ("<", "<=", ">", ">=", "==", "!=")
    what = COMPARISON if is_comparison else CONDITION if node.name in ("&&", "||") else OPERATOR
    options = _OPERATORS.get(node.name, "").split()
    if node.name in ("==", "!=") and not kinds <= {*NUMERIC, ""}:
        options = options[:1]
    elif node.name == "+=" and "String" in kinds:
        options = ["="]
    elif (node.name in ("=", "+") and not kinds & NUMERIC) or "String" in kinds:
        options = []
    for rank, other in enumerate(options if node.kind != "Prefix" or len(node.name) > 1 else ()):
        cost = 1 + 0.4 * rank + 2 * (node.name == "=")
        yield ProposedEdit(cost, node, (Splice(at, at + len(node.name), other),), what)

    if node.name in ("==", "!=") and "String" in kinds and "null" not in node.text:
        negation = "!" if node.name == "!=" else ""
        test = f"{negation}{grouped(first)}.equals({one_line(last)})"
        yield replacing(node, test, 0.5, "This compares two strings in a way that does not work.")
    elif node.kind == "Prefix" and node.name in ("-", "!"):
        yield replacing(node, grouped(first), 1.3, CONDITION if node.name == "!" else VALUE)
    elif node.kind == "Prefix" and node.name == "+":
        yield replacing(node, f"-{grouped(first)}", 1, VALUE)
    elif node.kind in ("Prefix", "Postfix") and node.role == "arguments":  # depth-- for depth - 1
        yield replacing(node, f"{one_line(first)} {node.name[0]} 1", 1, ARGUMENT)
    elif node.kind == "Binary" and not is_comparison:
        for kept in node.children:
            if words.type_of(kept) == words.type_of(node) and kept.kind != "Literal":
                yield replacing(node, grouped(kept), 2.2, CONDITION if what is CONDITION else VALUE)


def _literals(words: Vocabulary, node: Node) -> Iterator[ProposedEdit]:
    text, options = node.name, dict[str, float]()
    if (number := integer(node)) is not None:
        is_negative = node.parent is not None and node.parent.text == f"-{text}"
        options = {"0": 2, "1": 2, "2": 2.6, str(number + 1): 1.6, str(number - 1): 1.6}
        options |= {f"-{text}": 1.6} if number and not is_negative else {}
        options = {new: cost for new, cost in options.items() if not (is_negative and "-" in new)}
    elif text in ("true", "false"):
        options = {"false" if text == "true" else "true": 1.2}
    elif text in words.characters:
        options = dict.fromkeys(words.characters[:8], 1.8)
        options |= {words.mirrored(text): 1.2, text.swapcase(): 1.4}
    elif re.fullmatch(r'"(\W)\1{5,11}"', text):  # an empty board of the wrong length
        options = {f'"{text[1] * 9}"': 1}
    elif re.fullmatch(r'"[xoXO]{1,3}"', text):
        options = {text.swapcase(): 1.4, text.translate(str.maketrans("xoXO", "oxOX")): 1.4}
    for new, cost in options.items():
        if new != text:
            yield replacing(node, new, cost, ARGUMENT if node.role == "arguments" else VALUE)


def _names(words: Vocabulary, node: Node) -> Iterator[ProposedEdit]:
    start = node.end - len(node.name)

    def renamed(name: str, cost: float, what: str) -> ProposedEdit:
        return ProposedEdit(cost, node, (Splice(start, node.end, name),), what)

    if variable := words.symbols.variable(node):
        what = ARGUMENT if node.role == "arguments" else VARIABLE
        others = [one for one in words.visible(node, variable.type) if one.name != variable.name]
        is_stored = (
            node.parent is not None and node.parent.kind == "Assign" and node.role == "target"
        )
        others = [one for one in others if not (is_stored and "final" in one.modifiers)]
        siblings = node.parent.children if node.parent else []
        is_repeat = sum(one.text == node.text for one in siblings) > 1  # as in max(best, best)
        depths = words.program.settings.depth.origins
        others[_MOST_VARIABLES:] = [
            one for one in others[_MOST_VARIABLES:] if one in depths or not one.reads
        ]
        for other in others if node.kind == "Name" else ():
            cost = 1.2 if words.mirrored(node.name) == other.name else 2 if other.reads else 1.3
            yield renamed(other.name, cost + 0.4 * (other.kind == "field") - is_repeat, what)
        expected = words.expected_type(node)
        if node.kind == "Name" and expected in ("int", "char") and expected != variable.type:
            for other in words.visible(node, expected)[: 2 * _MOST_VARIABLES]:
                yield renamed(other.name, 1.4 if "char" in (expected, variable.type) else 2.5, what)
        if node.kind == "Name" and variable.kind != "field" and node.name in variable.owner.fields:
            yield renamed(f"this.{node.name}", 0.5 if is_stored else 2, VARIABLE)
    elif words.mirrored(node.name) != node.name:
        yield renamed(words.mirrored(node.name), 1.2, VALUE)
        if node.name == "MIN_VALUE":  # which cannot be negated
            yield replacing(node, "-" + words.mirrored(node.text), 1.5, VALUE)
    else:
        constants = (c.constants for c in words.symbols.classes if node.name in c.constants)
        for name in next(constants, []):
            if name != node.name:
                yield renamed(name, 1.6, VALUE)


def _calls(words: Vocabulary, node: Node) -> Iterator[ProposedEdit]:
    arguments, target = node.all("arguments"), node.get("target")
    start = node.file.text.find(node.name, target.end if target else node.start)
    name = Splice(start, start + len(node.name), words.mirrored(node.name))
    if node.name in ("max", "min"):
        yield ProposedEdit(1, node, (name,), METHOD)
        is_in_search = words.symbols.method_at(node) in words.program.roles.recursive
        for kept in () if is_in_search else arguments:
            yield replacing(node, grouped(kept), 2, ARGUMENT)  # a limit that should not be there
    callees = words.symbols.callees(node)
    for one, other in combinations(arguments if callees else (), 2):
        if words.type_of(one) == words.type_of(other) and one.text != other.text:
            yield _exchanging(node, one, other, 1.5, "These arguments are in the wrong order.")
    for callee in callees[:1] if node.kind == "Call" else ():
        if [callee.returns] == [parameter.type for parameter in callee.parameters]:
            yield replacing(node, grouped(arguments[0]), 1.8, ARGUMENT)
        for sibling in callee.owner.methods:
            extra = _further_arguments(words, node, callee, sibling)
            if sibling is not callee and sibling.returns == callee.returns and extra is not None:
                added = [Splice(node.end - 1, node.end - 1, extra)] if extra else []
                yield ProposedEdit(
                    1.6, node, (Splice(name.start, name.end, sibling.name), *added), METHOD
                )


def _further_arguments(
    words: Vocabulary, call: Node, callee: Method, sibling: Method
) -> str | None:
    """What a call needs added to fit another method, from variables of its parameters' names."""
    takes = [parameter.type for parameter in callee.parameters]
    if [p.type for p in sibling.parameters[: len(takes)]] != takes or sibling.node.kind != "Method":
        return None
    rest = sibling.parameters[len(takes) :]
    are_there = all(p.name in (v.name for v in words.visible(call, p.type)) for p in rest)
    return "".join(f", {p.name}" for p in rest) if are_there and (takes or not rest) else None


def _side_tests(words: Vocabulary, node: Node) -> list[str]:
    """The first test, later in a search, of a parameter that says whose turn it is."""
    method = words.symbols.method_at(node)
    if method is None or method not in words.program.roles.search_methods:
        return []
    conditions = (branch["condition"] for branch in method.node.walk("If", "Ternary"))
    return [
        grouped(test)
        for test in conditions
        if test.start > node.start
        if [v.type for v in words.symbols.mentioned(test) if v.kind == "parameter"]
        in (["char"], ["boolean"])
    ][:1]


def _by_side(words: Vocabulary, score: Node) -> Iterator[ProposedEdit]:
    """A first move's score as the player to move sees it, where both take the highest."""
    roles, method = words.program.roles, words.symbols.method_at(score)
    if method and words.descents(score) and words.marks and method not in roles.recursive:
        for player in (one.name for one in method.parameters if one.type == "char"):
            text = f"({player} == {words.marks[0]} ? 1 : -1) * {grouped(score)}"
            yield replacing(
                score, text, 1.5, "This score is used in the same way for both players."
            )


def _adjustments(words: Vocabulary, node: Node) -> Iterator[ProposedEdit]:
    """Of a whole argument, index or stored value."""
    kind, text = words.type_of(node), grouped(node)
    what = ARGUMENT if node.role == "arguments" else VALUE
    is_constant = not words.symbols.mentioned(node) and not any(node.walk("Call"))
    if is_constant and kind in (*NUMERIC, "char", "boolean"):
        for variable in words.visible(node, kind)[:_MOST_VARIABLES]:
            yield replacing(node, variable.name, 2.3 if variable.reads else 1.2, what)
    if is_constant and kind in NUMERIC and node.role != "index":
        if node.parent and node.parent.kind != "Return" and node.text not in _EXTREMES:
            yield from (replacing(node, extreme, 2.1, what) for extreme in ("-1000", "1000"))
        for test in _side_tests(words, node) if node.role == "value" else ():
            for start in ("-1000 : 1000", "1000 : -1000"):
                yield replacing(node, f"{test} ? {start}", 2.1, what)
    elif kind in NUMERIC and not is_constant:
        yield replacing(node, f"{text} - 1", 2, what)
        yield replacing(node, f"{text} + 1", 2.1, what)
        if node.kind != "Prefix" and node.role != "index":
            yield replacing(node, f"-{text}", 2.4, what)
        yield from _by_side(words, node)
    elif kind == "boolean" and node.kind == "Name":
        yield replacing(node, f"!{text}", 1.5, what)
    elif node.kind == "Name":
        yield from (replacing(node, other, 1.4, what) for other in words.opposite_of(node))

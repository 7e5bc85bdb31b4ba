"""Follows a method that is handed on as a value to the calls that apply it."""

import re

from harness.source.symbols import Call, Method, Symbols
from harness.source.syntax import Node

_FUNCTION_TYPE = re.compile("Function|Operator|Supplier|Consumer|Runnable|Callable")
_STORES = ("of", "put", "add", "entry", "asList")


def link_lambdas(symbols: Symbols) -> None:
    """Make what a lambda calls a callee of each place that may apply it, not of its author."""
    nodes = [node for file in symbols.files for node in file.root.walk()]
    abstract = {method.name for method in symbols.methods if not method.node.get("body")}
    applications = [
        (node, caller)
        for node in nodes
        if _is_application(symbols, node, abstract) and (caller := symbols.method_at(node))
    ]
    values = [
        (node, _calls_in(symbols, node))
        for node in nodes
        if node.kind in ("Lambda", "MethodReference") and _is_handed_on(symbols, node)
    ]
    for value, calls in values:
        for site, caller in applications:
            for inner, callee in calls:
                if (arguments := _arguments(symbols, value, site, inner, callee)) is not None:
                    symbols.disconnect(inner)
                    symbols.connect(Call(site, caller, callee, arguments))
                    symbols.appliers.setdefault(value, set()).add(caller)


def _is_application(symbols: Symbols, node: Node, abstract: set[str]) -> bool:
    target = node.get("target") if node.kind == "Call" else None
    if target is None:
        return False
    is_function = node.name.startswith("apply") or _FUNCTION_TYPE.search(symbols.type_of(target))
    return node.name in abstract or bool(is_function and not symbols.callees(node))


def _is_handed_on(symbols: Symbols, value: Node) -> bool:
    """False for a step of a stream, which runs where it is written."""
    user = value.parent
    return user is not None and (
        user.kind != "Call" or user.name in _STORES or bool(symbols.callees(user))
    )


def _calls_in(symbols: Symbols, value: Node) -> list[tuple[Node, Method]]:
    nodes = value.walk("Call", "New", "MethodReference")
    return [(node, callee) for node in nodes for callee in symbols.callees(node)]


def _arguments(
    symbols: Symbols, value: Node, site: Node, inner: Node, callee: Method
) -> list[Node] | None:
    """What the callee is given when the value is applied at a site; None if it cannot be."""
    given = site.all("arguments")
    if value.kind == "MethodReference":
        receivers = len(given) - len(callee.parameters)  # as in Player::getMove
        is_unbound = receivers == 1 and symbols.type_of(given[0]) == callee.owner.name
        return given[receivers:] if receivers == 0 or is_unbound else None
    if len(value.all("parameters")) != len(given):
        return None
    passed = dict(zip(value.all("parameters"), given, strict=True))
    return [
        passed.get(variable.node, argument)
        if (variable := symbols.variable(argument))
        else argument
        for argument in inner.all("arguments")
    ]

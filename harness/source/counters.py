"""The fields that count, and the fields that a search leaves changed."""

import re
from dataclasses import dataclass

from harness.source.origins import integer
from harness.source.roles import Roles
from harness.source.symbols import NUMERIC, Variable, is_write, written
from harness.source.syntax import Node

COUNT_NAME = re.compile("count|cnt|total|moves|nodes|searched", re.IGNORECASE)
_ATOMIC_STEPS = ("incrementAndGet", "getAndIncrement", "increment", "addAndGet", "getAndAdd")
_GROWS = ("add", "put", "putIfAbsent", "computeIfAbsent", "merge", "push", "offer", "append")


@dataclass(frozen=True)
class CounterField:
    """A field that may be the move counter, with the code that raises it and that resets it."""

    field: Variable
    steps: tuple[Node, ...]
    resets: tuple[Node, ...]


def find_counters(roles: Roles) -> list[CounterField]:
    """Every field that only goes up, or back to a constant."""
    steps: dict[Variable, list[Node]] = {}
    resets: dict[Variable, list[Node]] = {}
    falling = set()
    for node in roles.nodes(roles.symbols.methods):
        target = written(node) if is_write(node) else node.kind == "Call" and node.get("target")
        variable = roles.symbols.base_variable(target) if target else None
        if variable is None or variable.kind != "field" or not _can_count(variable):
            continue
        is_sum = node.name == "=" and node["value"].name == "+"
        adds = is_sum and variable in roles.symbols.mentioned(node["value"])
        if adds or node.name in ("++", "+=", *_ATOMIC_STEPS):
            steps.setdefault(variable, []).append(node)
        elif node.name in ("=", "set", "reset"):
            resets.setdefault(variable, []).append(node)
        elif is_write(node) and roles.runs_in_choice(node):
            falling.add(variable)
    return [
        CounterField(variable, tuple(found), tuple(resets.get(variable, ())))
        for variable, found in steps.items()
        if variable not in falling
        and not any(roles.runs_in_choice(n) and _stores_value(n) for n in resets.get(variable, ()))
    ]


def _can_count(variable: Variable) -> bool:
    kind = variable.type.rstrip("[]")
    return kind in NUMERIC or kind in ("AtomicInteger", "AtomicLong", "LongAdder")


def _stores_value(reset: Node) -> bool:
    return (
        reset.kind == "Assign"
        and reset["value"].kind != "Assign"
        and (integer(reset["value"]) is None and reset["value"].name not in ("0L", "0l"))
    )


def find_stores(roles: Roles) -> dict[Variable, list[Node]]:
    """The fields that hold a collection or an array which is filled during a choice."""
    stores: dict[Variable, list[Node]] = {}
    for node in roles.nodes(roles.choice_methods, "Assign", "Call"):
        target = node.get("target")
        if target is None:
            continue
        variable = roles.symbols.base_variable(target)
        if node.kind == "Call":
            fills = node.name.removesuffix("Last").removesuffix("All") in _GROWS
        else:
            fills = target.kind == "Index" or bool(variable and variable.type == "String")
        if fills and variable and variable.kind == "field":
            stores.setdefault(variable, []).append(node)
    return stores

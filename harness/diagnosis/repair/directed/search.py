"""Directed edits of the search."""

from collections.abc import Iterator
from itertools import permutations

from harness.diagnosis.repair.directed.target import Target, deleting_all
from harness.diagnosis.repair.expressions import COMPARISON, VALUE
from harness.diagnosis.repair.vocabulary import (
    ProposedEdit,
    grouped,
    replacing,
)
from harness.source.edits import Splice
from harness.source.roles import ordered


def without_prints(target: Target) -> Iterator[ProposedEdit]:
    """Without the prints that flood the screen, or else without each call that leads to them."""
    calls = [node for node in target.nodes if node.kind == "Call"]
    yield from deleting_all([call for call in calls if call.name.startswith("print")])
    for call in calls:
        yield from deleting_all([call])


def without_stores(target: Target) -> Iterator[ProposedEdit]:
    """Without the statements that keep something from every move."""
    stores = (node for nodes in target.program.stores.values() for node in nodes)
    yield from deleting_all([store for store in stores if store in target.nodes])


def squares_from_one(target: Target) -> Iterator[ProposedEdit]:
    """A chooser that counts squares from 0, where the starter's main expects 1."""
    choosers = target.program.roles.choosers if target.fault.part == "games" else []
    for value in (value for chooser in choosers for value in chooser.returned()):
        if value in target.nodes and value.kind == "Name" and target.words.type_of(value) == "int":
            yield replacing(value, f"{value.name} + 1", 1, VALUE)


def with_equality(target: Target) -> Iterator[ProposedEdit]:
    """Each comparison with its case of equality the other way."""
    tests = [one.test for one in target.program.window.cutoffs if one.test in target.nodes]
    splices = []
    for test in (test for test in tests if test.name in ("<", ">", "<=", ">=")):
        at = test.file.text.find(test.name, test.children[0].end)
        other = test.name[0] if "=" in test.name else f"{test.name}="
        splices.append(Splice(at, at + len(test.name), other))
    if splices:
        yield ProposedEdit(1, tests[0], tuple(splices), COMPARISON)


def fuller_keys(target: Target) -> Iterator[ProposedEdit]:
    """A score that pruning cut short holds only for the alpha and beta that it was found with."""
    words = target.words
    for store in (node for nodes in words.program.stores.values() for node in nodes):
        keys = [words.symbols.variable(one) for one in store.all("arguments")[:1]]
        for key in (key for key in keys if key and key.type == "String"):
            pair = words.program.window.parameters.get(key.method) if key.method else None
            if pair and key.initial:
                text = f'{grouped(key.initial)} + "," + {pair[0].name} + "," + {pair[1].name}'
                what = "This key leaves out something that the score depends on."
                yield replacing(key.initial, text, 1, what)


def taking_sides(target: Target) -> Iterator[ProposedEdit]:
    """A chooser that never looks at the player it is given, and has each side's mark in a field."""
    words = target.words
    marks = words.marks or ("", "")
    fields = [
        v
        for v in words.symbols.variables
        if v.kind == "field" and v.initial and v.initial.name in marks and not v.writes
    ]
    for chooser in words.program.roles.choosers if len(fields) == 2 else ():
        body, unused = chooser.node["body"], [p for p in chooser.parameters if not p.reads]
        declarations = {field.node.parent or field.node for field in fields}
        finals = [
            Splice(at, at + len("final "), "")
            for one in declarations
            if (at := one.file.text.find("final ", one.start, one.end)) >= 0
        ]
        for player in (p.name for p in unused if p.type == "char"):
            for own, other in permutations(fields) if fields[0].node.file is body.file else ():
                text = f" {own.name} = {player};"
                text += f" {other.name} = {player} == {marks[0]} ? {marks[1]} : {marks[0]};"
                splices = (*finals, Splice(body.start + 1, body.start + 1, text))
                yield ProposedEdit(
                    1, body, splices, "This method never uses the player it is given."
                )


def saving_bounds(target: Target) -> Iterator[ProposedEdit]:
    """Each call leaves the shared alpha and beta as it found them."""
    program = target.program
    fields = [
        v for v in program.window.bounds({*program.roles.search_methods}) if v.kind == "field"
    ]
    names = sorted(field.name for field in fields)
    calls = [
        c.node
        for m in ordered(program.roles.search_methods)
        for c in m.calls
        if c.callee in program.roles.recursive
    ]
    statements = dict.fromkeys(call.inside("Effect", "LocalVariable") for call in calls)
    splices = []
    for number, statement in enumerate(filter(None, statements)):
        save = "".join(f"var {name}Was{number} = {name}; " for name in names)
        restore = "".join(f" {name} = {name}Was{number};" for name in names)
        splices += [
            Splice(statement.start, statement.start, save),
            Splice(statement.end, statement.end, restore),
        ]
    if names and splices and len({call.file for call in calls}) == 1:
        yield ProposedEdit(
            1, calls[0], tuple(splices), "This call changes its caller's alpha and beta."
        )

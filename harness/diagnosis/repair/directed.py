"""Edits that a particular fault points straight at."""

import re
from collections.abc import Iterator, Sequence
from itertools import permutations

from harness.diagnosis.records import Fault
from harness.diagnosis.repair.expressions import COMPARISON, VALUE
from harness.diagnosis.repair.laziness import lazy_edits
from harness.diagnosis.repair.omissions import MISSING
from harness.diagnosis.repair.statements import MISPLACED, SURPLUS, deleting, shadowing
from harness.diagnosis.repair.vocabulary import (
    Proposal,
    Vocabulary,
    grouped,
    inserting,
    one_line,
    replacing,
)
from harness.source.counters import Counter
from harness.source.edits import Splice
from harness.source.origins import integer
from harness.source.roles import ordered
from harness.source.symbols import Method, written
from harness.source.syntax import Node
from reference.assignment import Assignment


def directed_edits(
    words: Vocabulary, fault: Fault, main: Method | None, assignment: Assignment
) -> Iterator[Proposal]:
    """Few enough that each can be measured in full."""
    program = words.program
    there = [
        node
        for file in program.files
        for node in file.root.walk()
        if file.path == fault.file and node.line in fault.lines
    ]
    counters = [c for c in program.counters if {c.field.node, *c.steps, *c.resets} & {*there}]
    match fault.code:
        case "counter-not-static":
            yield from map(_made_static, counters)
        case "counter-misplaced":
            yield from (edit for counter in counters for edit in _recounted(words, counter, there))
        case "counter-reset":
            yield from _deleting_all([n for c in counters for n in c.resets if n in there])
        case "output-limit":
            calls = [n for n in there if n.kind == "Call"]
            yield from _deleting_all([call for call in calls if call.name.startswith("print")])
            yield from (edit for call in calls for edit in _deleting_all([call]))
        case "memory-limit":
            yield from _deleting_all(
                [n for nodes in program.stores.values() for n in nodes if n in there]
            )
        case "total-not-printed" | "total-wrong" if main:
            yield from _printing(words, main, fault, there)
        case "games-not-100" if main is None:
            yield from _naming_main(words)
        case "games-not-100":
            for literal in (node for node in there if (integer(node) or 0) > 1):
                is_limit = literal.role != "operands" or (literal.parent or literal).name[0] == "<"
                if is_limit and integer(literal) != assignment.games:
                    yield replacing(literal, str(assignment.games), 1, VALUE)
        case "depth-ignored" if unused := program.settings.depth.unused:
            fixed = [
                origin for origin in program.settings.depth.origins if isinstance(origin, Node)
            ]
            splices = tuple(Splice(node.start, node.end, unused.name) for node in fixed)
            yield Proposal(1, fixed[0], splices, "A fixed number stands where the setting should.")
        case "switch-ignored" | "depth-ignored":
            yield from (edit for node in there for edit in _reaching_the_field(words, node))
        case "illegal-move" if fault.part == "games":  # the starter counts squares from 1
            for value in (
                v for one in program.roles.choosers for v in one.returned() if v in there
            ):
                if words.type_of(value) == "int" and value.kind == "Name":
                    yield replacing(value, f"{value.name} + 1", 1, VALUE)
        case "crash":
            yield from _longer_arrays(words, there, max(assignment.depths) + 1)
        case "shared-bounds":
            yield from _saving_bounds(words)
        case "strict-cutoff":
            yield from _with_equality([c.test for c in program.window.cutoffs if c.test in there])
        case "eager-moves":
            yield from lazy_edits(words)
        case "wrong-move":
            yield from _fuller_keys(words)
        case "wrong-side":
            yield from _taking_sides(words)


def _reaching_the_field(words: Vocabulary, node: Node) -> Iterator[Proposal]:
    """A store into a local or a parameter, which was meant for the field of its name."""
    if node.kind == "LocalVariable":
        yield from shadowing(words, node)
    stored = words.symbols.variable(node["target"]) if node.kind == "Assign" else None
    if stored and stored.kind != "field" and (field := stored.owner.fields.get(stored.name)):
        owner = field.owner.name if "static" in field.modifiers else "this"
        what = "This sets a variable that hides the field of the same name."
        yield inserting(node, node.start, f"{owner}.", 1, what)


def _longer_arrays(words: Vocabulary, there: list[Node], length: int) -> Iterator[Proposal]:
    """Room for every depth, in arrays that main stores its totals in."""
    stores = (n["target"] for n in there if n.kind == "Assign" and n["target"].kind == "Index")
    arrays = dict.fromkeys(words.symbols.base_variable(store) for store in stores)
    made = [
        one.initial for one in arrays if one and one.initial and one not in words.program.stores
    ]
    short = [
        size for new in made for size in new.all("dimensions")[:1] if integer(size) in range(length)
    ]
    if short and not any(map(words.program.roles.runs_in_choice, there)):
        splices = tuple(Splice(size.start, size.end, str(length)) for size in short)
        yield Proposal(1, short[0], splices, VALUE)


def _with_equality(tests: list[Node]) -> Iterator[Proposal]:
    """Each comparison with its case of equality the other way."""
    splices = []
    for test in (test for test in tests if test.name in ("<", ">", "<=", ">=")):
        at = test.file.text.find(test.name, test.children[0].end)
        other = test.name[0] if "=" in test.name else f"{test.name}="
        splices.append(Splice(at, at + len(test.name), other))
    if splices:
        yield Proposal(1, tests[0], tuple(splices), COMPARISON)


def _fuller_keys(words: Vocabulary) -> Iterator[Proposal]:
    """A score that pruning cut short holds only for the alpha and beta that it was found with."""
    for store in (node for nodes in words.program.stores.values() for node in nodes):
        keys = [words.symbols.variable(one) for one in store.all("arguments")[:1]]
        for key in (key for key in keys if key and key.type == "String"):
            pair = words.program.window.parameters.get(key.method) if key.method else None
            if pair and key.initial:
                text = f'{grouped(key.initial)} + "," + {pair[0].name} + "," + {pair[1].name}'
                what = "This key leaves out something that the score depends on."
                yield replacing(key.initial, text, 1, what)


def _taking_sides(words: Vocabulary) -> Iterator[Proposal]:
    """A chooser that never looks at the player it is given, and has each side's mark in a field."""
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
                yield Proposal(1, body, splices, "This method never uses the player it is given.")


def _naming_main(words: Vocabulary) -> Iterator[Proposal]:
    for method in words.symbols.methods:
        if [parameter.type for parameter in method.parameters] == ["String[]"]:
            node = method.node
            at = node.file.text.rfind(method.name, node.start, method.parameters[0].node.start)
            splice = Splice(at, at + len(method.name), "main")
            yield Proposal(1, node, (splice,), "Java does not start at a method of this name.")


def _made_static(counter: Counter) -> Proposal:
    declaration = counter.field.node.parent or counter.field.node
    what = "This declaration lacks a modifier."
    return inserting(declaration, declaration["type"].start, "static ", 1, what)


def _statements(expressions: Sequence[Node]) -> list[Node]:
    return [node.parent for node in expressions if node.parent and node.parent.kind == "Effect"]


def _deleting_all(expressions: Sequence[Node]) -> Iterator[Proposal]:
    if statements := _statements(expressions):
        splices = tuple(deleting(statement, 1).splices[0] for statement in statements)
        yield Proposal(1, statements[0], splices, SURPLUS)


def _recounted(words: Vocabulary, counter: Counter, there: list[Node]) -> Iterator[Proposal]:
    """Without the steps that are astray, and then with one in the mover instead."""
    steps = [step for step in counter.steps if step in there]
    movers = [m for m in words.program.roles.movers if m in words.program.roles.choice_methods]
    for gone in _deleting_all(steps):
        if len(steps) < len(counter.steps):
            yield gone
        for body in (m.node["body"] for m in movers[:2] if m.node.file is gone.node.file):
            step = Splice(body.start + 1, body.start + 1, f" {one_line(written(steps[0]))}++;")
            yield Proposal(2, gone.node, (*gone.splices, step), MISPLACED)
    if counter.field.initial and counter.field.node in there:
        yield replacing(counter.field.initial, "0", 1, VALUE)


def _printing(
    words: Vocabulary, main: Method, fault: Fault, there: list[Node]
) -> Iterator[Proposal]:
    symbols, roles = words.symbols, words.program.roles
    in_movers = [
        counter.field
        for counter in words.program.counters
        if any(symbols.method_at(step) in roles.choice_methods for step in counter.steps)
    ]
    in_movers.sort(key=lambda f: not any(symbols.method_at(w) in roles.movers for w in f.writes))
    for field in in_movers[:1]:
        name = field.name if field.owner is main.owner else f"{field.owner.name}.{field.name}"
        prints = [n for n in there if n.kind == "Call" and n.name.startswith("print")]
        for call in prints[::-1] if fault.code == "total-wrong" else ():
            for value in call.all("arguments")[-1:]:
                is_labelled = value.name == "+" and words.type_of(value.children[0]) == "String"
                shown = value.children[1] if is_labelled else value
                is_text = shown.kind == "Literal" and shown.name.startswith('"')
                label = re.sub(r"[\d,]{4,}.*", '"', shown.name) + " + " if is_text else ""
                yield replacing(shown, label + name, 2, "This is not the number to print.")
        ends = [loop for loop in roles.playing_loops if not loop.inside("For", "While", "Do")]
        for last in (
            [*main.node["body"].children[-1:], *ends] if fault.code != "total-wrong" else ()
        ):
            yield inserting(
                last, last.end, f' System.out.println("Total moves: " + {name});', 2, MISSING
            )


def _saving_bounds(words: Vocabulary) -> Iterator[Proposal]:
    """Each call leaves the shared alpha and beta as it found them."""
    program = words.program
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
        yield Proposal(
            1, calls[0], tuple(splices), "This call changes its caller's alpha and beta."
        )

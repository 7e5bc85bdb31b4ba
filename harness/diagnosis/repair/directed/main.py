"""Directed edits of the counter, the games, the settings and the total."""

import re
from collections.abc import Iterator

from harness.diagnosis.repair.directed.target import Target, deleting_all
from harness.diagnosis.repair.expressions import VALUE
from harness.diagnosis.repair.omissions import MISSING
from harness.diagnosis.repair.statements import MISPLACED, shadowing
from harness.diagnosis.repair.vocabulary import (
    ProposedEdit,
    Vocabulary,
    inserting,
    one_line,
    replacing,
)
from harness.source.counters import CounterField
from harness.source.edits import Splice
from harness.source.origins import integer
from harness.source.symbols import written
from harness.source.syntax import Node


def static_counter(target: Target) -> Iterator[ProposedEdit]:
    """With `static` in the counter's declaration."""
    for counter in target.counters:
        declaration = counter.field.node.parent or counter.field.node
        what = "This declaration lacks a modifier."
        yield inserting(declaration, declaration["type"].start, "static ", 1, what)


def without_resets(target: Target) -> Iterator[ProposedEdit]:
    """Without the statements that reset the counter."""
    resets = (reset for counter in target.counters for reset in counter.resets)
    yield from deleting_all([reset for reset in resets if reset in target.nodes])


def counting_in_mover(target: Target) -> Iterator[ProposedEdit]:
    """Without the steps that are astray, and then with one in the mover instead."""
    for counter in target.counters:
        yield from _recounted(target.words, counter, target.nodes)


def _recounted(
    words: Vocabulary, counter: CounterField, there: list[Node]
) -> Iterator[ProposedEdit]:
    steps = [step for step in counter.steps if step in there]
    movers = [m for m in words.program.roles.movers if m in words.program.roles.choice_methods]
    for gone in deleting_all(steps):
        if len(steps) < len(counter.steps):
            yield gone
        for body in (m.node["body"] for m in movers[:2] if m.node.file is gone.node.file):
            step = Splice(body.start + 1, body.start + 1, f" {one_line(written(steps[0]))}++;")
            yield ProposedEdit(2, gone.node, (*gone.splices, step), MISPLACED)
    if counter.field.initial and counter.field.node in there:
        yield replacing(counter.field.initial, "0", 1, VALUE)


def right_number_of_games(target: Target) -> Iterator[ProposedEdit]:
    """With the assignment's number as the loop's limit; or with a main, where there is none."""
    if target.main is None:
        yield from _naming_main(target.words)
        return
    games = target.assignment.games
    for literal in (node for node in target.nodes if (integer(node) or 0) > 1):
        is_limit = literal.role != "operands" or (literal.parent or literal).name[0] == "<"
        if is_limit and integer(literal) != games:
            yield replacing(literal, str(games), 1, VALUE)


def _naming_main(words: Vocabulary) -> Iterator[ProposedEdit]:
    for method in words.symbols.methods:
        if [parameter.type for parameter in method.parameters] == ["String[]"]:
            node = method.node
            at = node.file.text.rfind(method.name, node.start, method.parameters[0].node.start)
            splice = Splice(at, at + len(method.name), "main")
            yield ProposedEdit(1, node, (splice,), "Java does not start at a method of this name.")


def using_the_setting(target: Target) -> Iterator[ProposedEdit]:
    """With the depth or the switch that main sets as the one that the search reads."""
    depth = target.program.settings.depth
    if target.fault.code == "depth-ignored" and depth.unused:
        fixed = [origin for origin in depth.origins if isinstance(origin, Node)]
        splices = tuple(Splice(node.start, node.end, depth.unused.name) for node in fixed)
        yield ProposedEdit(1, fixed[0], splices, "A fixed number stands where the setting should.")
    else:
        for node in target.nodes:
            yield from _reaching_the_field(target.words, node)


def _reaching_the_field(words: Vocabulary, node: Node) -> Iterator[ProposedEdit]:
    """A store into a local or a parameter, which was meant for the field of its name."""
    if node.kind == "LocalVariable":
        yield from shadowing(words, node)
    stored = words.symbols.variable(node["target"]) if node.kind == "Assign" else None
    if stored and stored.kind != "field" and (field := stored.owner.fields.get(stored.name)):
        owner = field.owner.name if "static" in field.modifiers else "this"
        what = "This sets a variable that hides the field of the same name."
        yield inserting(node, node.start, f"{owner}.", 1, what)


def longer_arrays(target: Target) -> Iterator[ProposedEdit]:
    """Room for every depth, in arrays that main stores its totals in."""
    words, there, length = target.words, target.nodes, max(target.assignment.depths) + 1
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
        yield ProposedEdit(1, short[0], splices, VALUE)


def printing_the_counter(target: Target) -> Iterator[ProposedEdit]:
    """With the counter in place of the number that is printed, or in a print of its own."""
    words, main, fault, there = target.words, target.main, target.fault, target.nodes
    if main is None:
        return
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

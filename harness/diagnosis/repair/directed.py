"""Edits that a particular fault, or the rules of the game, point straight at."""

import re
from collections.abc import Iterator, Sequence

from harness.diagnosis.records import Fault
from harness.diagnosis.repair.edits import Splice
from harness.diagnosis.repair.expressions import VALUE
from harness.diagnosis.repair.omissions import MISSING
from harness.diagnosis.repair.statements import MISPLACED, SURPLUS, deleting
from harness.diagnosis.repair.vocabulary import Proposal, Vocabulary, inserting, one_line, replacing
from harness.source.counters import Counter
from harness.source.origins import integer
from harness.source.roles import ordered
from harness.source.symbols import Method, written
from harness.source.syntax import Node
from reference.assignment import Assignment
from reference.tictactoe import LINES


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
        case "shared-bounds":
            yield from _saving_bounds(words)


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


def line_edits(words: Vocabulary) -> Iterator[Proposal]:
    """Where the winning lines are written out, one that is mistyped or left out."""
    for file in words.program.files:
        triples = {node: found for node in file.root.walk() if (found := _triple(node))}
        # The largest piece of code that names each triple: a row of a table, a test, a statement.
        triples = {node: found for node, found in triples.items() if node.parent not in triples}
        known = {tuple(sorted(squares)) for squares in triples.values()}
        # Rows and columns may be checked by a loop, and only the diagonals written out.
        kinds = [some for some in (LINES[:3], LINES[3:6], LINES[6:]) if known & {*some}]
        for line in (line for some in kinds for line in some if line not in known):
            for node, squares in triples.items():
                if len({*squares} & {*line}) == 2 and tuple(sorted(squares)) not in LINES:
                    wrong, right = ({*squares} - {*line}).pop(), ({*line} - {*squares}).pop()
                    yield replacing(node, _renumbered(node, {wrong: right}), 0.5, VALUE)
            model = [node for node in triples if tuple(sorted(triples[node])) in LINES][-1]
            text = _renumbered(model, dict(zip(sorted(triples[model]), line, strict=True)))
            joint = {"operands": " || ", "initializers": ", "}.get(model.role, " ")
            yield inserting(model, model.end, joint + text, 0.8, "One way to win is missing here.")


def _triple(node: Node) -> tuple[int, ...]:
    if (
        node.kind in ("Block", "Method", "Field")
        or node.last_line - node.line > 3
        or node.end - node.start > 300
    ):
        return ()
    places = ("index", "arguments", "initializers")
    numbers = (integer(one) for one in node.walk("Literal") if one.role in places)
    squares = tuple(dict.fromkeys(n for n in numbers if n is not None and n <= 9))
    return squares if len(squares) == 3 else ()


def _renumbered(node: Node, squares: dict[int, int]) -> str:
    def new(found: re.Match[str]) -> str:
        return str(squares.get(int(found[0]), found[0]))

    return re.sub(r"(?:(?<=[\[({,])|(?<=[{,] ))\d(?= ?[\])},])", new, one_line(node))

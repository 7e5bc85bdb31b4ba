"""Edits that put in what the handout's pseudocode has and the student left out, in their names."""

import re
from collections.abc import Iterator
from itertools import permutations, product

from harness.diagnosis.repair.vocabulary import (
    ProposedEdit,
    Vocabulary,
    grouped,
    inserting,
    one_line,
)
from harness.source.edits import Splice
from harness.source.roles import ordered
from harness.source.symbols import NUMERIC, Method, Variable, is_write, reachable, written
from harness.source.syntax import LOOPS, Node

MISSING = "A statement is missing here."
INCOMPLETE = "This condition leaves out something that it must test."


def omission_edits(words: Vocabulary, method: Method) -> Iterator[ProposedEdit]:
    """Each statement or test that this method may lack."""
    roles = words.program.roles
    for block in method.node.walk("Block"):
        yield from _lost_updates(words, block)
        if block.inside(*LOOPS) and method in roles.search_methods:
            yield from _pruning(words, method, block)
            yield from _undo(words, block)
    if method in roles.recursive:
        yield from _base_case(words, method)
    yield from _placing(words, method)
    if method not in roles.choice_methods:
        yield from _fresh_starts(words, method)
    yield from _from_elsewhere(words, method)


def _at_gaps(block: Node, text: str, cost: float, after: int = 0) -> Iterator[ProposedEdit]:
    """The statement after each of a block's own, from an offset on, the first the likeliest."""
    gaps = [
        one for one in block.children if one.end > after and one.kind not in ("Break", "Return")
    ]
    for rank, one in enumerate(gaps[:3]):
        yield inserting(one, one.end, f" {text}", cost + 0.1 * rank, MISSING)


def _pruning(words: Vocabulary, method: Method, block: Node) -> Iterator[ProposedEdit]:
    pair, loop = words.program.window.parameters.get(method), block.inside(*LOOPS)
    descents = words.descents(loop) if loop else []
    if not pair or not descents or not block.children:
        return
    alpha, beta = (bound.name for bound in pair)
    last = block.children[-1]
    scores = [v.name for v in words.visible(last, pair[0].type) if v.kind == "local" and v.writes]
    scores += [d.name for d in block.walk("Declarator") if words.descents(d)]
    for score, (bound, pick) in product(scores[:2], ((alpha, "max"), (beta, "min"))):
        update = f"{bound} = Math.{pick}({bound}, {score});"
        yield from _at_gaps(block, update, 1.9, descents[0].start)
    tests = [
        one_line(branch["condition"])
        for c in words.program.window.cutoffs
        if (branch := c.test.inside("If"))
    ]
    guards = [f"{one_line(use)} && " for s in words.program.settings.switches for use in s.uses[:1]]
    for rank, test in enumerate(
        dict.fromkeys([*tests[:1], *(f"{g}{alpha} >= {beta}" for g in ["", *guards[:1]])])
    ):
        yield inserting(last, last.end, f" if ({test}) break;", 1.8 + 0.1 * rank, MISSING)


def _undo(words: Vocabulary, block: Node) -> Iterator[ProposedEdit]:
    """Takes back a mark that was put on a shared board."""
    descents, undos = words.descents(block), list[str]()
    for move in block.walk("Call", "Assign") if descents else ():
        if move.kind == "Assign" and move["target"].kind == "Index":
            undos += [f"{one_line(move['target'])} = {blank};" for blank in _blanks(words)]
        for mover in words.symbols.callees(move):
            undos += _undos_of(words, move, mover) if mover in words.program.roles.movers else ()
    for undo in dict.fromkeys(undos):
        yield from _at_gaps(block, undo, 1.7, descents[0].start)


def _undos_of(words: Vocabulary, call: Node, mover: Method) -> Iterator[str]:
    """A call of a method that takes the mover's first arguments, or its own store made blank."""
    arguments = [one_line(argument) for argument in call.all("arguments")]
    given = {p.name: text for p, text in zip(mover.parameters, arguments, strict=False)}
    target = f"{one_line(call['target'])}." if call.get("target") else ""
    for other in mover.owner.methods:
        takes = [parameter.type for parameter in other.parameters]
        fits = takes == [parameter.type for parameter in mover.parameters[: len(takes)]]
        if other is not mover and takes and fits and other.returns == "void":
            yield f"{target}{other.name}({', '.join(arguments[: len(takes)])});"
    cells = (n["target"] for n in mover.node.walk("Assign") if n["target"].kind == "Index")
    for cell in cells if mover.returns == "void" else ():
        square = re.sub(r"\w+", lambda word: given.get(word[0], word[0]), one_line(cell))
        yield from (f"{square} = {blank};" for blank in _blanks(words))


def _placing(words: Vocabulary, method: Method) -> Iterator[ProposedEdit]:
    """A method that is given a square and a mark, and never puts the one on the other."""
    body, unused = method.node["body"], [p for p in method.parameters if not p.reads]
    last = body.children[-1] if body.children else body
    at = last.start if last.kind == "Return" else body.end - 1
    for square, mark in permutations(unused[:3], 2):
        texts = [
            f"{v.name}[{square.name}] = {mark.name};" for v in words.visible(last, f"{mark.type}[]")
        ]
        texts += [
            f"{v.name}.setCharAt({square.name}, {mark.name});"
            for v in words.visible(last, "StringBuilder")
        ]
        yield from (inserting(last, at, f"{text} ", 0.5, MISSING) for text in texts)


def _fresh_starts(words: Vocabulary, method: Method) -> Iterator[ProposedEdit]:
    """A variable that one game changes, and that is not put back for the next."""
    for loop in (one for one in words.program.roles.playing_loops if method.node.holds(one)):
        stored = (n["target"] for n in loop.walk("Assign") if n.inside(*LOOPS) is loop)
        for variable in dict.fromkeys(map(words.symbols.variable, stored)):
            block = loop.parent or loop
            if variable and variable.initial and not block.holds(variable.node):
                text = f"{variable.name} = {one_line(variable.initial)}; "
                yield inserting(loop, loop.start, text, 0.9, MISSING)


def _blanks(words: Vocabulary) -> list[str]:
    named = [
        v.name
        for v in words.symbols.variables
        if re.match("(?i)empty|blank", v.name) and v.kind == "field"
    ]
    return [*named, *(c for c in words.characters if c[1] in ".-_ "), "0"][:2]


def _lost_updates(words: Vocabulary, block: Node) -> Iterator[ProposedEdit]:
    """A variable that is set before a loop, and that the loop reads and never changes."""
    loop = block.inside(*LOOPS)
    if loop is None or not block.children:
        return
    changed = {words.symbols.variable(written(node)) for node in loop.walk() if is_write(node)}
    last = block.children[-1]
    for variable in words.symbols.variables:
        is_before = variable.kind == "local" and variable.node.end < loop.start
        if is_before and variable not in changed and variable in words.visible(loop, variable.type):
            for value, cost in _new_values(words, variable, block):
                text = f"{variable.name} = {value};"
                yield inserting(last, last.end, f" {text}", cost, MISSING)
                for other in block.children[:-1][-3:]:
                    yield inserting(other, other.end, f" {text}", cost + 0.2, MISSING)


def _new_values(words: Vocabulary, variable: Variable, block: Node) -> Iterator[tuple[str, float]]:
    loop = block.inside(*LOOPS) or block
    inner = [v for v in words.symbols.variables if v.type == variable.type and loop.holds(v.node)]
    for other in inner[:3]:
        yield other.name, 2.2
        if variable.type in NUMERIC and other.initial and words.descents(other.initial):
            yield from (
                (f"Math.{pick}({variable.name}, {other.name})", 2) for pick in ("max", "min")
            )
    for read in variable.reads[:1]:
        yield from ((other, 1.8) for other in words.opposite_of(read))
        if variable.type == "boolean":
            yield f"!{variable.name}", 1.8
    for mover in words.program.roles.movers:
        if mover.returns == variable.type and variable.type not in NUMERIC and block.children:
            options = [words.visible(block.children[-1], p.type)[:2] for p in mover.parameters]
            for arguments in product(*options):
                names = ", ".join(argument.name for argument in arguments)
                yield f"{words.prefix_for(mover, block)}{mover.name}({names})", 2


def _base_case(words: Vocabulary, method: Method) -> Iterator[ProposedEdit]:
    """The two reasons to stop: the game is over, or the depth is used up."""
    body, depth = method.node["body"], words.program.settings.depth
    levels = [p.name for p in method.parameters if p in depth.variables]
    tests = [f"{name} == 0" for name in levels[:1]]
    tests += [f"{one} >= {other}" for one, other in product(levels, repeat=2) if one != other]
    tests += [f"{n} >= {o.name}" for n in levels[:1] for o in [depth.unused] if o]
    scores = ["0"]
    for helper in ordered(set(words.symbols.methods) - {*words.program.roles.search_methods}):
        for call in _calls_of(words, helper, method):
            enum = words.symbols.named(helper.returns)
            if helper.returns == "boolean":
                tests.append(call)
            elif helper.returns in NUMERIC:
                tests.append(f"{call} != 0")
                scores.insert(0, call)
            elif enum:
                tests += [f"{call} != {enum.name}.{constant}" for constant in enum.constants]
            elif helper.returns == "char":
                tests += [f"{call} != {blank}" for blank in _blanks(words)[:1]]
            elif "List" in helper.returns:
                tests.append(f"{call}.isEmpty()")
    stops = [one for one in body.children if one.kind == "If" and not any(one.walk(*LOOPS))]
    for test in tests:
        for stop in stops[:3]:
            yield inserting(stop, stop["condition"].end, f" || {test}", 1.7, INCOMPLETE)
        for score in scores[:2]:
            text = f" if ({test}) return {score};"
            if stops:
                yield inserting(stops[-1], stops[-1].end, text, 2.2, MISSING)
            yield inserting(body, body.start + 1, text, 2.3, MISSING)
    if not stops:
        for test, score in product(tests[1:], scores[:1]):
            text = f" if ({test} || {tests[0]}) return {score};"
            yield inserting(body, body.start + 1, text, 2, MISSING)


def _calls_of(words: Vocabulary, helper: Method, method: Method) -> Iterator[str]:
    """Ways to ask a helper about the board that a search was given."""
    if helper.node.kind != "Method" or reachable([helper]) & {*words.program.roles.movers}:
        return
    for board in method.parameters[:1]:
        takes = [parameter.type for parameter in helper.parameters]
        if takes == [board.type] and helper.owner is method.owner:
            yield f"{helper.name}({board.name})"
        elif not takes and helper.owner.name == board.type:
            yield f"{board.name}.{helper.name}()"
    if not helper.parameters and helper.owner is method.owner and not helper.is_main:
        yield f"{helper.name}()"


def _from_elsewhere(words: Vocabulary, method: Method) -> Iterator[ProposedEdit]:
    """A statement or a test that the other player's code has, or that guards a like use."""
    statements = [
        n for n in method.node.walk("Effect", "If") if n.parent and n.parent.kind == "Block"
    ]
    for statement in statements:
        text = words.mirrored(one_line(statement))
        is_short = statement.last_line - statement.line < 3 and not any(statement.walk(*LOOPS))
        is_new = text != one_line(statement) and text not in method.node.text
        if is_short and is_new and (statement.kind == "If" or not statement.inside(*LOOPS)):
            turned = re.sub(r"return (-?)(\d+)", _negated_return, text)
            yield inserting(statement, statement.end, f" {turned}", 2.3, MISSING)
    conditions = [statement["condition"] for statement in method.node.walk("If")]
    parts = [part for one in conditions if one.name == "&&" for part in one.children]
    for condition, part in product(conditions, parts):
        if one_line(part) in one_line(condition):
            continue
        texts = [one_line(part)]
        own, theirs = (words.symbols.mentioned(node) for node in (condition, part))
        for new, old in product(_by_name(own), _by_name(theirs - own)):
            if new.type == old.type == "int":
                texts.append(re.sub(rf"\b{re.escape(old.name)}\b", new.name, one_line(part)))
        for text in texts[:3]:
            splice = Splice(condition.start, condition.end, f"{grouped(condition)} && {text}")
            yield ProposedEdit(2.1, condition, (splice,), INCOMPLETE)


def _negated_return(found: re.Match[str]) -> str:
    is_negative, digits = found.groups()
    return f"return {digits}" if is_negative else f"return -{digits}"


def _by_name(variables: set[Variable]) -> list[Variable]:
    return sorted(variables, key=lambda variable: variable.name)

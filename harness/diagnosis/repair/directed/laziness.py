"""Edits that make each board only when the search comes to it, in place of a list of them all."""

import re
from collections.abc import Iterator

from harness.diagnosis.repair.directed.target import Target
from harness.diagnosis.repair.vocabulary import ProposedEdit, Vocabulary, one_line
from harness.source.edits import Splice
from harness.source.symbols import Method, reachable
from harness.source.syntax import Node

EAGER = "This loop goes through boards that were all made before it began."
_COLLECTING = re.compile(r"\s*\.\s*(toList\(\)|collect\([\w.]*toList\(\)\))$")


def lazy_edits(target: Target) -> Iterator[ProposedEdit]:
    """For each way of making the list, the edit of every loop that uses it."""
    words, roles = target.words, target.program.roles
    loops = [
        loop
        for loop in roles.nodes(roles.recursive, "For")
        if loop["control"].kind == "EnhancedForControl" and loop["body"].kind == "Block"
    ]
    merged = [splice for loop in loops for splice in _merged_loops(words, loop)]
    if merged and len({loop.file for loop in loops}) == 1:
        yield ProposedEdit(1, loops[0], tuple(merged), EAGER)
    helpers = (m for loop in loops for m in words.symbols.callees(loop["control"]["iterable"]))
    for helper in dict.fromkeys(helpers):
        yield from _uncollected(helper)


def _merged_loops(words: Vocabulary, loop: Node) -> list[Splice]:
    """The search's loop with the head of the one that fills its list."""
    source = loop["control"]["iterable"]
    helper = next(iter(words.symbols.callees(source)), None)
    scope = helper.node if helper else loop.inside("Method") or loop
    adds = [call for call in scope.walk("Call") if call.name == "add" and _moves(words, call)]
    filling = adds[0].inside("For") if len(adds) == 1 else None
    if filling is None or (helper and source.get("target")):
        return []
    arguments = map(one_line, source.all("arguments"))
    given = {p.name: a for p, a in zip(helper.parameters, arguments, strict=True)} if helper else {}

    def here(node: Node) -> str:
        return re.sub(r"(?<![.\w])\w+", lambda word: given.get(word[0], word[0]), one_line(node))

    tests = [one for one in adds[0].ancestors() if one.kind == "If" and filling.holds(one)]
    start = "".join(f" if (!({here(test['condition'])})) continue;" for test in tests)
    board = next(loop["control"].walk("Declarator")).name
    start += f" var {board} = {here(adds[0].all('arguments')[-1])};"
    head = Splice(loop.start, loop["body"].start + 1, f"for ({here(filling['control'])}) {{{start}")
    return [head] if helper else [Splice(filling.start, filling.end, ""), head]


def _moves(words: Vocabulary, node: Node) -> bool:
    called = [method for call in node.walk("Call") for method in words.symbols.callees(call)]
    return bool(reachable(called) & {*words.program.roles.movers})


def _uncollected(helper: Method) -> Iterator[ProposedEdit]:
    """A stream of boards is handed to the loop as it is, and not gathered into a list first."""
    kind = helper.node.get("return_type")
    for value in helper.returned():
        if kind and (end := _COLLECTING.search(value.text)):
            splices = (
                Splice(kind.start, kind.end, re.sub(r"^[\w.]+", "Iterable", kind.text)),
                Splice(value.start + end.start(), value.end, "::iterator"),
            )
            yield ProposedEdit(1, value, splices, "This makes every board before any is searched.")

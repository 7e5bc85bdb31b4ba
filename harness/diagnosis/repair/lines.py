"""Edits of the winning lines, where a program writes them out."""

import re
from collections.abc import Iterator, Sequence

from harness.diagnosis.repair.expressions import VALUE
from harness.diagnosis.repair.vocabulary import (
    ProposedEdit,
    Vocabulary,
    inserting,
    one_line,
    replacing,
)
from harness.source.origins import integer
from harness.source.syntax import Node
from reference.tictactoe import LINES


def line_edits(words: Vocabulary) -> Iterator[ProposedEdit]:
    """A line that is mistyped, or left out."""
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
                    yield from _corrections(node, squares, line)
            model = [node for node in triples if tuple(sorted(triples[node])) in LINES][-1]
            text = _renumbered(model, dict(zip(sorted(triples[model]), line, strict=True)))
            joint = {"operands": " || ", "initializers": ", "}.get(model.role, " ")
            yield inserting(model, model.end, joint + text, 0.8, "One way to win is missing here.")


def _corrections(
    node: Node, squares: tuple[int, ...], line: Sequence[int]
) -> Iterator[ProposedEdit]:
    (right,) = {*line} - {*squares}
    if wrong := {*squares} - {*line}:
        yield replacing(node, _renumbered(node, {wrong.pop(): right}), 0.5, VALUE)
    for literal in _numbers(node) if len({*squares}) < len(squares) else ():
        if squares.count(integer(literal) or 0) > 1:  # one square is there twice
            yield replacing(literal, str(right), 0.5, VALUE)


def _numbers(node: Node) -> list[Node]:
    places = ("index", "arguments", "initializers")
    literals = (one for one in node.walk("Literal") if one.role in places)
    return [one for one in literals if integer(one) in range(10)]


def _triple(node: Node) -> tuple[int, ...]:
    if (
        node.kind in ("Block", "Method", "Field")
        or node.last_line - node.line > 3
        or node.end - node.start > 300
    ):
        return ()
    numbers = tuple(integer(one) or 0 for one in _numbers(node))
    squares = numbers if len(numbers) == 3 else tuple(dict.fromkeys(numbers))
    return squares if len(squares) == 3 else ()


def _renumbered(node: Node, squares: dict[int, int]) -> str:
    def new(found: re.Match[str]) -> str:
        return str(squares.get(int(found[0]), found[0]))

    return re.sub(r"(?:(?<=[\[({,])|(?<=[{,] ))\d(?= ?[\])},])", new, one_line(node))

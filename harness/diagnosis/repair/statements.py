"""Edits of whole statements: one too many, or one in the wrong place."""

import re
from collections.abc import Iterator

from harness.diagnosis.repair.vocabulary import ProposedEdit, Vocabulary, one_line, replacing
from harness.source.edits import Splice
from harness.source.origins import integer
from harness.source.syntax import LOOPS, Node

SURPLUS = "This statement should not be here."
MISPLACED = "This statement is in the wrong place, or in the wrong block."
_SIMPLE = ("Effect", "Break", "Continue", "Return", "If", "LocalVariable")


def statement_edits(words: Vocabulary, node: Node) -> Iterator[ProposedEdit]:
    """Each way to change, delete or move this one statement."""
    if node.kind in ("Break", "Continue"):
        other = "continue;" if node.kind == "Break" else "break;"
        yield replacing(node, other, 1.3, "This statement leaves the loop in the wrong way.")
    if node.kind == "Empty" and node.role in ("then", "body"):
        yield replacing(node, "", 0.5, "A stray mark of punctuation ends this statement too soon.")
    if node.kind == "LocalVariable":
        yield from shadowing(words, node)
    if node.kind == "Effect":
        yield from _mirrored_statement(words, node)
    if node.kind == "Block" and node.parent and node.parent.kind == "If":
        yield from _mirror_image(words, node)
    if node.parent and node.parent.kind == "Block" and _is_movable(node):
        if node.kind != "LocalVariable":
            yield deleting(node, 2.4)
        yield from _moves(node, node.parent)


def deleting(statement: Node, cost: float) -> ProposedEdit:
    """Without a statement. One that is the whole body of an if or a loop leaves empty braces."""
    in_block = statement.parent is not None and statement.parent.kind in ("Block", "Case")
    return replacing(statement, "" if in_block else "{ }", cost, SURPLUS)


def _is_movable(node: Node) -> bool:
    return node.kind in _SIMPLE and not any(node.walk(*LOOPS)) and node.last_line - node.line < 6


def _moves(node: Node, block: Node) -> Iterator[ProposedEdit]:
    text, gone = one_line(node), Splice(node.start, node.end, "")

    def to(offset: int, new: str, cost: float) -> ProposedEdit:
        return ProposedEdit(cost, node, (gone, Splice(offset, offset, new)), MISPLACED)

    place = block.children.index(node)
    before, after = block.children[:place], block.children[place + 1 :]
    for steps, other in enumerate(after[:3]):
        yield to(other.end, f" {text}", 2.5 + 0.3 * steps)
    for steps, other in enumerate(before[::-1][1:3]):  # one step up is the other's step down
        yield to(other.start, f"{text} ", 2.8 + 0.3 * steps)
    outer = block.parent
    if outer and outer.kind in ("If", *LOOPS) and outer.parent and outer.parent.kind == "Block":
        yield to(outer.end, f" {text}", 2.3 if not after else 2.9)
        yield to(outer.start, f"{text} ", 2.9)
    for neighbours, is_earlier in ((before[-1:], True), (after[:1], False)):
        for body in (one.get("then") or one.get("body") for one in neighbours):
            if body and body.kind == "Block":
                yield (
                    to(body.end - 1, f"{text} ", 2.3)
                    if is_earlier
                    else to(body.start + 1, f" {text}", 2.8)
                )
            elif body and is_earlier:
                braces = Splice(body.start, body.start, "{ "), Splice(node.end, node.end, " }")
                yield ProposedEdit(1.5, node, braces, MISPLACED)


def shadowing(words: Vocabulary, node: Node) -> Iterator[ProposedEdit]:
    """A declaration that hides the field that it was meant to set."""
    method = words.symbols.method_at(node)
    declared = list(node.walk("Declarator"))
    if method and len(declared) == 1 and declared[0].name in method.owner.fields:
        name_at = node.file.text.find(declared[0].name, node["type"].end)
        what = "This declares a new variable, which hides the field of the same name."
        yield ProposedEdit(0.5, node, (Splice(node.start, name_at, ""),), what)


def _mirrored_statement(words: Vocabulary, node: Node) -> Iterator[ProposedEdit]:
    """An update of alpha that should be of beta, with `max` turned round too or left as it is."""
    text, what = one_line(node), "This statement is written for the other player."
    bounds = {bound.name for pair in words.program.window.parameters.values() for bound in pair}
    if any(name.name in bounds for name in node.walk("Name")):
        names = re.sub(r"\w+", lambda w: words.mirrored(w[0]) if w[0] in bounds else w[0], text)
        yield from (replacing(node, new, 0.9, what) for new in (words.mirrored(text), names))


def _mirror_image(words: Vocabulary, branch: Node) -> Iterator[ProposedEdit]:
    """One player's branch, pasted from the other's and never turned round."""
    splices = []
    for node in branch.walk("Binary", "Call", "Select", "Declarator", "Assign"):
        value = node.get("value")
        if value and (integer(value) or (value.name == "-" and integer(value.children[0]))):
            turned = value.text[1:] if value.name == "-" else f"-{value.text}"
            splices.append(Splice(value.start, value.end, turned))
        is_cutoff = any(cutoff.test is node for cutoff in words.program.window.cutoffs)
        is_sided = words.mirrored(node.name) != node.name and node.children
        if is_sided and not (value or is_cutoff or node.inside("ForControl")):
            at = node.file.text.find(node.name, node.children[0].end)
            splices.append(Splice(at, at + len(node.name), words.mirrored(node.name)))
    if 1 < len(splices) <= 4:
        yield ProposedEdit(
            2, branch, tuple(splices), "This player's part is written for the other player."
        )

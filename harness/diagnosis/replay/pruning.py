"""Judges pruning in the program's own move order and scores.

Correct alpha-beta lies between two limits. It makes no move that the handout's windows rule out,
and it skips none that the tightest sound windows would search.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from math import inf
from typing import Literal

from harness.diagnosis.records import Branch
from harness.diagnosis.replay.trees import SearchNode
from reference.tictactoe import empty_squares, is_over, play

MOST_BRANCHES = 20


@dataclass(frozen=True)
class PruningError:
    kind: Literal["needless", "missed"]
    node: SearchNode
    after: int  # how many of its children were rightly searched


def needless(root: SearchNode) -> list[PruningError]:
    """Where moves were searched after a cutoff that the handout makes."""
    return [error for error in _replay_root(root, inf, shared=False) if error.kind == "needless"]


def missed(
    root: SearchNode, limit: float, *, shared: bool, excused: bool = False
) -> list[PruningError]:
    """Where moves were skipped though the window, starting at ±limit, was still open.

    These are the skips that no technique excuses or, with `excused`, those that one does.
    """
    errors = (error for error in _replay_root(root, limit, shared) if error.kind == "missed")
    return [error for error in errors if bool(error.node.excuse) == excused]


def _replay_root(root: SearchNode, limit: float, shared: bool) -> Iterator[PruningError]:
    low, high = -limit, limit
    for child in root.children:
        yield from _replay(child, low, high)
        if shared:
            low, high = narrowed((low, high), root.side, child.score)


def _replay(node: SearchNode, low: float, high: float) -> Iterator[PruningError]:
    for done, child in enumerate(node.children):
        if done and low >= high:
            yield PruningError("needless", node, done)
            return
        yield from _replay(child, low, high)
        low, high = narrowed((low, high), node.side, child.score)
    if node.skips_moves and low < high:
        yield PruningError("missed", node, len(node.children))


def narrowed(window: tuple[float, float], side: int, score: float) -> tuple[float, float]:
    low, high = window
    return (max(low, score), high) if side > 0 else (low, min(high, score))


def draw(root: SearchNode, errors: list[PruningError]) -> Branch:
    """The tree with its errors marked. A large one shows only the way to the first."""
    is_large = sum(v.board.count(".") for v in root.walk() if v.children) > MOST_BRANCHES
    at = {error.node: error for error in (errors[:1] if is_large else errors)}

    def branch(node: SearchNode, square: int | None) -> Branch:
        value = (node.score > 0) - (node.score < 0) if node.ply else None
        if not node.children or (is_large and not any(v in at for v in node.walk())):
            return Branch(node.board, square, score=value)
        error = at.get(node)
        kept = node.children[: error.after] if error else node.children
        children = [branch(child, node.square_to(child.board)) for child in kept]
        made = {child.board for child in node.children} | {board for board, _ in node.made}
        for other in () if is_over(node.board) else empty_squares(node.board):
            board = play(node.board, other)
            if all(child.board != board for child in kept):
                is_error = error and (error.kind == "missed" or board in made)
                children.append(
                    Branch(board, other, error.kind if error and is_error else "skipped")
                )
        return Branch(node.board, square, score=value, children=tuple(children))

    return branch(root, None)

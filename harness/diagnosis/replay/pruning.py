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
    """A board at which the search went on after a cutoff, or stopped without one."""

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
    """Alpha and beta, once this side has found a move with this score."""
    low, high = window
    return (max(low, score), high) if side > 0 else (low, min(high, score))


def draw(root: SearchNode, errors: list[PruningError]) -> Branch:
    """The tree with its errors marked. A large one shows only the way to the first.

    Each other branch of a large tree then stands for the marked moves below it.
    """
    is_large = sum(v.board.count(".") for v in root.walk() if v.children) > MOST_BRANCHES
    at = {error.node: error for error in errors}
    has_finer_scores = len({abs(v.score) for v in root.walk() if v.ply} - {0}) > 1

    def shown(score: float) -> float:
        return score if has_finer_scores else (score > 0) - (score < 0)

    def branch(node: SearchNode, square: int | None, window: tuple[float, float]) -> Branch:
        kept = node.children[: at[node].after] if node in at else node.children
        children = []
        for child in kept:
            children.append(branch(child, node.square_to(child.board), window))
            if node.ply:  # the handout starts afresh for each first move
                window = narrowed(window, node.side, child.score)
        for other in empty_squares(node.board) if node.children and not is_over(node.board) else ():
            if all(child.board != play(node.board, other) for child in kept):
                children.append(_unwanted(node, other, at.get(node)))
        low, high = (None if abs(bound) == inf else shown(bound) for bound in window)
        score, bounds = (shown(node.score), (low, high)) if node.ply else (None, None)
        if is_large and errors[0].node not in node.walk():
            below = sum(map(marked_moves, children))
            return Branch(node.board, square, score=score, bounds=bounds, marked=below)
        return Branch(node.board, square, score=score, children=tuple(children), bounds=bounds)

    return branch(root, None, (-inf, inf))


def _unwanted(node: SearchNode, square: int, error: PruningError | None) -> Branch:
    """A move that was not searched, or that should not have been."""
    board = play(node.board, square)
    if error and error.kind == "missed":
        return Branch(board, square, "missed", marked=1)
    searches = [child for child in node.children if child.board == board]
    times = max(len(searches), sum(made == board for made, _ in node.made))
    if error and times:
        return Branch(board, square, "needless", marked=times + sum(map(moves_below, searches)))
    return Branch(board, square, "skipped")


def moves_below(node: SearchNode) -> int:
    """How many moves the program made from this board on."""
    return sum(max(len(one.made), len(one.children)) for one in node.walk())


def marked_moves(branch: Branch) -> int:
    """How many needless or missed moves a branch holds."""
    return branch.marked + sum(map(marked_moves, branch.children))

"""Judges pruning in the program's own move order and scores.

Correct alpha-beta lies between two limits. It makes no move that the handout's windows rule out,
and it skips none that the tightest sound windows would search.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from math import inf
from typing import Literal

from harness.diagnosis.measuring.visits import Visit
from harness.diagnosis.records import Branch
from reference.tictactoe import empty_squares, is_over, play

MOST_BRANCHES = 20


@dataclass(frozen=True)
class Slip:
    kind: Literal["needless", "missed"]
    visit: Visit
    after: int  # how many of its children were rightly searched


def needless(root: Visit) -> list[Slip]:
    """Where moves were searched after a cutoff that the handout makes."""
    return [slip for slip in _replay_root(root, inf, shared=False) if slip.kind == "needless"]


def missed(root: Visit, limit: float, *, shared: bool) -> list[Slip]:
    """Where moves were skipped though the window, starting at ±limit, was still open."""
    return [slip for slip in _replay_root(root, limit, shared) if slip.kind == "missed"]


def _replay_root(root: Visit, limit: float, shared: bool) -> Iterator[Slip]:
    low, high = -limit, limit
    for child in root.children:
        yield from _replay(child, low, high)
        if shared:
            low, high = narrowed((low, high), root.side, child.score)


def _replay(visit: Visit, low: float, high: float) -> Iterator[Slip]:
    for done, child in enumerate(visit.children):
        if done and low >= high:
            yield Slip("needless", visit, done)
            return
        yield from _replay(child, low, high)
        low, high = narrowed((low, high), visit.side, child.score)
    if visit.is_cut and low < high:
        yield Slip("missed", visit, len(visit.children))


def narrowed(window: tuple[float, float], side: int, score: float) -> tuple[float, float]:
    low, high = window
    return (max(low, score), high) if side > 0 else (low, min(high, score))


def draw(root: Visit, slips: list[Slip]) -> Branch:
    """The tree with its slips marked. A large one shows only the way to the first."""
    is_large = sum(v.board.count(".") for v in root.walk() if v.children) > MOST_BRANCHES
    at = {slip.visit: slip for slip in (slips[:1] if is_large else slips)}

    def branch(visit: Visit, square: int | None) -> Branch:
        value = (visit.score > 0) - (visit.score < 0) if visit.ply else None
        if not visit.children or (is_large and not any(v in at for v in visit.walk())):
            return Branch(visit.board, square, score=value)
        slip = at.get(visit)
        kept = visit.children[: slip.after] if slip else visit.children
        children = [branch(child, visit.square_to(child.board)) for child in kept]
        made = {child.board for child in visit.children} | {board for board, _ in visit.made}
        for other in () if is_over(visit.board) else empty_squares(visit.board):
            board = play(visit.board, other)
            if all(child.board != board for child in kept):
                is_slip = slip and (slip.kind == "missed" or board in made)
                children.append(Branch(board, other, slip.kind if slip and is_slip else "skipped"))
        return Branch(visit.board, square, score=value, children=tuple(children))

    return branch(root, None)

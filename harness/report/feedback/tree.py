"""Where the boards of a small search tree go. figures.html draws them."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count

from harness.diagnosis.records import Branch
from reference.tictactoe import is_over, to_move

_WIDTH = 510  # all lengths are in points
_MARGIN = 38  # holds whose move each level is
_LARGEST_BOARD = 30
_WIDEST_SLOT = 46
_SCORE_ROOM = 10  # under each board
_LEVEL_GAP = 23


@dataclass(frozen=True)
class Node:
    branch: Branch
    x: float  # of the board's middle
    y: float  # of its top
    parent: tuple[float, float] | None  # where the line from its parent starts


@dataclass(frozen=True)
class Tree:
    width: float
    height: float
    board: float  # the side of each board
    nodes: tuple[Node, ...]
    levels: tuple[tuple[float, str], ...]  # the height and the caption of each
    abridged: bool

    @property
    def fates(self) -> set[str]:
        return {node.branch.fate for node in self.nodes}


def lay_out(root: Branch) -> Tree:
    """Leaves are evenly spaced, and each parent is centred over its children."""
    leaves = sum(not branch.children for _, branch in walk(root))
    slot = min(_WIDEST_SLOT, (_WIDTH - _MARGIN) / leaves)
    board = min(_LARGEST_BOARD, slot * 0.8)
    pitch = board + _LEVEL_GAP
    slots = count()
    nodes: list[Node] = []

    def top(level: int) -> float:
        return 3 + level * pitch

    def place(branch: Branch, level: int) -> float:
        xs = [place(child, level + 1) for child in branch.children]
        x = (xs[0] + xs[-1]) / 2 if xs else _MARGIN + slot * (next(slots) + 0.5)
        foot = top(level) + board + (0 if branch.score is None else _SCORE_ROOM)
        for child, child_x in zip(branch.children, xs, strict=True):
            nodes.append(Node(child, child_x, top(level + 1), (x, foot)))
        return x

    nodes.append(Node(root, place(root, 0), top(0), None))
    deepest = max(level for level, _ in walk(root))
    movers = "xo" if to_move(root.board) == "x" else "ox"
    captions = ["start", *(f"{movers[level % 2]} plays" for level in range(deepest))]
    levels = tuple((top(level) + board / 2, caption) for level, caption in enumerate(captions))
    width, height = _MARGIN + slot * leaves, top(deepest) + board + _SCORE_ROOM + 1
    return Tree(width, height, board, tuple(nodes), levels, is_abridged(root))


def is_abridged(root: Branch) -> bool:
    """Whether some board was searched further than the tree shows."""
    leaves = (branch for _, branch in walk(root) if not branch.children)
    return any(leaf.fate == "searched" and not is_over(leaf.board) for leaf in leaves)


def walk(branch: Branch, level: int = 0) -> Iterator[tuple[int, Branch]]:
    """Every branch with its level, in the order that a search meets them."""
    yield level, branch
    for child in branch.children:
        yield from walk(child, level + 1)

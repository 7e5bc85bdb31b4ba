"""Where the boards of a small search tree go. figures.html draws them."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count

from harness.diagnosis.records import Branch, bound_texts, score_text
from reference.tictactoe import is_over, to_move

_WIDTH = 510  # all lengths are in points
_MARGIN = 38  # holds whose move each level is
_LARGEST_BOARD = 30
_WIDEST_SLOT = 46
_LARGEST_TYPE = 7
_LABEL_HEIGHT = 8.5  # of each line under a board
_LINK_HEIGHT = 13


@dataclass(frozen=True)
class BoardLabel:
    """A line of text under a board."""

    text: str
    style: str  # score, bounds, cutoff or marked
    y: float
    size: float


@dataclass(frozen=True)
class PlacedBoard:
    branch: Branch
    x: float  # of the board's middle
    y: float  # of its top
    parent: tuple[float, float] | None  # where the line from its parent starts
    labels: tuple[BoardLabel, ...]


@dataclass(frozen=True)
class TreeLayout:
    """A search tree with a place for each board, in points."""

    width: float
    height: float
    board: float  # the side of each board
    nodes: tuple[PlacedBoard, ...]
    levels: tuple[tuple[float, str], ...]  # the height and the caption of each
    notes: tuple[str, ...]

    @property
    def fates(self) -> set[str]:
        """The kinds of branch in it, such as "skipped", for its legend."""
        return {node.branch.fate for node in self.nodes}


def lay_out(root: Branch) -> TreeLayout:
    """Place a tree's boards: leaves evenly spaced, and each parent centred over its children."""
    leaves = sum(not branch.children for _, branch in walk(root))
    slot = min(_WIDEST_SLOT, (_WIDTH - _MARGIN) / leaves)
    board = min(_LARGEST_BOARD, slot * 0.8)
    deepest = max(level for level, _ in walk(root))
    lines = [0] * (deepest + 1)  # the most labels under any board of each level
    for level, branch in walk(root):
        lines[level] = max(lines[level], len(_labels(branch)))
    slots = count()
    nodes: list[PlacedBoard] = []

    def top(level: int) -> float:
        return 3 + level * (board + _LINK_HEIGHT) + sum(lines[:level]) * _LABEL_HEIGHT

    def labels(branch: Branch, level: int) -> tuple[BoardLabel, ...]:
        return tuple(
            BoardLabel(text, style, top(level) + board + n * _LABEL_HEIGHT, _size(text, slot))
            for n, (text, style) in enumerate(_labels(branch), 1)
        )

    def place(branch: Branch, level: int) -> float:
        xs = [place(child, level + 1) for child in branch.children]
        x = (xs[0] + xs[-1]) / 2 if xs else _MARGIN + slot * (next(slots) + 0.5)
        foot = max((label.y + 2 for label in labels(branch, level)), default=top(level) + board)
        for child, child_x in zip(branch.children, xs, strict=True):
            nodes.append(
                PlacedBoard(child, child_x, top(level + 1), (x, foot), labels(child, level + 1))
            )
        return x

    nodes.append(PlacedBoard(root, place(root, 0), top(0), None, labels(root, 0)))
    movers = "xo" if to_move(root.board) == "x" else "ox"
    captions = ["start", *(f"{movers[level % 2]} plays" for level in range(deepest))]
    levels = tuple((top(level) + board / 2, caption) for level, caption in enumerate(captions))
    width, height = _MARGIN + slot * leaves, top(deepest + 1) - _LINK_HEIGHT + 3
    return TreeLayout(width, height, board, tuple(nodes), levels, tree_notes(root))


def _labels(branch: Branch) -> list[tuple[str, str]]:
    """The text and the style of each line under a board."""
    labels = []
    if branch.score is not None:
        labels.append((score_text(branch.score), "score"))
    if branch.bounds:
        alpha, beta = bound_texts(branch.bounds)
        between, style = (" ≥ ", "cutoff") if branch.is_cutoff else (", ", "bounds")
        labels.append((f"α {alpha}{between}β {beta}", style))
    if branch.marked:
        word = {"needless": "extra", "missed": "missed"}.get(branch.fate, "below")
        labels.append((f"{branch.marked} {word}", "marked"))
    return [(text.replace("infinity", "∞").replace("-", "−"), style) for text, style in labels]


def _size(text: str, slot: float) -> float:
    return round(min(_LARGEST_TYPE, 1.7 * slot / len(text)), 1)


def tree_notes(root: Branch) -> tuple[str, ...]:
    """What a reader of this tree could not otherwise account for."""
    branches = [branch for _, branch in walk(root)]
    skipping = (b for b in branches if b.bounds and any(c.fate == "skipped" for c in b.children))
    notes = ["Not every branch is shown to its end."] if _is_abridged(root) else []
    if any(branch.marked for branch in branches if branch.fate == "searched"):
        notes.append('"Below" counts the marked moves in such a branch.')
    if not all(branch.is_cutoff for branch in skipping):
        notes.append("Moves skipped with alpha below beta are skipped by a shortcut of your own.")
    return tuple(notes)


def _is_abridged(root: Branch) -> bool:
    """Whether some board was searched further than the tree shows."""
    leaves = (branch for _, branch in walk(root) if not branch.children)
    return any(leaf.fate == "searched" and not is_over(leaf.board) for leaf in leaves)


def walk(branch: Branch, level: int = 0) -> Iterator[tuple[int, Branch]]:
    """Every branch with its level, in the order that a search meets them."""
    yield level, branch
    for child in branch.children:
        yield from walk(child, level + 1)

"""What each side of a traced alpha-beta does with the window that it is given."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from harness.diagnosis.replay.pruning import narrowed
from harness.diagnosis.replay.trees import SearchNode


@dataclass
class BoundUse:
    """Each list holds the nodes at which the side did that."""

    should_move: list[SearchNode] = field(default_factory=list)  # its own bound
    moves_own: list[SearchNode] = field(default_factory=list)
    moves_other: list[SearchNode] = field(default_factory=list)
    loosens: list[SearchNode] = field(default_factory=list)
    on_at_equal: list[SearchNode] = field(default_factory=list)  # went on with alpha == beta
    on_at_crossed: list[SearchNode] = field(default_factory=list)
    stops: list[SearchNode] = field(default_factory=list)
    stops_early: list[SearchNode] = field(default_factory=list)  # with the window open, and no win


def observe(nodes: Iterable[SearchNode], win: float) -> dict[int, BoundUse]:
    """What x (+1) and o (-1) do with their bounds."""
    sides = {1: BoundUse(), -1: BoundUse()}
    for node in nodes:
        if not (node.window and node.children):
            continue
        use, window = sides[node.side], node.window
        own, other = (0, 1) if node.side > 0 else (1, 0)
        before = None
        for child in node.children:
            if before and child.window:
                change = node.side * (child.window[own] - before[own])
                for shown, record in (
                    (window != node.window, use.should_move),
                    (change > 0, use.moves_own),
                    (change < 0, use.loosens),
                    (child.window[other] != before[other], use.moves_other),
                    (window[0] == window[1], use.on_at_equal),
                    (window[0] > window[1], use.on_at_crossed),
                ):
                    if shown:
                        record.append(node)
            before, window = child.window, narrowed(window, node.side, child.score)
        if node.is_cut and window[0] >= window[1]:
            use.stops.append(node)
        elif node.is_cut and node.side * node.children[-1].score < win:
            use.stops_early.append(node)
    return sides

"""How far a search really looks, at each setting of its depth."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise

from harness.diagnosis.recording import Trace
from harness.diagnosis.replay.agent import Agent
from harness.jvm.probe import Answers

UNLIMITED = 9  # as an offset: the search sees to the end of the game


@dataclass(frozen=True)
class Horizon:
    """Turns a depth setting into the number of moves that the search looks ahead."""

    offset: int  # how much further than the handout's it looks
    cap: int | None = None  # the depth above which a higher setting changes nothing

    def depth(self, setting: int) -> int:
        return setting if self.cap is None else min(setting, self.cap)

    def plies(self, setting: int) -> int:
        """How many moves ahead it looks, counting its own first."""
        return self.depth(setting) + 1 + self.offset


def find_horizon(
    agent: Agent, traces: Sequence[Trace], boards: Sequence[str], answers: Mapping[int, Answers]
) -> Horizon:
    """`traces` are of open boards at one shallow depth; `answers` are for `boards`, by depth."""
    trees = [tree for trace in traces if (tree := agent.tree(trace))]
    leaves = [node for tree in trees for node in tree.walk() if not node.children]
    if not leaves:
        return Horizon(UNLIMITED)
    depth, most_empty = traces[0].depth, max(trace.board.count(".") for trace in traces)
    reach = max(leaf.ply + bool(leaf.made) for leaf in leaves)
    if reach > min(depth + 2, most_empty - 1):
        return Horizon(UNLIMITED)
    offset = reach - depth - 1
    for (shallow, before), (_, after) in pairwise(answers.items()):
        if before.moves != after.moves:
            continue
        searched = (board for board, moves in zip(boards, before.moves, strict=True) if moves)
        unseen = max((board.count(".") for board in searched), default=0) - (shallow + 1 + offset)
        if unseen > 0:
            return Horizon(offset, cap=shallow)
    return Horizon(offset)

"""Traced choices of one agent as scored trees, and the lines of source that they ran."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import chain, repeat

from harness.diagnosis.findings import FileLine, Place, fault
from harness.diagnosis.recording import Trace
from harness.diagnosis.records import Evidence, Fault
from harness.diagnosis.replay.agent import Agent, source_lines
from harness.diagnosis.replay.horizon import Horizon
from harness.diagnosis.replay.shortcuts import drop_look_for_wins
from harness.diagnosis.replay.table import MoveTable
from harness.diagnosis.replay.trees import SearchNode, adopt_unvisited, read_scores
from harness.jvm.probe import TracedCall
from harness.source.roles import in_loop
from harness.source.symbols import Method
from harness.source.syntax import Node
from reference.tictactoe import EMPTY_BOARD, canonical, is_over, score, to_move
from reference.variants import Algorithm


class Traces:
    """`roots` has a tree for each traced choice, the smallest first."""

    def __init__(
        self,
        agent: Agent,
        algorithm: Algorithm,
        table: MoveTable,
        horizon: Horizon,
        recorded: Sequence[Trace],
    ) -> None:
        self.agent, self.algorithm, self.table, self.horizon = agent, algorithm, table, horizon
        self.program = agent.program
        self.depth: dict[SearchNode, int] = {}
        self.chosen: dict[SearchNode, int] = {}
        self.random = any(trace.random for trace in recorded)
        for trace in recorded:
            # Negamax turns a bitboard round at each level, which an empty one does not show.
            if trace.board == EMPTY_BOARD and agent.record.call.is_bitboard:
                continue
            if trace.answer and (root := agent.tree(trace)):
                self.depth[root], self.chosen[root] = trace.depth, table.decode(trace.answer)
        self._nodes = {root: list(root.walk()) for root in self.depth}
        self.roots = sorted(self.depth, key=lambda r: (r.board.count("."), len(self._nodes[r])))
        self.deepens = any(root.earlier_passes for root in self.roots)
        self._plies = {root: self._find_plies(root) for root in self.roots}

        inner = [node for root, node in self.pairs() if 0 < node.ply < self.plies(root)]
        at_root, further_down = drop_look_for_wins(self.roots), drop_look_for_wins(inner)
        self.takes_wins = at_root or further_down
        self.scores_known = read_scores(self.roots, self.program)
        wins = [abs(n.score) for n in self.nodes() if not n.children and score(n.board) and n.score]
        self.win = min(wins, default=1)
        if not any(map(_made_ahead, self.nodes())):
            for root in self.roots:
                adopt_unvisited(root, self.plies(root), self.win)
                self._nodes[root] = list(root.walk())
        if not self.scores_known:
            read_scores(self.roots, self.program)

    def _find_plies(self, root: SearchNode) -> int:
        plies = self.horizon.plies(self.depth[root])
        if self.deepens and root.children:  # it may stop deepening once it has seen enough
            return min(plies, max(node.ply for node in root.walk()))
        return plies

    def plies(self, root: SearchNode) -> int:
        """How many moves ahead the program looks from a root."""
        return self._plies[root]

    def nodes(self) -> Iterator[SearchNode]:
        return chain.from_iterable(self._nodes[root] for root in self.roots)

    def pairs(self) -> Iterator[tuple[SearchNode, SearchNode]]:
        """Every node with its root, the simplest roots first."""
        return chain.from_iterable(zip(repeat(root), self._nodes[root]) for root in self.roots)

    def is_unsearched(self, root: SearchNode, node: SearchNode) -> bool:
        """Whether a board below the root got its score at once, though the handout searches it."""
        is_open = 0 < node.ply < self.plies(root) and not is_over(node.board)
        return is_open and not node.children and not node.excuse

    @cached_property
    def recalled(self) -> dict[SearchNode, bool]:
        """The unsearched boards that had been met before, each with whether only as an image."""
        found = {}
        for root in self.roots:
            met = {node.board for child in root.earlier_passes for node in child.walk()}
            images = set(map(canonical, met))
            for node in self._nodes[root]:
                if self.is_unsearched(root, node) and canonical(node.board) in images:
                    found[node] = node.board not in met
                met.add(node.board)
                images.add(canonical(node.board))
        return found

    @cached_property
    def remembers(self) -> bool:
        """Whether boards are answered without a search when, and only when, they are met again."""
        unsearched = sum(self.is_unsearched(root, node) for root, node in self.pairs())
        return bool(self.recalled) and len(self.recalled) >= 0.9 * unsearched

    # Evidence

    def fault(
        self, code: str, detail: str, places: Iterable[Place], evidence: Evidence | None
    ) -> Fault:
        return fault(code, self.algorithm, detail, places, evidence)

    def evidence(self, root: SearchNode, yours: str, reference: str) -> Evidence:
        board = root.board
        return Evidence(board, to_move(board), self.algorithm, self.depth[root], yours, reference)

    # Places in the source

    def lines(self, calls: Iterable[TracedCall]) -> list[FileLine]:
        return source_lines(self.agent.files, (frame for call in calls for frame in call.frames))

    def descents(self, node: SearchNode) -> list[FileLine]:
        """The lines on which the search went from this board to the next."""
        return self.lines(child.calls[0] for child in node.children if child.calls)

    def loops(self, node: SearchNode) -> list[Node]:
        """The loops that went through this board's moves."""
        lines = {*self.descents(node), *self.lines(node.calls[1:])}
        calls = (call.node for method in self.program.roles.search_methods for call in method.calls)
        there = (call for call in calls if FileLine(call.file.path, call.line) in lines)
        return list(dict.fromkeys(loop for call in there if (loop := in_loop(call))))

    def methods(self, nodes: Sequence[SearchNode]) -> list[Method]:
        ids = dict.fromkeys(call.method for node in nodes for call in reversed(node.calls))
        return [self.program.symbols.methods[method] for method in ids]


def _made_ahead(node: SearchNode) -> bool:
    """Whether a board was entered only after a later one had been made."""
    made = [board for board, _ in node.made]
    return node.ply > 0 and any(
        child.board in made and made.index(child.board) + 1 < child.made_before
        for child in node.children
    )

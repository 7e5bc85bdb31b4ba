"""Traced choices of one player, and the means to turn one into evidence and lines."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache, cached_property
from random import Random

from harness.diagnosis.findings import Line, Place, fault
from harness.diagnosis.measuring.player import Player
from harness.diagnosis.measuring.table import Table
from harness.diagnosis.measuring.visits import Visit, adopt_unvisited, read_scores
from harness.diagnosis.records import Evidence, Fault
from harness.jvm.probe import Mode, TracedCall
from harness.source.roles import in_loop
from harness.source.symbols import Method
from harness.source.syntax import Node
from reference.tictactoe import is_over, positions, score, to_move
from reference.variants import Algorithm

Case = tuple[str, int]  # a board and a depth


@cache
def sample(*sizes: int) -> tuple[Case, ...]:
    """So many positions with two empty squares, so many with three, and so on."""
    random = Random(0)
    by_size = ([b for b in positions() if b.count(".") == empty] for empty in range(2, 10))
    chosen = (random.sample(boards, size) for boards, size in zip(by_size, sizes, strict=False))
    return tuple((board, 9) for boards in chosen for board in boards)


class Study:
    def __init__(
        self,
        player: Player,
        algorithm: Algorithm,
        table: Table,
        offset: int,
        cases: Iterable[Case],
        mode: Mode,
    ) -> None:
        self.player, self.algorithm, self.table, self.offset = player, algorithm, table, offset
        self.program = player.subject.program
        self.roots: list[Visit] = []
        self.depth: dict[Visit, int] = {}
        self.chosen: dict[Visit, int] = {}
        self.random = False
        playable = sorted({case for case in cases if player.can_play(case[0])})
        for depth in sorted({depth for _, depth in playable}):
            self._trace([board for board, at in playable if at == depth], depth, mode)
        self.roots.sort(key=lambda root: (root.board.count("."), sum(1 for _ in root.walk())))
        self.scores_known = read_scores(self.roots, self.program)
        wins = [
            abs(v.score) for v in self.visits() if not v.children and score(v.board) and v.score
        ]
        self.win = min(wins, default=1)
        self.is_eager = any(map(_made_ahead, self.visits()))
        for root in self.roots if not self.is_eager else ():
            adopt_unvisited(root, self.plies(root), self.win)
        if not self.scores_known:
            read_scores(self.roots, self.program)

    def _trace(self, boards: list[str], depth: int, mode: Mode) -> None:
        survey = self.player.ask(boards, depth, mode)
        squares = dict(zip(boards, self.table.squares_of(survey), strict=False))
        self.random |= survey.random
        for root in self.player.grow(boards[: survey.done], survey):
            self.roots.append(root)
            self.depth[root], self.chosen[root] = depth, squares[root.board]

    def plies(self, root: Visit) -> int:
        """How many moves ahead the program looks from a root."""
        return self.depth[root] + 1 + self.offset

    def visits(self) -> Iterator[Visit]:
        return (visit for root in self.roots for visit in root.walk())

    def pairs(self) -> Iterator[tuple[Visit, Visit]]:
        """Every visit with its root, the simplest roots first."""
        return ((root, visit) for root in self.roots for visit in root.walk())

    @cached_property
    def remembers(self) -> bool:
        """Whether some board was scored at once, because the search had met it before."""
        for root in self.roots:
            searched = {visit.board for visit in root.walk() if visit.children}
            for visit in root.walk():
                is_open = 0 < visit.ply < self.plies(root) and not is_over(visit.board)
                if (
                    is_open
                    and not visit.children
                    and (self.program.stores or visit.board in searched)
                ):
                    return True
        return False

    # Evidence

    def fault(
        self, code: str, detail: str, places: Iterable[Place], evidence: Evidence | None
    ) -> Fault:
        return fault(code, self.algorithm, detail, places, evidence)

    def evidence(self, root: Visit, yours: str, reference: str) -> Evidence:
        board = root.board
        return Evidence(board, to_move(board), self.algorithm, self.depth[root], yours, reference)

    # Places in the source

    def lines(self, calls: Iterable[TracedCall]) -> list[Line]:
        return self.player.subject.lines(frame for call in calls for frame in call.frames)

    def descents(self, visit: Visit) -> list[Line]:
        """The lines on which the search went from this board to the next."""
        return self.lines(child.calls[0] for child in visit.children if child.calls)

    def loops(self, visit: Visit) -> list[Node]:
        """The loops that went through this board's moves."""
        lines = {*self.descents(visit), *self.lines(visit.calls[1:])}
        calls = (call.node for method in self.program.roles.path for call in method.calls)
        there = (node for node in calls if Line(node.file.path, node.line) in lines)
        return list(dict.fromkeys(loop for node in there if (loop := in_loop(node))))

    def methods(self, visits: Sequence[Visit]) -> list[Method]:
        ids = dict.fromkeys(call.method for visit in visits for call in reversed(visit.calls))
        return [self.program.symbols.methods[method] for method in ids]


def _made_ahead(visit: Visit) -> bool:
    """Whether a board was entered only after a later one had been made."""
    made = [board for board, _ in visit.made]
    return visit.ply > 0 and any(
        child.board in made and made.index(child.board) + 1 < child.made_before
        for child in visit.children
    )

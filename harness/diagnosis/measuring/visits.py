"""A traced choice as a game tree: the boards that the program visited, with its own scores."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import dropwhile, product
from typing import NamedTuple

from harness.jvm.probe import TracedCall
from harness.source.program import Program
from reference.tictactoe import is_over, score, to_move

Window = tuple[float, float]


@dataclass(eq=False, slots=True)
class Visit:
    board: str
    ply: int
    calls: list[TracedCall] = field(default_factory=list)  # on this board, the outermost first
    made: list[tuple[str, TracedCall]] = field(default_factory=list)  # by a mover, in order
    children: list["Visit"] = field(default_factory=list)
    made_before: int = 0  # how many moves its parent had made when it was entered
    score: float = 0  # as the program gave it, turned so that x wants it high
    window: Window | None = None  # as it was received, turned likewise

    @property
    def side(self) -> int:
        """+1 if x is to move, -1 if o is."""
        return 1 if to_move(self.board) == "x" else -1

    @property
    def is_cut(self) -> bool:
        """Whether the search began on its moves and left some untried."""
        return 0 < len({child.board for child in self.children}) < self.board.count(".")

    def square_to(self, board: str) -> int | None:
        return next((i for i in range(9) if board[i] != self.board[i]), None)

    def walk(self) -> Iterator["Visit"]:
        stack = [self]
        while stack:
            visit = stack.pop()
            yield visit
            stack += visit.children[::-1]

    def scorer(self) -> TracedCall | None:
        """The innermost call that does all of this board's work."""
        call = self.calls[0] if self.calls else None
        while call and len(call.inner) == 1 and any(call.inner[0] is one for one in self.calls):
            call = call.inner[0]
        return call


class _Reading(NamedTuple):
    """How to take a score out of a search's result."""

    place: int  # among the result's numbers
    draw: float  # what a draw scores
    as_x: int  # its sign when x is to move
    as_o: int

    def sign(self, visit: Visit) -> int:
        return self.as_x if visit.side > 0 else self.as_o

    def turn(self, visit: Visit, number: float) -> float:
        """The number as x sees it, with a draw at 0."""
        return self.sign(visit) * (number - self.draw)


def build_tree(
    trace: TracedCall, board: str, marks: dict[int, int], program: Program, movers: set[int]
) -> Visit:
    """`marks` turns the probe's letters into x and o; `movers` are those that really mark."""
    path = {method.id for method in program.roles.path}

    def absorb(visit: Visit, call: TracedCall) -> Visit:
        if call.method in path:
            visit.calls.append(call)
        for inner in call.inner:
            if inner.method in movers:
                visit.made.append(((inner.after or "").translate(marks) or visit.board, inner))
                continue
            there = (inner.board or "").translate(marks) or visit.board
            pending = len(visit.made) > (visit.children[-1].made_before if visit.children else 0)
            if inner.method not in path or (there == visit.board and not pending):
                absorb(visit, inner)
            else:
                child = Visit(there, visit.ply + 1, made_before=len(visit.made))
                visit.children.append(absorb(child, inner))
        return visit

    return absorb(Visit(board, 0), trace)


def read_scores(roots: Sequence[Visit], program: Program) -> bool:
    """Fill in every score and window. False if the program's own scores could not be made out.

    A score may be x's, the root player's or the mover's, alone or beside a move. The reading
    taken is the one under which most ended games score as they should and most parents pass on a
    child's score.
    """
    readable = True
    for side in (1, -1):
        visits = [visit for root in roots if root.side == side for visit in root.walk()]
        results = {v: call.result if (call := v.scorer()) else [] for v in visits if v.ply}
        reading = _best_reading(results)
        readable &= reading is not None or not results
        for visit in reversed(visits):
            if reading and len(results.get(visit, ())) > reading.place:
                visit.score = reading.turn(visit, results[visit][reading.place])
                visit.window = _window(visit, reading, program)
            elif visit.children:
                visit.score = visit.side * max(visit.side * c.score for c in visit.children)
            else:
                visit.score = score(visit.board)
    return readable


def _best_reading(results: dict[Visit, list[float]]) -> _Reading | None:
    sample = list(results)[:600]
    ended = [visit for visit in sample if not visit.children and is_over(visit.board)]
    parents = [visit for visit in sample if visit.children]
    best, most = None, -1
    for place in range(min((len(results[visit]) for visit in sample), default=0)):
        draws = [results[visit][place] for visit in ended if not score(visit.board)]
        for draw, as_x, as_o in product(dict.fromkeys([0, *draws[:1]]), (1, -1), (1, -1)):
            reading = _Reading(place, draw, as_x, as_o)
            read = {visit: reading.turn(visit, results[visit][place]) for visit in sample}
            right = sum((read[v] > 0) - (read[v] < 0) == score(v.board) for v in ended)
            passed = sum(any(read[v] == read.get(c) for c in v.children) for v in parents)
            if right + passed > most and right > len(ended) / 4:
                best, most = reading, right + passed
    return best


def _window(visit: Visit, reading: _Reading, program: Program) -> Window | None:
    scorer = visit.scorer()
    outward = dropwhile(lambda call: call is not scorer, reversed(visit.calls))
    for call in outward:
        method = program.symbols.methods[call.method]
        if pair := program.window.parameters.get(method):
            low, high = (call.arguments[method.parameters.index(bound)] for bound in pair)
            if low is not None and high is not None:
                low, high = reading.turn(visit, low), reading.turn(visit, high)
                return (low, high) if reading.sign(visit) > 0 else (high, low)
    return None


def adopt_unvisited(root: Visit, plies: int, win: float) -> None:
    """Where a parent scores a move without a call, give it the child that it stands for.

    That is an ended game, the horizon, or a board that the search remembers.
    """
    known: dict[str, float] = {}

    def fill(visit: Visit) -> None:
        visited = {child.made_before: child for child in visit.children}
        for child in visit.children:
            fill(child)
        for number, (board, _) in enumerate(visit.made, 1):
            is_leaf = is_over(board) or visit.ply + 1 >= plies
            is_new = all(child.board != board for child in visit.children)
            if number not in visited and is_new and (is_leaf or board in known):
                value = score(board) * win if is_leaf else known[board]
                visit.children.append(Visit(board, visit.ply + 1, made_before=number, score=value))
        visit.children.sort(key=lambda child: child.made_before)
        known[visit.board] = visit.score

    fill(root)

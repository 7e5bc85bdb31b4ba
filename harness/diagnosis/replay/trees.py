"""A traced choice as a game tree: the boards that the program went through, with its own scores."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import dropwhile, product
from typing import NamedTuple

from harness.jvm.probe import TracedCall
from harness.source.program import Program
from reference.tictactoe import canonical, empty_squares, is_over, play, score

Window = tuple[float, float]


@dataclass(eq=False, slots=True)
class SearchNode:
    """A board that the search came to. The root's `ply` is 0."""

    board: str
    ply: int
    calls: list[TracedCall] = field(default_factory=list)  # on this board, the outermost first
    made: list[tuple[str, TracedCall]] = field(default_factory=list)  # by a mover, in order
    children: list["SearchNode"] = field(default_factory=list)
    made_before: int = 0  # how many moves its parent had made when it was entered
    score: float = 0  # as the program gave it, turned so that x wants it high
    window: Window | None = None  # as it was received, turned likewise
    excuse: str | None = None  # the technique by which it may leave moves untried
    earlier_passes: list["SearchNode"] = field(default_factory=list)  # of iterative deepening
    is_inferred: bool = False  # the board could not be read, and follows from the move made
    side: int = field(init=False)  # +1 if x is to move, -1 if o is

    def __post_init__(self) -> None:
        self.side = 1 if self.board.count(".") % 2 else -1

    @property
    def skips_moves(self) -> bool:
        """Whether the search began on its moves and left some untried."""
        if not self.children:
            return False
        return len({child.board for child in self.children}) < self.board.count(".")

    @property
    def is_cut(self) -> bool:
        """Whether it skips moves that could matter, as only a cutoff may."""
        return not self.excuse and self.skips_moves

    def square_to(self, board: str) -> int | None:
        """The first square on which another board differs from this one."""
        return _first_difference(self.board, board)

    def walk(self) -> Iterator["SearchNode"]:
        stack = [self]
        while stack:
            node = stack.pop()
            yield node
            if node.children:
                stack += node.children[::-1]

    def scorer(self) -> TracedCall | None:
        """The innermost call that does all of this board's work."""
        call = self.calls[0] if self.calls else None
        while call and len(call.inner) == 1 and any(call.inner[0] is one for one in self.calls):
            call = call.inner[0]
        return call


@lru_cache(maxsize=1 << 15)
def _first_difference(one: str, other: str) -> int | None:
    return next((square for square in range(9) if one[square] != other[square]), None)


class _ScoreReading(NamedTuple):
    """How to take a score out of a search's result."""

    place: int  # among the result's numbers
    draw: float  # what a draw scores
    as_x: int  # its sign when x is to move
    as_o: int

    def sign(self, node: SearchNode) -> int:
        return self.as_x if node.side > 0 else self.as_o

    def turn(self, node: SearchNode, number: float) -> float:
        """The number as x sees it, with a draw at 0."""
        return self.sign(node) * (number - self.draw)


def build_tree(
    trace: TracedCall, board: str, marks: dict[int, int], program: Program, movers: set[int]
) -> SearchNode:
    """`marks` turns the probe's letters into x and o; `movers` are those that really mark."""
    path = {method.id for method in program.roles.search_methods}

    def absorb(node: SearchNode, call: TracedCall) -> SearchNode:
        if call.method in path:
            node.calls.append(call)
        for inner in call.inner:
            if inner.method in movers:
                after = (inner.after or "").translate(marks) or _after_move(node.board, inner)
                node.made.append((after, inner))
                continue
            pending = len(node.made) > (node.children[-1].made_before if node.children else 0)
            unread = node.made[-1][0] if pending else node.board
            there = (inner.board or "").translate(marks) or unread
            if inner.method not in path or (there == node.board and not pending):
                absorb(node, inner)
            else:
                child = SearchNode(there, node.ply + 1, made_before=len(node.made))
                child.is_inferred = inner.board is None
                node.children.append(absorb(child, inner))
        return node

    return absorb(SearchNode(board, 0), trace)


def _after_move(board: str, move: TracedCall) -> str:
    """The board that a mover must have left, going by the square among its arguments."""
    squares = [square for square in empty_squares(board) if square in move.arguments]
    return play(board, squares[0]) if squares else board


def read_scores(roots: Sequence[SearchNode], program: Program) -> bool:
    """Fill in every score and window. False if the program's own scores could not be made out.

    A score may be x's, the root player's or the mover's, alone or beside a move. The reading
    taken is the one under which most ended games score as they should and most parents pass on a
    child's score.
    """
    readable = True
    for side in (1, -1):
        nodes = [node for root in roots if root.side == side for node in root.walk()]
        results = {v: call.result if (call := v.scorer()) else [] for v in nodes if v.ply}
        reading = _best_reading(results)
        readable &= reading is not None or not results
        for node in reversed(nodes):
            if reading and len(results.get(node, ())) > reading.place:
                node.score = reading.turn(node, results[node][reading.place])
                node.window = _window(node, reading, program)
            elif node.children:
                node.score = node.side * max(node.side * c.score for c in node.children)
            else:
                node.score = score(node.board)
    return readable


def _best_reading(results: dict[SearchNode, list[float]]) -> _ScoreReading | None:
    sample = list(results)[:600]
    ended = [node for node in sample if not node.children and is_over(node.board)]
    parents = [node for node in sample if node.children]
    best, most = None, -1
    for place in range(min((len(results[node]) for node in sample), default=0)):
        draws = [results[node][place] for node in ended if not score(node.board)]
        for draw, as_x, as_o in product(dict.fromkeys([0, *draws[:1]]), (1, -1), (1, -1)):
            reading = _ScoreReading(place, draw, as_x, as_o)
            read = {node: reading.turn(node, results[node][place]) for node in sample}
            right = sum((read[v] > 0) - (read[v] < 0) == score(v.board) for v in ended)
            passed = sum(any(read[v] == read.get(c) for c in v.children) for v in parents)
            if right + passed > most and right > len(ended) / 4:
                best, most = reading, right + passed
    return best


def _window(node: SearchNode, reading: _ScoreReading, program: Program) -> Window | None:
    scorer = node.scorer()
    outward = dropwhile(lambda call: call is not scorer, reversed(node.calls))
    for call in outward:
        method = program.symbols.methods[call.method]
        if pair := program.window.parameters.get(method):
            low, high = (call.arguments[method.parameters.index(bound)] for bound in pair)
            if low is not None and high is not None:
                low, high = reading.turn(node, low), reading.turn(node, high)
                return (low, high) if reading.sign(node) > 0 else (high, low)
    return None


def adopt_unvisited(root: SearchNode, plies: int, win: float) -> None:
    """Where a parent scores a move without a call, give it the child that it stands for.

    That is an ended game, the horizon, or a board that the search remembers.
    """
    known: dict[str, float] = {}

    def fill(node: SearchNode) -> None:
        for child in node.children:
            fill(child)
        visited = {child.made_before for child in node.children}
        for number, (board, _) in enumerate(node.made, 1):
            if number not in visited and all(child.board != board for child in node.children):
                adopt(node, number, board)
        known[canonical(node.board)] = node.score

    def adopt(node: SearchNode, number: int, board: str) -> None:
        is_leaf = is_over(board) or node.ply + 1 >= plies
        if is_leaf or canonical(board) in known:
            value = score(board) * win if is_leaf else known[canonical(board)]
            node.children.append(SearchNode(board, node.ply + 1, made_before=number, score=value))
            node.children.sort(key=lambda child: child.made_before)

    fill(root)

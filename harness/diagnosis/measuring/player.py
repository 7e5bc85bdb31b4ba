"""One way in which a program chooses moves, ready to be asked about any position."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from itertools import combinations

from harness.diagnosis.findings import CannotTell, Line
from harness.diagnosis.measuring.games import marks
from harness.diagnosis.measuring.visits import Visit, build_tree
from harness.jvm.probe import Frame, Mode, Probe, Seat, Survey, TracedCall
from harness.source.program import Program
from harness.source.symbols import Method
from reference.tictactoe import to_move
from reference.variants import outcome

Forced = tuple[str | None, ...]
# Quiet positions, small enough to trace, in which correct pruning is sure to cut.
SOUNDINGS = {"x": ("xo..x...o", "ox..o..x."), "o": ("xo..x..ox", "x...o...x")}


@dataclass(frozen=True)
class Subject:
    """A program, loaded into the probe."""

    program: Program
    probe: Probe
    origins: Mapping[str, str]  # each class's file

    def lines(self, frames: Iterable[Frame]) -> list[Line]:
        return [Line(self.origins[name], line) for name, line in frames if name in self.origins]


@dataclass(eq=False)
class Player:
    subject: Subject
    number: int
    seat: Seat
    forced: Forced  # each selector's value, or None to leave it alone
    first_mark: dict[str, str]  # for each side that it can play, the probe's letter for x
    guessed: bool = False  # whether its arguments are our guess

    # What sounding it showed:
    read: Forced = ()
    methods: set[Method] = field(default_factory=set)
    movers: set[int] = field(default_factory=set)
    counted: set[int] = field(default_factory=set)  # methods that run once for each move
    surplus: int = 0  # their calls in each choice that are no searched move
    trees: list[Visit] = field(default_factory=list)

    @property
    def chooser(self) -> Method:
        return self.subject.program.symbols.methods[self.seat.chooser]

    @property
    def has_window(self) -> bool:
        return self.subject.program.has_window(self.methods) or self.prunes

    @property
    def effort(self) -> int:
        return sum(1 for tree in self.trees for _ in tree.walk())

    @property
    def prunes(self) -> bool:
        """Whether it ever stops short, other than on finding a win."""
        return any(
            visit.ply and visit.is_cut and outcome(visit.children[-1].board) != visit.side
            for tree in self.trees
            for visit in tree.walk()
        )

    def can_play(self, board: str) -> bool:
        return to_move(board) in self.first_mark

    def to_standard(self, side: str) -> dict[int, int]:
        return str.maketrans("ab" if self.first_mark[side] == "a" else "ba", "xo")

    def ask(self, boards: Sequence[str], depth: int | None, mode: Mode = "count") -> Survey:
        spelled = _spell(tuple(boards), self.first_mark.get("x"), self.first_mark.get("o"))
        survey = self.subject.probe.ask(
            self.number, mode, depth, self.forced, self.counted, spelled
        )
        if self.surplus:
            survey.moves = [max(0, moves - self.surplus) for moves in survey.moves]
        return survey

    def grow(self, boards: Sequence[str], survey: Survey) -> list[Visit]:
        """The trees of a traced survey. One that was too large to trace is left out."""
        trees = []
        for board, trace, answer in zip(boards, survey.traces, survey.answers, strict=False):
            if trace:
                letters = self.to_standard(to_move(board))
                tree = build_tree(trace, board, letters, self.subject.program, self.movers)
                if self.movers and self.surplus and tree.made and survey.distinct[answer][1] >= 0:
                    tree.made.pop()  # the chooser played its move itself
                trees.append(tree)
        return trees

    def sound(self) -> None:
        """Trace a few positions, to learn what runs and what counts as a move."""
        program = self.subject.program
        for depth in (5, 2):  # a search that never moves on is too large to trace at 5
            asked = [
                (SOUNDINGS[s], self.ask(SOUNDINGS[s], depth, "trace")) for s in self.first_mark
            ]
            if not any(None in survey.traces for _, survey in asked):
                break
        calls = [call for _, survey in asked for t in survey.traces if t for call in _flat(t)]
        if any(call.board is None for call in calls if call.method == self.seat.chooser):
            raise CannotTell("The board that the search works on could not be found.")
        self.methods = {m for m in program.symbols.methods if any(s.calls[m.id] for _, s in asked)}
        self.movers = _true_movers(calls, {mover.id for mover in program.roles.movers})
        self.trees = [tree for boards, survey in asked for tree in self.grow(boards, survey)]
        # A selector that differs with the side is the side.
        seen = zip(*(survey.picked for _, survey in asked), strict=True)
        self.read = tuple(_only({*values} - {None}) for values in seen)
        if self.movers and all(_moves_by_mover(v) for tree in self.trees for v in tree.walk()):
            self.counted = self.movers
            self.surplus = int(any(_plays_itself(tree) for tree in self.trees))
        elif any(tree.children for tree in self.trees):
            self.movers = set()
            self.counted, self.surplus = _once_per_visit(self.trees)
            self.trees = [tree for boards, survey in asked for tree in self.grow(boards, survey)]
        else:
            self.counted = self.movers


def learn_marks(subject: Subject, number: int, seat: Seat) -> dict[str, str]:
    """For each side that a seat can play, which of the probe's letters moved first."""
    found = {}
    for board in seat.boards:  # the fullest comes last, and is the quickest to trace
        found["xo"[marks(board) % 2]] = board
    first_mark = {}
    for side, board in found.items():
        unforced = [None] * subject.probe.selectors
        trace = next(iter(subject.probe.ask(number, "trace", 1, unforced, (), board).traces), None)
        seen = (b for call in (_flat(trace) if trace else ()) for b in (call.board, call.after))
        after = board if side == "o" else next((b for b in seen if marks(b) > marks(board)), "a")
        first_mark[side] = "a" if (after or "").count("a") > (after or "").count("b") else "b"
    if len(first_mark) == 1 and subject.probe.seats()[number].names_side:
        return dict.fromkeys("xo", *first_mark.values())
    return first_mark


@cache
def _letters(first: str | None) -> dict[int, int]:
    return str.maketrans("xo", "ab" if first == "a" else "ba")


def _spell(boards: tuple[str, ...], as_x: str | None, as_o: str | None) -> str:
    if as_x == as_o or None in (as_x, as_o):
        return " ".join(boards).translate(_letters(as_x or as_o))
    return " ".join(b.translate(_letters(as_x if to_move(b) == "x" else as_o)) for b in boards)


def _only(values: set[str | None]) -> str | None:
    return values.pop() if len(values) == 1 else None


def _flat(call: TracedCall) -> Iterator[TracedCall]:
    yield call
    for inner in call.inner:
        yield from _flat(inner)


def _true_movers(calls: list[TracedCall], candidates: set[int]) -> set[int]:
    """The innermost methods that add a mark and never take one away."""
    changes = [
        (call, marks(call.after) - marks(call.board))
        for call in calls
        if call.method in candidates and call.after and call.board
    ]
    clean = {c.method for c, change in changes if change > 0}
    clean -= {c.method for c, change in changes if change < 0}
    outer = {c.method for c, _ in changes if any(i.method in clean for i in list(_flat(c))[1:])}
    return clean - outer


def _moves_by_mover(visit: Visit) -> bool:
    return len(visit.made) >= len({child.board for child in visit.children})


def _plays_itself(root: Visit) -> bool:
    """Whether the chooser, having searched, makes its chosen move again."""
    after_search = root.made[root.children[-1].made_before :] if root.children else []
    return len(after_search) == 1 and any(c.board == after_search[0][0] for c in root.children)


def _once_per_visit(trees: list[Visit]) -> tuple[set[int], int]:
    """With no mover to count: methods that run once on each board, and how often on the root."""
    visits = [Counter(c.method for c in v.calls) for tree in trees for v in tree.walk() if v.ply]
    methods = sorted({method for visit in visits for method in visit})
    for size in (1, 2, 3):
        for some in combinations(methods, size):
            if all(sum(visit[method] for method in some) == 1 for visit in visits):
                return set(some), sum(call.method in some for call in trees[0].calls)
    raise CannotTell("The search places its marks in a way that could not be counted.")

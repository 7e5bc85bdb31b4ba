"""Puts positions to a loaded program, and learns from a few of them how an agent works."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import combinations

from msgspec.structs import replace

from harness.diagnosis.findings import CannotTell
from harness.diagnosis.recording import AgentRecord, Trace
from harness.diagnosis.replay.agent import Agent
from harness.diagnosis.replay.games import marks
from harness.diagnosis.replay.trees import SearchNode
from harness.jvm.probe import Answers, Mode, Probe, TracedCall
from harness.source.program import Program
from reference.tictactoe import to_move

# Quiet positions, small enough to trace, in which correct pruning is sure to cut.
_SAMPLES = {"x": ("xo..x...o", "ox..o..x."), "o": ("xo..x..ox", "x...o...x")}
# These have no line under threat, which a search may answer at once.
_CALM_SAMPLES = {"x": ("x..o.....",), "o": ("xox......",)}


@dataclass(frozen=True)
class RunningProgram:
    """A program that is loaded in the probe, and can be asked about boards spelled in x and o."""

    program: Program
    probe: Probe
    files: Mapping[str, str]  # each class's source

    def ask(
        self, agent: AgentRecord, boards: Sequence[str], depth: int | None, mode: Mode = "count"
    ) -> Answers:
        """With `depth` None, the program's own depth stands."""
        spelled = _spell(boards, agent.first_mark.get("x"), agent.first_mark.get("o"))
        answers = self.probe.ask(agent.entry, mode, depth, agent.forced, agent.counted, spelled)
        if agent.surplus:
            answers.moves = [max(0, moves - agent.surplus) for moves in answers.moves]
        return answers

    def trace(
        self, agent: AgentRecord, cases: Iterable[tuple[str, int]], mode: Mode = "trace"
    ) -> tuple[Trace, ...]:
        """Trace each board at its depth, if the agent plays that side."""
        playable = sorted({case for case in cases if to_move(case[0]) in agent.first_mark})
        traces: list[Trace] = []
        for depth in sorted({depth for _, depth in playable}):
            boards = [board for board, at in playable if at == depth]
            traces += _traces(boards, depth, self.ask(agent, boards, depth, mode))
        return tuple(traces)

    def sample(self, agent: AgentRecord) -> Agent:
        """Trace a few positions, to learn what runs and what counts as a move."""
        # A search that never moves on is too large to trace at 5, and one that takes each win
        # and blocks each threat has little to do on the usual boards.
        for boards, depth in ((_SAMPLES, 5), (_SAMPLES, 2), (_CALM_SAMPLES, 3)):
            asked = {
                boards[side]: self.ask(agent, boards[side], depth, "trace")
                for side in agent.first_mark
            }
            samples = tuple(t for some, one in asked.items() for t in _traces(some, depth, one))
            calls = [call for trace in samples if trace.call for call in flattened(trace.call)]
            has_failed = any(one.failure for one in asked.values())
            if all(trace.call for trace in samples) and (len(calls) > 20 or has_failed):
                break
        if any(call.board is None for call in calls if call.method == agent.call.chooser):
            raise CannotTell("The board that the search works on could not be found.")
        ran = zip(*(one.calls for one in asked.values()), strict=True)
        # A value that is true for one side and false for the other only says whose turn it is.
        switches = zip(*(one.switches for one in asked.values()), strict=True)
        agent = replace(
            agent,
            samples=samples,
            methods=tuple(method for method, counts in enumerate(ran) if any(counts)),
            read=tuple(_only({*values} - {None}) for values in switches),
            movers=_true_movers(calls, {mover.id for mover in self.program.roles.movers}),
        )
        return self._with_counting(Agent(agent, self.program, self.files))

    def _with_counting(self, agent: Agent) -> Agent:
        """The agent, once it is known whose calls are its moves."""
        record, trees = agent.record, agent.samples
        if record.movers and all(_moves_by_mover(node) for tree in trees for node in tree.walk()):
            surplus = 1 if any(map(_plays_itself, trees)) else 0
            record = replace(record, counted=record.movers, surplus=surplus)
        elif any(tree.children for tree in trees):
            counted, surplus = _once_per_node(trees)
            record = replace(record, movers=(), counted=counted, surplus=surplus)
        else:
            record = replace(record, counted=record.movers)
        if record.movers != agent.record.movers or record.surplus:  # these change its trees
            return Agent(record, self.program, self.files)
        agent.record = record
        return agent


def flattened(call: TracedCall) -> Iterator[TracedCall]:
    """A call, and all the calls below it."""
    yield call
    for inner in call.inner:
        yield from flattened(inner)


def _traces(boards: Sequence[str], depth: int, asked: Answers) -> Iterator[Trace]:
    for place, (board, call) in enumerate(zip(boards, asked.traces, strict=False)):
        answer = asked.distinct[asked.answers[place]] if place < asked.done else None
        yield Trace(board, depth, call, answer, asked.random)


@cache
def _letters(first: str | None) -> dict[int, int]:
    return str.maketrans("xo", "ab" if first == "a" else "ba")


def _spell(boards: Sequence[str], as_x: str | None, as_o: str | None) -> str:
    if as_x == as_o or None in (as_x, as_o):
        return " ".join(boards).translate(_letters(as_x or as_o))
    return " ".join(b.translate(_letters(as_x if to_move(b) == "x" else as_o)) for b in boards)


def _only(values: set[str | None]) -> str | None:
    return values.pop() if len(values) == 1 else None


def _true_movers(calls: list[TracedCall], candidates: set[int]) -> tuple[int, ...]:
    """The innermost methods that add a mark, never take one away, and do not copy boards."""
    marking = [call for call in calls if call.method in candidates and call.after and call.board]
    clean = {call.method for call in marking if marks(call.after) > marks(call.board)}
    clean -= {call.method for call in marking if marks(call.after) < marks(call.board)}
    clean -= {
        inner.method
        for call in calls
        for inner in call.inner
        if inner.after and marks(inner.after) < marks(call.board)  # a copy, part of the way there
    }
    outer = {c.method for c in marking if any(i.method in clean for i in list(flattened(c))[1:])}
    return tuple(sorted(clean - outer))


def _moves_by_mover(node: SearchNode) -> bool:
    return len(node.made) >= len({child.board for child in node.children})


def _plays_itself(root: SearchNode) -> bool:
    """Whether the chooser, having searched, makes its chosen move again."""
    after_search = root.made[root.children[-1].made_before :] if root.children else []
    return len(after_search) == 1 and any(c.board == after_search[0][0] for c in root.children)


def _once_per_node(trees: list[SearchNode]) -> tuple[tuple[int, ...], int]:
    """With no mover to count: methods that run once on each board, and how often on the root."""
    nodes = [Counter(c.method for c in n.calls) for tree in trees for n in tree.walk() if n.ply]
    methods = sorted({method for node in nodes for method in node})
    for size in (1, 2, 3):
        for some in combinations(methods, size):
            if all(sum(node[method] for method in some) == 1 for node in nodes):
                return some, sum(call.method in some for call in trees[0].calls)
    raise CannotTell("The search places its marks in a way that could not be counted.")

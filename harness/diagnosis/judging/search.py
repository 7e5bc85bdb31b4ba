"""Judges one search from its move on every position, and explains what is amiss from its traces."""

from dataclasses import dataclass, field, replace

from harness.diagnosis.findings import CannotTell
from harness.diagnosis.judging import moves
from harness.diagnosis.judging.cutoffs import pruning_faults, pruning_while_off
from harness.diagnosis.judging.depth import capped_depth, drifting_depth, unlimited_depth
from harness.diagnosis.judging.failures import describe, failure_fault
from harness.diagnosis.judging.rules import rule_faults
from harness.diagnosis.recording import SearchRecord
from harness.diagnosis.records import Evidence, Fault
from harness.diagnosis.replay.agent import Agent
from harness.diagnosis.replay.horizon import UNLIMITED, Horizon, find_horizon
from harness.diagnosis.replay.table import LEGIBLE, Case, MoveTable
from harness.diagnosis.replay.traces import Traces
from harness.diagnosis.replay.trees import SearchNode
from harness.diagnosis.replay.variants import (
    SearchStyle,
    exits_early,
    find_style,
    unsearched_reason,
)
from harness.words import plural
from reference.tictactoe import to_move
from reference.variants import ALGORITHM_NAMES, Algorithm, Variant

# After any of these the scores are unreliable, so bad moves are a consequence.
_SPOIL_SCORES = {
    "shared-bounds",
    "window-swapped",
    "wrong-bound",
    "no-terminal-check",
    "wrong-side",
    "wrong-move",
}
_SYMPTOMS = {"root-window", "root-early-exit", "last-tie", "tight-window", "depth-weighted-score"}


@dataclass(frozen=True)
class JudgedSearch:
    """One measured search, with its faults, or else the doubt about it."""

    algorithm: Algorithm
    agent: Agent
    record: SearchRecord
    table: MoveTable
    horizon: Horizon
    style: SearchStyle
    faults: tuple[Fault, ...] = ()
    doubt: str | None = None
    opening: dict[int, int] = field(default_factory=dict)  # empty if it may be mismeasured
    matches_reference: bool = False  # on every position, set to the variants that it shows

    @property
    def variants(self) -> list[str]:
        """Its variants, less any that may be only the symptom of a fault."""
        is_unsound = any(found.code in _SPOIL_SCORES for found in self.faults)
        return [name for name in self.style.names if not (is_unsound and name in _SYMPTOMS)]

    @property
    def techniques(self) -> tuple[str, ...]:
        """None where there is a fault, which can skip moves in the same way by chance."""
        return () if self.faults else self.style.techniques


def judge_search(agent: Agent, record: SearchRecord, misplays: bool) -> JudgedSearch:
    """`misplays` is whether main was seen to make illegal moves with this agent's answers."""
    algorithm, table = record.algorithm, MoveTable(agent, record.answers)
    horizon = find_horizon(agent, record.horizon, table.boards, table.answers)
    search = JudgedSearch(algorithm, agent, record, table, horizon, SearchStyle(Variant(algorithm)))
    try:
        if table.breakdown:
            return replace(search, faults=(_breakdown(search),), opening=record.opening)
        if table.legal_share < LEGIBLE and not misplays:
            raise CannotTell("abgrade could not tell which square the program's answers stand for.")
        if drift := drifting_depth(agent, algorithm):
            return replace(search, faults=(drift,), opening=record.opening)
        search = _explained(search)
        plays_badly = any(found.code in {*_SPOIL_SCORES, "illegal-move"} for found in search.faults)
        if plays_badly:
            _insist_on_true_call(search)
        faults = (*_depth_faults(search, plays_badly), *search.faults)
        return replace(search, faults=faults, opening=record.opening)
    except CannotTell as doubt:
        return replace(search, faults=(), doubt=str(doubt))


def _depth_faults(search: JudgedSearch, plays_badly: bool) -> list[Fault]:
    agent, opening = search.agent, search.record.opening
    if plays_badly and len({*opening.values()}) > 1:
        return []  # the depth does something, and a search that is astray may reach anywhere
    if search.horizon.offset == UNLIMITED or search.record.as_written:
        return [unlimited_depth(agent, search.algorithm, opening)]
    if search.horizon.cap is not None:
        return [capped_depth(agent, search.algorithm, search.horizon.cap, opening)]
    return []


def _insist_on_true_call(search: JudgedSearch) -> None:
    """Bad play proves nothing if we may have called the search wrongly, or misread its board."""
    name = ALGORITHM_NAMES[search.algorithm]
    if search.agent.record.guessed:
        raise CannotTell(f"main never runs {name}, and it went wrong when abgrade called it.")
    if any(node.is_inferred for tree in search.agent.samples for node in tree.walk()):
        raise CannotTell(f"{name} seems to go wrong, but abgrade cannot read all of its boards.")


def _traces(search: JudgedSearch) -> Traces:
    recorded = search.record.traces
    return Traces(search.agent, search.algorithm, search.table, search.horizon, recorded)


def _breakdown(search: JudgedSearch) -> Fault:
    agent, algorithm, breakdown = search.agent, search.algorithm, search.table.breakdown
    assert breakdown
    board, depth, failure = breakdown.board, breakdown.depth, breakdown.failure
    _insist_on_true_call(search)
    if not failure.frames and failure.kind == "exception":
        raise CannotTell("abgrade could not put its own positions on this program's board.")
    # A search that never moves on has a cause with a better name.
    if failure.kind == "runaway" and (cause := next(rule_faults(_traces(search)), None)):
        return cause
    yours = f"Asked for a move here, {describe(failure)}."
    count = Variant(algorithm).choose(board, depth).moves
    reference = f"The handout's search answers after {plural(count, 'move')}."
    evidence = Evidence(board, to_move(board), algorithm, depth, yours, reference)
    return failure_fault(agent.program, agent.files, failure, algorithm, evidence)


def _explained(search: JudgedSearch) -> JudgedSearch:
    table, horizon, traces = search.table, search.horizon, _traces(search)
    style = find_style(traces)
    illegal, blunders = table.illegal, table.blunders(horizon)
    departures = table.departures(replace(style.variant, memoised=False), horizon)
    if not (illegal or blunders or departures) and horizon.offset in (0, -1):
        return replace(search, style=style, matches_reference=True)
    faults = _name_faults(traces, blunders)
    if illegal and not any(fault.code in _SPOIL_SCORES for fault in faults):
        faults.append(moves.illegal_move(traces, illegal[0]))
    if not faults:
        _insist_on_reasons(traces, style, departures)
    elif any(fault.code == "switch-ignored" for fault in faults):
        style = replace(style, variant=replace(style.variant, tight_window=False))
    return replace(search, style=style, faults=tuple(faults))


def _name_faults(traces: Traces, blunders: list[Case]) -> list[Fault]:
    faults = list(rule_faults(traces))
    if any(fault.code != "no-terminal-check" for fault in faults):
        return faults
    if blunders and not faults and (lost := moves.lost_score(traces, blunders[0])):
        return [lost]
    if blunders and (side := moves.wrong_side(traces, blunders[0])):
        faults.append(side)
        if moves.sides_that_lose(traces):
            return faults  # pruning cannot be judged on scores that run the wrong way
    if repeat := _repeated_work(traces):
        return [*faults, repeat]
    if traces.algorithm == "alphabeta":
        faults += pruning_faults(traces, plays_badly=bool(blunders))
    elif not blunders:
        faults += pruning_while_off(traces)
    codes = {fault.code for fault in faults}
    if blunders and not codes & {"wrong-side", "wrong-move"}:
        if choice := moves.bad_choice(traces, blunders[0]):
            faults.append(choice)
        elif not codes & _SPOIL_SCORES:
            faults.append(moves.wrong_move(traces, blunders[0]))
    return faults


def _repeated_work(traces: Traces) -> Fault | None:
    """The same move searched, or made, twice from one board."""
    for root, node in traces.pairs():
        boards = [child.board for child in node.children]
        made = [board for board, _ in node.made]
        searches = [(c.board, c.calls[0].arguments) for c in node.children if c.calls]
        if any(searches.count(search) > 1 for search in searches):
            what, places = "searched", traces.descents(node)
        elif len(boards) > 1 and made == [board for board in boards for _ in "12"]:
            what, places = "made", traces.lines(call for _, call in node.made)
        else:
            continue
        evidence = traces.evidence(
            root, f"At {node.board}, a move is {what} twice.", f"Each needs to be {what} only once."
        )
        return traces.fault("wrong-count", f"The same move is {what} twice over.", places, evidence)
    return None


def _insist_on_reasons(traces: Traces, style: SearchStyle, departures: list[Case]) -> None:
    """With no fault found, every unusual count must come from something that was seen."""
    name, offset = ALGORITHM_NAMES[traces.algorithm], traces.horizon.offset
    if offset not in (0, -1, UNLIMITED):
        further = f"{plural(abs(offset), 'move')} {'further' if offset > 0 else 'less far'}"
        raise CannotTell(f"{name} plays soundly, but looks {further} than the handout's.")
    odd = [root.board for root, node in traces.pairs() if _is_odd(traces, root, node)]
    if not (style.techniques or style.reorders or style.variant.memoised):
        traced = {(root.board, traces.depth[root]) for root in traces.roots}
        odd += [board for board, depth, _ in departures[:1] if (board, depth) not in traced]
    if odd:
        raise CannotTell(
            f"{name} plays soundly, but on the board {odd[0]} it makes a number of moves that "
            "abgrade cannot account for."
        )


def _is_odd(traces: Traces, root: SearchNode, node: SearchNode) -> bool:
    if len({board for board, _ in node.made}) < len(node.made):
        return True
    if node is root and not root.children:
        return unsearched_reason(traces, root) is None
    if node is root:
        return root.is_cut and not exits_early(root)
    if not node.children:
        return traces.is_unsearched(root, node) and not traces.remembers
    is_won = node.side * node.children[-1].score > 0
    return traces.algorithm == "minimax" and node.is_cut and not is_won

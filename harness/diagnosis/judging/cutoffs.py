"""Faults in pruning: a wrong window, a wrong cutoff, or moves made that are never searched."""

from collections.abc import Iterable, Iterator

from harness.diagnosis.findings import CannotTell, Place
from harness.diagnosis.judging.pruning_case import PLAYER, PruningCase, tree_evidence
from harness.diagnosis.judging.windows import window_faults
from harness.diagnosis.records import Fault
from harness.diagnosis.replay.pruning import PruningError, missed, needless
from harness.diagnosis.replay.traces import Traces
from harness.diagnosis.replay.trees import SearchNode
from harness.source.window import Cutoff


def pruning_faults(traces: Traces, plays_badly: bool) -> list[Fault]:
    """Raises CannotTell where the play is sound and nothing explains the pruning."""
    eager = list(_eager_moves(traces))
    too_many = any(needless(root) for root in traces.roots)
    too_few = any(missed(root, traces.win, shared=True) for root in traces.roots)
    # A search that remembers bounds may rightly stop where the windows alone would not.
    if not too_many and (not too_few or (traces.remembers and not plays_badly)):
        return eager
    named = []
    if traces.scores_known:
        case = PruningCase(traces)
        named = _causes(case)
        if not named and too_many and not (too_few and plays_badly):
            named = [_past_cutoff(case)]
    if not named and not plays_badly:
        raise CannotTell(
            "The program plays soundly, but prunes in a way that abgrade cannot explain."
        )
    return named + eager


def pruning_while_off(traces: Traces) -> Iterator[Fault]:
    """A search that runs as minimax with its switch off, and still takes a cutoff."""
    case = PruningCase(traces)
    for root, node in traces.pairs():
        is_won = node.children and node.side * node.children[-1].score > 0
        if node.ply and node.is_cut and not is_won and (cutoffs := case.cutoffs_of(node)):
            evidence = traces.evidence(
                root,
                f"With pruning switched off, your search leaves moves untried at {node.board}.",
                "The handout's minimax tries every move.",
            )
            detail = f"With pruning switched off, {PLAYER[node.side]}'s loop still stops early."
            yield traces.fault("switch-ignored", detail, [c.test for c in cutoffs], evidence)
            return


def _causes(case: PruningCase) -> list[Fault]:
    if not case.cutoffs and not any(_can_stop_early(case, node) for node in case.inner[:200]):
        detail = "Alpha and beta are passed down, but nothing ever compares them and stops."
        return [case.fault("no-alphabeta", detail, case.traces.loops(case.inner[0]))]
    broken = window_faults(case)
    if not broken and case.sees_windows:
        return list(_cutoff_faults(case))
    # The windows do not show what the cutoff does, so go by what it says.
    symbols = case.program.symbols
    strict = [
        cutoff
        for cutoff in case.cutoffs
        if cutoff.is_strict and cutoff.leaves_loop
        if not broken or all(v.kind != "local" for v in symbols.mentioned(cutoff.test))
    ]
    return [*broken, _strict(case, strict)] if strict else broken


def _can_stop_early(case: PruningCase, node: SearchNode) -> bool:
    exits = (node for loop in case.traces.loops(node) for node in loop.walk("Break", "Return"))
    return node.is_cut or any(exits)


def _eager_moves(traces: Traces) -> Iterator[Fault]:
    for root, node in traces.pairs():
        searched = {child.board for child in node.children}
        unsearched = [call for board, call in node.made if board not in searched]
        if node.ply and node.children and unsearched:
            evidence = tree_evidence(
                traces, root, [PruningError("needless", node, len(node.children))]
            )
            detail = "Boards are made, and counted, that pruning then never looks at."
            places: list[Place] = [*traces.lines(unsearched), *traces.loops(node)]
            yield traces.fault("eager-moves", detail, places, evidence)
            return


def _cutoff_faults(case: PruningCase) -> Iterator[Fault]:
    sides = case.bound_use
    if any(use.stops_early for use in sides.values()):
        detail = "The search stops while alpha is still below beta, so it misses good moves."
        tests = [cutoff.test for cutoff in case.cutoffs]
        yield case.fault("wrong-move", detail, tests or case.traces.loops(case.inner[0]))
        return
    never = [side for side, use in sides.items() if use.on_at_crossed and not use.stops]
    if len(never) == 1:
        node = sides[never[0]].on_at_crossed[0]
        tests = [cutoff.test for cutoff in case.cutoffs_of(node)]
        places = (*tests, *case.updates_of(node), *case.traces.descents(node))
        detail = f"On {PLAYER[never[0]]}'s turn the loop never stops early."
        yield case.fault("one-sided-cutoff", detail, places, never[0])
    lenient = [h.on_at_equal[0] for h in sides.values() if h.on_at_equal and not h.on_at_crossed]
    if lenient:
        own = [cutoff for node in lenient for cutoff in case.cutoffs_of(node)] or case.cutoffs
        yield _strict(case, [cutoff for cutoff in own if cutoff.is_strict] or own)


def _strict(case: PruningCase, cutoffs: Iterable[Cutoff]) -> Fault:
    detail = "The search goes on when alpha equals beta, though no further move can matter."
    return case.fault("strict-cutoff", detail, [cutoff.test for cutoff in cutoffs])


def _past_cutoff(case: PruningCase) -> Fault:
    """Moves are provably searched after a cutoff, for no cause that has a name."""
    never_cuts = not any(node.is_cut for node in case.inner)
    if never_cuts and any(_has_untried_switch(case, cutoff) for cutoff in case.cutoffs):
        raise CannotTell("Pruning never happens, and abgrade could not find its switch.")
    if not case.sees_windows and not never_cuts:
        raise CannotTell("The program prunes less than the handout's, by a method of its own.")
    places: list[Place] = [cutoff.test for cutoff in case.cutoffs]
    places += case.traces.descents(case.inner[0])
    return case.fault("wrong-count", "The search goes on past a cutoff.", places)


def _has_untried_switch(case: PruningCase, cutoff: Cutoff) -> bool:
    """Whether a cutoff hangs on a setting that the probe did not try both ways."""
    symbols = case.program.symbols
    conditions = [outer["condition"] for outer in cutoff.test.ancestors() if outer.kind == "If"]
    tried = {symbols.variable(use) for s in case.program.settings.switches for use in s.uses}
    others = {v for one in conditions for v in symbols.mentioned(one)} - tried - case.bounds
    calls = [call for one in conditions for call in one.walk("Call")]
    is_guarded = calls or any(v.kind == "field" or v.type == "boolean" for v in others)
    return cutoff.leaves_loop and bool(is_guarded)

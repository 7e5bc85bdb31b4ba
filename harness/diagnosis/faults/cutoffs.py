"""Faults in pruning: a wrong window, a wrong cutoff, or moves made that are never searched."""

from collections.abc import Iterable, Iterator

from harness.diagnosis.faults.inquest import PLAYER, Inquest, tree_evidence
from harness.diagnosis.faults.windows import window_faults
from harness.diagnosis.findings import CannotTell, Place
from harness.diagnosis.measuring.pruning import Slip, missed, needless
from harness.diagnosis.measuring.study import Study
from harness.diagnosis.measuring.visits import Visit
from harness.diagnosis.records import Fault
from harness.source.window import Cutoff


def pruning_faults(study: Study, plays_badly: bool) -> list[Fault]:
    """Raises CannotTell where the play is sound and nothing explains the pruning."""
    eager = list(_eager_moves(study))
    too_many = any(needless(root) for root in study.roots)
    too_few = any(missed(root, study.win, shared=True) for root in study.roots)
    # A search that remembers bounds may rightly stop where the windows alone would not.
    if not too_many and (not too_few or (study.remembers and not plays_badly)):
        return eager
    named = []
    if study.scores_known:
        case = Inquest(study)
        named = _causes(case)
        if not named and too_many and not (too_few and plays_badly):
            named = [_past_cutoff(case)]
    if not named and not plays_badly:
        raise CannotTell(
            "The program plays soundly, but prunes in a way that abgrade cannot explain."
        )
    return named + eager


def _causes(case: Inquest) -> list[Fault]:
    if not case.cutoffs and not any(_can_stop_early(case, visit) for visit in case.inner[:200]):
        detail = "Alpha and beta are passed down, but nothing ever compares them and stops."
        return [case.fault("no-alphabeta", detail, case.study.loops(case.inner[0]))]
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


def _can_stop_early(case: Inquest, visit: Visit) -> bool:
    exits = (node for loop in case.study.loops(visit) for node in loop.walk("Break", "Return"))
    return visit.is_cut or any(exits)


def _eager_moves(study: Study) -> Iterator[Fault]:
    for root, visit in study.pairs():
        searched = {child.board for child in visit.children}
        unsearched = [call for board, call in visit.made if board not in searched]
        if visit.ply and visit.children and unsearched:
            evidence = tree_evidence(study, root, [Slip("needless", visit, len(visit.children))])
            detail = "Boards are made, and counted, that pruning then never looks at."
            places: list[Place] = [*study.lines(unsearched), *study.loops(visit)]
            yield study.fault("eager-moves", detail, places, evidence)
            return


def _cutoff_faults(case: Inquest) -> Iterator[Fault]:
    sides = case.habits
    if any(habits.stops_early for habits in sides.values()):
        detail = "The search stops while alpha is still below beta, so it misses good moves."
        yield case.fault("wrong-move", detail, [cutoff.test for cutoff in case.cutoffs])
        return
    never = [side for side, habits in sides.items() if habits.on_at_crossed and not habits.stops]
    if len(never) == 1:
        visit = sides[never[0]].on_at_crossed[0]
        tests = [cutoff.test for cutoff in case.cutoffs_of(visit)]
        places = (*tests, *case.updates_of(visit), *case.study.descents(visit))
        detail = f"On {PLAYER[never[0]]}'s turn the loop never stops early."
        yield case.fault("one-sided-cutoff", detail, places, never[0])
    lenient = [h.on_at_equal[0] for h in sides.values() if h.on_at_equal and not h.on_at_crossed]
    if lenient:
        own = [cutoff for visit in lenient for cutoff in case.cutoffs_of(visit)] or case.cutoffs
        yield _strict(case, [cutoff for cutoff in own if cutoff.is_strict] or own)


def _strict(case: Inquest, cutoffs: Iterable[Cutoff]) -> Fault:
    detail = "The search goes on when alpha equals beta, though no further move can matter."
    return case.fault("strict-cutoff", detail, [cutoff.test for cutoff in cutoffs])


def _past_cutoff(case: Inquest) -> Fault:
    """Moves are provably searched after a cutoff, for no cause that has a name."""
    never_cuts = not any(visit.is_cut for visit in case.inner)
    if never_cuts and any(_has_untried_switch(case, cutoff) for cutoff in case.cutoffs):
        raise CannotTell("Pruning never happens, and abgrade could not find its switch.")
    if not case.sees_windows and not never_cuts:
        raise CannotTell("The program prunes less than the handout's, by a method of its own.")
    places: list[Place] = [cutoff.test for cutoff in case.cutoffs]
    places += case.study.descents(case.inner[0])
    return case.fault("wrong-count", "The search goes on past a cutoff.", places)


def _has_untried_switch(case: Inquest, cutoff: Cutoff) -> bool:
    """Whether a cutoff hangs on a setting that the probe did not try both ways."""
    symbols = case.program.symbols
    conditions = [outer["condition"] for outer in cutoff.test.ancestors() if outer.kind == "If"]
    tried = {symbols.variable(use) for s in case.program.settings.selectors for use in s.uses}
    others = {v for one in conditions for v in symbols.mentioned(one)} - tried - case.bounds
    calls = [call for one in conditions for call in one.walk("Call")]
    is_guarded = calls or any(v.kind == "field" or v.type == "boolean" for v in others)
    return cutoff.leaves_loop and bool(is_guarded)

"""Faults in how alpha and beta travel down the search, and in how they move."""

from collections.abc import Iterator

from harness.diagnosis.findings import Place
from harness.diagnosis.judging.pruning_case import BOUND, PLAYER, PruningCase
from harness.diagnosis.records import Fault
from harness.source.syntax import Node

_OVERFLOW = 2**31  # what -Integer.MIN_VALUE should be


def window_faults(case: PruningCase) -> list[Fault]:
    """The first way in which alpha and beta are handed down wrongly; or else, moved wrongly."""
    for detect in (_shared, _overflowed, _swapped, _not_passed, _too_narrow):
        if found := detect(case):
            return [found]
    return list(_updates(case))


def _shared(case: PruningCase) -> Fault | None:
    shared = [
        bound
        for bound in sorted(case.bounds, key=lambda bound: bound.node.start)
        if bound.kind == "field" or (bound.kind == "parameter" and "[]" in bound.type)
    ]
    if not shared or case.sees_windows:
        return None
    detail = (
        f"Every call works on the same {' and '.join(bound.name for bound in shared)}, so a "
        "value from deep in one branch cuts off moves in another."
    )
    places = [
        *(bound.node for bound in shared),
        *(cutoff.test for cutoff in case.cutoffs),
        *(write for bound in shared for write in bound.writes),
    ]
    return case.fault("shared-bounds", detail, places)


def _overflowed(case: PruningCase) -> Fault | None:
    """Negamax's classic: in an int, -Integer.MIN_VALUE is Integer.MIN_VALUE."""
    windows = (node.window for node in case.traces.nodes() if node.window)
    is_negated = any(value.name == "-" for value in _window_arguments(case))
    if not is_negated or not any(low == _OVERFLOW or high == -_OVERFLOW for low, high in windows):
        return None
    detail = "An int cannot hold -Integer.MIN_VALUE: negating it leaves it negative."
    return case.fault("wrong-move", detail, _window_arguments(case))


def _swapped(case: PruningCase) -> Fault | None:
    for node in case.traces.nodes():
        got = node.children[0].window if node.children else None
        if got and not node.ply:
            is_reversed = got[0] > got[1]
        elif got and node.window and got != node.window:
            low, high = node.window
            is_reversed = got in ((high, low), (-high, -low), (-low, -high))
        else:
            continue
        if is_reversed:
            detail = "This call hands on alpha and beta the wrong way round."
            return case.fault("window-swapped", detail, case.traces.descents(node))
    return None


def _too_narrow(case: PruningCase) -> Fault | None:
    win = case.traces.win
    for root in case.traces.roots:
        window = root.children[0].window if root.children else None
        if window and (window[0] > -win or window[1] < win):
            detail = "Alpha and beta start so close together that some scores lie outside them."
            return case.fault("wrong-move", detail, case.traces.descents(root))
    return None


def _not_passed(case: PruningCase) -> Fault | None:
    for node in case.inner:
        if node.window and node.children[0].calls and not node.children[0].window:
            detail = "This call goes on with a search that has no alpha and beta."
            return case.fault("window-not-passed", detail, case.traces.descents(node))
    fresh: list[Place] = [value for value in _window_arguments(case) if _is_fixed(case, value)]
    for bound in sorted(case.bounds, key=lambda bound: bound.node.start):
        if bound.kind == "parameter":
            fresh += [value for value in bound.values() if _is_fixed(case, value)]
        elif bound.initial and _is_fixed(case, bound.initial) and _is_all_local(case):
            fresh.append(bound.node)
    if not fresh:
        return None
    if case.methods - set(case.program.window.parameters):  # it goes through a wrapper
        fresh += [line for node in case.inner for line in case.traces.descents(node)]
    detail = "Each call starts alpha and beta afresh, so it never learns what its caller knows."
    return case.fault("window-not-passed", detail, fresh)


def _window_arguments(case: PruningCase) -> Iterator[Node]:
    """What the recursion passes for alpha and for beta."""
    pairs = case.program.window.parameters
    for method in sorted(case.methods, key=lambda method: method.id):
        for call in method.calls if method in {*case.program.roles.recursive, *pairs} else ():
            yield from (value for to, value in call.bindings() if to in pairs.get(call.callee, ()))


def _is_fixed(case: PruningCase, value: Node) -> bool:
    """Whether it is made of constants alone."""
    return all(
        not variable.writes
        and variable.initial is not None
        and (variable.kind == "field" or _is_fixed(case, variable.initial))
        for variable in case.program.symbols.mentioned(value)
    ) and not any(case.program.symbols.callees(call) for call in value.walk("Call"))


def _is_all_local(case: PruningCase) -> bool:
    """Whether no cutoff looks at anything that a caller could have given."""
    symbols = case.program.symbols
    compared = {variable for c in case.cutoffs for variable in symbols.mentioned(c.test)}
    return all(v.kind == "local" and v.initial and _is_fixed(case, v.initial) for v in compared)


def _updates(case: PruningCase) -> Iterator[Fault]:
    for side, use in case.bound_use.items():
        if wrong := use.moves_other or use.loosens:
            what = f"changes {BOUND[-side]}" if use.moves_other else f"loosens {BOUND[side]}"
            detail = f"On {PLAYER[side]}'s turn the search {what}, which it never should."
            yield case.fault("wrong-bound", detail, case.updates_of(wrong[0]), side)
            return
    stale = {
        side: use.should_move[0]
        for side, use in case.bound_use.items()
        if use.should_move and not use.moves_own
    }
    if stale:
        names = " and ".join(BOUND[side] for side in stale)
        stay = "stays" if len(stale) == 1 else "stay"
        detail = f"When a better score is found, {names} {stay} as before."
        places = [place for side, node in stale.items() for place in case.updates_of(node, side)]
        yield case.fault("bound-not-updated", detail, places)

"""Whether main's own games keep the rules, which can be seen when nothing else can be measured."""

from itertools import pairwise

from harness.diagnosis.findings import fault
from harness.diagnosis.judging.failures import describe
from harness.diagnosis.records import Fault
from harness.diagnosis.replay.games import marks
from harness.jvm.probe import Chose, MainRun, Played

_STOPS = {"exception": "crash", "spin": "timeout", "stuck": "timeout", "runaway": "timeout"}


def broken_rule(run: MainRun) -> Fault | None:
    """Only a suspicion, since the board may have been misread. A repair has to confirm it."""
    moves = [event for event in run.events if isinstance(event, Played) and event.board]
    asked = [event.board for event in run.events if isinstance(event, Chose)]
    if run.failure and run.failure.kind in _STOPS and not run.input_ended:
        detail = f"The program stops: {describe(run.failure)}."
        return fault(_STOPS[run.failure.kind], "minimax", detail)
    if not (run.has_played or run.failure or run.input_ended):
        return fault("wrong-games", "minimax", "main ends without making a single move.")
    if not all(asked) or any(not _mark_added(move) for move in moves):
        detail = "In main's games, a move does not leave a board of nine with one more mark on it."
        return fault("illegal-move", "minimax", detail)
    if any(a.after == b.board and _mark_added(a) == _mark_added(b) for a, b in pairwise(moves)):
        return fault("wrong-side", "minimax", "In main's games, one mark is played twice in a row.")
    return None


def ends_unlawfully(run: MainRun) -> bool:
    """Whether main ran to its end, but not by the rules."""
    return not run.failure and broken_rule(run) is not None


def _mark_added(move: Played) -> str | None:
    """None unless it is the only change, and one of two marks."""
    before, after = move.board or "", move.after or ""
    changes = [new for old, new in zip(before, after, strict=False) if old != new]
    is_move = changes in (["a"], ["b"]) and marks(after) == marks(before) + 1
    return changes[0] if is_move else None

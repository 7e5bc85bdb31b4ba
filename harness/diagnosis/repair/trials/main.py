"""The trial for a fault in main, or in the counter."""

from collections.abc import Callable

from msgspec import msgpack

from harness.diagnosis.findings import CannotTell
from harness.diagnosis.judging.legality import ends_unlawfully
from harness.diagnosis.judging.observed import ObservedProgram
from harness.diagnosis.judging.parts import Judge
from harness.diagnosis.measuring.asking import RunningProgram
from harness.diagnosis.repair.screening import Score
from harness.diagnosis.repair.trials.shallow import WHOLE_TABLE_EVENTS, run_shallow_main
from harness.jvm.probe import MainRun

_HOPELESS = (9, 9, 9)
_MOST_MAIN_EVENTS = 450_000  # over all the edits tried on main


class MainTrial:
    """Scores an edit by the faults and doubts that main's run still has.

    Each edit costs a whole run of main, so the trial ends soon after its first cure.
    """

    def __init__(self, observed: ObservedProgram) -> None:
        self.observed, self.events_left = observed, _MOST_MAIN_EVENTS
        self.known: dict[int, Score] = {}  # many edits change nothing
        # Many others make main endless. One that stopped early may have most of its work ahead.
        needed = max(len(observed.run.events), 12 * observed.recording.assignment.games)
        self.limit = WHOLE_TABLE_EVENTS if observed.run.failure else 2 * needed

    def __call__(self, running: RunningProgram) -> tuple[Score, Callable[[], Score]]:
        before = self._score(running)
        return before, lambda: self._score(running) if self.events_left > 0 else before

    def _score(self, running: RunningProgram) -> Score:
        limit = min(self.limit, WHOLE_TABLE_EVENTS)
        run = run_shallow_main(running, self.observed.main, self.observed.recording, limit)
        cost = len(run.events) + 500  # loading the program costs about as much as that
        self.events_left -= cost
        if run.failure and run.failure.kind == "endless":
            return _HOPELESS
        if (digest := hash(msgpack.encode(run))) not in self.known:
            self.known[digest] = self._judged(run)
        if not any(self.known[digest]):
            self.events_left = min(self.events_left, 8 * cost)
        return self.known[digest]

    def _judged(self, run: MainRun) -> Score:
        try:
            rerun = Judge(self.observed.with_run(run))
            rerun.judge_only_main()
        except CannotTell:
            return _HOPELESS
        if not any(game.choices for game in rerun.experiment.games):
            return _HOPELESS
        is_shorter = len(rerun.experiment.batches) < len(self.observed.experiment.batches)
        return (
            int(run.failure is not None and bool(rerun.unseen)) + is_shorter,
            len(rerun.doubts),
            len(rerun.faults) + ends_unlawfully(run),
        )

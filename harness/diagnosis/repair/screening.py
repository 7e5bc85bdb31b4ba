"""Tries many edits cheaply, in one JVM, to find the few that are worth measuring in full."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from itertools import accumulate, pairwise

from harness.diagnosis.findings import CannotTell
from harness.diagnosis.measuring.asking import RunningProgram
from harness.jvm import Compilation, Jvm, JvmEnded, Session
from harness.jvm.probe import Probe
from harness.source.edits import Edit
from harness.source.program import Program
from harness.source.trial_copy import TrialCopy

CPU_SECONDS = 120  # a backstop for each batch: every edit is limited in steps
BATCHES = (
    30,
    90,
    130,
    150,
    250,
    250,
    350,
    350,
)  # how many edits are compiled into each copy in turn
MOST_ALONE = 12  # edits outside any method, each of which needs a copy of its own
_MOST_KEPT = 3
_PATIENCE = 400  # the edits to try in all, for something better than an imperfect cure
_MOST_COMPILES = 6  # for one batch, each without the edits that javac refused the time before
_MUCH_BETTER = 0.6  # the share of the gravest trouble that an edit may leave, and still help

Score = tuple[int, ...]  # how much is wrong, the gravest kind first
# Given a loaded copy: its score with no edit, and how to score whichever edit is switched on.
Trial = Callable[[RunningProgram], tuple[Score, Callable[[], Score]]]


@dataclass
class Screening:
    """Some edits of one program, put through one trial."""

    program: Program
    session: Session
    trial: Trial
    is_hasty: bool  # stop at the first edit that leaves nothing wrong, which is usually the repair

    def __post_init__(self) -> None:
        self._before: Score = ()
        self._scores: dict[Edit, Score] = {}

    def best_of(self, edits: Sequence[Edit]) -> list[Edit]:
        """The edits that clear the gravest kind of trouble, the best first.

        Failing any, the one that does most good, if it does much: it may be one of two slips.
        """
        # What was found until an edit ended the JVM is still worth measuring.
        with suppress(JvmEnded, CannotTell):
            for batch, drawn in self._batches(edits):
                copy, compiled = self._compiled(batch)
                if compiled:
                    self.session.run(partial(self._score, copy, compiled), CPU_SECONDS)
                if self._has_seen_enough(drawn):
                    break
        ranked = sorted(self._scores, key=self._scores.__getitem__)
        cures = [edit for edit in ranked if self._cures(self._scores[edit])]
        return cures[:_MOST_KEPT] or [e for e in ranked if self._helps(self._scores[e])][:1]

    @property
    def has_perfect_edit(self) -> bool:
        return any(self._cures(score) and not any(score) for score in self._scores.values())

    @property
    def _gravest(self) -> int:
        return next((kind for kind, count in enumerate(self._before) if count), 0)

    def _cures(self, after: Score) -> bool:
        return after < self._before and not any(after[: max(self._gravest, 1) + 1])

    def _helps(self, after: Score) -> bool:
        kind = self._gravest
        return after < self._before and after[kind] <= _MUCH_BETTER * self._before[kind]

    def _has_seen_enough(self, drawn: int) -> bool:
        is_blind = bool(self._before) and not any(self._before)  # to what is wrong
        cures = filter(self._cures, self._scores.values())
        has_fair_cure = any(score[-1] <= self._before[-1] for score in cures)
        return is_blind or self.has_perfect_edit or (has_fair_cure and drawn >= _PATIENCE)

    def _batches(self, edits: Sequence[Edit]) -> Iterator[tuple[list[Edit], int]]:
        """The edits for each copy, with how far down the list they reach."""
        alone = 0
        for start, end in pairwise(accumulate(BATCHES, initial=0)):
            fits = {edit: TrialCopy.can_switch(self.program, edit) for edit in edits[start:end]}
            yield [edit for edit in fits if fits[edit]], end
            loners = [edit for edit in fits if not fits[edit]][: MOST_ALONE - alone]
            alone += len(loners)
            yield from (([edit], end) for edit in loners)

    def _score(self, copy: Compilation, batch: list[Edit], jvm: Jvm) -> None:
        probe = Probe(jvm, self.program, copy.classes)
        probe.try_edit(0)
        unedited, score = self.trial(RunningProgram(self.program, probe, copy.origins))
        self._before = self._before or unedited  # an edit that comes alone cannot be switched off
        for number, edit in enumerate(batch, 1):
            probe.try_edit(number)
            after = self._scores[edit] = score()
            if self.is_hasty and self._cures(after) and not any(after):
                break

    def _compiled(self, batch: list[Edit]) -> tuple[Compilation, list[Edit]]:
        """A copy with as many of these edits as compile, and which those are."""
        for _ in range(_MOST_COMPILES):
            if not batch:
                break
            trial_copy = TrialCopy(self.program, batch)
            copy = self.session.toolchain.compile(trial_copy.texts, with_probe=True)
            if not copy.errors:
                return copy, batch
            refused = {trial_copy.edit_at(error.file, error.line) for error in copy.errors}
            if refused == {None}:
                break
            batch = [edit for number, edit in enumerate(batch, 1) if number not in refused]
        return Compilation(), []

"""Tries many edits cheaply, in one JVM, to find the few that are worth measuring in full."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import accumulate, pairwise

from harness.diagnosis.findings import CannotTell
from harness.diagnosis.measuring.asking import RunningProgram
from harness.diagnosis.repair.edits import Edit
from harness.jvm import Compilation, JvmEnded, Toolchain
from harness.jvm.probe import MAIN_CLASS, Probe
from harness.jvm.process import Jvm
from harness.source.program import Program
from harness.source.trial_copy import TrialCopy

CPU_SECONDS = 120  # a backstop: every edit is limited in steps
BATCHES = (120, 280, 500, 700)  # how many edits are compiled into each copy in turn
MOST_ALONE = 12  # edits outside any method, each of which needs a copy of its own
_MOST_KEPT = 3
_MOST_COMPILES = 6  # for one batch, each without the edits that javac refused the time before

Score = tuple[int, ...]  # how much is wrong, the gravest kind first
# Given a loaded copy: its score with no edit, and how to score whichever edit is switched on.
Trial = Callable[[RunningProgram], tuple[Score, Callable[[], Score]]]


@dataclass(frozen=True)
class Screener:
    program: Program
    toolchain: Toolchain

    def screen(self, edits: Sequence[Edit], trial: Trial) -> list[Edit]:
        """The edits that clear the gravest kind of trouble, the best first.

        Failing any, the one that does most good, if it does much: it may be one of two slips.
        """
        cures: list[tuple[Score, Edit]] = []
        helps: list[tuple[Score, Edit]] = []
        # What was found until an edit ended the JVM is still worth measuring.
        with suppress(JvmEnded, CannotTell), self.toolchain.start(MAIN_CLASS, CPU_SECONDS) as jvm:
            before: Score = ()
            for batch in self._batches(edits):
                for unedited, after, edit in self._screen_batch(jvm, batch, trial):
                    before = before or unedited  # an edit that comes alone cannot be switched off
                    gravest = next((kind for kind, count in enumerate(before) if count), 0)
                    if after < before and not any(after[: max(gravest, 1) + 1]):
                        cures.append((after, edit))
                    elif after < before and after[gravest] <= 0.6 * before[gravest]:
                        helps.append((after, edit))
                if before and not any(before):  # the trial cannot see what is wrong
                    break
                if any(not any(score) for score, _ in cures):
                    break
                # A cure that leaves something else wrong is worth one more look for a better.
                if len(batch) > BATCHES[0] and any(score[-1] <= before[-1] for score, _ in cures):
                    break
        ranked = [edit for _, edit in sorted(cures or helps, key=lambda one: one[0])]
        return ranked[: _MOST_KEPT if cures else 1]

    def _batches(self, edits: Sequence[Edit]) -> Iterator[list[Edit]]:
        alone = 0
        for start, end in pairwise(accumulate(BATCHES, initial=0)):
            yield [edit for edit in edits[start:end] if self._fits_in_copy(edit)]
            for edit in edits[start:end]:
                if not self._fits_in_copy(edit) and (alone := alone + 1) <= MOST_ALONE:
                    yield [edit]

    def _fits_in_copy(self, edit: Edit) -> bool:
        return TrialCopy.can_switch(self.program, edit.file, edit.changes)

    def _screen_batch(
        self, jvm: Jvm, batch: list[Edit], trial: Trial
    ) -> Iterator[tuple[Score, Score, Edit]]:
        copy, batch = self._compiled(batch)
        if not batch:
            return
        probe = Probe(jvm, self.program, copy.classes)
        probe.try_edit(0)
        before, score = trial(RunningProgram(self.program, probe, copy.origins))
        for number, edit in enumerate(batch, 1):
            probe.try_edit(number)
            yield before, score(), edit

    def _compiled(self, batch: list[Edit]) -> tuple[Compilation, list[Edit]]:
        for _ in range(_MOST_COMPILES if batch else 0):
            trial_copy = TrialCopy(self.program, [(edit.file, edit.changes) for edit in batch])
            copy = self.toolchain.compile(trial_copy.texts, with_probe=True)
            if not copy.errors:
                return copy, batch
            refused = {trial_copy.edit_at(error.file, error.line) for error in copy.errors}
            batch = [edit for number, edit in enumerate(batch, 1) if number not in refused]
            if refused == {None} or not batch:
                break
        return Compilation(), []

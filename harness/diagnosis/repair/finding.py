"""Looks for the edits that may repair a program's symptoms, in the cheapest way first."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from typing import NamedTuple

from harness.diagnosis.candidates import Candidate
from harness.diagnosis.judging.program import Judge
from harness.diagnosis.recording import Recording
from harness.diagnosis.records import Fault
from harness.diagnosis.repair.directed import directed_edits
from harness.diagnosis.repair.edits import Edit
from harness.diagnosis.repair.proposing import as_edit, propose
from harness.diagnosis.repair.screening import Screener, Trial
from harness.diagnosis.repair.trials import MainTrial, SearchTrial
from harness.diagnosis.repair.vocabulary import Vocabulary
from harness.jvm import Toolchain
from harness.source.symbols import Method, reachable
from reference.variants import ALGORITHMS

MOST_MAIN_EDITS = 400
# No one small edit of an expression or a statement removes these.
_ONLY_DIRECTED = {"eager-moves", "counter-not-static", "memory-limit"}


class Goal(NamedTuple):
    """Some symptoms, and a way of looking for their repair."""

    codes: frozenset[str]
    is_screened: bool


@dataclass
class Finder:
    candidate: Candidate
    recording: Recording  # which keeps the edits that pass each screening
    toolchain: Toolchain
    budget: int  # the most edits to screen for one goal

    def ways(self, symptoms: Sequence[Fault]) -> Iterator[tuple[Goal, Callable[[], list[Edit]]]]:
        """Each goal, with a function that gives the likeliest edits for it, the best first."""
        if not self.candidate.program or not self.recording.run:
            return
        # A broken search can cause any symptom in main, so it is put right first.
        in_search = [one for one in symptoms if one.part in ALGORITHMS]
        in_main = [one for one in symptoms if one.part not in ALGORITHMS]
        for some, screen in ((in_search, self._in_search), (in_main, self._in_main)):
            for symptom in some:
                goal = Goal(frozenset([f"{symptom.code} {symptom.part}"]), is_screened=False)
                yield goal, partial(self._directed, symptom)
            if some := [one for one in some if one.code not in _ONLY_DIRECTED]:
                codes = frozenset(f"{one.code} {one.part}" for one in some)
                yield Goal(codes, is_screened=True), partial(screen, some)

    @cached_property
    def _judge(self) -> Judge:
        assert self.recording.run
        return Judge(self._words.program, self.candidate.main, self.recording, self.recording.run)

    @cached_property
    def _words(self) -> Vocabulary:
        assert self.candidate.program
        return Vocabulary(self.candidate.program)

    def _directed(self, symptom: Fault) -> list[Edit]:
        main, assignment = self.candidate.main, self.recording.assignment
        return [as_edit(one) for one in directed_edits(self._words, symptom, main, assignment)]

    def _in_search(self, symptoms: list[Fault]) -> list[Edit]:
        searches = self._judge.searches
        if not any(search.faults or search.doubt for search in searches):
            return self._in_main(symptoms)  # it shows only in main's games
        ran = {method for search in searches for method in search.agent.methods}
        helpers = reachable(ran) - {*self._words.program.roles.search_methods}
        return self._screened("search", ran | helpers, symptoms, SearchTrial(self._judge))

    def _in_main(self, symptoms: list[Fault]) -> list[Edit]:
        if not self.candidate.main:
            return []
        roles = self._words.program.roles
        methods = reachable([self.candidate.main]) - ({*roles.recursive} - {*roles.choosers})
        return self._screened("main", methods, symptoms, MainTrial(self._judge), MOST_MAIN_EDITS)

    def _screened(
        self,
        name: str,
        methods: set[Method],
        symptoms: list[Fault],
        trial: Trial,
        most: int | None = None,
    ) -> list[Edit]:
        if name not in self.recording.repairs:
            edits = propose(self._words, methods, symptoms)[: self.budget][:most]
            passed = Screener(self._words.program, self.toolchain).screen(edits, trial)
            self.recording.repairs[name] = [(edit,) for edit in passed]
        return [edit for (edit,) in self.recording.repairs[name]]

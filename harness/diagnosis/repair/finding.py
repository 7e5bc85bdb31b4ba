"""Looks for the edits that may repair a program's symptoms, in the cheapest way first."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property, partial
from typing import NamedTuple

from harness.diagnosis.candidates import Candidate
from harness.diagnosis.findings import CannotTell
from harness.diagnosis.judging.legality import broken_rule
from harness.diagnosis.judging.program import Judge
from harness.diagnosis.recording import Recording
from harness.diagnosis.records import Fault
from harness.diagnosis.repair.directed import directed_edits
from harness.diagnosis.repair.edits import Edit
from harness.diagnosis.repair.proposing import as_edit, propose
from harness.diagnosis.repair.screening import Screener, Trial
from harness.diagnosis.repair.trials import MainTrial, RulesTrial, SearchTrial
from harness.diagnosis.repair.vocabulary import Vocabulary
from harness.diagnosis.replay.games import split_games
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
    def _judge(self) -> Judge | None:
        run, main = self.recording.run, self.candidate.main
        with suppress(CannotTell):
            if run and not self.recording.obstacle:
                return Judge(self._words.program, main, self.recording, run)
        return None

    @cached_property
    def _words(self) -> Vocabulary:
        assert self.candidate.program
        return Vocabulary(self.candidate.program)

    def _directed(self, symptom: Fault) -> list[Edit]:
        main, assignment = self.candidate.main, self.recording.assignment
        return [as_edit(one) for one in directed_edits(self._words, symptom, main, assignment)]

    def _in_search(self, symptoms: list[Fault]) -> list[Edit]:
        judge, main = self._judge, self.candidate.main
        if judge is None or not judge.searches or self._is_unmeasured(judge):
            if main is None:
                return []
            trial = RulesTrial(main, self.recording)
            return self._screened("rules", self._able_to_spoil(main), symptoms, trial)
        if not any(search.faults or search.doubt for search in judge.searches):
            return self._in_main(symptoms)  # it shows only in main's games
        return self._screened("search", self._suspect_methods(judge), symptoms, SearchTrial(judge))

    def _suspect_methods(self, judge: Judge) -> set[Method]:
        """All that a faulty search runs, but what a sound search shows to be right."""
        roles = self._words.program.roles
        faulty, sound = set[Method](), set[Method]()
        for search in judge.searches:
            (faulty if search.faults or search.doubt else sound).update(search.agent.methods)
        helpers = reachable(faulty) - {*roles.search_methods}
        # A helper may serve only a branch that the sound search never takes, unless it has its own.
        tried = reachable((sound - faulty) & roles.recursive) - {*roles.search_methods}
        return faulty | (helpers - tried)

    def _able_to_spoil(self, main: Method) -> set[Method]:
        """A search can spoil main's games only by failing, or through the move that it gives."""
        run = self.recording.run
        misplays = run and (run.failure or any(game.is_misplayed for game in split_games(run)))
        return reachable([main]) if misplays else self._outside_searches(main)

    def _outside_searches(self, main: Method) -> set[Method]:
        roles = self._words.program.roles
        return reachable([main]) - (roles.recursive - {*roles.choosers})

    def _is_unmeasured(self, judge: Judge) -> bool:
        """Whether the probe could not even ask its questions, as main's boards are amiss."""
        failed = any(search.doubt and search.table.breakdown for search in judge.searches)
        return failed and broken_rule(judge.run) is not None

    def _in_main(self, symptoms: list[Fault]) -> list[Edit]:
        if not self.candidate.main or self._judge is None:
            return []
        roles = self._words.program.roles
        # The helpers of a search that answers rightly are right too, but for how they count.
        counting = (step for one in self._words.program.counters for step in one.steps)
        sound = roles.choice_methods - {*roles.choosers, *map(roles.symbols.method_at, counting)}
        methods = self._outside_searches(self.candidate.main)
        if self.recording.run and broken_rule(self.recording.run):  # main may use one differently
            sound -= {call.callee for method in methods - sound for call in method.calls}
        methods -= sound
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

"""Looks for the edits that may repair a program's symptoms, in the cheapest way first."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from harness.diagnosis.judging.legality import broken_rule
from harness.diagnosis.judging.observed import ObservedProgram
from harness.diagnosis.judging.program import JudgedProgram
from harness.diagnosis.records import Fault
from harness.diagnosis.repair.directed import Target, directed_edits
from harness.diagnosis.repair.proposing import as_edit, propose
from harness.diagnosis.repair.screening import Screening, Trial
from harness.diagnosis.repair.trials.main import MainTrial
from harness.diagnosis.repair.trials.rules import RulesTrial
from harness.diagnosis.repair.trials.search import SearchTrial
from harness.diagnosis.repair.vocabulary import Vocabulary
from harness.diagnosis.replay.games import split_games
from harness.jvm import Session
from harness.source.edits import Edit
from harness.source.symbols import Method, reachable
from reference.variants import ALGORITHMS

MOST_MAIN_EDITS = 400
# No one small edit of an expression or a statement removes these.
_ONLY_DIRECTED = {"eager-moves", "counter-not-static", "memory-limit"}


class Goal(NamedTuple):
    """Some symptoms, and a way of looking for their repair."""

    codes: frozenset[str]
    is_screened: bool


class RepairFinder:
    """The program's recording keeps the edits that pass each screening, so none is run twice."""

    def __init__(self, judged: JudgedProgram, session: Session, budget: int) -> None:
        """`budget` is the most edits to screen for one goal."""
        self.candidate, self.recording = judged.candidate, judged.recording
        self.observed, self.session, self.budget = judged.observed, session, budget

    def ways(self, symptoms: Sequence[Fault]) -> Iterator[tuple[Goal, Iterator[Edit]]]:
        """Each goal, with its likeliest edits, the best first. They are found as they are drawn."""
        if not self.candidate.program or not self.recording.run:
            return
        # A broken search can cause any symptom in main, so it is put right first.
        in_search = [one for one in symptoms if one.part in ALGORITHMS]
        in_main = [one for one in symptoms if one.part not in ALGORITHMS]
        for some, screen in ((in_search, self._in_search), (in_main, self._in_main)):
            for symptom in some:
                goal = Goal(frozenset([f"{symptom.code} {symptom.part}"]), is_screened=False)
                yield goal, self._directed(symptom)
            if some := [one for one in some if one.code not in _ONLY_DIRECTED]:
                codes = frozenset(f"{one.code} {one.part}" for one in some)
                yield Goal(codes, is_screened=True), screen(some)

    @cached_property
    def _words(self) -> Vocabulary:
        assert self.candidate.program
        return Vocabulary(self.candidate.program)

    def _directed(self, symptom: Fault) -> Iterator[Edit]:
        target = Target(self._words, symptom, self.candidate.main, self.recording.assignment)
        yield from map(as_edit, directed_edits(target))

    def _in_search(self, symptoms: list[Fault]) -> Iterator[Edit]:
        observed, main = self.observed, self.candidate.main
        if observed is None or not observed.searches or self._is_unmeasured(observed):
            if main:
                trial = RulesTrial(main, self.recording)
                yield from self._screened("rules", self._able_to_spoil(main), symptoms, trial)
        elif any(search.faults or search.doubt for search in observed.searches):
            methods = self._suspect_methods(observed)
            yield from self._screened("search", methods, symptoms, SearchTrial(observed))
        else:  # it shows only in main's games
            yield from self._in_main(symptoms)

    def _suspect_methods(self, observed: ObservedProgram) -> set[Method]:
        """All that a faulty search runs, but what a sound search shows to be right."""
        roles = self._words.program.roles
        faulty, sound = set[Method](), set[Method]()
        for search in observed.searches:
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

    def _is_unmeasured(self, observed: ObservedProgram) -> bool:
        """Whether the probe could not even ask its questions, as main's boards are amiss."""
        failed = any(search.doubt and search.table.breakdown for search in observed.searches)
        return failed and broken_rule(observed.run) is not None

    def _in_main(self, symptoms: list[Fault]) -> Iterator[Edit]:
        if not self.candidate.main or self.observed is None:
            return
        roles = self._words.program.roles
        # The helpers of a search that answers rightly are right too, but for how they count.
        counting = (step for one in self._words.program.counters for step in one.steps)
        sound = roles.choice_methods - {*roles.choosers, *map(roles.symbols.method_at, counting)}
        methods = self._outside_searches(self.candidate.main)
        if self.recording.run and broken_rule(self.recording.run):  # main may use one differently
            sound -= {call.callee for method in methods - sound for call in method.calls}
        methods -= sound
        yield from self._screened("main", methods, symptoms, MainTrial(self.observed))

    def _screened(
        self, name: str, methods: set[Method], symptoms: list[Fault], trial: Trial
    ) -> Iterator[Edit]:
        """The first edit that seems perfect; and only if that is not enough, the next best."""
        budget = min(self.budget, MOST_MAIN_EDITS) if name == "main" else self.budget
        passed, in_full = self.recording.repairs, f"{name}, in full"

        def screen(key: str) -> None:
            screening = Screening(self._words.program, self.session, trial, is_hasty=key == name)
            best = screening.best_of(propose(self._words, methods, symptoms)[:budget])
            passed[key] = [(edit,) for edit in best]
            if not screening.has_perfect_edit:  # so it did not stop short
                passed[in_full] = passed[key]

        if name not in passed:
            screen(name)
        yield from (edit for (edit,) in passed[name][:1])
        if in_full not in passed:
            screen(in_full)
        yield from (edit for (edit,) in passed[in_full] if (edit,) != passed[name][0])

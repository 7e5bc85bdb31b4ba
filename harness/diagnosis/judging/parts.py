"""Judges each of a program's four parts by itself, so that a doubt about one spares the rest."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace

from harness.diagnosis.findings import CannotTell, OddGames, fault
from harness.diagnosis.judging import fidelity
from harness.diagnosis.judging.batches import Batch
from harness.diagnosis.judging.forecast import confirm_totals, insist_on_usual_games
from harness.diagnosis.judging.main import MainCheck
from harness.diagnosis.judging.missing import no_alphabeta, no_search
from harness.diagnosis.judging.observed import ObservedProgram
from harness.diagnosis.judging.settings import SettingsCheck
from harness.diagnosis.judging.totals import total_fault
from harness.diagnosis.records import PARTS, Fault, Part
from reference.variants import ALGORITHMS, Algorithm


class Judge:
    """Runs the detectors, and gathers their faults and doubts."""

    def __init__(self, observed: ObservedProgram) -> None:
        self.observed, self.program = observed, observed.program
        self.experiment = observed.experiment
        self.faults: list[Fault] = []
        self.doubts: dict[Part, str] = {}
        self.odd_games: str | None = None  # the doubt about main that a repair could settle
        self.unseen: tuple[Part, ...] = ()
        self.lasting: set[Algorithm] = set()  # whose counts depend on earlier choices
        self.unconfirmed: set[Algorithm] = set()  # whose totals in main do not fit the search

    def judge_all(self) -> None:
        self._judge_algorithms()
        self._judge_counter()
        self._judge_main()
        self._judge_games()
        if self.unseen and not self.experiment.totals:
            self.faults = [replace(f, before_any_total=f.code == "crash") for f in self.faults]
        if "alphabeta" in self.doubts and not self.observed.searches_of("minimax"):
            self.doubts.setdefault("minimax", self.doubts["alphabeta"])  # it stands for both

    def judge_only_main(self) -> None:
        """For screening edits of main, under which the searches stay as they were."""
        for search in self.observed.searches:
            with self._judging("games"):
                self._add([fidelity.misplay(search, self.observed.games_of(search.agent))])
        self._judge_settings()
        self._judge_counter()
        self._judge_main()
        with self._judging("games"):
            insist_on_usual_games(self.experiment.batches)

    @property
    def codes(self) -> set[str]:
        return {found.code for found in self.faults}

    @property
    def finished_batches(self) -> list[Batch]:
        """Those that a search could have played, less any that main's failure cut short."""
        games = self.experiment.assignment.games
        batches = self.experiment.batches if self.observed.searches else []
        return [batch for batch in batches if len(batch.games) == games or not self.unseen]

    @property
    def never_searches(self) -> bool:
        return any(not batch.games[0].choices for batch in self.finished_batches[:1])

    @contextmanager
    def _judging(self, *parts: Part) -> Iterator[None]:
        """A doubt within leaves these parts to the teacher, and no others."""
        try:
            yield
        except CannotTell as doubt:
            for part in parts:
                self.doubts.setdefault(part, str(doubt))
            if isinstance(doubt, OddGames):
                self.odd_games = self.odd_games or str(doubt)

    def _add(self, faults: Iterable[Fault | None]) -> None:
        for found in faults:  # one at a time, since a doubt may interrupt them
            if found:
                self.faults.append(found)

    @property
    def _doubts_a_search(self) -> bool:
        return any(algorithm in self.doubts for algorithm in ALGORITHMS)

    # Minimax and alpha-beta

    def _judge_algorithms(self) -> None:
        observed = self.observed
        if not self.program.roles.searches:
            with self._judging(*PARTS):
                self._add([no_search(self.program, self.experiment)])
            return
        for repetition in observed.recording.repetitions:
            agent = observed.agents[repetition.agent]
            algorithm = observed.algorithm_of(agent)
            with self._judging(algorithm):
                if fidelity.depends_on_history(agent, repetition, observed.run):
                    self.lasting.add(algorithm)
        for search in observed.searches:
            if search.doubt:
                self.doubts.setdefault(search.algorithm, search.doubt)
            if search.algorithm in self.doubts:
                continue
            games = observed.games_of(search.agent)
            self._add(search.faults)
            with self._judging(search.algorithm):
                lasting = search.algorithm in self.lasting
                self._add([fidelity.blunder_in_main(search, games, lasting)])
            with self._judging("games"):
                self._add([fidelity.misplay(search, games)])
        self._judge_settings()
        with self._judging("alphabeta"):
            if "switch-ignored" not in self.codes:
                self._add([no_alphabeta(self.program, observed.searches)])

    def _judge_settings(self) -> None:
        settings = SettingsCheck(self.program, self.experiment)
        with self._judging("games"):
            if "depth-ignored" not in self.codes and not self._doubts_a_search:
                self._add([settings.depth_fault()])
            prunes = self.observed.searches_of("alphabeta") and "no-alphabeta" not in self.codes
            if prunes and "alphabeta" not in self.doubts:
                self._add([settings.switch_fault()])

    # The counter and main

    def _judge_counter(self) -> None:
        for check in self.observed.counters:
            with self._judging("counter"):
                faults = list(check.faults(self.experiment))
                is_unsure = check.search and check.search.algorithm in self.doubts
                needs_search = ("counter-misplaced", "counter-missing")
                if is_unsure and any(found.code in needs_search for found in faults):
                    raise CannotTell("The counter could not be checked without the search.")
                self._add(faults)

    def _judge_main(self) -> None:
        main = self.observed.main
        if main is None:
            self._add([fault("games-not-100", "games", "There is no main method to play them.")])
            self.unseen = ("games",)
            return
        check = MainCheck(self.program, main, self.observed.recording, self.experiment)
        if not check.finished:
            self.unseen = ("games", "counter")
        # Whether the total is printed cannot be told of a main that could not be followed.
        parts: list[Part] = ["games"] if self.experiment.totals else ["games", "counter"]
        with self._judging(*parts):
            self._add(check.faults(self._search_explains_failure()))
            if check.finished and "counter-missing" not in self.codes:
                counters = [one for check in self.observed.counters for one in check.candidates]
                is_faulty = any(one.part == "counter" and not one.minor for one in self.faults)
                self._add([total_fault(self.program, main, self.experiment, counters, is_faulty)])

    def _search_explains_failure(self) -> bool:
        tables = [search.table for search in self.observed.searches]
        misplays = any(game.is_misplayed for game in self.experiment.games)
        in_choice = self.observed.run.in_choice
        if in_choice and self._doubts_a_search:
            raise CannotTell("main stops inside a search that could not be judged.")
        return (
            "illegal-move" in self.codes
            or (in_choice and any(table.breakdown for table in tables))
            or (misplays and any(table.illegal for table in tables))
        )

    def _judge_games(self) -> None:
        """Where all else is sound, main's totals must be ones that its searches could give."""
        if self.never_searches:
            with self._judging("games"):
                insist_on_usual_games(self.finished_batches)
            return
        if self.lasting or any(found.part != "counter" for found in self.faults):
            return
        for algorithm in ALGORITHMS:
            searches = self.observed.searches_of(algorithm)
            if searches and algorithm not in self.doubts:
                self.unconfirmed.add(algorithm)
                with self._judging("games"):
                    confirm_totals(self.finished_batches, searches)
                    self.unconfirmed.remove(algorithm)

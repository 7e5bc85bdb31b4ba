"""Judges one program's recording, each of its four parts by itself."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from copy import copy
from dataclasses import replace
from functools import partial

from harness.diagnosis.candidates import Candidate
from harness.diagnosis.findings import CannotTell, OddGames, fault
from harness.diagnosis.judging import explanation, fidelity
from harness.diagnosis.judging.batches import Experiment
from harness.diagnosis.judging.compiling import report_errors
from harness.diagnosis.judging.counter import CounterCheck
from harness.diagnosis.judging.failures import describe
from harness.diagnosis.judging.forecast import Forecaster, Unpredictable, insist_on_usual_games
from harness.diagnosis.judging.java_line import with_java_lines
from harness.diagnosis.judging.legality import broken_rule
from harness.diagnosis.judging.main import MainCheck
from harness.diagnosis.judging.missing import no_alphabeta, no_search
from harness.diagnosis.judging.moves import blunder_evidence
from harness.diagnosis.judging.search import JudgedSearch, judge_search
from harness.diagnosis.judging.settings import SettingsCheck
from harness.diagnosis.judging.totals import total_fault
from harness.diagnosis.recording import Recording
from harness.diagnosis.records import PARTS, CodeReport, Expectation, Fault, Part, PrintedTotal
from harness.diagnosis.replay.agent import Agent, algorithm_of
from harness.diagnosis.replay.games import Game, split_games
from harness.jvm.probe import MainRun
from harness.source.program import Program
from harness.source.symbols import Method
from reference.variants import ALGORITHMS, Algorithm


def judge(candidate: Candidate, recording: Recording) -> CodeReport:
    """The faults, variants and doubts that a recording shows. No Java is run."""
    blank = CodeReport(assignment=recording.assignment, transient=recording.transient)
    try:
        if recording.errors:
            return report_errors(candidate, recording)
        if recording.obstacle or not candidate.program or not recording.run:
            report = replace(blank, review=recording.obstacle)
        else:
            report = Judge(candidate.program, candidate.main, recording, recording.run).report()
    except CannotTell as doubt:
        report = replace(blank, review=str(doubt))
    if not report.doubted:
        return report
    is_own_run = candidate.main and not (recording.finishes_unmeasured or recording.given)
    broken = is_own_run and recording.run and broken_rule(recording.run)
    if broken and report.doubted.keys() & {*ALGORITHMS}:
        return replace(report, suspected=(*report.suspected, broken))
    if broken and "games" in report.doubted and not report.suspected:
        return replace(report, suspected=(replace(broken, code="wrong-games", part="games"),))
    return report


class Judge:
    """Holds what is read from a recording, and gathers the faults and doubts in it."""

    def __init__(
        self, program: Program, main: Method | None, recording: Recording, run: MainRun
    ) -> None:
        self.program, self.main, self.recording, self.run = program, main, recording, run
        self.faults: list[Fault] = []
        self.doubts: dict[Part, str] = {}
        self.odd_games: str | None = None  # the doubt about main that a repair could settle
        self.unseen: tuple[Part, ...] = ()
        self.lasting: set[Algorithm] = set()  # whose counts depend on earlier choices

        self.agents = [Agent(record, program, recording.files) for record in recording.agents]
        self.named = {name: self.agents[n] for name, n in recording.algorithms.items()}
        if program.roles.searches and not self.named:
            why = f" main stops first: {describe(run.failure)}." if run.failure else ""
            raise CannotTell(f"There is a search, but abgrade found no way to run it.{why}")
        if recording.finishes_unmeasured and run.failure:
            how = describe(run.failure)
            raise CannotTell(f"main finishes when left alone, but while it is measured {how}.")
        games = split_games(run)
        players = (self.agents[number] for number in recording.game_agents)
        self.agent_of = dict(zip(games, players, strict=False))
        self.searches = list(self._judge_searches(games))
        self.counters = [CounterCheck(program, search) for search in self.searches]
        self.counters = self.counters or [CounterCheck(program, None)]
        self.experiment = self._read_experiment(games)

    def _read_experiment(self, games: list[Game]) -> Experiment:
        """Which tally is the counter depends on the batches, whose totals then depend on it."""
        algorithms = {game: algorithm_of(one, self.named) for game, one in self.agent_of.items()}
        assignment = self.recording.assignment
        read = partial(Experiment, self.run, assignment, self.agent_of, algorithms, games)
        candidates = {check.number(one) for check in self.counters for one in check.candidates}
        first = read(sorted(candidates))
        best = {check.number(one) for check in self.counters if (one := check.best(first))}
        return first if best == candidates else read(sorted(best))

    def with_run(self, run: MainRun) -> "Judge":
        """The same searches under another run of main, with only what main does judged."""
        other = copy(self)
        other.run, other.faults, other.doubts, other.unseen = run, [], {}, ()
        games = split_games(run)
        other.agent_of = {game: self._likest_agent(game) for game in games if game.choices}
        other.experiment = other._read_experiment(games)
        for search in self.searches:
            with other._judging("games"):
                other._add([fidelity.misplay(search, other._games_of(search.agent))])
        other._judge_settings()
        other._judge_counter()
        other._judge_main()
        with other._judging("games"):
            insist_on_usual_games(other.experiment.batches)
        return other

    def _likest_agent(self, game: Game) -> Agent:
        choice = game.typical

        def likeness(agent: Agent) -> tuple[int, int]:
            ran = {method for method, calls in enumerate(choice.calls) if calls}
            switches = zip(agent.record.forced, choice.switches, strict=True)
            return -len(ran ^ {*agent.record.methods}), sum(a == b for a, b in switches)

        return max(self.agents, key=likeness)

    def report(self) -> CodeReport:
        self._judge_algorithms()
        self._judge_counter()
        self._judge_main()
        expected, unpredictable = self._forecast()
        if self.unseen and not self.experiment.totals:
            self.faults = [replace(f, before_any_total=f.code == "crash") for f in self.faults]
        if "alphabeta" in self.doubts and not self._of("minimax"):  # it stands for both
            self.doubts.setdefault("minimax", self.doubts["alphabeta"])
        doubts = {part: self.doubts[part] for part in PARTS if part in self.doubts}
        sure = [search for search in self.searches if search.algorithm not in doubts]
        return CodeReport(
            review=" ".join(dict.fromkeys(doubts.values())) or None,
            doubts=doubts,
            faults=with_java_lines(self.faults, self.searches, self.main),
            variants=tuple(dict.fromkeys(name for one in sure for name in one.variants)),
            techniques=tuple(dict.fromkeys(name for one in sure for name in one.techniques)),
            suspected=tuple(self._suspected()),
            unseen=self.unseen,
            opening={one.algorithm: one.opening for one in self.searches if one.opening},
            measured=tuple(name for name in ALGORITHMS if self._of(name)),
            printed_totals=tuple(self._printed_totals()),
            expected=expected,
            unpredictable=unpredictable,
            fixed_seed=self.program.has_fixed_seed,
            inferences=explanation.inferences(
                self.program, self.main, self.searches, self.counters, self.experiment
            ),
            assignment=self.recording.assignment,
        )

    @contextmanager
    def _judging(self, *parts: Part) -> Iterator[None]:
        """A doubt within leaves these parts to the teacher, and no others."""
        try:
            yield
        except CannotTell as doubt:
            self._doubt(doubt, *parts)

    def _doubt(self, doubt: CannotTell, *parts: Part) -> None:
        for part in parts:
            self.doubts.setdefault(part, str(doubt))
        if isinstance(doubt, OddGames):
            self.odd_games = self.odd_games or str(doubt)

    def _add(self, faults: Iterable[Fault | None]) -> None:
        for found in faults:  # one at a time, since a doubt may interrupt them
            if found:
                self.faults.append(found)

    @property
    def _codes(self) -> set[str]:
        return {found.code for found in self.faults}

    def _of(self, algorithm: Algorithm) -> list[JudgedSearch]:
        return [search for search in self.searches if search.algorithm == algorithm]

    def _games_of(self, agent: Agent) -> list[Game]:
        return [game for game, player in self.agent_of.items() if player is agent]

    # Minimax and alpha-beta

    def _judge_searches(self, games: list[Game]) -> Iterator[JudgedSearch]:
        misplays = any(game.is_misplayed for game in games)
        idle = {substitution.idle for substitution in self.program.substitutions}
        for record in self.recording.searches:
            search = judge_search(self.agents[record.agent], record, misplays)
            # Alpha-beta may replace minimax, so one that nothing calls any more is not docked.
            is_retired = search.algorithm == "minimax" and search.agent.methods & idle
            if not (is_retired and (search.doubt or search.faults)):
                yield search

    def _judge_algorithms(self) -> None:
        if not self.program.roles.searches:
            with self._judging(*PARTS):
                self._add([no_search(self.program, self.experiment)])
            return
        for repetition in self.recording.repetitions:
            agent = self.agents[repetition.agent]
            algorithm = algorithm_of(agent, self.named)
            with self._judging(algorithm):
                if fidelity.depends_on_history(agent, repetition, self.run):
                    self.lasting.add(algorithm)
        for search in self.searches:
            if search.doubt:
                self.doubts.setdefault(search.algorithm, search.doubt)
            if search.algorithm in self.doubts:
                continue
            games = self._games_of(search.agent)
            self._add(search.faults)
            with self._judging(search.algorithm):
                lasting = search.algorithm in self.lasting
                self._add([fidelity.blunder_in_main(search, games, lasting)])
            with self._judging("games"):
                self._add([fidelity.misplay(search, games)])
        self._judge_settings()
        with self._judging("alphabeta"):
            if "switch-ignored" not in self._codes:
                self._add([no_alphabeta(self.program, self.searches)])

    def _judge_settings(self) -> None:
        settings = SettingsCheck(self.program, self.experiment)
        with self._judging("games"):
            if "depth-ignored" not in self._codes and not self.doubts.keys() & {*ALGORITHMS}:
                self._add([settings.depth_fault()])
            has_pruning = self._of("alphabeta") and "no-alphabeta" not in self._codes
            if has_pruning and "alphabeta" not in self.doubts:
                self._add([settings.switch_fault()])

    # The counter and main

    def _judge_counter(self) -> None:
        for check in self.counters:
            with self._judging("counter"):
                faults = list(check.faults(self.experiment))
                is_unsure = check.search and check.search.algorithm in self.doubts
                if is_unsure and {"counter-misplaced", "counter-missing"} & {
                    f.code for f in faults
                }:
                    raise CannotTell("The counter could not be checked without the search.")
                self._add(faults)

    def _judge_main(self) -> None:
        if self.main is None:
            self._add([fault("games-not-100", "games", "There is no main method to play them.")])
            self.unseen = ("games",)
            return
        check = MainCheck(self.program, self.main, self.recording, self.experiment)
        if not check.finished:
            self.unseen = ("games", "counter")
        # Whether the total is printed cannot be told of a main that could not be followed.
        parts: list[Part] = ["games"] if self.experiment.totals else ["games", "counter"]
        with self._judging(*parts):
            self._add(check.faults(self._search_explains_failure()))
            if check.finished and "counter-missing" not in self._codes:
                counters = [one for check in self.counters for one in check.candidates]
                is_faulty = any(
                    found.part == "counter" and not found.minor for found in self.faults
                )
                self._add(
                    [total_fault(self.program, self.main, self.experiment, counters, is_faulty)]
                )

    def _search_explains_failure(self) -> bool:
        tables = [search.table for search in self.searches]
        misplays = any(game.is_misplayed for game in self.experiment.games)
        if self.run.in_choice and self.doubts.keys() & {*ALGORITHMS}:
            raise CannotTell("main stops inside a search that could not be judged.")
        return (
            "illegal-move" in self._codes
            or (self.run.in_choice and any(table.breakdown for table in tables))
            or (misplays and any(table.illegal() for table in tables))
        )

    def _suspected(self) -> Iterator[Fault]:
        """The doubts about something that went wrong, as against something sound and unusual."""
        for search in self.searches:
            table, part = search.table, search.algorithm
            if part not in self.doubts or search.agent.record.guessed:
                continue
            if table.breakdown or table.illegal():
                yield fault("illegal-move", part, "On some boards the search gives no legal move.")
            elif blunders := table.blunders(search.horizon):
                evidence = blunder_evidence(part, search.horizon, blunders[0])
                yield fault(
                    "wrong-move", part, "The move chosen is not the best one.", (), evidence
                )
        if self.odd_games and not self.recording.given and not self.run.input_ended:
            turns = (n for loop in self.program.roles.playing_loops[-1:] for n in loop.walk())
            yield fault("wrong-games", "games", self.odd_games, turns)

    # Totals

    def _printed_totals(self) -> Iterator[PrintedTotal]:
        for batch in self.experiment.batches:
            if batch.total:
                games, total = len(batch.games), batch.total.value
                yield PrintedTotal(*batch.setting, games, total, batch.moves, batch.running)

    def _forecast(self) -> tuple[dict[Algorithm, Expectation], str | None]:
        """What each algorithm's totals should be, and why any is missing."""
        assignment, batches = self.recording.assignment, self.experiment.batches
        whole = [b for b in batches if len(b.games) == assignment.games or not self.unseen]
        if self.searches and whole and not whole[0].games[0].choices:
            with self._judging("games"):
                insist_on_usual_games(whole)
            return {}, "main never runs the search"
        forecaster = Forecaster(assignment, whole if self.searches else [], self._codes)
        expected: dict[Algorithm, Expectation] = {}
        reason = None
        for algorithm in filter(self._of, ALGORITHMS):
            try:
                expected[algorithm] = self._expectation(forecaster, algorithm)
            except Unpredictable as why:
                reason = str(why)
        if "alphabeta" in expected and not self._of("minimax"):
            with suppress(Unpredictable):
                expected["minimax"] = forecaster.replaced(self._of("alphabeta")[0].style.variant)
        return expected, reason

    def _expectation(self, forecaster: Forecaster, algorithm: Algorithm) -> Expectation:
        searches = self._of(algorithm)
        if algorithm in self.doubts:
            raise Unpredictable("the search could not be judged")
        if self.lasting:  # main may never have run the other search, which may share the store
            raise Unpredictable("the counts depend on what earlier moves left behind")
        check = self.counters[self.searches.index(searches[0])]
        counter = check.best(self.experiment) if "counter-misplaced" in self._codes else None
        try:
            if not any(found.part != "counter" for found in self.faults):
                forecaster.confirm(searches)
        except CannotTell as doubt:
            self._doubt(doubt, "games")
            raise Unpredictable("main's games are not like the starter's") from None
        return forecaster.own(searches, check.number(counter) if counter else None)

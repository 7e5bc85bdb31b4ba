"""Runs one candidate program and gathers all that is found about it."""

import re
from collections.abc import Iterable
from dataclasses import replace

from harness.diagnosis.candidates import Candidate
from harness.diagnosis.faults.compiling import report_errors
from harness.diagnosis.faults.counter import Counting
from harness.diagnosis.faults.failures import describe
from harness.diagnosis.faults.main import MainJudge
from harness.diagnosis.faults.misplay import misplay
from harness.diagnosis.faults.search import Verdict, judge_search
from harness.diagnosis.findings import CannotTell, fault
from harness.diagnosis.forecast import Forecaster, Unpredictable
from harness.diagnosis.measuring.batches import Batch, find_batches
from harness.diagnosis.measuring.fidelity import depends_on_history
from harness.diagnosis.measuring.games import split_games
from harness.diagnosis.measuring.launching import Launch, launch
from harness.diagnosis.measuring.lineup import Lineup, find_lineup
from harness.diagnosis.measuring.player import Subject
from harness.diagnosis.records import CodeReport, Expectation, Fault, PrintedTotal
from harness.jvm import REFUSED, JvmEnded, Toolchain
from harness.jvm.probe import MAIN_CLASS, Chose, MainRun, Probe
from harness.source.instrument import instrument
from harness.source.program import Program
from harness.source.symbols import Method
from reference.experiment import GAMES
from reference.variants import Algorithm

CPU_SECONDS = 240  # a backstop: a hang is caught long before, by counting steps
_ENDINGS = {
    "cpu": f"The program used more than {CPU_SECONDS} seconds of CPU, and was stopped.",
    "wall": "The program waited for something that never came, and was stopped.",
    "memory": "The program ran out of memory in a way that abgrade could not trace.",
    "output": "The program wrote more than abgrade allows, and was stopped.",
    "exit": "The program ended Java itself before it could be measured.",
}


def try_candidate(candidate: Candidate, toolchain: Toolchain) -> CodeReport:
    trial = None
    try:
        compiled = toolchain.compile(candidate.sources)
        if compiled.errors:
            return report_errors(candidate, compiled.errors, toolchain.jdk.version)
        if refusal := toolchain.refusal(compiled.classes):
            raise CannotTell(refusal)
        program = candidate.program
        if program is None:
            unread = next(unit for unit in candidate.units if unit.unread)
            raise CannotTell(
                f"{unread.file.path} compiles, but abgrade cannot read {unread.unread}."
            )
        copy = toolchain.compile(instrument(program), with_probe=True)
        if copy.errors and copy.errors[0].code == REFUSED:
            raise CannotTell(copy.errors[0].message)
        if copy.errors:
            raise CannotTell(f"abgrade could not add its probe at line {copy.errors[0].line}.")
        with toolchain.start(MAIN_CLASS, CPU_SECONDS) as jvm:
            subject = Subject(program, Probe(jvm, program, copy.classes), copy.origins)
            trial = _Trial(subject, candidate.main)
            trial.run()
    except CannotTell as doubt:
        return replace(trial.report if trial else CodeReport(), review=str(doubt))
    except JvmEnded as ended:
        report = trial.report if trial else CodeReport()
        return replace(report, review=_ENDINGS[ended.reason], transient=ended.reason == "wall")
    return trial.report


class _Trial:
    """`report` always holds what is known so far, for when the rest cannot be told."""

    def __init__(self, subject: Subject, main: Method | None) -> None:
        self.subject, self.program, self.main = subject, subject.program, main
        self.report = CodeReport(fixed_seed=_has_fixed_seed(self.program))
        self.verdicts: dict[Algorithm, Verdict] = {}
        self.doubts: list[str] = []

    def run(self) -> None:
        launched = launch(self.subject.probe, self.main) if self.main else Launch(MainRun(), ())
        games = split_games(launched.run)
        lineup = Lineup({}, [])
        if any(isinstance(event, Chose) and not event.board for event in launched.run.events):
            raise CannotTell("The board is not kept as nine cells, so abgrade cannot read it.")
        if self.program.roles.searches:
            lineup = find_lineup(self.subject, [game for game in games if game.choices])
            if not lineup.players:
                failure = launched.run.failure
                why = f" main stops first: {describe(failure)}." if failure else ""
                raise CannotTell(f"There is a search, but abgrade found no way to run it.{why}")
        batches = find_batches(launched.run, games, lineup.in_main)
        self._note_totals(batches, lineup)
        lasting = depends_on_history(batches)
        self._judge_searches(lineup, batches)

        countings = {a: Counting(self.program, verdict) for a, verdict in self.verdicts.items()}
        counted = list(countings.values()) or [Counting(self.program, None)]
        if not self.doubts:
            for counting in counted:
                self._add(counting.faults(launched.run, games, bool(self.report.printed_totals)))
        self._judge_main(launched, batches, counted)
        whole = batches if not self.report.unseen else [b for b in batches if len(b.games) == GAMES]
        self._forecast(countings, whole, lasting)
        if self.doubts:
            raise CannotTell(self.doubts[0])

    def _add(self, faults: Iterable[Fault]) -> None:
        self.report = replace(self.report, faults=(*self.report.faults, *faults))

    def _codes(self) -> set[str]:
        return {found.code for found in self.report.faults}

    def _note_totals(self, batches: list[Batch], lineup: Lineup) -> None:
        totals = [
            PrintedTotal(
                lineup.algorithm(batch.player) if batch.player else None,
                batch.depth,
                len(batch.games),
                batch.printed,
                batch.moves,
                batch.running,
            )
            for batch in batches
            if batch.printed is not None
        ]
        self.report = replace(self.report, printed_totals=tuple(totals))

    def _judge_searches(self, lineup: Lineup, batches: list[Batch]) -> None:
        if not self.program.roles.searches:
            self._add([self._no_search()])
        misplays = any(game.is_misplayed for batch in batches for game in batch.games)
        for algorithm, player in lineup.players.items():
            games = [game for batch in batches if batch.player is player for game in batch.games]
            verdict = judge_search(player, algorithm, misplays)
            self.verdicts[algorithm] = verdict
            self.doubts += filter(None, [verdict.doubt])
            self._add([*verdict.faults, *filter(None, [misplay(verdict, games)])])
            names = (*self.report.variants, *verdict.variants)
            opening = self.report.opening | (
                {algorithm: verdict.opening} if verdict.opening else {}
            )
            self.report = replace(
                self.report, variants=tuple(dict.fromkeys(names)), opening=opening
            )
        if self.verdicts:
            self._account_for_alphabeta()

    def _no_search(self) -> Fault:
        """Raises CannotTell if the program may search without recursion."""
        methods = self.program.symbols.methods
        if any(re.search(r"\b(Stack|Deque|ArrayDeque|Queue)<", m.node.text) for m in methods):
            raise CannotTell("No method calls itself, but the program may search with a stack.")
        stubs = [m for m in methods if re.search("(?i)m(ini?|ega)max|alpha|getMove|best", m.name)]
        places = [place for method in stubs for place in (method.node, *method.returned())]
        return fault("no-search", "minimax", "No method tries moves and calls itself.", places)

    def _account_for_alphabeta(self) -> None:
        """Where there is alpha-beta in the source, it must be what was measured."""
        program, verdict = self.program, self.verdicts.get("alphabeta")
        idle = {method for search in program.idle_searches for method in search}
        is_written = program.has_window(set(program.roles.path)) or program.window.is_named
        if verdict is None and is_written:
            self.doubts.append("There is an alpha-beta method, but abgrade found no way to run it.")
        elif verdict is None:
            player = self.verdicts["minimax"].player
            searches = [method.node for method in program.roles.path if method in player.methods]
            self._add([fault("no-alphabeta", "alphabeta", "Only plain minimax is here.", searches)])
        elif (ran := verdict.player.methods & idle) and not any(
            map(program.is_called_in_comment, ran)
        ):
            self.doubts.append("Alpha-beta is written, but nothing in the program ever calls it.")

    def _judge_main(self, launched: Launch, batches: list[Batch], counted: list[Counting]) -> None:
        if self.main is None:
            self._add([fault("games-not-100", "games", "There is no main method to play them.")])
            self.report = replace(self.report, unseen=("games",))
            return
        judge = MainJudge(self.subject, self.main, launched, batches)
        tables = [verdict.table for verdict in self.verdicts.values()]
        counters = [one.counter for one in counted if one.counter]
        self._add(judge.faults(self._codes(), counters, tables))
        self.report = replace(self.report, unseen=() if judge.finished else ("games", "counter"))

    def _forecast(
        self, countings: dict[Algorithm, Counting], batches: list[Batch], lasting: bool
    ) -> None:
        forecaster = Forecaster(batches, self._codes())
        expected: dict[Algorithm, Expectation] = {}
        reason = "the counts depend on earlier moves, through a lasting cache" if lasting else None
        for algorithm, verdict in {} if lasting or self.doubts else self.verdicts.items():
            own = countings[algorithm].number if "counter-misplaced" in self._codes() else None
            try:
                expected[algorithm] = forecaster.own(verdict, own)
            except Unpredictable as why:
                reason = str(why)
        if "minimax" not in self.verdicts and "alphabeta" in expected:
            expected["minimax"] = forecaster.replaced(self.verdicts["alphabeta"].style.variant)
        self.report = replace(self.report, expected=expected, unpredictable=reason)


def _has_fixed_seed(program: Program) -> bool:
    seeds = [
        argument
        for file in program.files
        for node in file.root.walk("New", "Call")
        if node.name == "setSeed" or (node.kind == "New" and node["type"].text.endswith("Random"))
        for argument in node.all("arguments")
    ]
    return any(next(seed.walk("Call"), None) is None for seed in seeds)

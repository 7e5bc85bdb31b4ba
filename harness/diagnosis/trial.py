"""Runs one candidate program and gathers all that is found about it."""

from collections.abc import Iterable
from dataclasses import replace

from harness.diagnosis.candidates import Candidate
from harness.diagnosis.faults.compiling import report_errors
from harness.diagnosis.faults.counter import Counting
from harness.diagnosis.faults.failures import describe
from harness.diagnosis.faults.main import MainJudge
from harness.diagnosis.faults.misplay import misplay
from harness.diagnosis.faults.missing import no_alphabeta, no_search
from harness.diagnosis.faults.search import Verdict, judge_search
from harness.diagnosis.findings import CannotTell, fault
from harness.diagnosis.forecast import Forecaster, Unpredictable
from harness.diagnosis.measuring import table
from harness.diagnosis.measuring.batches import Batch, find_batches
from harness.diagnosis.measuring.fidelity import depends_on_history
from harness.diagnosis.measuring.games import Game, split_games
from harness.diagnosis.measuring.launching import Launch, launch
from harness.diagnosis.measuring.lineup import Lineup, find_lineup
from harness.diagnosis.measuring.player import Subject
from harness.diagnosis.records import CodeReport, Expectation, Fault, PrintedTotal
from harness.jvm import REFUSED, Compilation, JvmEnded, Toolchain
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
    table.prepare()
    try:
        compiled = toolchain.compile(candidate.sources)
        if compiled.errors:
            return report_errors(candidate, compiled.errors, toolchain.jdk.version)
        if refusal := toolchain.refusal(compiled.classes):
            raise CannotTell(refusal)
        program, copy = _instrumented(candidate, toolchain)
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


def _instrumented(candidate: Candidate, toolchain: Toolchain) -> tuple[Program, Compilation]:
    if candidate.program is None:
        unit = next(unit for unit in candidate.units if unit.unread)
        raise CannotTell(f"{unit.file.path} compiles, but abgrade cannot read {unit.unread}.")
    copy = toolchain.compile(instrument(candidate.program), with_probe=True)
    if copy.errors and copy.errors[0].code == REFUSED:
        raise CannotTell(copy.errors[0].message)
    if copy.errors:
        raise CannotTell(f"abgrade could not add its probe at line {copy.errors[0].line}.")
    return candidate.program, copy


class _Trial:
    """`report` always holds what is known so far, for when the rest cannot be told."""

    def __init__(self, subject: Subject, main: Method | None) -> None:
        self.subject, self.program, self.main = subject, subject.program, main
        self.report = CodeReport(fixed_seed=self.program.has_fixed_seed)
        self.verdicts: dict[Algorithm, Verdict] = {}

    def run(self) -> None:
        launched = launch(self.subject.probe, self.main) if self.main else Launch(MainRun(), ())
        games = split_games(launched.run)
        lineup = self._line_up(launched.run, games)
        batches = find_batches(launched.run, games, lineup.in_main)
        self._note_totals(batches, lineup)
        lasting = depends_on_history(batches)
        self._judge_searches(lineup, batches)

        countings = {a: Counting(self.program, verdict) for a, verdict in self.verdicts.items()}
        counted = list(countings.values()) or [Counting(self.program, None)]
        for counting in counted:
            self._add(counting.faults(launched.run, games, bool(self.report.printed_totals)))
        self._judge_main(launched, batches, counted)
        if lasting:
            why = "the counts depend on earlier moves, through a lasting cache"
            self.report = replace(self.report, unpredictable=why)
        elif self.verdicts:
            whole = [b for b in batches if len(b.games) == GAMES or not self.report.unseen]
            self._forecast(countings, whole)

    def _line_up(self, run: MainRun, games: list[Game]) -> Lineup:
        if not self.program.roles.searches:
            self._add([no_search(self.program, run)])
            return Lineup({}, [])
        if any(isinstance(event, Chose) and not event.board for event in run.events):
            raise CannotTell("The board is not kept as nine cells, so abgrade cannot read it.")
        lineup = find_lineup(self.subject, [game for game in games if game.choices])
        if not lineup.players:
            why = f" main stops first: {describe(run.failure)}." if run.failure else ""
            raise CannotTell(f"There is a search, but abgrade found no way to run it.{why}")
        return lineup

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
        misplays = any(game.is_misplayed for batch in batches for game in batch.games)
        for algorithm, player in lineup.players.items():
            verdict = judge_search(player, algorithm, misplays)
            is_dead = bool(player.methods & {swap.idle for swap in self.program.swaps})
            if algorithm == "minimax" and is_dead and (verdict.doubt or verdict.faults):
                continue  # nothing calls it any more: alpha-beta has replaced it
            self.verdicts[algorithm] = verdict
            games = [game for batch in batches if batch.player is player for game in batch.games]
            self._add([*verdict.faults, *filter(None, [misplay(verdict, games)])])
        verdicts = self.verdicts.items()
        self.report = replace(
            self.report,
            variants=tuple(dict.fromkeys(name for _, one in verdicts for name in one.variants)),
            opening={algorithm: one.opening for algorithm, one in verdicts if one.opening},
        )
        if doubt := next((one.doubt for _, one in verdicts if one.doubt), None):
            raise CannotTell(doubt)
        if self.verdicts:
            self._add(filter(None, [no_alphabeta(self.program, self.verdicts)]))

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

    def _forecast(self, countings: dict[Algorithm, Counting], batches: list[Batch]) -> None:
        forecaster = Forecaster(batches, self._codes())
        expected: dict[Algorithm, Expectation] = {}
        reason = None
        for algorithm, verdict in self.verdicts.items():
            own = countings[algorithm].number if "counter-misplaced" in self._codes() else None
            try:
                expected[algorithm] = forecaster.own(verdict, own)
            except Unpredictable as why:
                reason = str(why)
        if "minimax" not in self.verdicts and "alphabeta" in expected:
            expected["minimax"] = forecaster.replaced(self.verdicts["alphabeta"].style.variant)
        self.report = replace(self.report, expected=expected, unpredictable=reason)

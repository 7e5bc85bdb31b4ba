"""From one program's recording to the report on it."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace

from harness.diagnosis.candidates import Candidate
from harness.diagnosis.findings import CannotTell, fault
from harness.diagnosis.judging import explanation
from harness.diagnosis.judging.compiling import report_errors
from harness.diagnosis.judging.forecast import Forecaster, Unpredictable
from harness.diagnosis.judging.java_line import with_java_lines
from harness.diagnosis.judging.legality import broken_rule
from harness.diagnosis.judging.moves import blunder_evidence
from harness.diagnosis.judging.observed import ObservedProgram
from harness.diagnosis.judging.parts import Judge
from harness.diagnosis.recording import Recording
from harness.diagnosis.records import PARTS, CodeReport, Expectation, Fault, PrintedTotal
from reference.variants import ALGORITHMS, Algorithm


@dataclass(frozen=True)
class JudgedProgram:
    """A program, as it was handed in or with some edits, and all that was found about it."""

    candidate: Candidate
    recording: Recording
    report: CodeReport
    observed: ObservedProgram | None = None  # None where it could not be run or followed


def judge(candidate: Candidate, recording: Recording, *, forecast: bool = True) -> JudgedProgram:
    """The faults, variants and doubts that a recording shows. No Java is run.

    Without `forecast`, the report lacks the totals to expect, which only a write-up needs.
    """
    blank = CodeReport(assignment=recording.assignment, transient=recording.transient)
    observed = None
    try:
        if recording.errors:
            return JudgedProgram(candidate, recording, report_errors(candidate, recording))
        if recording.obstacle or not candidate.program or not recording.run:
            report = replace(blank, review=recording.obstacle)
        else:
            observed = ObservedProgram(candidate.program, candidate.main, recording, recording.run)
            report = _report(Judge(observed), forecast)
    except CannotTell as doubt:
        report = replace(blank, review=str(doubt))
    report = _with_broken_rule(report, candidate, recording)
    return JudgedProgram(candidate, recording, report, observed)


def _report(judged: Judge, forecast: bool) -> CodeReport:
    judged.judge_all()
    observed, searches = judged.observed, judged.observed.searches
    doubts = {part: judged.doubts[part] for part in PARTS if part in judged.doubts}
    sure = [search for search in searches if search.algorithm not in doubts]
    expected, unpredictable = _forecast(judged) if forecast else ({}, None)
    return CodeReport(
        review=" ".join(dict.fromkeys(doubts.values())) or None,
        doubts=doubts,
        faults=with_java_lines(judged.faults, searches, observed.main),
        variants=tuple(dict.fromkeys(name for one in sure for name in one.variants)),
        techniques=tuple(dict.fromkeys(name for one in sure for name in one.techniques)),
        suspected=tuple(_suspected(judged)),
        unseen=judged.unseen,
        opening={one.algorithm: one.opening for one in searches if one.opening},
        measured=tuple(name for name in ALGORITHMS if observed.searches_of(name)),
        printed_totals=tuple(
            PrintedTotal(*one.setting, len(one.games), one.total.value, one.moves, one.running)
            for one in observed.experiment.batches
            if one.total
        ),
        expected=expected,
        unpredictable=unpredictable,
        fixed_seed=observed.program.has_fixed_seed,
        inferences=explanation.inferences(observed),
        assignment=observed.recording.assignment,
    )


# Doubts that a repair could show to be faults


def _suspected(judged: Judge) -> Iterator[Fault]:
    """The doubts about something that went wrong, as against something sound and unusual."""
    observed = judged.observed
    for search in observed.searches:
        table, part = search.table, search.algorithm
        if part not in judged.doubts or search.agent.record.guessed:
            continue
        if table.breakdown or table.illegal:
            yield fault("illegal-move", part, "On some boards the search gives no legal move.")
        elif blunders := table.blunders(search.horizon):
            evidence = blunder_evidence(part, search.horizon, blunders[0])
            yield fault("wrong-move", part, "The move chosen is not the best one.", (), evidence)
    if judged.odd_games and not observed.recording.given and not observed.run.input_ended:
        innermost = observed.program.roles.playing_loops[-1:]
        turns = (node for loop in innermost for node in loop.walk())
        yield fault("wrong-games", "games", judged.odd_games, turns)


def _with_broken_rule(report: CodeReport, candidate: Candidate, recording: Recording) -> CodeReport:
    """A doubt may have a slip for its cause, if main's own games break the rules."""
    is_own_run = candidate.main and not (recording.finishes_unmeasured or recording.given)
    broken = report.doubted and is_own_run and recording.run and broken_rule(recording.run)
    if broken and report.doubted.keys() & {*ALGORITHMS}:
        return replace(report, suspected=(*report.suspected, broken))
    if broken and "games" in report.doubted and not report.suspected:
        return replace(report, suspected=(replace(broken, code="wrong-games", part="games"),))
    return report


# The totals to expect in the write-up


def _forecast(judged: Judge) -> tuple[dict[Algorithm, Expectation], str | None]:
    """What each algorithm's totals should be, and why any is missing."""
    if judged.never_searches:
        return {}, "main never runs the search"
    searches_of = judged.observed.searches_of
    forecaster = Forecaster(judged.experiment.assignment, judged.finished_batches, judged.codes)
    expected: dict[Algorithm, Expectation] = {}
    reason = None
    for algorithm in filter(searches_of, ALGORITHMS):
        try:
            expected[algorithm] = _expectation(judged, forecaster, algorithm)
        except Unpredictable as why:
            reason = str(why)
    if "alphabeta" in expected and not searches_of("minimax"):
        with suppress(Unpredictable):
            expected["minimax"] = forecaster.replaced(searches_of("alphabeta")[0].style.variant)
    return expected, reason


def _expectation(judged: Judge, forecaster: Forecaster, algorithm: Algorithm) -> Expectation:
    if algorithm in judged.doubts:
        raise Unpredictable("the search could not be judged")
    if judged.lasting:  # main may never have run the other search, which may share the store
        raise Unpredictable("the counts depend on what earlier moves left behind")
    if algorithm in judged.unconfirmed:
        raise Unpredictable("main's games are not like the starter's")
    searches = judged.observed.searches_of(algorithm)
    check = next(one for one in judged.observed.counters if one.search is searches[0])
    counter = check.best(judged.experiment) if "counter-misplaced" in judged.codes else None
    return forecaster.own(searches, check.number(counter) if counter else None)

"""Proves faults by repairing them, and charges all that one repair removes as one fault."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from harness.diagnosis.candidates import Candidate
from harness.diagnosis.catalogue import FAULTS
from harness.diagnosis.judging.legality import ends_unlawfully
from harness.diagnosis.judging.program import judge
from harness.diagnosis.recording import Recording
from harness.diagnosis.records import CodeReport, Fault
from harness.diagnosis.repair.compiling import compiling_repairs
from harness.diagnosis.repair.edits import Edit, patch
from harness.diagnosis.repair.finding import Finder, Goal
from harness.jvm import Toolchain

MOST_EDITS = 1600  # screened for one repair
MOST_REPAIRS = 5
MOST_MEASUREMENTS = 9  # of edited copies, for one program
_TRIES = 3  # of the edits that one way of looking has found
_NOTHING_TO_REPAIR = {"no-code", "no-search", "no-alphabeta", "counter-missing"}


@dataclass(frozen=True)
class Version:
    """A program as it was handed in, or with some edits, and what was found about it."""

    candidate: Candidate
    recording: Recording
    report: CodeReport

    @property
    def symptoms(self) -> list[Fault]:
        """Its faults, and the doubts that a repair would show to be faults."""
        found = [fault for fault in self.report.faults if fault.code not in _NOTHING_TO_REPAIR]
        return [*found, *self.report.suspected]

    @property
    def codes(self) -> set[str]:
        return {fault.code for fault in (*self.report.faults, *self.symptoms)}

    @property
    def breaks_rules(self) -> bool:
        run = self.recording.run
        return run is not None and ends_unlawfully(run)


class Prover:
    def __init__(self, toolchain: Toolchain, record: Callable[[Candidate], Recording]) -> None:
        """`record` measures a program, or recalls how it was measured."""
        self.toolchain, self.record = toolchain, record
        self.measurements = 0
        self.fruitless: set[Goal] = set()  # so that mending something else does not repeat them

    def report(self, candidate: Candidate, judged: CodeReport) -> CodeReport:
        """The `judged` report, with each fault that a repair proves put at that repair's lines."""
        first = current = Version(candidate, self.record(candidate), judged)
        proven: list[Fault] = []
        if first.recording.errors and first.report.review is None:
            if not (compiling := self._compiling(first)):
                return first.report
            edits, current = compiling
            proven.append(_proven(first.report.faults[0], edits, first, current))
        runnable = current
        while len(proven) < MOST_REPAIRS and (repair := self._repair(current, may_defer=True)):
            edits, after = repair
            gone = [fault for fault in current.symptoms if fault.code not in after.codes]
            proven.append(_proven(min(gone, key=_precedence), edits, current, after))
            current = after
        if not proven:
            return first.report
        return _settled(runnable.report, current.report, proven, first, current)

    def _edited(self, version: Version, edits: tuple[Edit, ...]) -> Version:
        self.measurements += 1
        sources = version.candidate.sources
        for edit in edits:
            sources = edit.applied(sources)
        candidate = version.candidate.with_sources(sources)
        recording = self.record(candidate)
        return Version(candidate, recording, judge(candidate, recording))

    def _compiling(self, broken: Version) -> tuple[tuple[Edit, ...], Version] | None:
        """Of the few ways to make it compile, the one that leaves least wrong."""
        recording = broken.recording
        if "compile" not in recording.repairs:
            found = compiling_repairs(broken.candidate.sources, recording.errors, self.toolchain)
            recording.repairs["compile"] = found
        best = None
        for edits in recording.repairs["compile"]:
            after = self._edited(broken, edits)
            if not after.recording.errors and len(after.report.doubted) < 4:
                if best is None or _amount_wrong(after) < _amount_wrong(best[1]):
                    best = edits, after
                if not _amount_wrong(after):
                    break
        return best

    def _repair(self, before: Version, may_defer: bool) -> tuple[tuple[Edit, ...], Version] | None:
        """An edit that removes a symptom and adds none; failing that, two edits that do."""
        budget = MOST_EDITS if may_defer else MOST_EDITS // 4
        finder = Finder(before.candidate, before.recording, self.toolchain, budget)
        for goal, find in finder.ways(before.symptoms):
            if goal in self.fruitless:
                continue
            halfway = None
            for edit in find()[: min(_TRIES, MOST_MEASUREMENTS - self.measurements)]:
                after = self._edited(before, (edit,))
                if not _keeps_the_work(before, after):
                    continue
                if _is_repair(before, after):
                    return (edit,), after
                if goal.is_screened:
                    halfway = halfway or (edit, after)
            if may_defer:
                rest = halfway and self._repair(halfway[1], may_defer=False)
                if halfway and rest and _is_repair(before, rest[1]):
                    return (halfway[0], *rest[0]), rest[1]
                self.fruitless.add(goal)
        return None


def _amount_wrong(version: Version) -> int:
    return len(version.report.faults) + 2 * len(version.report.doubted)


def _keeps_the_work(before: Version, after: Version) -> bool:
    """False where an edit takes away a search, a total or something else that was asked for."""
    old, new = before.report, after.report
    return (
        not after.recording.errors
        and bool(new.measured)
        and {*new.measured} >= {*old.measured}
        and len(new.printed_totals) >= len(old.printed_totals)
        and not (after.codes - before.codes) & _NOTHING_TO_REPAIR
    )


def _is_repair(before: Version, after: Version) -> bool:
    old, new = before.report, after.report
    # A part that could not be seen at work before may turn out to have a fault of its own.
    hidden = {*old.unseen, *old.doubted} & {"games", "counter"}
    if before.candidate.main is None:  # without it, even the searches may not have been run
        hidden |= {*old.doubted}
    added = [fault for fault in after.symptoms if fault.code not in before.codes]
    gone = [fault for fault in before.symptoms if fault.code not in after.codes]
    parts_mended = {fault.part for fault in gone}
    return (
        bool(gone)
        # A doubt about unlawful games is not settled by an edit that leaves them so.
        and not (old.suspected and before.breaks_rules and after.breaks_rules)
        and all(fault.part in hidden and fault.code not in ("crash", "timeout") for fault in added)
        and new.doubted.keys() <= old.doubted.keys() - parts_mended
        and {*new.unseen} <= {*old.unseen}
        and not ("crash" in {fault.code for fault in gone} and new.unseen)
    )


def _precedence(symptom: Fault) -> tuple[bool, bool, int]:
    """Of symptoms with one cause, the one to name: in the search if any is, and the gravest."""
    in_main = symptom.part in ("games", "counter")
    return (
        symptom.code in ("crash", "timeout") and in_main,
        in_main,
        list(FAULTS).index(symptom.code),
    )


def _proven(symptom: Fault, edits: tuple[Edit, ...], before: Version, after: Version) -> Fault:
    sources, lines = before.candidate.sources, set[int]()
    for edit in edits:
        lines |= {*edit.lines(sources)} if edit.file == edits[0].file else set()
        sources = edit.applied(sources)
    return replace(
        symptom,
        file=edits[0].file,
        lines=tuple(sorted(lines)),
        proven=True,
        cause=" ".join(dict.fromkeys(edit.what for edit in edits)),
        fix=patch(before.candidate.sources, after.candidate.sources),
    )


def _settled(
    own: CodeReport, repaired: CodeReport, proven: list[Fault], first: Version, last: Version
) -> CodeReport:
    """The counts and totals stay those of the student's own program."""
    crlf = [unit.file.path for unit in first.candidate.units if unit.file.crlf]
    settled = own.doubted.keys() - repaired.doubted.keys()
    return replace(
        own,
        review=repaired.review,
        doubts=repaired.doubts,
        faults=(*proven, *repaired.faults),
        variants=tuple(name for name in own.variants if name in repaired.variants),
        unseen=tuple(dict.fromkeys((*own.unseen, *sorted(settled)))),
        patch=patch(first.candidate.sources, last.candidate.sources, crlf),
    )

"""Proves faults by repairing them, and charges all that one repair removes as one fault."""

from collections.abc import Callable
from dataclasses import replace
from itertools import islice

from harness.diagnosis.candidates import Candidate
from harness.diagnosis.catalogue import FAULTS
from harness.diagnosis.judging.legality import ends_unlawfully
from harness.diagnosis.judging.program import JudgedProgram, judge
from harness.diagnosis.recording import Recording
from harness.diagnosis.records import PARTS, CodeReport, Fault
from harness.diagnosis.repair.compiling import compiling_repairs
from harness.diagnosis.repair.finding import Goal, RepairFinder
from harness.jvm import Session
from harness.source.edits import Edit, patch

MOST_EDITS = 1600  # screened for one repair
MOST_REPAIRS = 5
MOST_MEASUREMENTS = 9  # of edited copies, for one program
_TRIES = 3  # of the edits that one way of looking has found
_NOTHING_TO_REPAIR = {"no-code", "no-search", "no-alphabeta", "counter-missing"}


_Repaired = tuple[tuple[Edit, ...], JudgedProgram]  # some edits, and the program that they make


class Prover:
    """Repairs one program, within one budget of measurements."""

    def __init__(
        self, session: Session, record: Callable[[Candidate, Recording | None], Recording]
    ) -> None:
        """`record` measures a program, as `measuring.program.measure` does, or recalls it."""
        self.session, self.record = session, record
        self.measurements = 0
        self.fruitless: set[Goal] = set()  # so that mending something else does not repeat them

    def report(self, first: JudgedProgram) -> CodeReport:
        """Its report, with each fault that a repair proves put at that repair's lines."""
        current = first
        proven: list[Fault] = []
        if first.recording.errors and first.report.review is None:
            if not (compiling := self._compiling(first)):
                return first.report
            edits, current = compiling
            proven.append(_proven(first.report.faults[0], edits, first, current))
        runnable = current
        while len(proven) < MOST_REPAIRS and (repair := self._repair(current, may_defer=True)):
            edits, after = repair
            gone = [fault for fault in _symptoms(current) if fault.code not in _codes(after)]
            proven.append(_proven(min(gone, key=_precedence), edits, current, after))
            current = after
        if not proven:
            return first.report
        return _settled(runnable.report, current.report, proven, first, current)

    def _edited(self, before: JudgedProgram, edits: tuple[Edit, ...]) -> JudgedProgram:
        self.measurements += 1
        sources = before.candidate.sources
        for edit in edits:
            sources = edit.applied(sources)
        candidate = before.candidate.with_sources(sources)
        like = before.recording if len(edits) == 1 and _is_in_main(edits[0], before) else None
        # The write-up is checked against the first copy that runs.
        return judge(
            candidate, self.record(candidate, like), forecast=bool(before.recording.errors)
        )

    def _compiling(self, broken: JudgedProgram) -> _Repaired | None:
        """Of the few ways to make it compile, the one that leaves least wrong."""
        recording = broken.recording
        if "compile" not in recording.repairs:
            sources, toolchain = broken.candidate.sources, self.session.toolchain
            recording.repairs["compile"] = compiling_repairs(sources, recording.errors, toolchain)
        best = None
        for edits in recording.repairs["compile"]:
            after = self._edited(broken, edits)
            if not after.recording.errors and len(after.report.doubted) < len(PARTS):
                if best is None or _amount_wrong(after) < _amount_wrong(best[1]):
                    best = edits, after
                if not _amount_wrong(after):
                    break
        return best

    def _repair(self, before: JudgedProgram, may_defer: bool) -> _Repaired | None:
        """An edit that removes a symptom and adds none; failing that, two edits that do."""
        finder = RepairFinder(before, self.session, MOST_EDITS if may_defer else MOST_EDITS // 4)
        for goal, edits in finder.ways(_symptoms(before)):
            if goal in self.fruitless:
                continue
            halfway = None
            for edit in islice(edits, max(0, min(_TRIES, MOST_MEASUREMENTS - self.measurements))):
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


def _is_in_main(edit: Edit, before: JudgedProgram) -> bool:
    """Whether it changes only the bodies of methods, and of none that a search can run."""
    program = before.candidate.program
    if program is None or before.recording.errors:
        return False
    bodies = [
        body
        for method in program.symbols.methods
        if (body := method.node.get("body")) and body.file.path == edit.file
        if not any(map(program.roles.runs_in_choice, body.walk()))
    ]
    return all(any(b.start < s.start and s.end < b.end for b in bodies) for s in edit.splices)


def _symptoms(program: JudgedProgram) -> list[Fault]:
    """Its faults, and the doubts that a repair would show to be faults."""
    found = [fault for fault in program.report.faults if fault.code not in _NOTHING_TO_REPAIR]
    return [*found, *program.report.suspected]


def _codes(program: JudgedProgram) -> set[str]:
    return {fault.code for fault in (*program.report.faults, *program.report.suspected)}


def _breaks_rules(program: JudgedProgram) -> bool:
    return program.recording.run is not None and ends_unlawfully(program.recording.run)


def _amount_wrong(program: JudgedProgram) -> int:
    return len(program.report.faults) + 2 * len(program.report.doubted)


def _keeps_the_work(before: JudgedProgram, after: JudgedProgram) -> bool:
    """False where an edit takes away a search, a total or something else that was asked for."""
    old, new = before.report, after.report
    return (
        not after.recording.errors
        and bool(new.measured)
        and {*new.measured} >= {*old.measured}
        and len(new.printed_totals) >= len(old.printed_totals)
        and not (_codes(after) - _codes(before)) & _NOTHING_TO_REPAIR
    )


def _is_repair(before: JudgedProgram, after: JudgedProgram) -> bool:
    old, new = before.report, after.report
    # A part that could not be seen at work before may turn out to have a fault of its own.
    hidden = {*old.unseen, *old.doubted} & {"games", "counter"}
    if before.candidate.main is None:  # without it, even the searches may not have been run
        hidden |= {*old.doubted}
    added = [fault for fault in _symptoms(after) if fault.code not in _codes(before)]
    gone = [fault for fault in _symptoms(before) if fault.code not in _codes(after)]
    parts_mended = {fault.part for fault in gone}
    return (
        bool(gone)
        # A doubt about unlawful games is not settled by an edit that leaves them so.
        and not (old.suspected and _breaks_rules(before) and _breaks_rules(after))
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


def _proven(
    symptom: Fault, edits: tuple[Edit, ...], before: JudgedProgram, after: JudgedProgram
) -> Fault:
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
    own: CodeReport,
    repaired: CodeReport,
    proven: list[Fault],
    first: JudgedProgram,
    last: JudgedProgram,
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

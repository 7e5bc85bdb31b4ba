"""From a student's files to one report on their code."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from harness.diagnosis.candidates import Candidate, find_candidates
from harness.diagnosis.catalogue import FAULTS
from harness.diagnosis.findings import fault
from harness.diagnosis.judging.program import JudgedProgram, judge
from harness.diagnosis.measuring.program import measure
from harness.diagnosis.recording import Recording
from harness.diagnosis.records import PARTS, CodeReport, Fault, Part
from harness.diagnosis.repair.proving import Prover
from harness.intake.records import Submission
from harness.jvm import Session
from reference.assignment import Assignment
from reference.variants import ALGORITHMS

MOST_RIVALS = 3
# What a main that is only a driver or a scratch test would be docked for.
_OF_MAIN = {"games-not-100", "total-not-printed", "total-wrong"}


@dataclass(frozen=True)
class Examiner:
    """Examines one submission: see `harness.diagnosis.examine`."""

    session: Session
    assignment: Assignment
    recordings: dict[str, Recording]
    repairs: bool

    def examine(self, submission: Submission) -> CodeReport:
        blank = CodeReport(assignment=self.assignment)
        if not submission.java and submission.problems:
            return replace(blank, review=" ".join(submission.problems))
        candidates = find_candidates(submission.java) if submission.java else []
        if not any(candidate.code.strip() for candidate in candidates):
            names = ", ".join(submission.other_files[:4]) or "no other code"
            detail = f"There is no .java file ({names})."
            detail = f"There is no code in {candidates[0].name}." if candidates else detail
            return replace(blank, faults=(fault("no-code", "minimax", detail),))

        chosen, report = self._settle(candidates)
        used = set(chosen.sources)
        if report.measured == ("alphabeta",) and "no-alphabeta" in _codes(report):
            counts = report.opening.get("alphabeta", {})
            report = replace(report, opening={**report.opening, "minimax": counts})
        elif _skips_unsoundly(chosen, report):
            report = _doubting_skips(report, chosen, ALGORITHMS)
        elif report.measured == ("alphabeta",):
            report, also = self._add_minimax(report, [c for c in candidates if not c.has_window])
            used |= also
        unused = [c.name for c in candidates if c.name not in used and c.has_search]
        notes = [f"{chosen.name} was graded, and not {', '.join(unused)}."] if unused else []
        return replace(report, faults=_once_each(report), notes=(*report.notes, *notes))

    def _recording(self, candidate: Candidate, like: Recording | None = None) -> Recording:
        if candidate.key not in self.recordings or self.recordings[candidate.key].transient:
            self.recordings[candidate.key] = measure(candidate, self.session, self.assignment, like)
        return self.recordings[candidate.key]

    def _judged(self, candidate: Candidate) -> JudgedProgram:
        return judge(candidate, self._recording(candidate))

    def _proven(self, judged: JudgedProgram) -> CodeReport:
        """The report of a program that is to be graded, with its faults put to the test."""
        if not self.repairs or not (judged.report.faults or judged.report.suspected):
            return judged.report
        return Prover(self.session, self._recording).report(judged)

    def _best_main(self, first: Candidate, candidates: list[Candidate]) -> JudgedProgram:
        """Several mains over one search are one program, and the best of them is the one meant."""
        best = self._judged(first)
        rivals = [one for one in candidates if one is not first and one.shares_search_with(first)]
        for rival in rivals[:MOST_RIVALS]:
            if _is_about_main(best.report):
                best = min(best, self._judged(rival), key=_trouble)
        return best

    def _settle(self, candidates: list[Candidate]) -> tuple[Candidate, CodeReport]:
        """Where nothing shows which program was meant, all must earn the same."""
        first = candidates[0]
        chosen = self._best_main(first, candidates)
        rivals = [
            c for c in candidates[1:] if c.rank == first.rank and not c.shares_search_with(first)
        ]
        for rival in rivals[:MOST_RIVALS]:
            other, report = self._judged(rival), chosen.report
            one_is_broken = "compile-error" in _codes(report) ^ _codes(other.report)
            if one_is_broken and not rival.is_copy_of(chosen.candidate):
                chosen = min(chosen, other, key=_trouble)
            elif (_codes(other.report), other.report.review) != (_codes(report), report.review):
                reason = (
                    f"{chosen.candidate.name} and {rival.name} would be graded differently, and "
                    "nothing shows which is the final one. Remove the other and grade again."
                )
                return chosen.candidate, replace(report, review=reason, doubts={})
        return chosen.candidate, self._proven(chosen)

    def _add_minimax(
        self, report: CodeReport, others: list[Candidate]
    ) -> tuple[CodeReport, set[str]]:
        """Take minimax from a file of its own, if there is one, and say which files that used."""
        others = [one for one in others if one.has_search and one.rank.is_current]
        replaced = replace(report, variants=(*report.variants, "minimax-replaced")), set[str]()
        if not others:
            return replaced
        judged = self._best_main(others[0], others)
        candidate, other = judged.candidate, judged.report
        if "counter-missing" not in _codes(other) and _codes(other) - _OF_MAIN - {"no-alphabeta"}:
            other = self._proven(judged)
        faults = [found for found in other.faults if found.code != "no-alphabeta"]
        if candidate.name not in candidate.search_files and not other.printed_totals:
            faults = [found for found in faults if found.code not in _OF_MAIN]
        if "counter-missing" in _codes(other):  # last week's file: no part of this assignment
            faults = []
            if any(found.part == "minimax" for found in other.faults):
                return replaced
        elif _skips_unsoundly(candidate, other):
            return _doubting_skips(report, candidate, ["minimax"]), set(candidate.sources)
        if "minimax" in other.doubted or "minimax" not in other.measured:
            return replaced
        doubts = dict(report.doubts)
        doubts.pop("minimax", None)
        return replace(
            report,
            doubts=doubts,
            faults=(
                *(found for found in faults if found.part not in other.doubted),
                *report.faults,
            ),
            variants=tuple(dict.fromkeys((*report.variants, *other.variants))),
            techniques=tuple(dict.fromkeys((*report.techniques, *other.techniques))),
            opening=other.opening | report.opening,
            printed_totals=(*other.printed_totals, *report.printed_totals),
            expected=report.expected | other.expected,
            patch="".join(filter(None, (report.patch, other.patch))) or None,
            inferences=(*report.inferences, *other.inferences),
        ), set(candidate.sources)


def _codes(report: CodeReport) -> set[str]:
    return {found.code for found in report.faults}


def _skips_unsoundly(candidate: Candidate, report: CodeReport) -> bool:
    """Whether a faulty search was taken for alpha-beta only because it leaves moves untried."""
    is_faulty = any(found.part == "alphabeta" and not found.proven for found in report.faults)
    return report.measured == ("alphabeta",) and not candidate.has_window and is_faulty


def _doubting_skips(report: CodeReport, candidate: Candidate, parts: Iterable[Part]) -> CodeReport:
    reason = (
        f"The search in {candidate.name} leaves moves untried and goes wrong, but abgrade found "
        "no alpha and beta in it. It may be a faulty minimax."
    )
    doubts = dict.fromkeys(parts, reason) | report.doubted
    return replace(report, review=" ".join(dict.fromkeys(doubts.values())), doubts=doubts)


def _is_about_main(report: CodeReport) -> bool:
    """Whether another main could do better."""
    in_main = any(found.part in ("games", "counter") for found in report.faults)
    return in_main or report.review is not None or not report.printed_totals


def _trouble(judged: JudgedProgram) -> int:
    report = judged.report
    unmeasured = len(PARTS) if "compile-error" in _codes(report) else len(report.doubted)
    return 100 * unmeasured + len(_codes(report))


def _once_each(report: CodeReport) -> tuple[Fault, ...]:
    """One mistake is charged once, though both algorithms have it. The gravest comes first."""
    merged: dict[str, Fault] = {}
    for found in sorted(report.faults, key=lambda found: found.part in report.doubted):
        first = merged.setdefault(found.code, found)
        if first.file == found.file:
            lines = tuple(sorted({*first.lines, *found.lines}))
            minor = first.minor and found.minor
            if first.proven and not found.proven:  # its lines are the surer
                lines = first.lines
            merged[found.code] = replace(
                first,
                fix=first.fix if found is first else first.fix + found.fix,
                lines=lines if len(lines) <= 12 else first.lines,
                minor=minor,
            )
    return tuple(merged[code] for code in FAULTS if code in merged)

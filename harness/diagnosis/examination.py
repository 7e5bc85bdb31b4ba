"""From a student's files to one report on their code."""

from dataclasses import replace

from harness.diagnosis.candidates import Candidate, find_candidates
from harness.diagnosis.catalogue import FAULTS
from harness.diagnosis.findings import fault
from harness.diagnosis.records import CodeReport, Fault
from harness.diagnosis.trial import try_candidate
from harness.intake.records import Submission
from harness.jvm import Toolchain

MOST_RIVALS = 3


def examine(submission: Submission, toolchain: Toolchain) -> CodeReport:
    """Compile, run and judge a submission. The same files always give the same report."""
    if not submission.java:
        if submission.problems:
            return CodeReport(review=" ".join(submission.problems))
        names = ", ".join(submission.other_files[:4]) or "no other code"
        return CodeReport(
            faults=(fault("no-code", "minimax", f"There is no .java file ({names})."),)
        )
    candidates = find_candidates(submission.java)
    if not any(candidate.code.strip() for candidate in candidates):
        detail = f"There is no code in {candidates[0].name}."
        return CodeReport(faults=(fault("no-code", "minimax", detail),))
    chosen, report = _settle(candidates, toolchain)
    used = set(chosen.sources)
    if set(report.opening) == {"alphabeta"} and "no-alphabeta" in _codes(report):
        report = replace(report, opening={**report.opening, "minimax": report.opening["alphabeta"]})
    elif set(report.opening) == {"alphabeta"}:
        report, also = _add_minimax(report, [c for c in candidates if not c.has_window], toolchain)
        used |= also
    unused = [c.name for c in candidates if c.name not in used and c.has_search]
    notes = [f"{chosen.name} was graded, and not {', '.join(unused)}."] if unused else []
    return replace(report, faults=_once_each(report.faults), notes=(*report.notes, *notes))


def _settle(candidates: list[Candidate], toolchain: Toolchain) -> tuple[Candidate, CodeReport]:
    """Where nothing shows which program was meant, all must earn the same."""
    chosen, report = candidates[0], try_candidate(candidates[0], toolchain)
    for rival in [one for one in candidates[1:] if one.rank == chosen.rank][:MOST_RIVALS]:
        # Two mains over one search are one program, and the better main is the one meant.
        same_search = bool(rival.search_files) and rival.search_files <= chosen.search_files
        if same_search and not _trouble(report):
            continue
        other = try_candidate(rival, toolchain)
        one_is_broken = "compile-error" in _codes(report) ^ _codes(other)
        if same_search or (one_is_broken and not rival.is_copy_of(chosen)):
            if _trouble(other) < _trouble(report):
                chosen, report = rival, other
        elif (_codes(other), other.review) != (_codes(report), report.review):
            reason = (
                f"{chosen.name} and {rival.name} would be graded differently, and nothing shows "
                "which is the final one. Remove the other and grade again."
            )
            return chosen, replace(report, review=reason)
    return chosen, report


def _codes(report: CodeReport) -> set[str]:
    return {found.code for found in report.faults}


def _trouble(report: CodeReport) -> int:
    unmeasured = report.review is not None or "compile-error" in _codes(report)
    return 100 * unmeasured + len(_codes(report))


def _add_minimax(
    report: CodeReport, others: list[Candidate], toolchain: Toolchain
) -> tuple[CodeReport, set[str]]:
    """Take minimax from a file of its own, if there is one, and say which files that used."""
    for candidate in [one for one in others if one.has_search and one.rank.is_current][:1]:
        other = try_candidate(candidate, toolchain)
        faults = tuple(found for found in other.faults if found.code != "no-alphabeta")
        if "counter-missing" in _codes(other):  # last week's file: no part of this assignment
            faults = ()
            if any(found.part == "minimax" for found in other.faults):
                break
        if other.review or "minimax" not in other.opening:
            break
        return replace(
            report,
            faults=(*faults, *report.faults),
            variants=tuple(dict.fromkeys((*report.variants, *other.variants))),
            opening=other.opening | report.opening,
            printed_totals=(*other.printed_totals, *report.printed_totals),
            expected=report.expected | other.expected,
        ), set(candidate.sources)
    return replace(report, variants=(*report.variants, "minimax-replaced")), set()


def _once_each(faults: tuple[Fault, ...]) -> tuple[Fault, ...]:
    """One mistake is charged once, though both algorithms have it. The gravest comes first."""
    merged: dict[str, Fault] = {}
    for found in faults:
        first = merged.setdefault(found.code, found)
        if first.file == found.file:
            lines = tuple(sorted({*first.lines, *found.lines}))
            minor = first.minor and found.minor
            merged[found.code] = replace(
                first, lines=lines if len(lines) <= 12 else first.lines, minor=minor
            )
    return tuple(merged[code] for code in FAULTS if code in merged)

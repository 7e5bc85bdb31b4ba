"""Faults into points."""

from dataclasses import replace

from harness.diagnosis.catalogue import FAULTS
from harness.diagnosis.records import PARTS, CodeReport, Fault
from harness.grading.records import Result
from harness.grading.rubric import MINOR_RESET, Rubric, tidy


def judged_code(result: Result) -> CodeReport:
    """The report, made needs-review if its faults may lie only in what could be opened."""
    code = result.code
    if code.review or not (result.problems and code.faults):
        return code
    return replace(
        code,
        review="Part of the hand-in could not be opened, so some of the work may be unseen. "
        + " ".join(result.problems),
        # Nothing can be called missing while a file is unopened.
        faults=tuple(fault for fault in code.faults if not FAULTS[fault.code].forfeits),
    )


def code_for_student(result: Result) -> CodeReport:
    """As `judged_code`, for a student with no teacher at hand to tell them what did not open."""
    code = judged_code(result)
    untold = (problem for problem in result.problems if problem not in (code.review or ""))
    return replace(code, notes=(*code.notes, *untold))


def code_points(code: CodeReport, rubric: Rubric) -> tuple[dict[str, float], tuple[float, ...]]:
    """What is left of each part, and what each fault cost."""
    left: dict[str, float] = {part: rubric.points[part] for part in PARTS}

    def take(part: str, points: float) -> float:
        taken = max(0, min(points, left[part]))
        left[part] = tidy(left[part] - taken)
        return taken

    def charge(fault: Fault) -> float:
        if forfeits := FAULTS[fault.code].forfeits or fault.forfeits:
            return sum(take(part, left[part]) for part in forfeits)
        deduction = rubric.deductions[MINOR_RESET if fault.minor else fault.code]
        if fault.code != "compile-error":
            return take(fault.part, deduction)
        lost = sum(take(part, left[part]) for part in code.unearned)
        for part in (fault.part, *PARTS):  # however complete the source looks, it does not run
            lost += take(part, deduction - lost)
        return lost

    charged: set[str] = set()
    charges = []
    for fault in code.faults:
        charges.append(0 if fault.code in charged else tidy(charge(fault)))
        charged.add(fault.code)
    return left, tuple(charges)

"""What the faults in a student's code cost under the rubric."""

from dataclasses import replace

from harness.diagnosis.catalogue import FAULTS
from harness.diagnosis.records import PARTS, CodeReport, Fault
from harness.grading.doubts import is_unjudged
from harness.grading.points import round_points
from harness.grading.records import Result
from harness.grading.rubric import EARLY_CRASH, MINOR_RESET, Rubric

_UNOPENED = "Part of the hand-in could not be opened, so some of the work may be unseen."


def judged_code(result: Result) -> CodeReport:
    """The code's report, left to the teacher if it has faults and a file would not open.

    The unopened file may hold a better version, or whatever seems to be missing.
    """
    code = result.code
    if is_unjudged(code) or not (result.problems and code.faults):
        return code
    unopened = " ".join([_UNOPENED, *result.problems])
    return replace(
        code,
        review=f"{code.review} {unopened}" if code.review else unopened,
        doubts=dict.fromkeys(PARTS, unopened) | code.doubted,
        # Nothing can be called missing while a file is unopened.
        faults=tuple(fault for fault in code.faults if not FAULTS[fault.code].forfeits),
    )


def code_for_student(result: Result) -> CodeReport:
    """As `judged_code`, for a student with no teacher at hand to tell them what did not open."""
    code = judged_code(result)
    untold = (problem for problem in result.problems if problem not in (code.review or ""))
    return replace(code, notes=(*code.notes, *untold))


def code_points(code: CodeReport, rubric: Rubric) -> tuple[dict[str, float], tuple[float, ...]]:
    """What is left of each part that was judged, and what each fault cost."""
    doubted = code.doubted
    left: dict[str, float] = {part: rubric.points[part] for part in PARTS if part not in doubted}

    def take(part: str, points: float) -> float:
        if part not in left:
            return 0
        taken = max(0, min(points, left[part]))
        left[part] = round_points(left[part] - taken)
        return taken

    def charge(fault: Fault) -> float:
        least = 0.0  # what it costs even if other parts have to pay
        if forfeits := FAULTS[fault.code].forfeits or fault.forfeits:
            lost = sum(take(part, rubric.points[part]) for part in forfeits)
        elif fault.code == "compile-error":
            least = rubric.deduction(fault.code)
            unearned = () if fault.proven else code.unearned
            lost = sum(take(part, rubric.points[part]) for part in unearned)
        else:
            key = MINOR_RESET if fault.minor else fault.code
            lost = take(fault.part, rubric.deduction(key, fault.part))
        if fault.before_any_total:
            least = rubric.deduction(EARLY_CRASH)
        for part in (fault.part, *PARTS):  # however good the rest is, it gave no result
            lost += take(part, least - lost)
        return lost

    charged: set[str] = set()
    charges: list[float] = [0] * len(code.faults)
    for place, fault in sorted(enumerate(code.faults), key=lambda pair: _charging_order(pair[1])):
        if fault.part not in doubted and fault.code not in charged:
            charges[place] = round_points(charge(fault))
            charged.add(fault.code)
    return left, tuple(charges)


def _charging_order(fault: Fault) -> tuple[bool, bool]:
    """Faults that take from any part are charged last, or they would leave the others free."""
    return fault.code == "compile-error", fault.before_any_total

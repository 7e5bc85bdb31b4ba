"""The feedback sheet: what goes on it. sheet.html lays it out."""

from dataclasses import dataclass

from harness.diagnosis.records import PARTS, CodeReport, Fault
from harness.grading.doubts import doubt_sentences, is_unjudged
from harness.grading.records import Grade, PartScore
from harness.grading.rubric import TITLES
from harness.report.analysis import answers
from harness.report.analysis.chart import Point, plot
from harness.report.analysis.table import analyse
from harness.report.feedback import counts
from harness.report.feedback.diff import DiffLine, changed_lines
from harness.report.feedback.findings import (
    FATES,
    Finding,
    describe,
    differences,
    what_worked,
)
from harness.report.feedback.reported import ReportedTrials, reported_in, totals_to_show
from harness.report.feedback.tree import TreeLayout, lay_out
from harness.report.pages import render
from harness.writeup.records import CheckedTotal, mean_points
from reference.trendline import Fits, fit
from reference.variants import ALGORITHMS, Algorithm

_CHART_SIZE = (280, 160)
_AGREES = "Your write-up’s totals agree with your program."


@dataclass(frozen=True)
class SheetFault:
    finding: Finding
    cost: float
    doubted: bool  # it lies in a part that the teacher marks
    tree: TreeLayout | None
    changes: tuple[DiffLine, ...]  # the repair, where the rubric lets the student see it


@dataclass(frozen=True)
class TotalsRow:
    depth: int
    range: counts.Range | None
    reported: ReportedTrials


def sheet_html(grade: Grade) -> str:
    """One student's sheet, with no styles: `to_pdf` or `standalone` adds them."""
    code = grade.result.code
    analysis = analyse(code.as_played)
    yours = _points(code)
    reported = totals_to_show(grade) if grade.part("agreement").max_points else []
    worked = list(what_worked(code).values())
    if _totals_earned(grade):
        worked.append(_AGREES)
    reference = {row.depth: row.point for row in analysis.rows}
    return render(
        "sheet.html",
        grade=grade,
        groups=_groups(grade),
        totals_count=grade.part("totals").max_points or grade.part("agreement").max_points,
        doubts=list(doubt_sentences(code)),
        unjudged=is_unjudged(code),
        worked=worked,
        differences=list(differences(code).values()),
        fixes=[_fix(grade, index, fault) for index, fault in enumerate(code.faults)],
        fates=FATES,
        openings=counts.openings(code),
        printed=counts.printed_totals(code),
        disputed=_totals_table(code, reported) if reported and not _totals_earned(grade) else {},
        analysis=analysis,
        other_sides=counts.other_sides(code),
        saving=answers.saving(analysis),
        size_of_saving=answers.size_of_saving(analysis),
        line_fit=answers.how_a_line_fits(analysis.fits) if analysis.fits else None,
        chart=plot(
            reference,
            analysis.fits,
            _CHART_SIZE,
            yours=yours,
            reported=mean_points(one.total for one in reported),
        ),
        reported=reported,
        explanations=grade.writeup.explanations if reported else (),
        your_savings=sorted(x / y for x, y in yours.values()),
        your_fits=_fits(yours),
    )


def _groups(grade: Grade) -> dict[str, list[PartScore]]:
    """The parts that are worth anything, under their headings."""
    groups: dict[str, list[PartScore]] = {}
    for part in grade.parts:
        if part.max_points:
            groups.setdefault(_heading(part), []).append(part)
    return groups


def _heading(part: PartScore) -> str:
    if part.key in PARTS:
        return "Code"
    return "Write-up" if part.key in TITLES else "Also marked"


def _fix(grade: Grade, index: int, fault: Fault) -> SheetFault:
    code = grade.result.code
    root = fault.evidence.tree if fault.evidence else None
    room = 0  # lines of source, within which those around the fault's own are shown too
    if index == 0:  # it has the first page, which it may share with a tree
        room = 6 if root else 12
    finding = describe(fault, grade.result.java, code.assignment, room)
    # Once the teacher has changed the code's points, the rubric's charges no longer add up.
    judged = (part for part in grade.code_parts if part.key not in code.doubted)
    overridden = any(part.points != part.proposed for part in judged)
    cost = grade.charges[index] if index < len(grade.charges) and not overridden else 0
    changes = changed_lines(fault.fix) if grade.shows_fix else ()
    return SheetFault(
        finding, cost, fault.part in code.doubted, lay_out(root) if root else None, changes
    )


def _totals_earned(grade: Grade) -> bool:
    """Whether the write-up's totals agree with the code, and the teacher has let that stand."""
    agreement = grade.part("agreement")
    return grade.writeup.verdict == "agrees" and agreement.points == agreement.max_points > 0


def _totals_table(
    code: CodeReport, reported: list[CheckedTotal]
) -> dict[Algorithm, list[TotalsRow]]:
    def row(algorithm: Algorithm, depth: int) -> TotalsRow:
        own = counts.own_range(code, algorithm, depth, code.assignment.games)
        here = [t for t in reported if (t.total.algorithm, t.total.depth) == (algorithm, depth)]
        return TotalsRow(depth, own, reported_in(here, own))

    return {name: [row(name, depth) for depth in code.assignment.depths] for name in ALGORITHMS}


def _fits(points: dict[int, Point]) -> Fits | None:
    """None where X hardly grows with the depth, as a fit would then mean nothing."""
    xs, ys = [x for x, _ in points.values()], [y for _, y in points.values()]
    return fit(xs, ys) if xs and max(xs) >= 2 * min(xs) else None


def _points(code: CodeReport) -> dict[int, Point]:
    """The program's own averages for the games asked for, never the write-up's numbers."""
    if not all(algorithm in code.expected for algorithm in ALGORITHMS):
        return {}
    xs, ys = (code.expected[algorithm].tables[0] for algorithm in ALGORITHMS)
    games = code.assignment.games
    return {
        depth: (xs[depth].mean * games / xs[depth].games, ys[depth].mean * games / ys[depth].games)
        for depth in code.assignment.depths
        if depth in xs and depth in ys and xs[depth].mean > 0 and ys[depth].mean > 0
    }

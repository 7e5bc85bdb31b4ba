"""The feedback sheet: what goes on it. sheet.html lays it out."""

from dataclasses import dataclass

from harness.diagnosis.records import PARTS, CodeReport, Fault
from harness.grading.doubts import doubt_sentences, is_unjudged
from harness.grading.records import Grade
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
from harness.report.feedback.reported import Reported, reported_in, totals_to_show
from harness.report.feedback.tree import Tree, lay_out
from harness.report.pages import render
from harness.writeup.records import CheckedTotal, mean_points
from reference.trendline import Fits, fit
from reference.variants import ALGORITHMS, Algorithm

_CHART_SIZE = (280, 160)


@dataclass(frozen=True)
class Fix:
    finding: Finding
    cost: float
    doubted: bool  # it lies in a part that the teacher marks
    tree: Tree | None
    changes: tuple[DiffLine, ...]  # the repair, where the rubric lets the student see it


@dataclass(frozen=True)
class CountRow:
    depth: int
    opening: int | None
    reference_opening: int
    range: counts.Range | None
    reference_range: counts.Range
    printed: counts.Printed | None
    reported: Reported


def sheet_html(grade: Grade) -> str:
    code = grade.result.code
    analysis = analyse(code.assignment)
    yours = _points(code)
    printed = counts.printed_totals(code)
    reported = totals_to_show(grade)
    table = {
        algorithm: [
            _count_row(code, algorithm, depth, printed, reported)
            for depth in code.assignment.depths
        ]
        for algorithm in ALGORITHMS
    }
    tabled = [row.printed for rows in table.values() for row in rows]
    reference = {row.depth: row.point for row in analysis.rows}
    return render(
        "sheet.html",
        grade=grade,
        code_parts=grade.code_parts,
        writeup_parts=[part for part in grade.parts if part.key not in PARTS],
        doubts=list(doubt_sentences(code)),
        unjudged=is_unjudged(code),
        worked=[*what_worked(code).values(), *_writeup_worked(grade)],
        differences=list(differences(code).values()),
        fixes=[_fix(grade, index, fault) for index, fault in enumerate(code.faults)],
        fates=FATES,
        table=table if _was_counted(code) else {},
        other_printed=[one for one in printed if not any(one is row for row in tabled)],
        analysis=analysis,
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


def _was_counted(code: CodeReport) -> bool:
    """A search that plays only o never makes the first move, but still has totals to show."""
    return any(code.opening.values()) or (code.assignment.plays == "o" and bool(code.expected))


def _fix(grade: Grade, index: int, fault: Fault) -> Fix:
    code = grade.result.code
    root = fault.evidence.tree if fault.evidence else None
    # The first fault has the first page, where a tree leaves less room for source.
    room = 0 if index else 6 if root else 12
    finding = describe(fault, grade.result.java, code.assignment, room)
    # Once the teacher has changed the code's points, the rubric's charges no longer add up.
    judged = (part for part in grade.code_parts if part.key not in code.doubted)
    overridden = any(part.points != part.proposed for part in judged)
    cost = grade.charges[index] if index < len(grade.charges) and not overridden else 0
    changes = changed_lines(fault.fix) if grade.shows_fix else ()
    return Fix(finding, cost, fault.part in code.doubted, lay_out(root) if root else None, changes)


def _writeup_worked(grade: Grade) -> list[str]:
    earned = any(part.key == "agreement" and part.points == part.max_points for part in grade.parts)
    if grade.writeup.verdict == "agrees" and earned:
        return ["Your write-up’s totals agree with your program."]
    return []


def _count_row(
    code: CodeReport,
    algorithm: Algorithm,
    depth: int,
    printed: list[counts.Printed],
    reported: list[CheckedTotal],
) -> CountRow:
    games = code.assignment.games
    cell = (algorithm, depth, games)
    here = (
        one for one in printed if (one.total.algorithm, one.total.depth, one.total.games) == cell
    )
    own = counts.own_range(code, algorithm, depth, games)
    trials = [one for one in reported if (one.total.algorithm, one.total.depth) == cell[:2]]
    return CountRow(
        depth,
        code.opening.get(algorithm, {}).get(depth),
        counts.reference_opening(algorithm, depth),
        own,
        counts.reference_range(algorithm, depth, code.assignment),
        next(here, None),
        reported_in(trials, own),
    )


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

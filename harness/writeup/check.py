"""Compares the reported totals with what the student's own program would print."""

from collections.abc import Mapping, Sequence

from harness.diagnosis.records import CodeReport, Expectation
from harness.writeup.chance import Tolerance, with_rounding
from harness.writeup.mismatches import MismatchExplainer
from harness.writeup.records import (
    CheckedTotal,
    Reading,
    Total,
    TotalsCell,
    WriteupReport,
    WriteupVerdict,
    cells_asked,
    cells_of,
    mean_points,
)
from harness.writeup.trendline.judging import check_trendlines
from reference.experiment import Spread
from reference.trendline import Fits, fit
from reference.variants import ALGORITHM_NAMES, ALGORITHMS, Algorithm


def check_writeup(reading: Reading, code: CodeReport) -> WriteupReport:
    """Whether this program could have printed these totals, and the trendline describes them."""
    tolerance = Tolerance.for_table(len(reading.totals))
    checked: list[CheckedTotal] = []
    unchecked: dict[Algorithm, str] = {}
    for algorithm in ALGORITHMS:
        totals = [total for total in reading.totals if total.algorithm == algorithm]
        column = _check_column(with_rounding(totals), code.expected.get(algorithm), tolerance)
        if column and all(one.possible is None for one in column):
            unchecked[algorithm] = _why_unchecked(algorithm, column, code)
        checked += column
    asked = cells_asked(code.assignment)
    checked = [_unless_unconfirmable(one, asked) for one in checked]
    to_confirm = (*_doubtful(checked, reading, asked), *reading.offered)
    settled = [one for one in checked if one.total not in to_confirm]
    misfits = [one.total for one in settled if one.possible is False]
    verdict: WriteupVerdict = "unreadable" if reading.files else "absent"
    if checked:
        verdict = _verdict(settled, awaits_teacher=bool(to_confirm))
    points = mean_points([*reading.totals, *reading.offered])
    return WriteupReport(
        verdict=verdict,
        totals=tuple(checked),
        explanations=MismatchExplainer([one.total for one in checked], code, tolerance).explain(
            misfits
        ),
        unchecked=unchecked,
        fits=_fit(points),
        to_confirm=to_confirm,
        trendlines=check_trendlines(reading.equations, points, settled=not to_confirm),
        savings={depth: x / y for depth, (x, y) in points.items()},
        refusal="" if reading.opened else reading.problems[0],
    )


def _check_column(
    totals: Sequence[Total], expectation: Expectation | None, tolerance: Tolerance
) -> list[CheckedTotal]:
    tables = expectation.tables if expectation else ()
    columns = [[_check(total, table, tolerance) for total in totals] for table in tables]
    if not (expectation and expectation.own):  # a misfit may be from a search that is gone
        columns = [c for c in columns if all(one.possible is not False for one in c)]
    # The table that fits best, so that one mistyped total does not make misfits of the rest.
    return max(
        columns,
        key=lambda column: sum(one.possible is True for one in column),
        default=[CheckedTotal(total, None) for total in totals],
    )


def _check(total: Total, table: Mapping[int, Spread], tolerance: Tolerance) -> CheckedTotal:
    spread = table.get(total.depth)
    if spread is None:
        return CheckedTotal(total, None)
    return CheckedTotal(total, tolerance.allows(total, spread), *tolerance.limits(spread))


def _why_unchecked(algorithm: Algorithm, column: Sequence[CheckedTotal], code: CodeReport) -> str:
    name, expectation = ALGORITHM_NAMES[algorithm], code.expected.get(algorithm)
    if expectation is None:
        return code.unpredictable or f"The program's {name} search could not be measured."
    if any(one.total.depth in table for one in column for table in expectation.tables):
        return f"The {name} search that gave these totals is no longer in the program."
    return f"The program's {name} search was not measured at these depths."


def _unless_unconfirmable(checked: CheckedTotal, asked: set[TotalsCell]) -> CheckedTotal:
    """The teacher has no cell for another depth, so a doubtful misfit there is set aside."""
    total = checked.total
    is_aside = total.may_be_misread and checked.possible is False and total.cell not in asked
    return CheckedTotal(total, None) if is_aside else checked


def _doubtful(
    checked: Sequence[CheckedTotal], reading: Reading, asked: set[TotalsCell]
) -> list[Total]:
    """The totals that may be misread, and that would count against the student or hide others."""
    # Where a picture or a sentence was read only in part, it is the rest that may not fit.
    is_whole = asked <= cells_of([*reading.totals, *reading.offered])
    return [
        one.total
        for one in checked
        if one.total.may_be_misread and one.total.cell in asked
        if one.possible is False or not is_whole
    ]


def _verdict(settled: Sequence[CheckedTotal], *, awaits_teacher: bool) -> WriteupVerdict:
    outcomes = {one.possible for one in settled}
    if False in outcomes:
        return "disagrees"
    return "agrees" if True in outcomes and not awaits_teacher else "unchecked"


def _fit(points: Mapping[int, tuple[float, float]]) -> Fits | None:
    if len(points) < 3:  # every curve passes through two points
        return None
    return fit([x for x, _ in points.values()], [y for _, y in points.values()])

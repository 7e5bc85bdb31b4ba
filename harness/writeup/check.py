"""Compares the reported totals with what the student's own program would print."""

from collections.abc import Mapping, Sequence
from statistics import fmean

from harness.diagnosis.records import CodeReport, Expectation
from harness.writeup.chance import Tolerance, with_rounding
from harness.writeup.mismatches import Mismatch
from harness.writeup.records import CheckedTotal, Reading, Total, Verdict, WriteupReport
from reference.experiment import Spread
from reference.trendline import Fits, fit
from reference.variants import ALGORITHM_NAMES, ALGORITHMS, Algorithm


def check_writeup(reading: Reading, code: CodeReport) -> WriteupReport:
    """Whether this program could have printed these totals."""
    if not reading.totals:
        return WriteupReport("unreadable" if reading.files else "absent")
    tolerance = Tolerance.for_table(len(reading.totals))
    checked: list[CheckedTotal] = []
    unchecked: dict[Algorithm, str] = {}
    for algorithm in ALGORITHMS:
        totals = [total for total in reading.totals if total.algorithm == algorithm]
        column = _check_column(with_rounding(totals), code.expected.get(algorithm), tolerance)
        if column and all(one.possible is None for one in column):
            unchecked[algorithm] = _why_unchecked(algorithm, column, code)
        checked += column
    misfits = [one.total for one in checked if one.possible is False]
    mismatch = Mismatch([one.total for one in checked], code, tolerance)
    return WriteupReport(
        verdict=_verdict(checked),
        totals=tuple(checked),
        explanations=mismatch.explain(misfits),
        unchecked=unchecked,
        fits=_fit(reading.totals),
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


def _verdict(checked: Sequence[CheckedTotal]) -> Verdict:
    outcomes = {one.possible for one in checked}
    if False in outcomes:
        return "disagrees"
    return "agrees" if True in outcomes else "unchecked"


def _fit(totals: Sequence[Total]) -> Fits | None:
    """The trendlines through the mean of each depth's trials."""
    trials: dict[Algorithm, dict[int, list[int]]] = {algorithm: {} for algorithm in ALGORITHMS}
    for total in totals:
        trials[total.algorithm].setdefault(total.depth, []).append(total.value)
    depths = sorted(trials["minimax"].keys() & trials["alphabeta"].keys())
    if len(depths) < 3:  # every curve passes through two points
        return None
    xs, ys = ([fmean(trials[algorithm][depth]) for depth in depths] for algorithm in ALGORITHMS)
    return fit(xs, ys)

"""The figures that stand beside each reported total."""

from dataclasses import dataclass

from harness.grading.records import Grade
from harness.grading.typed_totals import cells
from harness.report.words import plural
from reference.experiment import Spread, expected
from reference.variants import ALGORITHM_NAMES, ALGORITHMS, Algorithm, Variant


@dataclass(frozen=True)
class Row:
    cell: str
    depth: int
    own: float | None  # the mean that the reported total was checked against
    reference: float


@dataclass(frozen=True)
class Column:
    name: str
    rows: list[Row]
    why: str  # if they were not checked against the moves that the student's main makes


def columns(grade: Grade) -> list[Column]:
    return [_column(grade, algorithm) for algorithm in ALGORITHMS]


def _column(grade: Grade, algorithm: Algorithm) -> Column:
    assignment = grade.result.code.assignment
    own, why = _checked_against(grade, algorithm)
    rows = [
        Row(
            cell,
            depth,
            own[depth].mean if depth in own else None,
            expected(Variant(algorithm), depth, assignment).mean,
        )
        for cell, (column, depth) in cells(assignment).items()
        if column == algorithm
    ]
    return Column(ALGORITHM_NAMES[algorithm], rows, why)


def _checked_against(grade: Grade, algorithm: Algorithm) -> tuple[dict[int, Spread], str]:
    code = grade.result.code
    expectation = code.expected.get(algorithm)
    ranges = [
        (one.total.depth, one.low, one.high)
        for one in grade.writeup.totals
        if one.total.algorithm == algorithm and one.low is not None and one.high is not None
    ]
    if expectation is None or not (expectation.own or ranges):
        return {}, ""

    def ranges_held(table: dict[int, Spread]) -> int:
        return sum(
            depth in table and low <= table[depth].mean <= high for depth, low, high in ranges
        )

    table = max(expectation.tables, key=ranges_held)
    if not expectation.own:
        return table, "† This search is no longer in their file, so these are the reference's."
    if table is expectation.tables[0]:
        return table, ""
    games, faults = next(iter(table.values())).games, {fault.code for fault in code.faults}
    if "total-wrong" in faults and table is expectation.tables[-1]:
        return table, "† Checked against the average game, as their main prints a wrong total."
    if games == 1:
        return (
            table,
            "† Checked against one game's moves, as their counter starts afresh each game.",
        )
    return table, f"† Checked against {plural(games, 'game')}, which these totals fit best."

"""The figures that stand beside each reported total."""

from dataclasses import dataclass

from harness.grading.records import Grade
from harness.grading.typed_totals import cells
from harness.words import plural
from reference.experiment import Spread, expected
from reference.variants import ALGORITHM_NAMES, ALGORITHMS, Algorithm, Variant


@dataclass(frozen=True)
class ExpectedTotal:
    cell: str
    depth: int
    own: float | None  # the mean that the reported total was checked against
    reference: float


@dataclass(frozen=True)
class AlgorithmColumn:
    """One algorithm's half of the table."""

    name: str
    rows: list[ExpectedTotal]
    why: str  # if they were not checked against the moves that the student's main makes


def columns(grade: Grade) -> list[AlgorithmColumn]:
    """For each algorithm and depth, the means of the student's code and of the reference."""
    return [_column(grade, algorithm) for algorithm in ALGORITHMS]


def _column(grade: Grade, algorithm: Algorithm) -> AlgorithmColumn:
    assignment = grade.result.code.as_played
    own, why = _checked_against(grade, algorithm)
    rows = [
        ExpectedTotal(
            cell,
            depth,
            own[depth].mean if depth in own else None,
            expected(Variant(algorithm), depth, assignment).mean,
        )
        for cell, (column, depth) in cells(assignment).items()
        if column == algorithm
    ]
    return AlgorithmColumn(ALGORITHM_NAMES[algorithm], rows, why)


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
    if expectation.own and table is expectation.tables[0]:
        return table, ""
    games = next(iter(table.values())).games
    faults = {fault.code for fault in code.faults}
    reasons = [] if expectation.own else ["the reference, as their file no longer has this search"]
    if "total-wrong" in faults and games == code.assignment.games and expectation.own:
        reasons.append("what their main prints, which is not the true total")
    elif games == 1 and faults & {"counter-reset", "counter-not-static"}:
        reasons.append("one game's moves, as their counter starts afresh each game")
    elif games != code.assignment.games or expectation.own:
        reasons.append(f"the moves of {plural(games, 'game')}, which they fit best")
    name = ALGORITHM_NAMES[algorithm]
    return table, f"† The {name} totals are checked against {', and '.join(reasons)}."

"""What a write-up reports, and how that compares with the student's own program."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import product
from statistics import fmean
from typing import Literal

from reference.assignment import Assignment
from reference.trendline import Fits
from reference.variants import ALGORITHMS, Algorithm

WriteupVerdict = Literal["agrees", "disagrees", "unreadable", "absent", "unchecked"]
Fit = Literal["yes", "swapped", "no"]  # "swapped": it fits with the axes exchanged
TotalsCell = tuple[Algorithm, int]  # an algorithm and a depth: a place in the table of totals


@dataclass(frozen=True)
class Crop:
    """Part of one of a document's pictures."""

    document: str
    picture: int  # counted from 0
    turn: int = 0  # degrees anticlockwise that stand it upright
    box: tuple[float, float, float, float] = (0, 0, 1, 1)  # left, top, right, bottom, from 0 to 1


@dataclass(frozen=True)
class Total:
    """One reported total."""

    algorithm: Algorithm
    depth: int
    value: int
    step: int = 1  # the rounding shown: 100_000 for "5.3M"
    text: str = ""  # as written
    origin: str = ""  # "analysis.pdf, page 1", "data.xlsx, Sheet1!B3" or "typed by the teacher"
    # What it was read from, if it may have been misread:
    quote: str = ""
    crop: Crop | None = None

    @property
    def cell(self) -> TotalsCell:
        return self.algorithm, self.depth

    @property
    def may_be_misread(self) -> bool:
        """Whether it came from a picture, or from words that had to be interpreted."""
        return bool(self.quote or self.crop)


@dataclass(frozen=True)
class Equation:
    """A trendline's equation, as the student gives it."""

    text: str
    origin: str
    crop: Crop | None = None  # if it was recognised in a picture
    clear: bool = True  # False if its digits were hard to recognise


@dataclass(frozen=True)
class Reading:
    """What the documents say. It does not depend on the code."""

    files: tuple[str, ...] = ()  # empty when there is no write-up
    totals: tuple[Total, ...] = ()
    conclusion: tuple[str, ...] = ()  # the student's concluding sentences, quoted
    problems: tuple[str, ...] = ()  # a scan; a damaged, locked or huge file
    # These count only once the teacher confirms them: they had no labels, or were hard to make out.
    offered: tuple[Total, ...] = ()
    equations: tuple[Equation, ...] = ()
    opened: bool = True  # False if every file was refused, as a link or a damaged one is
    our_fault: str = ""  # the trace of an error in abgrade itself


@dataclass(frozen=True)
class CheckedTotal:
    """A reported total, and whether the student's program could have printed it."""

    total: Total
    possible: bool | None  # None when there is nothing to compare it with
    low: float | None = None  # the range that was accepted
    high: float | None = None


@dataclass(frozen=True)
class Trendline:
    """A student's equation, checked against their totals."""

    equation: Equation
    fits: Fit | None  # the student's own totals; None where that cannot be told
    note: str  # the same in words, for the teacher


@dataclass(frozen=True)
class WriteupReport:
    """How a `Reading` compares with the student's program."""

    verdict: WriteupVerdict
    totals: tuple[CheckedTotal, ...] = ()
    explanations: tuple[str, ...] = ()  # innocent causes of a mismatch, fit for the student to read
    unchecked: dict[Algorithm, str] = field(default_factory=dict)  # a column, and why
    fits: Fits | None = None  # on the student's own numbers
    # Readings that count for nothing, and that no sheet mentions, until the teacher confirms them.
    to_confirm: tuple[Total, ...] = ()
    trendlines: tuple[Trendline, ...] = ()  # the most favourable first
    savings: dict[int, float] = field(default_factory=dict)  # minimax ÷ alpha-beta, by depth
    refusal: str = ""  # what was handed in, if none of it could be opened

    @property
    def settled(self) -> list[CheckedTotal]:
        """The totals that await no confirmation."""
        return [checked for checked in self.totals if checked.total not in self.to_confirm]


def cells_of(totals: Iterable[Total]) -> set[TotalsCell]:
    """Each algorithm and depth that has a total."""
    return {total.cell for total in totals}


def cells_asked(assignment: Assignment) -> set[TotalsCell]:
    """Each algorithm and depth that should have one."""
    return set(product(ALGORITHMS, assignment.depths))


def mean_points(totals: Iterable[Total]) -> dict[int, tuple[float, float]]:
    """The mean of minimax's trials and of alpha-beta's, at each depth that has both."""
    trials: dict[Algorithm, dict[int, list[int]]] = {algorithm: {} for algorithm in ALGORITHMS}
    for total in totals:
        trials[total.algorithm].setdefault(total.depth, []).append(total.value)
    xs, ys = trials["minimax"], trials["alphabeta"]
    return {depth: (fmean(xs[depth]), fmean(ys[depth])) for depth in sorted(xs.keys() & ys.keys())}

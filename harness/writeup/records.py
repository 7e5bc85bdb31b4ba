"""What a write-up reports, and how that compares with the student's own program."""

from dataclasses import dataclass, field
from typing import Literal

from reference.trendline import Fits
from reference.variants import Algorithm

Verdict = Literal["agrees", "disagrees", "unreadable", "absent", "unchecked"]


@dataclass(frozen=True)
class Total:
    """One reported total."""

    algorithm: Algorithm
    depth: int
    value: int
    step: int = 1  # the rounding shown: 100_000 for "5.3M"
    text: str = ""  # as written
    origin: str = ""  # "analysis.pdf, page 1", "data.xlsx, Sheet1!B3" or "typed by the teacher"


@dataclass(frozen=True)
class Reading:
    """What the documents say. It does not depend on the code."""

    files: tuple[str, ...] = ()  # empty when there is no write-up
    totals: tuple[Total, ...] = ()
    conclusion: tuple[str, ...] = ()  # the student's concluding sentences, quoted
    problems: tuple[str, ...] = ()  # a scan; a damaged, locked or huge file


@dataclass(frozen=True)
class CheckedTotal:
    total: Total
    possible: bool | None  # None when there is nothing to compare it with
    low: float | None = None  # the range that was accepted
    high: float | None = None


@dataclass(frozen=True)
class WriteupReport:
    verdict: Verdict
    totals: tuple[CheckedTotal, ...] = ()
    explanations: tuple[str, ...] = ()  # innocent causes of a mismatch, fit for the student to read
    unchecked: dict[Algorithm, str] = field(default_factory=dict)  # a column, and why
    fits: Fits | None = None  # on the student's own numbers

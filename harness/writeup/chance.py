"""Which totals a program could print, allowing for chance and for the rounding shown."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import sqrt
from statistics import NormalDist

from harness.numbers import trailing_zeros_step
from harness.writeup.records import Total
from reference.experiment import Spread

# The chance of flagging an honest table, shared among its totals. It is half of the one in
# 10,000 that is promised, because the allowance for skew is an approximation.
FALSE_ALARMS = 5e-5


@dataclass(frozen=True)
class Tolerance:
    """How far from the mean each total of one table may lie."""

    z: float

    @classmethod
    def for_table(cls, totals: int) -> "Tolerance":
        """Wider for a table of more totals, so that no table is flagged more often."""
        return cls(-NormalDist().inv_cdf(FALSE_ALARMS / 2 / max(totals, 1)))

    def limits(self, spread: Spread) -> tuple[float, float]:
        """The least and the greatest total to accept."""
        below = self._reach(spread, spread.mean - spread.low)
        above = self._reach(spread, spread.high - spread.mean)
        return spread.mean - below, spread.mean + above

    def allows(self, total: Total, spread: Spread) -> bool:
        """Whether a program with this spread could have printed the total."""
        return overlaps(total, *self.limits(spread))

    def _reach(self, spread: Spread, furthest: float) -> float:
        # The Cornish-Fisher term for skew. A game that strays at most d from its mean has a
        # third moment of at most d times its variance, so d stands in for their ratio.
        skew = (self.z**2 - 1) / 6 * furthest / max(spread.games, 1)
        return min(self.z * spread.sd + skew, furthest) + spread.slack


def overlaps(total: Total, low: float, high: float) -> bool:
    """Whether some count from low to high gives this total when rounded, or cut short."""
    return total.value - total.step / 2 <= high and low < total.value + total.step


def with_rounding(column: Sequence[Total]) -> list[Total]:
    """One algorithm's totals, with trailing zeros taken as rounding.

    2,000,000 keeps two digits, unless the whole column is rounded more coarsely than that.
    """
    zeros = [trailing_zeros_step(total.value) for total in column]
    shared = min(zeros, default=1)
    one_digit = all(total.value < 10 * own for total, own in zip(column, zeros, strict=True))
    rounded = []
    for total, own in zip(column, zeros, strict=True):
        two_digits = 10 ** max(len(str(total.value)) - 2, 0)
        step = own if one_digit else min(own, max(shared, two_digits))
        rounded.append(replace(total, step=max(total.step, step)))
    return rounded


def over_games(spread: Spread, games: int) -> Spread:
    """The same program's spread over another number of games."""
    scale = games / max(spread.games, 1)
    return replace(
        spread,
        games=games,
        mean=spread.mean * scale,
        sd=spread.sd * sqrt(scale),
        low=spread.low * scale,
        high=spread.high * scale,
        slack=spread.slack * scale,
    )

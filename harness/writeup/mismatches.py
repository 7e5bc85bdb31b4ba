"""Innocent reasons why totals do not fit, in words that the student may read."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from string import digits

from harness.diagnosis.records import CodeReport
from harness.writeup.chance import Tolerance, over_games, overlaps
from harness.writeup.records import Total
from reference.experiment import Spread
from reference.variants import ALGORITHM_NAMES, ALGORITHMS, Algorithm

_OTHER: Mapping[Algorithm, Algorithm] = {"minimax": "alphabeta", "alphabeta": "minimax"}
_ROUND_GAME_COUNTS = {10, 20, 50, 100, 200, 500, 1000}


@dataclass(frozen=True)
class MismatchExplainer:
    """Tries each common mistake on a table, to see whether it accounts for what does not fit."""

    totals: Sequence[Total]
    code: CodeReport
    tolerance: Tolerance

    def explain(self, misfits: Sequence[Total]) -> tuple[str, ...]:
        """One cause for all the misfits if there is one, or else one for each column."""
        if cause := self._cause(misfits):
            return (cause,)
        columns = [[one for one in misfits if one.algorithm == name] for name in ALGORITHMS]
        return tuple(filter(None, map(self._cause, columns)))

    def _cause(self, misfits: Sequence[Total]) -> str | None:
        if len(misfits) == 1:  # alone, it would fit one of the other causes by luck too often
            return self._typo(misfits[0])
        names = {ALGORITHM_NAMES[total.algorithm] for total in misfits}
        subject = f"The {names.pop()} totals" if len(names) == 1 else "The totals"
        for fits, cause in self._causes():
            if misfits and all(map(fits, misfits)):
                return f"{subject} {cause}"
        return None

    def _causes(self) -> Iterator[tuple[Callable[[Total], bool], str]]:
        """The narrowest first, since an average over games also looks like one game."""
        depths, asked = self.code.assignment.depths, self.code.assignment.games
        opposite = dict(zip(depths, reversed(depths), strict=True))
        yield (
            lambda total: self._fits(replace(total, algorithm=_OTHER[total.algorithm])),
            "fit the other algorithm, so the two columns seem to be swapped.",
        )
        yield self._is_opening, f"are the count for the first move alone, not for {asked:,} games."
        yield self._is_average, "look like an average per game, not the sum over all the games."
        yield self._is_one_game, f"look like the count for one game, not for {asked:,} games."
        yield (
            self._is_running,
            "look like running totals. The counter is never reset, so each also holds the runs "
            "before it: subtract the previous reading to get one run's count.",
        )
        yield (
            lambda total: self._fits(replace(total, depth=opposite.get(total.depth, total.depth))),
            "fit the depths in the opposite order, so the depth labels seem to be reversed.",
        )
        for games in sorted(_ROUND_GAME_COUNTS | {asked}):
            yield self._fits_games(games), f"fit {games:,} games, which is not what main plays now."

    def _spreads(self, total: Total) -> list[Spread]:
        expectation = self.code.expected.get(total.algorithm)
        tables = expectation.tables if expectation else ()
        return [table[total.depth] for table in tables if total.depth in table]

    def _fits(self, total: Total) -> bool:
        return any(self.tolerance.allows(total, spread) for spread in self._spreads(total))

    def _fits_games(self, games: int) -> Callable[[Total], bool]:
        return lambda total: any(
            self.tolerance.allows(total, over_games(spread, games))
            for spread in self._spreads(total)
        )

    def _is_opening(self, total: Total) -> bool:
        opening = self.code.opening.get(total.algorithm, {}).get(total.depth)
        return opening is not None and total.value in (opening, opening + 1)  # + the move played

    def _is_average(self, total: Total) -> bool:
        return any(
            overlaps(total, *(limit / spread.games for limit in self.tolerance.limits(spread)))
            for spread in self._spreads(total)
            if spread.games > 1
        )

    def _is_one_game(self, total: Total) -> bool:
        return any(overlaps(total, one.game_low, one.game_high) for one in self._spreads(total))

    def _is_running(self, total: Total) -> bool:
        """Whether it fits once some earlier reading of the counter is taken off."""
        differences = (
            replace(total, value=total.value - before.value, step=2 * (total.step + before.step))
            for before in self.totals
            if before.value < total.value
        )
        return any(map(self._fits, differences))

    def _typo(self, total: Total) -> str | None:
        if not any(self._fits(replace(total, value=value)) for value in _typos(total)):
            return None
        return (
            f"The {ALGORITHM_NAMES[total.algorithm]} total at depth {total.depth}, "
            f"{total.value:,}, would fit but for one digit, so it may be mistyped."
        )


def _typos(total: Total) -> Iterator[int]:
    """Every number that is one wrong, missing, extra or swapped digit away."""
    shown = str(total.value // total.step)
    for at in range(len(shown) + 1):
        head, tail = shown[:at], shown[at:]
        dropped, swapped = head + tail[1:], head + tail[1:2] + tail[:1] + tail[2:]
        meant = [dropped, swapped]
        meant += [head + digit + rest for digit in digits for rest in (tail, tail[1:])]
        yield from (int(number) * total.step for number in meant if number)

"""The handout's questions, answered in sentences that hold for any assignment."""

from collections.abc import Iterable
from dataclasses import dataclass
from math import isclose

from harness.report.analysis.table import Analysis, DepthRow
from harness.words import equation, number, numbered, plural
from reference.assignment import ALL_DEPTHS
from reference.tictactoe import EMPTY_BOARD
from reference.trendline import Fits, Linear, Power

_NEAR = 0.1  # a share within a tenth of a fraction is "about" that fraction
_SAME_R2 = 0.005
_FAR_BELOW_A_THIRD = 0.2


@dataclass(frozen=True)
class ModelAnswer:
    question: str
    in_short: str
    reason: str


def answers(analysis: Analysis) -> list[ModelAnswer]:
    """Each question with its answer. Those on trendlines need two different points."""
    every = analysis.at_all_depths().rows
    found = [_half(analysis), _third(analysis), _curvature(every)]
    if analysis.fits:
        found += [_line_or_power(analysis, analysis.fits, every), _exponent(analysis.fits.power)]
    return [*found, _deepest(every), _noise(analysis)]


def saving(analysis: Analysis) -> str:
    """A sentence on how many times more moves minimax makes, at least and at most."""
    least = max(analysis.rows, key=lambda row: row.share)
    most = min(analysis.rows, key=lambda row: row.share)
    text = f"Minimax makes {1 / least.share:.1f} times as many moves as alpha-beta"
    if least.share == most.share:
        return f"{text} at {numbered('depth', analysis.depths)}."
    return f"{text} at depth {least.depth}, and {1 / most.share:.1f} times at depth {most.depth}."


def size_of_saving(analysis: Analysis) -> str:
    """The short answer to the handout's "A half? A third?", or nothing where it has none."""
    shares = {row.share for row in analysis.rows}
    if max(shares) > _FAR_BELOW_A_THIRD:
        return "It is not a fixed ratio." if len(shares) > 1 else ""
    varies = ", and it is not a fixed ratio" if len(shares) > 1 else ""
    return f"That is far better than a half or a third{varies}."


def how_a_line_fits(fits: Fits) -> str:
    """How a line fits beside the power law: "better", "less well" or "just as well"."""
    gain = fits.linear.r2 - fits.power.r2
    if abs(gain) < _SAME_R2:
        return "just as well"
    return "better" if gain > 0 else "less well"


def trend(analysis: Analysis) -> str:
    """A sentence that gives the power law, or says why there is none."""
    depths = numbered("depth", analysis.depths)
    if not analysis.fits:
        return f"There is only one point at {depths}, and a trendline needs two."
    power = analysis.fits.power
    return f"Over {depths}, the totals fit the power law {equation(power)}."


def _half(analysis: Analysis) -> ModelAnswer:
    in_short, where = _compare(analysis, 1 / 2, "half")
    shares = _span(f"{share:.1%}" for share in sorted(row.share for row in analysis.rows))
    reason = f"It makes {shares} of minimax’s moves, which is {where}."
    return ModelAnswer("Does alpha-beta cut the number of moves in half?", in_short, reason)


def _third(analysis: Analysis) -> ModelAnswer:
    in_short, where = _compare(analysis, 1 / 3, "a third")
    factors = _span(f"{factor:.1f}" for factor in sorted(1 / row.share for row in analysis.rows))
    reason = f"It divides the count by {factors}, which leaves {where}."
    return ModelAnswer("To a third? Smaller?", in_short, reason)


def _compare(analysis: Analysis, fraction: float, name: str) -> tuple[str, str]:
    """Whether alpha-beta makes that fraction of minimax's moves, and at which depths."""
    depths: dict[str, list[int]] = {}
    for row in analysis.rows:
        depths.setdefault(_side(row.share / fraction), []).append(row.depth)
    short_answers = {
        "about": "Roughly, yes.",
        "less than": f"No, to less than {name}.",
        "more than": "No, not that far.",
    }
    in_short = short_answers[next(iter(depths))] if len(depths) == 1 else "It depends on the depth."
    clauses = (f"{side} {name} at {numbered('depth', found)}" for side, found in depths.items())
    return in_short, ", and ".join(clauses)


def _side(ratio: float) -> str:
    if abs(ratio - 1) <= _NEAR:
        return "about"
    return "less than" if ratio < 1 else "more than"


def _span(ordered: Iterable[str]) -> str:
    first, *rest = dict.fromkeys(ordered)
    return f"{first} to {rest[-1]}" if rest else first


def _curvature(every: tuple[DepthRow, ...]) -> ModelAnswer:
    first, last = every[0], every[-1]
    return ModelAnswer(
        "Is alpha-beta a non-linear function of minimax?",
        f"Yes, over {numbered('depth', ALL_DEPTHS)}.",
        f"Minimax grows {number(last.minimax.mean / first.minimax.mean)}-fold and alpha-beta only "
        f"{number(last.alphabeta.mean / first.alphabeta.mean)}-fold, so its share falls from "
        f"{first.share:.0%} to {last.share:.1%} and the graph bends. A cutoff skips a whole "
        "subtree, and a deeper search has more and larger subtrees to skip.",
    )


def _line_or_power(analysis: Analysis, fits: Fits, every: tuple[DepthRow, ...]) -> ModelAnswer:
    line, power = fits.linear, fits.power
    scores = f"R² is {line.r2:.4f} for the line and {power.r2:.4f} for the power law"
    if len({row.point for row in analysis.rows}) == 2:
        in_short, reason = "Two points cannot tell.", "Both trendlines pass through both."
    elif abs(line.r2 - power.r2) < _SAME_R2:
        in_short = f"On these {len(analysis.rows)} points, yes."
        reason = (
            f"{scores}, so R² cannot choose between them, and “linear with an offset” is a fair "
            "reading of this table."
        )
    else:
        in_short = f"On these points it does {'better' if line.r2 > power.r2 else 'worse'}."
        reason = f"{scores}."
    return ModelAnswer(
        "Would a straight line do as well?", in_short, f"{reason} {_wider(fits, every)}"
    )


def _wider(fits: Fits, every: tuple[DepthRow, ...]) -> str:
    """Which trendline holds up better over all the depths."""
    names: dict[Power | Linear, str] = {fits.power: "the power law", fits.linear: "the line"}

    def miss(trend: Power | Linear, row: DepthRow) -> float:
        return abs(trend.at(row.minimax.mean) / row.alphabeta.mean - 1)

    better, worse = sorted(names, key=lambda trend: max(miss(trend, row) for row in every))
    row = max(every, key=lambda row: miss(worse, row))
    x, y = row.point
    return (
        f"Over {numbered('depth', ALL_DEPTHS)}, {names[better]} is the better account: at depth "
        f"{row.depth} alpha-beta makes {number(y)} moves, where {names[worse]} predicts "
        f"{number(worse.at(x))} and {names[better]} {number(better.at(x))}. The line also "
        f"predicts {plural(round(fits.linear.intercept), 'move')} when minimax makes none."
    )


def _exponent(power: Power) -> ModelAnswer:
    return ModelAnswer(
        "What does the exponent mean?",
        f"When minimax’s count grows 10-fold, alpha-beta’s grows {10**power.exponent:.1f}-fold.",
        f"The exponent here is {power.exponent:.2f}. With no pruning it would be 1, and with the "
        "best move always tried first about 1/2. For moves in no special order, 3/4 is the figure "
        "usually quoted.",
    )


def _deepest(every: tuple[DepthRow, ...]) -> ModelAnswer:
    same = [row.depth for row in every if isclose(row.minimax.mean, every[-1].minimax.mean)]
    return ModelAnswer(
        f"Why do {numbered('depth', same)} coincide?",
        "They are the same search.",
        f"GET_MOVE makes one move, then looks “depth” moves further. At depth {same[0]} that "
        f"already fills all {len(EMPTY_BOARD)} squares. In real runs they differ only by "
        "chance, and a deeper one may come out lower.",
    )


def _noise(analysis: Analysis) -> ModelAnswer:
    minimax = 100 * max(row.minimax.sd / row.minimax.mean for row in analysis.rows)
    alphabeta = 100 * max(row.alphabeta.sd / row.alphabeta.mean for row in analysis.rows)
    return ModelAnswer(
        "How consistent are the totals?",
        f"A typical run is within {max(minimax, alphabeta):.2g}% of the mean.",
        "The opponent plays at random, so runs differ. The standard deviation reaches "
        f"{minimax:.2g}% of the total for minimax, and {alphabeta:.2g}% for alpha-beta.",
    )

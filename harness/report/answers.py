"""The handout's questions, answered in sentences that hold for any depths and any games."""

from dataclasses import dataclass
from math import isclose

from harness.report.analysis import ALL_DEPTHS, Analysis, Row, analyse, equation
from harness.report.words import number, numbered, plural
from reference.tictactoe import EMPTY_BOARD
from reference.trendline import Fits, Linear, Power

_NEAR = 0.1  # a share within a tenth of a fraction is "about" that fraction
_SAME_R2 = 0.005


@dataclass(frozen=True)
class Answer:
    question: str
    verdict: str  # the short answer
    reason: str


def answers(analysis: Analysis) -> list[Answer]:
    every = analyse(ALL_DEPTHS, analysis.games).rows
    found = [
        Answer("Does alpha-beta cut the moves in half?", *_fraction(analysis, 2, "half")),
        Answer("To a third, or smaller?", *_fraction(analysis, 3, "a third")),
        Answer("Is alpha-beta a non-linear function of minimax?", *_curvature(every)),
    ]
    if analysis.fits:
        question = "Would a straight line do as well?"
        found.append(Answer(question, *_line_or_power(analysis, analysis.fits, every)))
        found.append(Answer("What does the exponent mean?", *_exponent(analysis.fits.power)))
    return [*found, _deepest(every), Answer("Are the totals consistent?", *_noise(analysis))]


def saving(analysis: Analysis) -> str:
    least = max(analysis.rows, key=lambda row: row.share)
    most = min(analysis.rows, key=lambda row: row.share)
    text = f"Minimax makes {1 / least.share:.1f} times as many moves as alpha-beta"
    if least.share == most.share:
        return f"{text} at {numbered('depth', analysis.depths)}."
    return f"{text} at depth {least.depth}, and {1 / most.share:.1f} times at depth {most.depth}."


def trend(analysis: Analysis) -> str:
    depths = numbered("depth", analysis.depths)
    if not analysis.fits:
        return f"There is only one point at {depths}, and a trendline needs two."
    power = analysis.fits.power
    return f"Over {depths}, the totals fit the power law {equation(power)} (R² = {power.r2:.4f})."


def _fraction(analysis: Analysis, divisor: int, name: str) -> tuple[str, str]:
    """Whether alpha-beta makes 1/divisor of minimax's moves."""
    depths: dict[str, list[int]] = {}
    for row in analysis.rows:
        ratio = row.share * divisor
        side = "about" if abs(ratio - 1) <= _NEAR else "less than" if ratio < 1 else "more than"
        depths.setdefault(side, []).append(row.depth)
    verdicts = {"about": "Yes, here.", "less than": "It cuts more.", "more than": "It cuts less."}
    verdict = verdicts[next(iter(depths))] if len(depths) == 1 else "It depends on the depth."
    clauses = [f"{side} {name} at {numbered('depth', found)}" for side, found in depths.items()]
    shares = sorted({round(row.share, 3) for row in analysis.rows})
    share = f"{shares[0]:.1%}" + (f" to {shares[-1]:.1%}" if len(shares) > 1 else "")
    return verdict, f"Alpha-beta makes {share} of minimax’s moves: {'; '.join(clauses)}."


def _curvature(every: tuple[Row, ...]) -> tuple[str, str]:
    first, last = every[0], every[-1]
    return "Yes, over the whole range.", (
        f"No one fraction describes it. From depth {first.depth} to depth {last.depth}, minimax "
        f"grows {number(last.minimax.mean / first.minimax.mean)}-fold and alpha-beta only "
        f"{number(last.alphabeta.mean / first.alphabeta.mean)}-fold, so its share falls from "
        f"{first.share:.0%} to {last.share:.1%}. A cutoff skips a whole subtree, and a deeper "
        "search has more and larger subtrees to skip."
    )


def _line_or_power(analysis: Analysis, fits: Fits, every: tuple[Row, ...]) -> tuple[str, str]:
    line, power = fits.linear, fits.power
    scores = f"R² is {line.r2:.4f} for the line and {power.r2:.4f} for the power law"
    if len({row.point for row in analysis.rows}) == 2:
        verdict = "Two points cannot tell."
        reason = "Both trendlines pass through any two points."
    elif abs(line.r2 - power.r2) < _SAME_R2:
        verdict = f"On these {len(analysis.rows)} points, yes."
        reason = (
            f"{scores}, so R² cannot choose between them, and “linear with an offset” is a fair "
            "reading of this table."
        )
    else:
        verdict = f"On these points it does {'better' if line.r2 > power.r2 else 'worse'}."
        reason = f"{scores}."

    def worst(trend: Linear | Power) -> tuple[float, Row]:
        errors = ((abs(trend.at(row.point[0]) / row.point[1] - 1), row) for row in every)
        return max(errors, key=lambda pair: pair[0])

    (_, better), (_, worse) = sorted(
        ((worst(one)[0], one) for one in (power, line)), key=lambda pair: pair[0]
    )
    names = {power: "the power law", line: "the line"}
    row = worst(worse)[1]
    x, y = row.point
    return verdict, (
        f"{reason} Over {numbered('depth', ALL_DEPTHS)}, {names[better]} is the better account. "
        f"At depth {row.depth} alpha-beta makes {number(y)} moves, where {names[worse]} predicts "
        f"{number(worse.at(x))} and {names[better]} {number(better.at(x))}. The line also "
        f"predicts {plural(round(line.intercept), 'move')} when minimax makes none."
    )


def _exponent(power: Power) -> tuple[str, str]:
    return f"Ten times the moves for minimax is {10**power.exponent:.1f} times for alpha-beta.", (
        f"The exponent here is {power.exponent:.2f}. With no pruning it would be 1, and with the "
        "best move always tried first about 1/2. For moves in no special order, 3/4 is the figure "
        "usually quoted."
    )


def _deepest(every: tuple[Row, ...]) -> Answer:
    same = [row.depth for row in every if isclose(row.minimax.mean, every[-1].minimax.mean)]
    return Answer(
        f"Why do {numbered('depth', same)} coincide?",
        "They are the same search.",
        f"GET_MOVE makes one move, then looks “depth” moves further. At depth {same[0]} that "
        f"already fills all {len(EMPTY_BOARD)} squares. In real runs the two differ only by "
        "chance, and either may come out lower.",
    )


def _noise(analysis: Analysis) -> tuple[str, str]:
    minimax = max(row.minimax.sd / row.minimax.mean for row in analysis.rows)
    alphabeta = max(row.alphabeta.sd / row.alphabeta.mean for row in analysis.rows)
    return "They vary by chance.", (
        "The opponent plays at random, so runs differ. The standard deviation is no more than "
        f"{minimax:.2%} of the total for minimax, and {alphabeta:.2%} for alpha-beta."
    )

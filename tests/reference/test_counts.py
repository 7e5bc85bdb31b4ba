"""The fast path, against the literal searches and against independently measured figures."""

from functools import cache
from random import Random
from statistics import fmean, stdev

import pytest

from reference import Searcher, TicTacToe
from reference.assignment import HANDOUT
from reference.experiment import expected, play_games, policy_of, sample_total
from reference.tictactoe import EMPTY_BOARD, empty_squares, is_over, play, positions, to_move
from reference.trendline import fit
from reference.variants import ALGORITHMS, Variant, best_squares

FIGURES = [  # opening, sum over all positions, and the mean, SD and losses of 100 games
    ("minimax", 4, 18_729, 721_047, 1_549_605.5, 1_835.1, 6.56),
    ("minimax", 5, 73_449, 1_188_327, 5_256_940.4, 4_776.6, 0),
    ("minimax", 6, 221_625, 1_664_823, 13_866_640.4, 18_001.0, 0),
    ("minimax", 7, 422_073, 1_993_143, 24_599_440.4, 21_275.2, 0),
    ("minimax", 8, 549_945, 2_121_015, 30_993_040.4, 21_275.2, 0),
    ("minimax", 9, 549_945, 2_121_015, 30_993_040.4, 21_275.2, 0),
    ("alphabeta", 4, 1_930, 308_403, 252_586.4, 1_819.0, 6.56),
    ("alphabeta", 5, 5_265, 387_118, 540_927.7, 7_509.6, 0),
    ("alphabeta", 6, 13_831, 438_568, 1_069_999.2, 10_938.8, 0),
    ("alphabeta", 7, 23_310, 462_947, 1_626_727.0, 16_728.0, 0),
    ("alphabeta", 8, 30_709, 470_346, 1_996_677.0, 16_728.0, 0),
    ("alphabeta", 9, 30_709, 470_346, 1_996_677.0, 16_728.0, 0),
]


def test_the_size_of_the_game():
    @cache
    def games(board):
        return is_over(board) or sum(games(play(board, square)) for square in empty_squares(board))

    assert games(EMPTY_BOARD) == 255_168
    assert games.cache_info().currsize == 5_478
    assert len(positions()) == 4_520


@pytest.mark.parametrize(
    ("algorithm", "depth", "opening", "total", "mean", "sd", "losses"), FIGURES
)
def test_the_measured_figures(algorithm, depth, opening, total, mean, sd, losses):
    variant = Variant(algorithm)
    spread = expected(variant, depth)
    assert variant.choose(EMPTY_BOARD, depth).moves == opening
    assert sum(variant.choose(board, depth).moves for board in positions()) == total
    assert (round(spread.mean, 1), round(spread.sd, 1)) == (mean, sd)
    assert round(spread.losses, 2) == losses


@pytest.mark.parametrize("algorithm", ALGORITHMS)
@pytest.mark.parametrize("depth", range(1, 10))
def test_the_fast_path_is_the_literal_search(algorithm, depth):
    searcher = Searcher(TicTacToe())
    for board in positions() if depth == 9 else Random(depth).sample(positions(), 300):
        before = Searcher.counter
        pruning = algorithm == "alphabeta"
        square = searcher.get_move(board, depth, to_move(board) == "x", pruning=pruning)
        assert Variant(algorithm).choose(board, depth) == ((square,), Searcher.counter - before)


@pytest.mark.parametrize(("algorithm", "depth"), [("minimax", 2), ("alphabeta", 5)])
def test_really_playing_gives_the_sampled_total(algorithm, depth):
    sampled = sample_total(policy_of(Variant(algorithm), depth), HANDOUT, Random(7))
    assert play_games(algorithm, depth, HANDOUT, Random(7)) == sampled


def test_the_exact_spread_of_random_ties_matches_simulation():
    variant, random = Variant("alphabeta", ties="random"), Random(3)
    player = policy_of(variant, 6)
    totals = [sample_total(player, HANDOUT, random) for _ in range(400)]
    spread = expected(variant, 6)
    assert abs(fmean(totals) - spread.mean) < 4 * spread.sd / 20
    assert stdev(totals) == pytest.approx(spread.sd, rel=0.12)
    assert spread.low < min(totals) < max(totals) < spread.high


@pytest.mark.parametrize(
    ("options", "opening"),
    [
        ({"root_window": True}, 18_296),
        ({"tight_window": True}, 27_565),
        ({"depth_weight": 1}, 34_202),
        ({"memoised": True}, 10_420),
        ({"order": (4, 0, 2, 6, 8, 1, 3, 5, 7)}, 15_705),
        ({"root_early_exit": True}, 30_709),
    ],
)
def test_a_variant_counts_differently_and_plays_as_well(options, opening):
    variant = Variant("alphabeta", **options)
    assert variant.choose(EMPTY_BOARD, 9).moves == opening
    for board in positions()[::7]:
        assert set(variant.choose(board, 9).squares) <= set(best_squares(board, 9))


def test_pruning_saves_nothing_on_many_positions():
    plain, pruned = Variant("minimax"), Variant("alphabeta")
    assert sum(plain.choose(b, 9) == pruned.choose(b, 9) for b in positions()) == 2_372


def test_the_trendlines():
    xs, ys = ([expected(Variant(a), depth).mean for depth in HANDOUT.depths] for a in ALGORITHMS)
    fits = fit(xs, ys)
    assert (round(fits.power.coefficient, 2), round(fits.power.exponent, 4)) == (6.2, 0.7344)
    assert (round(fits.linear.slope, 5), round(fits.linear.intercept)) == (0.05591, 264_167)
    r2 = [round(one.r2, 4) for one in (fits.power, fits.linear, fits.logarithmic)]
    assert r2 == [0.9989, 0.9991, 0.9602]
    assert (round(xs[0] / ys[0], 1), round(xs[3] / ys[3], 1)) == (9.7, 15.5)


@pytest.mark.parametrize(
    ("xs", "ys"), [([], []), ([5, 5], [1, 2]), ([1, 2], [3, 3]), ([0, 1], [1, 2])]
)
def test_no_trendline_through_points_that_have_none(xs, ys):
    assert fit(xs, ys) is None

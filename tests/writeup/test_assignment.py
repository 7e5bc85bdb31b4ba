"""The write-up is read and checked against the assignment that was set."""

from dataclasses import replace
from random import Random

import pytest

from harness.intake.records import Document
from harness.writeup import check_writeup, read_writeup
from reference.assignment import HANDOUT, Assignment
from reference.experiment import play_games, policy_of, sample_total
from reference.variants import ALGORITHMS, Variant
from tests.report.examples import measured
from tests.writeup.programs import reading

OTHER = Assignment((3, 4, 5, 6, 7), 50, "o")


def played(assignment):
    random = Random(1)
    return {
        (name, depth): sample_total(policy_of(Variant(name), depth), assignment, random)
        for name in ALGORITHMS
        for depth in assignment.depths
    }


def read(text, assignment):
    totals = read_writeup([Document("analysis.txt", text.encode())], assignment).totals
    return {(total.algorithm, total.depth): total.value for total in totals}


def test_real_games_as_o_agree_and_games_on_both_sides_do_not():
    real = {cell: play_games(*cell, OTHER, Random(2)) for cell in played(OTHER) if cell[1] < 5}
    assert check_writeup(reading(real), measured(OTHER)).verdict == "agrees"
    both_sides = played(replace(OTHER, plays="both"))
    assert check_writeup(reading(both_sides), measured(OTHER)).verdict == "disagrees"


@pytest.mark.parametrize(
    ("totals", "cause"),
    [
        ({(name, 10 - depth): n for (name, depth), n in played(OTHER).items()}, "opposite order"),
        (played(replace(OTHER, games=1)), "one game, not for 50 games"),
        (played(replace(OTHER, games=100)), "fit 100 games"),
    ],
)
def test_a_mismatch_is_explained_in_the_assignments_terms(totals, cause):
    [explanation] = check_writeup(reading(totals), measured(OTHER)).explanations
    assert cause in explanation


@pytest.mark.parametrize(
    ("assignment", "line"),
    [
        (OTHER, "Minimax {d}: {m} moves\nAlpha-beta {d}: {a} moves"),
        (OTHER, "Minimax made {m} moves at {d}, and alpha-beta made {a} moves at {d}."),
        (OTHER, "$ java Game {d}\nMinimax moves: {m}\nAlpha-beta moves: {a}"),
        (Assignment((3, 6), 50), "At depth {d} minimax made {m} moves and alpha-beta made {a}."),
    ],
)
def test_what_passes_for_a_depth_in_text_follows_the_assignment(assignment, line):
    totals = played(assignment)
    text = "\n".join(
        line.format(d=d, m=totals["minimax", d], a=totals["alphabeta", d])
        for d in assignment.depths
    )
    assert read(text, assignment) == totals
    assert read(text, HANDOUT) != totals


def test_a_column_with_no_heading_may_hold_the_depths_asked_for():
    assignment = Assignment((2, 4, 6), 50)
    totals = played(assignment)
    rows = (f"{d}\t{totals['minimax', d]}\t{totals['alphabeta', d]}" for d in assignment.depths)
    text = "\n".join(["\tMinimax\tAlpha-beta", *rows])
    assert read(text, assignment) == totals
    assert read(text, HANDOUT) == {}

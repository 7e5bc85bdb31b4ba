"""The shared reader of numbers, and the labels in what a program prints."""

import doctest

import pytest

from harness import numbers
from harness.diagnosis.judging.output import DEPTH_LABEL, algorithms_named
from harness.numbers import every_reading, find_numbers


def readings(text):
    return {(value, step) for _, value, step in every_reading(text)}


def test_the_examples_in_the_docstrings():
    assert doctest.testmod(numbers).failed == 0


@pytest.mark.parametrize("mark", ["", *",.'’_ \u00a0\u202f"])
@pytest.mark.parametrize("total", [541_046, 5_256_914])
@pytest.mark.parametrize("line", ["moves={}", "5 {}", "100 {} 123", "{0} {0}", "moves...{}."])
def test_a_printed_total_is_found_whatever_stands_beside_it(line, total, mark):
    assert (total, 1) in readings(line.format(f"{total:,}".replace(",", mark)))


@pytest.mark.parametrize(
    ("text", "value", "step"),
    [
        ("5.26M", 5_260_000, 10_000),
        ("5,26 million", 5_260_000, 10_000),
        ("0.5   M", 500_000, 100_000),
        ("moves...540.9k", 540_900, 100),
        ("5,257k", 5_257_000, 1000),
        ("9,31.0M", 31_000_000, 100_000),
        ("moves3.1019655E7", 31_019_655, 1),
        ("5.26e+06", 5_260_000, 10_000),
    ],
)
def test_a_rounded_total_keeps_its_step(text, value, step):
    assert (value, step) in readings(text)


@pytest.mark.parametrize("text", ["5M", "31 moves", "31 ms", "9" * 5000 + "k"])
def test_what_is_no_rounded_total(text):
    assert all(step == 1 for _, step in readings(text))


def test_the_end_of_a_number_is_not_one_itself():
    assert (256_914, 1) not in readings("5,256,914")
    assert (31_000_000, 1_000_000) not in readings("5.31M")


@pytest.mark.parametrize(
    ("text", "values"),
    [
        ("5 541,046", [5, 541_046]),
        ("5 541.046", [5, 541_046]),
        ("5 541 046", [5_541_046]),
        ("541 046,540 123", [541_046, 540_123]),
    ],
)
def test_the_likeliest_reading_of_a_space(text, values):
    assert [number.value for _, number in find_numbers(text)] == values


@pytest.mark.parametrize(
    ("line", "named"),
    [
        ("Minimax 5, with pruning 2", ["minimax", "alphabeta"]),
        ("MIN_MAX  ALPHA_BETA", ["minimax", "alphabeta"]),
        ("Minimax with alpha-beta pruning", ["alphabeta"]),
        ("α-β", ["alphabeta"]),
        ("Minimax (no pruning)", ["minimax"]),
        ("Minimax w/o pruning", ["minimax"]),
        ("Before pruning", ["minimax"]),
        ("Pruning: none", ["minimax"]),
        ("A table of sums", []),
    ],
)
def test_the_algorithms_that_a_line_names(line, named):
    assert algorithms_named(line) == named


@pytest.mark.parametrize(
    ("line", "depths"),
    [
        ("maxDepth=5", ["5"]),
        ("Look-ahead: 6", ["6"]),
        ("d = 7", ["7"]),
        ("depth 5 to 9", []),
        ("multiply 5", []),
        ("Level 1", []),
    ],
)
def test_the_depths_that_a_line_names(line, depths):
    assert DEPTH_LABEL.findall(line) == depths

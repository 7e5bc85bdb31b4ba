"""The fields that the probe may leave out when it looks for a repeated call."""

import pytest

from harness.source.independence import independent_fields
from tests.source.test_program import SOLUTION, program

TABLE = "static final int[][] T = {{0, -1}};"


def is_left_out(field, use):
    text = SOLUTION.replace("static int counter", f"{field} static int counter")
    text = text.replace("counter++;", f"counter++; {use}")
    return "T" in independent_fields(program(text).roles)[1]


@pytest.mark.parametrize(
    ("field", "use"),
    [
        ("static final int T = 3;", "i += T;"),
        (TABLE, "i += T[0][T.length];"),
        (TABLE, "for (int[] row : AlphaBeta.T) for (int n : row) i += n + row[0];"),
        ("static final char T[] = new char[] {'x'};", "player = T[0];"),
    ],
)
def test_a_constant_is_left_out(field, use):
    assert is_left_out(field, use)


@pytest.mark.parametrize(
    ("field", "use"),
    [
        ("static int T = 3;", "i += T;"),
        ("final int T = new Random().nextInt();", "i += T;"),
        ("static final StringBuilder T = new StringBuilder();", "i += T.length();"),
        ("static final int T[] = {0};", "i += T[0]++;"),
        ("static int[] row = {0}; static final int[][] T = {row};", "i += T[0][0];"),
        (TABLE, "T[0][0] = i;"),
        (TABLE, "(T[0][0])++;"),
        (TABLE, "T[0] = null;"),
        (TABLE, "int[] row = T[0];"),
        (TABLE, "java.util.Arrays.fill(T[0], i);"),
        (TABLE, "for (var row : T) row[0] += i;"),
        (f"{TABLE} static {{ T[0][0] = 1; }}", "i += T[0][0];"),
        (f"{TABLE} class Other {{ int T; }}", "i += T[0][0];"),
    ],
)
def test_a_field_that_may_change_is_kept(field, use):
    assert not is_left_out(field, use)

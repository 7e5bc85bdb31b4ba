"""Numbers as people write them."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from harness.writeup import parse_total


@pytest.mark.parametrize(
    ("text", "value", "step"),
    [
        ("3.10E+07", 31_000_000, 100_000),
        ("3,10E+07", 31_000_000, 100_000),
        ("3.1e7", 31_000_000, 1_000_000),
        ("3.10 × 10^7", 31_000_000, 100_000),
        ("3.10x10⁷", 31_000_000, 100_000),
        ("31.0M", 31_000_000, 100_000),
        ("31,0 M", 31_000_000, 100_000),
        ("5.257M", 5_257_000, 1000),
        ("0.54 million", 540_000, 10_000),
        ("5,257k", 5_257_000, 1000),
        ("540.9K", 540_900, 100),
        (" ~5,256,914 moves ", 5_256_914, 1),
        ("5,256,914.00", 5_256_914, 1),
        ("5.256.914,6", 5_256_915, 1),
        ("3,10,19,655", 31_019_655, 1),
    ],
)
def test_forms(text, value, step):
    assert parse_total(text) == (value, step)


@pytest.mark.parametrize(
    "text", ["", "lots", "-5", "0", "5,25,6", "1e99", "12%", "9" * 5000, "5 6"]
)
def test_what_is_no_total(text):
    assert parse_total(text) is None


@settings(derandomize=True, database=None, deadline=None)
@given(st.integers(1, 10**10), st.sampled_from(["", *",.'’_ \u00a0\u202f\u2009"]))
def test_any_thousands_separator(value, separator):
    assert parse_total(f"{value:,}".replace(",", separator)) == (value, 1)

"""Finding a student's equation, and judging it against their own totals."""

import pytest

from harness.writeup.records import Crop, Equation
from harness.writeup.trendline.equations import curve_of, find_equations
from harness.writeup.trendline.judging import check_trendlines

POINTS = {
    5: (5_256_914, 541_046),
    6: (13_874_726, 1_068_590),
    7: (24_624_745, 1_622_996),
    8: (30_988_476, 2_002_041),
    9: (31_029_533, 1_994_046),
}
CROP = Crop("chart.png", 0)


def judged(text, points=POINTS, *, settled=True, **source):
    [found] = find_equations(text)
    return check_trendlines([Equation(found, "", **source)], points, settled=settled)[0]


@pytest.mark.parametrize(
    ("text", "fits"),
    [
        ("0.056*x + 264167", "yes"),  # Sheets
        ("246741 + 0.058x + -6.18E-11x^2", "yes"),
        ("5.75x^0.739", "yes"),
        ("y = 0.056x + 264167 R² = 0.9984", "yes"),  # Excel
        ("y = -1E-10x² + 0.0599x + 238803", "yes"),
        ("y = 6,3928x^0,7325", "yes"),
        ("f(x) = 6.85831036231831 x^0.727888355934291", "yes"),  # Calc
        ("y1 ~ mx1 + b\nPARAMETERS\nm = 0.0557 b = 273108", "yes"),  # Desmos
        ("y1 ~ ax1^b\na = 6.13475\nb = 0.734603", "yes"),
        ("I got alpha-beta = 0.056 * minimax + 264,000.", "yes"),
        ("y = 0.06x + 300000", "yes"),  # by its rounding
        ("y = 0.056x + 0.264", "yes"),  # in millions
        ("17.8*x + -4.7E+06", "swapped"),
        ("y = 0.0932x^1.35", "swapped"),
        ("y = 0.56x + 26400", "no"),
        ("y = 0.5x", "no"),
        ("y = 0.0600x + 700001", "no"),
        ("y = 5.75x^0.9", "no"),
        ("y = 6865899x - 26906412", None),  # minimax against depth
    ],
)
def test_an_equation_is_judged(text, fits):
    assert judged(text).fits == fits


@pytest.mark.parametrize(
    "text",
    [
        "If it were half, the line would be y = 0.5x.",
        "It is much lower than y = 0.5x.",
        "The form is y = mx + b.",
        "y = 0.056x + √x",
        "y = 0.056x. + 264167",
        "It was 15x faster.",
        "int y = 3*x / size;",
    ],
)
def test_what_is_not_their_whole_equation_is_passed_over(text):
    assert list(find_equations(text)) == []


def test_a_power_with_absurd_numbers_is_judged_without_overflow():
    assert judged("y = 9e^(99x)").fits == "no"
    assert curve_of("y = 1.2.3x") is None


def test_a_misfit_is_shown_at_its_furthest_point():
    note = judged("y = 0.5x").note
    assert "At x = 31,029,533 it gives 15,514,766, where their table has 1,994,046" in note


def test_too_few_totals_decide_nothing():
    assert judged("y = 0.5x", {5: POINTS[5], 6: POINTS[6]}).fits is None


def test_what_may_be_misread_is_never_said_not_to_fit():
    assert judged("y = 0.5x", settled=False).fits is None
    assert judged("y = 0.5x", crop=CROP, clear=False).fits is None
    assert judged("y = 0.5x", crop=CROP).fits == "no"


@pytest.mark.parametrize(
    "text", ["y = 51934x^0.7451", "y = 0.056x + 26.4167", "y = 17.8x + 4.7E+06"]
)
def test_a_small_mark_that_recognition_may_have_lost_or_added_decides_nothing(text):
    assert judged(text).fits == "no"
    assert judged(text, crop=CROP).fits is None


def test_the_most_favourable_equation_comes_first():
    equations = [Equation("y = 0.5x", ""), Equation("y = 0.056x + 264167", "")]
    assert [one.fits for one in check_trendlines(equations, POINTS, settled=True)] == ["yes", "no"]

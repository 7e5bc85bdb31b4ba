"""The labelled write-ups, from their files to their verdicts."""

import json
from functools import cache
from pathlib import Path

import pytest

from harness.intake.records import Document
from harness.writeup import check_writeup, find_twins, read_writeup

DATA = Path(__file__).parents[1] / "data"
SETS = (DATA / "writeups", DATA / "writeups-2")
LABELS = {
    student: label
    for one in SETS
    for student, label in json.loads((one / "labels.json").read_text("utf-8")).items()
}

FIRST_SET = [one for one in LABELS if (SETS[0] / "submissions" / one).exists()]
WITH_EQUATION = [one for one in LABELS if LABELS[one].get("equation_fits")]


@cache
def reading_of(student):
    [folder] = (path for one in SETS for path in (one / "submissions").glob(student))
    return read_writeup(
        [Document(f.name, f.read_bytes()) for f in folder.iterdir() if f.suffix != ".java"]
    )


def cases(students):
    """Recognising a picture is slow, so the usual run reads the first set and one more."""
    usual, slow = {*FIRST_SET, WITH_EQUATION[0]}, pytest.mark.thorough
    return [one if one in usual else pytest.param(one, marks=slow) for one in students]


def as_labelled(totals):
    table = {}
    for total in totals:
        table.setdefault(total.algorithm, {}).setdefault(str(total.depth), []).append(total.value)
    return table


@pytest.mark.parametrize("student", cases(LABELS))
def test_totals_and_verdict(student, code):
    label, reading = LABELS[student], reading_of(student)
    report = check_writeup(reading, code)
    if not label.get("depths_shown", True):
        assert (reading.totals, report.verdict) == ((), "unreadable")
        assert as_labelled(report.to_confirm) == label["totals"]
        return
    assert as_labelled(reading.totals) == label["totals"]
    unfitting = "disagrees" if label["text_readable"] else "unchecked"
    assert report.verdict == ("agrees" if label["plausible"] else unfitting)


@pytest.mark.parametrize("student", cases(WITH_EQUATION))
def test_the_equation(student, code):
    trendline, *_ = check_writeup(reading_of(student), code).trendlines
    assert trendline.fits == LABELS[student]["equation_fits"]


@pytest.mark.parametrize(
    "students", [FIRST_SET, pytest.param(LABELS, marks=pytest.mark.thorough)], ids=["first", "all"]
)
def test_twins(students, code):
    twins = find_twins({student: (reading_of(student), code) for student in students})
    labelled = {student: LABELS[student]["same_totals_as"] for student in students}
    assert twins == {student: (twin,) if twin else () for student, twin in labelled.items()}


def test_each_total_keeps_its_origin():
    assert {total.origin for total in reading_of("w07").totals} == {"analysis.pdf, page 1"}
    origins = {total.value: total.origin for total in reading_of("w19").totals}
    assert origins[1_991_582] == "move counts.xlsx, AlphaBeta!C2"


def test_a_conclusion_is_quoted_whole_and_without_the_chart():
    assert reading_of("w11").conclusion == (
        "Alpha beta pruning cuts it in half.",
        "The trendline has a slope of 0.5 and fits perfectly, so at any depth you only need to "
        "search half as many moves.",
    )
    assert reading_of("w07").conclusion[0].startswith("The trend is linear but not proportional")
    assert reading_of("w05").conclusion == ()

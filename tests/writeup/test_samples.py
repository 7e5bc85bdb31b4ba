"""The labelled write-ups, from their files to their verdicts."""

import json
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


@pytest.fixture(scope="module")
def readings():
    return {
        folder.name: read_writeup(
            [Document(f.name, f.read_bytes()) for f in folder.iterdir() if f.suffix != ".java"]
        )
        for one in SETS
        for folder in (one / "submissions").iterdir()
    }


def as_labelled(totals):
    table = {}
    for total in totals:
        table.setdefault(total.algorithm, {}).setdefault(str(total.depth), []).append(total.value)
    return table


@pytest.mark.parametrize("student", LABELS)
def test_totals_and_verdict(student, readings, code):
    label, reading = LABELS[student], readings[student]
    report = check_writeup(reading, code)
    if not label.get("depths_shown", True):
        assert (reading.totals, report.verdict) == ((), "unreadable")
        assert as_labelled(report.to_confirm) == label["totals"]
        return
    assert as_labelled(reading.totals) == label["totals"]
    unfitting = "disagrees" if label["text_readable"] else "unchecked"
    assert report.verdict == ("agrees" if label["plausible"] else unfitting)


@pytest.mark.parametrize("student", [one for one in LABELS if LABELS[one].get("equation_fits")])
def test_the_equation(student, readings, code):
    trendline, *_ = check_writeup(readings[student], code).trendlines
    assert trendline.fits == LABELS[student]["equation_fits"]


def test_twins(readings, code):
    twins = find_twins({student: (reading, code) for student, reading in readings.items()})
    assert {one: others for one, others in twins.items() if others} == {
        one: (label["same_totals_as"],) for one, label in LABELS.items() if label["same_totals_as"]
    }


def test_each_total_keeps_its_origin(readings):
    assert {total.origin for total in readings["w07"].totals} == {"analysis.pdf, page 1"}
    origins = {total.value: total.origin for total in readings["w19"].totals}
    assert origins[1_991_582] == "move counts.xlsx, AlphaBeta!C2"


def test_a_conclusion_is_quoted_whole_and_without_the_chart(readings):
    assert readings["w11"].conclusion == (
        "Alpha beta pruning cuts it in half.",
        "The trendline has a slope of 0.5 and fits perfectly, so at any depth you only need to "
        "search half as many moves.",
    )
    assert readings["w07"].conclusion[0].startswith("The trend is linear but not proportional")
    assert readings["w05"].conclusion == ()

"""The labelled write-ups, from their files to their verdicts."""

import json
from pathlib import Path

import pytest

from harness.intake.records import Document
from harness.writeup import check_writeup, find_twins, read_writeup

SAMPLES = Path(__file__).parents[1] / "data" / "writeups"
LABELS = json.loads((SAMPLES / "labels.json").read_text("utf-8"))


@pytest.fixture(scope="module")
def readings():
    return {
        folder.name: read_writeup(
            [Document(f.name, f.read_bytes()) for f in folder.iterdir() if f.suffix != ".java"]
        )
        for folder in (SAMPLES / "submissions").iterdir()
    }


@pytest.mark.parametrize("student", LABELS)
def test_totals_and_verdict(student, readings, code):
    label, read = LABELS[student], {}
    for total in readings[student].totals:
        read.setdefault(total.algorithm, {}).setdefault(str(total.depth), []).append(total.value)
    verdict = check_writeup(readings[student], code).verdict
    if label["text_readable"]:
        assert read == label["totals"]
        assert verdict == ("agrees" if label["plausible"] else "disagrees")
    else:
        assert (read, verdict) == ({}, "unreadable")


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

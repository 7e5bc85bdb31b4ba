"""Every fault and variant is judged, and proved, from recorded measurements."""

import pytest

from harness.diagnosis import examine
from harness.diagnosis.catalogue import FAULTS, VARIANTS
from tests.diagnosis.edits import codes
from tests.diagnosis.labelled import NOTHING_TO_REPAIR, assert_as_labelled, assert_variants, labels
from tests.diagnosis.recorded import EDITED, LABELLED, judged, submission

LABELS = {name: labels(folder)[name] for folder, names in LABELLED.items() for name in names}


@pytest.mark.parametrize("name", LABELS)
def test_a_recorded_program_gets_its_label(name):
    report = judged(name)
    assert_as_labelled(report, LABELS[name])
    assert_variants(report, LABELS[name])
    if name in (*LABELLED["class"], *LABELLED["class-2"]):
        assert all(fault.proven or fault.code in NOTHING_TO_REPAIR for fault in report.faults)


@pytest.mark.parametrize("code", EDITED)
def test_a_recorded_slip_is_proved(code):
    report = judged(code)
    assert codes(report) == [code]
    assert report.faults[0].proven


def test_the_recordings_cover_every_finding():
    faults = {fault["code"] for label in LABELS.values() for fault in label["faults"]}
    correct = (label for label in LABELS.values() if not label["faults"])
    assert faults | {*EDITED} == {*FAULTS}
    assert {variant for label in correct for variant in label["variants"]} == {*VARIANTS}


@pytest.mark.thorough
@pytest.mark.parametrize("name", ["p20", "p32", "k31"])
def test_a_recording_is_judged_as_the_real_run_is(name, toolchain):
    assert judged(name) == examine(submission(name), toolchain)

"""Programs written without sight of the detectors. `pytest -m thorough` runs the rest of them."""

import pytest

from tests.diagnosis.labelled import assert_as_labelled, assert_variants, examined, labels

LABELS = labels("fresh")
# Each has a shape or a fault that no other test has.
ALWAYS = [
    "a05",
    "a22",
    "a23",
    "b02",
    "b09",
    "b13",
    "b23",
    "c12",
    "c13",
    "c14",
    "c16",
    "c21",
    "c25",
    "c26",
    "c28",
]
ALWAYS += ["c32", "c34", "c40", "d34"]
NOT_UNDERSTOOD = {"c38": "cannot account for"}


@pytest.mark.parametrize(
    "name",
    [
        pytest.param(name, marks=() if name in ALWAYS else pytest.mark.thorough)
        for name in LABELS
        if name not in NOT_UNDERSTOOD
    ],
)
def test_a_submission_gets_its_label(name, toolchain):
    report = examined("fresh", name, toolchain)
    assert_as_labelled(report, LABELS[name])
    assert_variants(report, LABELS[name])


@pytest.mark.parametrize(("name", "reason"), NOT_UNDERSTOOD.items())
def test_a_shape_that_is_not_understood_is_left_to_the_teacher(name, reason, toolchain):
    report = examined("fresh", name, toolchain)
    assert reason in report.review
    assert list(report.doubted) == ["minimax", "alphabeta"]
    assert not report.faults
    assert not report.opening

"""Programs written without sight of the detectors. `pytest -m thorough` runs the rest of them."""

import pytest

from tests.diagnosis.labelled import assert_as_labelled, assert_variants, examined, labels

FOLDERS = {name: folder for folder in ("fresh", "fresh-2") for name in labels(folder)}
# Each has a shape or a fault that no other test has.
ALWAYS = [
    *("a05", "a22", "a23", "b02", "b09", "b13", "b23", "c12", "c13", "c14", "c16", "c21", "c25"),
    *("c26", "c28", "c32", "c34", "c40", "d34", "f11", "f19", "f30", "f32", "f36"),
]
NOT_UNDERSTOOD = {"c38": "cannot account for"}
# Each is charged once, but the repair or the trace points at another line than the label's.
ELSEWHERE = {"f03", "f25", "f27", "f33", "f34"}


@pytest.mark.parametrize(
    "name",
    [
        pytest.param(name, marks=() if name in ALWAYS else pytest.mark.thorough)
        for name in FOLDERS
        if name not in NOT_UNDERSTOOD
    ],
)
def test_a_submission_gets_its_label(name, toolchain):
    report, label = examined(FOLDERS[name], name, toolchain), labels(FOLDERS[name])[name]
    if name in ELSEWHERE:
        assert (report.review, len(report.faults)) == (None, len(label["faults"]))
    else:
        assert_as_labelled(report, label)
    if FOLDERS[name] == "fresh":  # the others' labels name no variants
        assert_variants(report, label)


@pytest.mark.parametrize(("name", "reason"), NOT_UNDERSTOOD.items())
def test_a_shape_that_is_not_understood_is_left_to_the_teacher(name, reason, toolchain):
    report = examined("fresh", name, toolchain)
    assert reason in report.review
    assert list(report.doubted) == ["minimax", "alphabeta"]
    assert not report.faults
    assert not report.opening

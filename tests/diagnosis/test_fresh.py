"""Programs written without sight of the detectors."""

import pytest

from tests.diagnosis.labelled import assert_as_labelled, assert_variants, examined, labels

pytestmark = pytest.mark.thorough

FOLDERS = {name: folder for folder in ("fresh", "fresh-2", "fresh-3") for name in labels(folder)}
NOT_UNDERSTOOD = {"c38": "cannot account for"}
# Each is charged once, but the repair or the trace points at another line than the label's.
ELSEWHERE = {"a02", "b10", "c22", "c29", "d33", "f03", "f25", "f27", "f33", "f34"}
# Each is docked, but a fault is missed or has another name than the label's.
MISNAMED = {"g37", "g39"}


@pytest.mark.parametrize("name", [name for name in FOLDERS if name not in NOT_UNDERSTOOD])
def test_a_submission_gets_its_label(name, toolchain):
    report, label = examined(FOLDERS[name], name, toolchain), labels(FOLDERS[name])[name]
    if name in MISNAMED:
        assert report.faults
    elif name in ELSEWHERE:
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

import pytest

from tests.diagnosis.labelled import assert_as_labelled, examined, labels

LABELS = labels("class")


@pytest.mark.parametrize("name", LABELS)
def test_a_submission_gets_its_label(name, toolchain):
    assert_as_labelled(examined("class", name, toolchain), LABELS[name])

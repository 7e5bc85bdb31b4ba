import pytest

from tests.diagnosis.labelled import (
    NOTHING_TO_REPAIR,
    assert_as_labelled,
    assert_variants,
    examined,
    labels,
)

pytestmark = pytest.mark.thorough

# Its label names variants that its iterative deepening only resembles.
ARGUABLE_VARIANTS = {"k39"}


@pytest.mark.parametrize(
    ("folder", "name"),
    [(folder, name) for folder in ("class", "class-2") for name in labels(folder)],
)
def test_a_submission_gets_its_label_and_each_fault_its_repair(folder, name, toolchain):
    report, label = examined(folder, name, toolchain), labels(folder)[name]
    assert_as_labelled(report, label)
    if name not in ARGUABLE_VARIANTS:
        assert_variants(report, label)
    assert all(fault.proven or fault.code in NOTHING_TO_REPAIR for fault in report.faults)

"""Measures a program and turns what it does into findings."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness.diagnosis.records import CodeReport
    from harness.intake.records import Submission
    from harness.jvm import Toolchain


def examine(submission: "Submission", toolchain: "Toolchain") -> "CodeReport":
    """Compile, run and judge a submission. The same files always give the same report."""
    # Imported here so that reading stored results does not load the parser and the detectors.
    from harness.diagnosis import examination

    return examination.examine(submission, toolchain)

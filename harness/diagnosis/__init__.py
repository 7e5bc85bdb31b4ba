"""Measures a program and turns what it does into findings."""

from typing import TYPE_CHECKING

from reference.assignment import HANDOUT, Assignment

if TYPE_CHECKING:
    from harness.diagnosis.recording import Recording
    from harness.diagnosis.records import CodeReport
    from harness.intake.records import Submission
    from harness.jvm import Toolchain


def examine(
    submission: "Submission",
    toolchain: "Toolchain",
    assignment: Assignment = HANDOUT,
    recordings: "dict[str, Recording] | None" = None,
) -> "CodeReport":
    """Compile, run and judge a submission. The same files always give the same report.

    `recordings` holds what these files did in an earlier run, by the file that each program
    starts from. Java is run only for a program that is not in it, and that one is then added.
    """
    # Imported here so that reading stored results does not load the parser and the detectors.
    from harness.diagnosis.examination import Examiner

    known = {} if recordings is None else recordings
    return Examiner(toolchain, assignment, known).examine(submission)

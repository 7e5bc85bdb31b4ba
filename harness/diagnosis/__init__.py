"""From a student's Java files to a `CodeReport`: its faults, variants, doubts and counts.

    report = examine(open_paths([Path("AlphaBeta.java")]), Toolchain.find())
    [fault.code for fault in report.faults]  # ["strict-cutoff"]

candidates    which of the files are the program
measuring/    runs it, and gives a `Recording`; with repair/, the only user of Java
replay/       reads a recording as games, tables and search trees
judging/      names what is wrong, in the words of `catalogue`
repair/       proves each fault by an edit that removes it

`examination` takes one submission through these steps.
"""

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
    *,
    repairs: bool = True,
) -> "CodeReport":
    """Compile, run and judge a submission. The same files always give the same report.

    `recordings` holds what these files did in an earlier run, and what each edited copy did.
    Java is run only for what is not in it, and that is then added. Without `repairs`, faults are
    named from their symptoms alone.
    """
    # Imported here so that reading stored results does not load the parser and the detectors.
    from harness.diagnosis.examination import Examiner
    from harness.jvm import Session

    known = {} if recordings is None else recordings
    with Session(toolchain) as session:
        return Examiner(session, assignment, known, repairs).examine(submission)

"""Grades one submission inside Gradescope. The autograder's script runs this module."""

import os
import sys
from dataclasses import replace
from pathlib import Path
from typing import Any

import msgspec

from harness.diagnosis import examine
from harness.diagnosis.records import PARTS, Part
from harness.files import write_atomically
from harness.grading import Rubric, load_rubric
from harness.grading.assignment_file import load_assignment
from harness.grading.code_points import code_for_student, code_points
from harness.grading.doubts import is_unjudged
from harness.grading.points import round_points
from harness.grading.records import Result
from harness.grading.rubric import part_title
from harness.intake import open_paths
from harness.jvm import Toolchain
from harness.report.feedback.findings import headline, what_worked
from harness.report.feedback.plain import code_text
from harness.writeup import noting_pasted_code
from harness.writeup.records import Reading

NOBODY = 65534

# Gradescope would otherwise show a student's own text as HTML.
_SETTINGS = {
    "output_format": "text",
    "test_output_format": "text",
    "test_name_format": "text",
    "stdout_visibility": "hidden",
}


def results(result: Result, rubric: Rubric) -> dict[str, Any]:
    """What Gradescope's results.json holds for this result."""
    code = code_for_student(result)
    report = code_text(code, result.java)
    if code.doubted:
        return not_graded(report, "your code" if is_unjudged(code) else "part of your code")
    points, _ = code_points(code, rubric)
    worked = what_worked(code)

    def test(part: Part) -> dict[str, Any]:
        faults = (fault for fault in code.faults if fault.part == part)
        titles = [headline(fault, code.assignment) for fault in faults]
        lines = titles or [worked.get(part, "This could not be seen to work.")]
        is_whole = points[part] == rubric.points[part]
        if part in worked and not (titles or is_whole):
            lines.append("Points were taken here for a fault that stops the whole program.")
        return {
            "name": part_title(part, code.assignment),
            "score": points[part],
            "max_score": rubric.points[part],
            "status": "passed" if part in worked and is_whole else "failed",
            "output": "\n".join(lines),
            "visibility": "visible",
        }

    return _SETTINGS | {
        "score": round_points(sum(points.values())),
        "output": report,
        "tests": [test(part) for part in PARTS],
        "extra_data": {"status": "graded"},
    }


def not_graded(reason: str, unchecked: str = "your code") -> dict[str, Any]:
    """Gradescope rejects a result with no score, so this is 0 out of 0 and says what that means."""
    notice = (
        f"NOT GRADED YET. This is not a zero, whatever number is shown: {unchecked} could not be"
        " checked automatically, and your teacher has to mark it. Please let them know."
    )
    test = {
        "name": "Not graded yet: needs review by your teacher",
        "score": 0,
        "max_score": 0,
        "status": "failed",
        "output": reason,
        "visibility": "visible",
    }
    return _SETTINGS | {"output": notice, "tests": [test], "extra_data": {"status": "needs-review"}}


def grade(root: Path) -> None:
    """If this fails, the script's own "not graded" result stands, and the teacher has the trace."""
    toolchain = Toolchain.find(user=NOBODY if os.geteuid() == 0 else None)
    # Gradescope's 768 MB has room for a student's full heap only while the compiler is stopped.
    toolchain = replace(toolchain, keeps_compiler=False)
    print(toolchain.protection)
    submission = noting_pasted_code(open_paths([root / "submission"]))
    assignment = load_assignment(root / "source" / "assignment.toml")
    result = Result.of(submission, examine(submission, toolchain, assignment), Reading())
    record = results(result, load_rubric(root / "source" / "rubric.toml"))
    write_atomically(root / "results" / "results.json", msgspec.json.encode(record))


if __name__ == "__main__":
    grade(Path(sys.argv[1]))

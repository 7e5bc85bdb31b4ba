"""The plain solution, with a student's changes."""

from pathlib import Path

from harness.diagnosis import examine
from harness.intake.records import JavaFile, Student, Submission

SOLUTION = (Path(__file__).parents[1] / "data" / "AlphaBeta.java").read_text("utf-8")
CUTOFF = "if (PRUNE && alpha >= beta) break;"
TOTAL = 'System.out.println("Total moves: " + counter);'


def edited(*changes, text=SOLUTION):
    """Each change is a pair of old and new text. The depth is 5, so that main is quick."""
    for old, new in changes:
        assert old in text, old
        text = text.replace(old, new)
    return text.replace("DEPTH = 9", "DEPTH = 5")


def report_on(toolchain, files, repairs=False):
    """Faults are named from their symptoms alone, unless `repairs` is set."""
    named = {"AlphaBeta.java": files} if isinstance(files, str) else files
    java = tuple(JavaFile(path, text) for path, text in named.items())
    return examine(Submission(Student("s", "s"), java), toolchain, repairs=repairs)


def codes(report):
    assert report.review is None
    return [fault.code for fault in report.faults]


def line_of(text, piece):
    return text[: text.index(piece)].count("\n") + 1

"""The evidence is true: its tree adds up, and its line of Java runs in the student's own main."""

import re
import subprocess
from functools import cache

import pytest

from harness.diagnosis import examine
from harness.intake import open_paths
from harness.intake.records import JavaFile
from harness.report.feedback.findings import describe
from harness.report.feedback.plain import finding_text
from harness.report.feedback.tree import lay_out, walk
from reference.assignment import HANDOUT
from reference.tictactoe import to_move
from reference.variants import Variant
from tests.diagnosis.edits import edited, report_on
from tests.diagnosis.labelled import DATA
from tests.diagnosis.shapes import SHAPES, with_board

pytestmark = pytest.mark.thorough

STRICT = ("alpha >= beta", "alpha > beta")
ROWS = with_board(
    """enum Mark { NONE, CROSS, NOUGHT }
    static Mark[][] with(Mark[][] b, int i, char c) {
        Mark[][] next = {b[0].clone(), b[1].clone(), b[2].clone()};
        next[i / 3][i % 3] = c == 'x' ? Mark.CROSS : Mark.NOUGHT;
        return next;
    }
    static Mark[] row() { return new Mark[] {Mark.NONE, Mark.NONE, Mark.NONE}; }""",
    "Mark[][]",
    "new Mark[][] {row(), row(), row()}",
    '".xo".charAt(b[i / 3][i % 3].ordinal())',
    "with(board, i, player)",
)


@cache
def from_class(name, toolchain):
    """The submission's files, and its first fault that has evidence."""
    submission = open_paths([DATA / "class" / "submissions" / name])
    return submission.java, next(f for f in examine(submission, toolchain).faults if f.evidence)


def output_with(line, java, folder, toolchain):
    """What the program prints with this at the top of main."""
    [file] = java
    path = folder / file.path
    pasted = f"{line} System.exit(0);"
    path.write_text(re.sub(r"void main\([^{]*\{", lambda m: m[0] + pasted, file.text), "utf-8")
    command = [toolchain.jdk.tool("java"), path]  # which compiles it with javac
    return subprocess.check_output(command, text=True, timeout=60).split()


def numbers(text):
    return [int(number) for number in re.findall(r"\d+", text)]


@pytest.mark.parametrize("name", ["p04", "p15", "p25", "p32", "p35"])
def test_the_marked_moves_are_all_that_the_handout_does_not_make(name, toolchain):
    _, fault = from_class(name, toolchain)
    evidence = fault.evidence
    branches = [branch for _, branch in walk(evidence.tree)]
    made, extra = numbers(evidence.yours)
    needed = Variant("alphabeta").choose(evidence.board, evidence.depth).moves
    assert extra == sum(branch.marked for branch in branches) > 0
    assert [made - extra] == numbers(evidence.reference)
    if name != "p04":  # which carries alpha from one first move to the next
        assert made - extra == needed
    for branch in branches[1:]:
        if any(child.fate == "needless" for child in branch.children) and name != "p04":
            last = [child for child in branch.children if child.fate == "searched"][-1]
            assert branch.is_cutoff
            assert branch.bounds[to_move(branch.board) == "o"] == last.score


def test_every_searched_board_shows_alpha_and_beta_and_the_cutoff_is_explained(toolchain):
    java, fault = from_class("p32", toolchain)
    nodes = [node for node in lay_out(fault.evidence.tree).nodes if node.parent]
    searched = [node for node in nodes if node.branch.fate == "searched"]
    assert searched
    assert all(any("α" in label.text for label in node.labels) for node in searched)
    text = " ".join(finding_text(describe(fault, java, HANDOUT)).split())
    assert re.search(r"alpha (\S+), beta \1: cutoff", text)
    assert re.search(r"alpha is (\S+) and beta is \1\. That is a cutoff", text)
    assert fault.evidence.java in text


def test_a_search_that_stops_too_soon_is_shown_alpha_below_beta(toolchain):
    [fault] = report_on(toolchain, edited(("alpha >= beta", "alpha <= beta"))).faults
    branches = [branch for _, branch in walk(fault.evidence.tree)]
    made, missed = numbers(fault.evidence.yours)
    assert missed == sum(branch.fate == "missed" for branch in branches) > 0
    assert made == sum(branch.fate == "searched" for branch in branches[1:])
    assert not any(branch.is_cutoff for branch in branches)
    assert "Alpha is still below beta" in fault.evidence.why


@pytest.mark.parametrize("name", ["p15", "p25", "p32", "p34"])
def test_the_line_gives_the_programs_answer_on_that_board(name, toolchain, tmp_path):
    java, fault = from_class(name, toolchain)
    evidence = fault.evidence
    best = Variant("minimax").choose(evidence.board, evidence.depth).squares[0]
    square = best if evidence.your_square is None else evidence.your_square
    assert output_with(evidence.java, java, tmp_path, toolchain) == [str(square + 1)]


@pytest.mark.parametrize("source", [ROWS, SHAPES["a sealed board"]], ids=["rows", "record"])
def test_the_line_makes_the_moves_that_the_evidence_counts(source, toolchain, tmp_path):
    java = [JavaFile("AlphaBeta.java", edited(STRICT, text=source))]
    [fault] = report_on(toolchain, java[0].text).faults
    line = f"{fault.evidence.java} System.out.println(counter);"
    _, moves = output_with(line, java, tmp_path, toolchain)
    assert int(moves) == numbers(fault.evidence.yours)[0]


def test_a_board_that_main_cannot_write_gets_no_line(toolchain):
    [fault] = report_on(toolchain, edited(STRICT, text=SHAPES["cells that are objects"])).faults
    assert fault.evidence.java == ""

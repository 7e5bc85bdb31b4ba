"""Which of a student's files is graded."""

from dataclasses import replace

import pytest

from harness.diagnosis.candidates import find_candidates
from harness.diagnosis.findings import CannotTell
from harness.diagnosis.judging.compiling import report_errors
from harness.diagnosis.recording import Recording
from harness.intake.records import JavaFile
from harness.jvm import CompileError
from reference.assignment import HANDOUT
from tests.diagnosis.edits import CUTOFF, codes, edited, report_on

RIGHT = edited(("PRUNE && ", ""))
STRICT = edited(("PRUNE && alpha >= beta", "alpha > beta"))
BROKEN = "public class Notes { void makeMove( {"
HELLO = 'public class Main { public static void main(String[] a) { System.out.println("hi"); } }'


def first(files):
    return find_candidates([JavaFile(path, text) for path, text in files.items()])[0]


@pytest.mark.parametrize(
    ("others", "meant"),
    [
        ({"AlphaBeta.java": STRICT}, "AlphaBeta (1).java"),
        ({"AlphaBeta-2.java": STRICT}, "AlphaBeta-10.java"),
        ({"old/AlphaBeta.java": STRICT}, "src/AlphaBeta.java"),
        ({"MiniMaxPlayer.java": STRICT.replace("AlphaBeta", "MiniMaxPlayer")}, "AlphaBeta.java"),
        ({"Notes.java": BROKEN, "Main.java": HELLO}, "Work.java"),
    ],
)
def test_the_file_that_was_meant_comes_first_and_alone(others, meant):
    assert list(first({**others, meant: RIGHT}).sources) == [meant]


def test_a_file_with_nothing_in_it_is_no_code(toolchain):
    assert codes(report_on(toolchain, "// to do\n")) == ["no-code"]


@pytest.mark.thorough
def test_the_sheet_says_which_copy_was_graded(toolchain):
    report = report_on(toolchain, {"AlphaBeta.java": RIGHT, "AlphaBeta (1).java": STRICT})
    assert codes(report) == ["strict-cutoff"]
    assert report.faults[0].file == "AlphaBeta (1).java"
    assert report.notes == ("AlphaBeta (1).java was graded, and not AlphaBeta.java.",)


@pytest.mark.thorough
def test_copies_that_differ_in_no_known_order_are_left_to_the_teacher(toolchain):
    report = report_on(toolchain, {"a/AlphaBeta.java": RIGHT, "b/AlphaBeta.java": STRICT})
    assert "nothing shows which is the final one" in report.review


def test_a_broken_alphabeta_is_not_hidden_by_a_working_minimax(toolchain):
    plain = edited((CUTOFF, ""), ("AlphaBeta", "MiniMaxPlayer"), ("alpha", "p"), ("beta", "q"))
    files = {
        "MiniMaxPlayer.java": plain,
        "AlphaBeta.java": RIGHT.replace("counter++;", "counter++"),
    }
    assert codes(report_on(toolchain, files)) == ["compile-error"]


@pytest.mark.parametrize(
    ("text", "error", "needed"),
    [
        (
            "void main() {}",
            CompileError("A.java", 1, "compiler.err.expected3", "class expected"),
            25,
        ),
        (
            RIGHT,
            CompileError(
                "A.java",
                1,
                "compiler.err.cant.resolve.location.args",
                "cannot find symbol\n symbol: method getFirst()\n location: variable m of type "
                "java.util.ArrayList<java.lang.Integer>",
            ),
            21,
        ),
    ],
)
def test_code_for_a_newer_jdk_is_no_compile_error(text, error, needed):
    candidate = first({"A.java": text})
    with pytest.raises(CannotTell, match=f"needs JDK {needed}"):
        report_errors(candidate, Recording(HANDOUT, 17, (error,)))
    newer = Recording(HANDOUT, 25, (replace(error, line=2),))
    assert codes(report_errors(candidate, newer)) == ["compile-error"]

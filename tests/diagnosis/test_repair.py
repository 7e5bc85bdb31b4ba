"""A fault is proved by a small edit, which gives its line and joins its symptoms."""

import shutil
import subprocess

import pytest

from harness.diagnosis import examine
from harness.intake import open_paths
from harness.source.edits import patch
from tests.diagnosis.edits import CUTOFF, SOLUTION, TOTAL, codes, edited, line_of, report_on

pytestmark = pytest.mark.thorough

needs_patch = pytest.mark.skipif(not shutil.which("patch"), reason="needs the patch command")


def apply(folder, diff):
    subprocess.run(["patch", "-p1"], cwd=folder, input=diff.encode(), check=True)


@pytest.mark.parametrize(
    ("right", "wrong"),
    [
        ("{6, 7, 8}", "{6, 6, 8}"),
        ("c == board.charAt(line[2])", "c != board.charAt(line[2])"),
        ("beta = Math.min(beta, best)", "beta = Math.min(beta, player)"),
        ("if (r == Result.O) return -1", "if (r == Result.O) return 1"),
        ("g < games", "g <= games"),
        ("turn == me", "turn == turn"),
        ("|| depth == 0", "|| depth != 0"),
        ("c != '.' &&", "c != 'x' &&"),
        ("turn = ai.other(turn)", "turn = ai.other(me)"),
        ("? 'o' : 'x';", "? '.' : 'x';"),
    ],
)
def test_a_slip_is_one_fault_on_its_own_line(right, wrong, toolchain):
    text = edited((right, wrong))
    report = report_on(toolchain, text, repairs=True)
    assert report.review is None
    (fault,) = report.faults
    assert (fault.proven, fault.lines) == (True, (line_of(text, wrong),))
    assert fault.cause and right not in fault.cause + fault.detail


@pytest.mark.oldest_jdk
def test_two_slips_are_two_faults(toolchain):
    text = edited(("alpha >= beta", "alpha > beta"), ("games = 100", "games = 10"))
    report = report_on(toolchain, text, repairs=True)
    assert codes(report) == ["strict-cutoff", "games-not-100"]
    assert all(fault.proven for fault in report.faults)
    assert {total.games for total in report.printed_totals} == {10}  # the student's own run


@pytest.mark.oldest_jdk
def test_code_that_does_not_compile_is_repaired_and_then_charged_its_real_fault(toolchain):
    text = edited(("int bestMove = -1;", "int bestMove = -1"), (TOTAL, ""))
    report = report_on(toolchain, text, repairs=True)
    assert codes(report) == ["compile-error", "total-not-printed"]
    assert (report.unearned, report.opening["alphabeta"][9]) == ((), 30_709)


def test_taking_the_pruning_away_is_no_repair(toolchain):
    """No small edit makes this cutoff right, and deleting it would end the bad moves."""
    text = edited((CUTOFF, "if (PRUNE && next.hashCode() % 7 == 0) break;"))
    report = report_on(toolchain, text, repairs=True)
    assert (report.patch, any(fault.proven for fault in report.faults)) == (None, False)
    assert report.faults or report.review


def test_a_doubt_that_is_no_slip_is_not_repaired_into_a_fault(toolchain):
    text = edited(("Result r = ai.check", "Thread.sleep(3000); Result r = ai.check"))
    text = text.replace("(String[] args)", "(String[] args) throws Exception")
    report = report_on(toolchain, text, repairs=True)
    assert ("games" in report.doubted, report.faults, report.patch) == (True, (), None)


@needs_patch
def test_the_patch_applies_to_the_file_as_it_was_handed_in(tmp_path, toolchain):
    def as_on_windows(text):
        return text.rstrip().replace("\n", "\r\n").encode("utf-8-sig")

    file = tmp_path / "my work" / "AlphaBeta.java"
    file.parent.mkdir()
    file.write_bytes(as_on_windows(edited(("alpha >= beta", "alpha > beta"))))
    (tmp_path / "notes.txt").write_text("")
    apply(tmp_path, examine(open_paths([tmp_path]), toolchain).patch)
    assert file.read_bytes() == as_on_windows(edited())


@needs_patch
def test_a_patch_of_a_last_line_with_no_end_applies(tmp_path):
    before = SOLUTION.rstrip().removesuffix("}") + "\f"
    (tmp_path / "A.java").write_bytes(before.encode())
    apply(tmp_path, patch({"A.java": before}, {"A.java": before + "}"}))
    assert (tmp_path / "A.java").read_bytes() == (before + "}").encode()

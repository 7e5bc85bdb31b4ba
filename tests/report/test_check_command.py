"""abgrade check, on real Java."""

import json
import subprocess
import sys

import pytest
from click.testing import CliRunner

from harness.cli import main
from harness.report.feedback import self_check
from tests.report.examples import JAVA, SOURCE

# Runs the command where any import of a drawing library fails.
WITHOUT_DRAWING = """
import sys
sys.modules.update(weasyprint=None, matplotlib=None)
from harness.cli import main
main()
"""


def check(*arguments):
    return CliRunner().invoke(main, ["check", *map(str, arguments)], catch_exceptions=False)


@pytest.fixture
def program(tmp_path):
    path = tmp_path / "AlphaBeta.java"
    path.write_text(SOURCE, "utf-8")
    return path


def test_a_correct_program_and_its_total_pass_without_pango(program):
    typed = ["--total", "5.3M", "--depth", "5", "--algorithm", "Minimax"]
    command = [sys.executable, "-c", WITHOUT_DRAWING, "check", program, *typed]
    run = subprocess.run(command, capture_output=True, text=True, check=False)
    assert (run.returncode, run.stderr) == (0, "")
    text = " ".join(run.stdout.split())
    assert "9 549,945 549,945 30,709 30,709" in text
    assert "(expected 1,910,000 to 2,090,000): alpha-beta, depth 9, 100 games" in text
    assert "minimax, depth 5 5,300,000 yes" in text


@pytest.mark.thorough
def test_a_fault_is_a_finding_and_totals_are_held_to_the_faulty_program(program):
    program.write_text(JAVA[0].text, "utf-8")
    table = "depth,minimax,alpha-beta\n5,5256914,540928\n6,13866640,1069999\n"
    program.with_name("totals.csv").write_text(table, "utf-8")
    result = check(program.parent, "--json")
    record = json.loads(result.stdout)
    assert (result.exit_code, record["outcome"]) == (1, "findings")
    assert [fault["code"] for fault in record["code"]["faults"]] == ["strict-cutoff"]
    assert record["code"]["passed"] == ["games", "counter", "minimax"]
    possible = {(one["algorithm"], one["possible"]) for one in record["writeup"]["checked"]}
    assert possible == {("minimax", True), ("alphabeta", False)}


def test_a_hand_in_that_will_not_open_could_not_be_checked(tmp_path):
    (tmp_path / "work.zip").write_bytes(b"PK\x03\x04 cut short")
    result = check(tmp_path / "work.zip")
    assert result.exit_code == 2
    assert "work.zip" in result.output


def test_our_own_failure_is_not_a_finding(program, monkeypatch):
    monkeypatch.setattr(self_check, "examine", lambda *arguments: 1 / 0)
    result = check(program)
    assert result.exit_code == 2
    assert "abgrade itself failed" in result.stderr


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["nowhere.java"], "nowhere.java"),
        (["--jdk", "nowhere"], "nowhere"),
        (["--total", "5"], "go together"),
        (["--depth", "5", "--algorithm", "alpha-beta"], "go together"),
        (["--total", "lots", "--depth", "5", "--algorithm", "alphabeta"], "'lots' is not a total"),
        (["--total", "5", "--depth", "4", "--algorithm", "minimax"], "--depth"),
    ],
)
def test_bad_input_names_the_cause(program, options, cause):
    result = check(program, *options)
    assert result.exit_code == 2
    assert cause in result.stderr

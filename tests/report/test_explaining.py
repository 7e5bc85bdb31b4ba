"""Techniques, which explain a student's counts, and --explain, which explains our reading."""

import json
from dataclasses import replace

import pytest
from click.testing import CliRunner

from harness.cli import main
from harness.diagnosis.catalogue import TECHNIQUES
from harness.diagnosis.records import CodeReport, Inference
from harness.grading.output import OutputFolder
from harness.report import pdf
from harness.report.feedback import self_check
from harness.report.feedback.plain import code_text, explanation_text
from harness.report.feedback.sheet import sheet_html
from harness.report.overview.page import overview_html
from harness.report.results import results_json
from tests.report.examples import SOURCE, grade, measured, page_text, review_page

COUNTER = Inference(
    "The counter",
    "counter (AlphaBeta.java, line 8)",
    "It rose by exactly one for each move, on all 4,520 boards and in main's 100 games.",
)
TOLD = f"The counter: {COUNTER.taken} - {COUNTER.experiment}"
NOTHING = "Nothing was recorded about how this program was read."


def run(*arguments):
    return CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)


def flat(text):
    return " ".join(text.split())


def test_a_technique_is_shown_wherever_a_variant_is(tmp_path):
    one = grade(code=replace(measured(), techniques=("symmetry",)))
    sentence = TECHNIQUES["symmetry"]
    assert sentence in page_text(sheet_html(one))
    assert sentence in flat(code_text(one.result.code, ()))
    assert f'title="{sentence}">Skips mirror images<' in review_page(tmp_path, one)
    assert "<small>Skips mirror images</small>" in overview_html([one], {}, None, (), None, ())
    code = json.loads(results_json([one], {}))["students"][0]["code"]
    assert (code["techniques"], code["variants"], code["points"]) == (["symmetry"], [], 50)


def test_an_explanation_is_wrapped_and_steers_no_terminal():
    odd = "\x1b[2J\nname " + "x" * 5000
    text = explanation_text(CodeReport(inferences=(Inference(odd, odd, odd),)), "Heading")
    _, *lines = text.split("\n")
    assert all(line.startswith("  ") and line.isprintable() and len(line) <= 80 for line in lines)
    assert 2 < len(lines) < 25


def test_check_explains_only_when_asked(tmp_path, monkeypatch):
    code = replace(measured(), inferences=(COUNTER,))
    monkeypatch.setattr(self_check, "examine", lambda *arguments: code)
    program = tmp_path / "AlphaBeta.java"
    program.write_text(SOURCE, "utf-8")
    assert f"{TOLD} Your code passed" in flat(run("check", program, "--explain").stdout)
    assert COUNTER.taken not in run("check", program).stdout
    record = json.loads(run("check", program, "--explain", "--json").stdout)
    assert record["code"]["explanation"] == [
        {"role": "The counter", "taken": COUNTER.taken, "experiment": COUNTER.experiment}
    ]
    assert "explanation" not in json.loads(run("check", program, "--json").stdout)["code"]


@pytest.fixture
def grade_class(tmp_path, monkeypatch):
    """Runs abgrade grade on two students with no Java to run."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(pdf, "available", lambda: False)
    for student in ("ada", "bo"):
        (tmp_path / "class" / student).mkdir(parents=True)
        (tmp_path / "class" / student / "AlphaBeta.class").write_bytes(student.encode())
    return lambda *options: flat(run("grade", "class", "--jobs=1", *options).output)


def test_grade_explains_from_the_stored_results(grade_class, tmp_path):
    assert "was read" not in grade_class()
    folder = OutputFolder(tmp_path / "out")
    entry = folder.read_entry("ada")
    result = replace(entry.result, code=CodeReport(inferences=(COUNTER,)))
    folder.write_entry(replace(entry, result=result))
    assert f"of ada was read {TOLD} How the program of bo was read {NOTHING}" in grade_class(
        "--explain"
    )
    only = grade_class("--explain", "--only", "BO")
    assert NOTHING in only and TOLD not in only


def test_a_dry_run_has_nothing_to_explain(grade_class):
    assert "nothing to --explain" in grade_class("--dry-run", "--explain")

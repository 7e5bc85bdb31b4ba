"""abgrade reference, and the sentences of the model analysis."""

import csv
import json
import logging
from itertools import combinations
from random import Random

import pytest
from click.testing import CliRunner

from harness.cli import main
from harness.report import pdf
from harness.report.analysis.answers import answers
from harness.report.analysis.chart import plot
from harness.report.analysis.model_answer import model_answer_html
from harness.report.analysis.table import analyse
from reference.assignment import ALL_DEPTHS, Assignment
from reference.experiment import play_games
from tests.report.examples import page_text, pdf_pages


def reference(*arguments, status=0):
    result = CliRunner().invoke(main, ["reference", *map(str, arguments)], catch_exceptions=False)
    assert result.exit_code == status, result.output
    return result


def test_the_table_and_the_fits():
    text = reference().stdout
    assert text.isascii()
    for figure in ("5,256,940", "7,510", "549,945", "y = 6.20 x^0.7344", "0.05591 x + 264,167"):
        assert figure in text


def test_json_has_the_fields_of_the_design():
    record = json.loads(reference("--json").stdout)
    assert record["minimax"]["5"]["opening"] == 73_449
    assert record["alphabeta"]["5"]["mean"] == pytest.approx(540_927.7, abs=0.05)
    assert record["alphabeta"]["5"]["sd"] == pytest.approx(7_509.6, abs=0.05)
    power = {"coefficient": 6.2, "exponent": 0.7344, "r2": 0.9989}
    assert record["fits"]["power"] == pytest.approx(power, rel=1e-3)
    linear = {"slope": 0.0559, "intercept": 264_167, "r2": 0.9991}
    assert record["fits"]["linear"] == pytest.approx(linear, rel=1e-3)


def test_runs_are_what_really_playing_gives():
    record = json.loads(
        reference("--json", "--depths=3", "--games=5", "--runs=2", "--seed=7").stdout
    )
    random = Random("7 alphabeta 3")
    played = [play_games("alphabeta", 3, Assignment((3,), 5), random) for _ in range(2)]
    assert record["alphabeta"]["3"]["runs"] == played
    assert record["fits"] is None


def test_unseeded_runs_say_which_seed_repeats_them():
    first = json.loads(reference("--json", "--runs=1").stdout)
    assert json.loads(reference("--json", "--runs=1", "--seed", first["seed"]).stdout) == first


def test_csv_has_a_row_for_each_depth(tmp_path):
    path = tmp_path / "table.csv"
    result = reference("--json", "--csv", path, "--depths", "7, 4-5,5", "--games=50", "--runs=1")
    rows = list(csv.DictReader(path.read_text("utf-8-sig").splitlines()))
    assert [row["depth"] for row in rows] == ["4", "5", "7"]
    assert float(rows[1]["minimax_mean"]) == pytest.approx(5_256_940.4 / 2, abs=0.1)
    assert [int(rows[1]["alphabeta_run_1"])] == json.loads(result.stdout)["alphabeta"]["5"]["runs"]


@pytest.mark.parametrize(
    ("option", "cause"),
    [
        ("--depths=0", "'0' is not a depth"),
        ("--depths=5,ten", "'ten' is not a depth"),
        ("--depths=-5", "'-5' is not a depth"),
        ("--depths=", "'' is not a depth"),
        ("--games=0", "--games"),
        ("--seed=1", "--seed needs --runs"),
        ("--runs=99999", "at most"),
        ("--output=analysis.docx", ".pdf"),
        ("--csv=.", "could not be written"),
    ],
)
def test_bad_options_name_the_cause(option, cause):
    assert cause in reference(option, status=2).stderr


def test_the_model_analysis_answers_the_handout(tmp_path, caplog):
    with caplog.at_level(logging.WARNING, "weasyprint"):
        reference("-o", tmp_path / "analysis.pdf")
    assert caplog.text == ""
    first, second = pdf_pages(tmp_path / "analysis.pdf")
    for words in ("30,993,040", "Moves in minimax (X)", "0.7344", "R² = 0.9991"):
        assert words in first
    for words in ("No, to less than half.", "No, to less than a third.", "On these 5 points, yes."):
        assert words in second
    for words in ("log scale", "the power law is the better account", "depths 8 and 9 coincide"):
        assert words in second


def test_without_pango_the_analysis_is_html(tmp_path, monkeypatch):
    monkeypatch.setattr(pdf, "available", lambda: False)
    assert pdf.NO_PANGO in reference("-o", tmp_path / "analysis.pdf").stderr
    assert [path.name for path in tmp_path.iterdir()] == ["analysis.html"]


@pytest.mark.parametrize(
    ("depths", "games", "words"),
    [
        ((1,), 100, "No, not that far. It makes 100.0% of minimax’s moves"),
        ((2,), 100, "Roughly, yes. It makes 46.5%"),
        ((1, 3, 5), 100, "more than a third at depth 1, and about a third at depth 3, and less"),
        ((8, 9), 100, "only one point at depths 8 and 9"),
        ((7, 8, 9), 100, "Two points cannot tell."),
        ((1, 2, 3, 4, 5), 100, "On these points it does worse."),
        ((5, 6, 7), 1, "plays 1 game of tic-tac-toe against a random opponent, as x,"),
    ],
)
def test_the_answers_follow_the_depths_and_the_games(depths, games, words):
    assert words in page_text(model_answer_html(analyse(Assignment(depths, games))))


@pytest.mark.parametrize("games", [1, 100])
def test_any_depths_are_answered_and_plotted_inside_the_axes(games):
    for depths in (one for size in (1, 2, 3, 8) for one in combinations(ALL_DEPTHS, size)):
        analysis = analyse(Assignment(depths, games))
        assert len(answers(analysis)) == (7 if analysis.fits else 5)
        points = {row.depth: row.point for row in analysis.rows}
        for log in (False, True):
            chart = plot(points, analysis.fits, (500, 200), log=log)
            for x, y in chart.reference:
                assert chart.x.start <= x <= chart.x.end
                assert chart.y.end <= y <= chart.y.start

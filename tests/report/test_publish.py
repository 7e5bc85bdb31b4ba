"""Keeping the output folder up to date."""

import logging
import os
import pickle
import shutil
import subprocess
import sys
from pathlib import Path

import pypdfium2
import pytest

from harness.diagnosis.records import CodeReport
from harness.report import feedback_path, pdf, publish
from harness.report.publishing import drawing, edited_files
from reference.assignment import HANDOUT
from tests.report import examples
from tests.report.examples import pdf_pages

# Publishes the pickled grades in a fresh process, and prints what came of it.
PUBLISH = """
import pathlib, pickle, sys
from harness.report import publish
from reference.assignment import HANDOUT
published = publish(pickle.load(sys.stdin.buffer), pathlib.Path(sys.argv[1]), HANDOUT)
print(published.drawn, *published.problems, *{"weasyprint", "matplotlib"} & sys.modules.keys())
"""


def grade(student_id, **fields):
    """One with a short sheet, which is quick to draw."""
    return examples.grade(student_id, CodeReport(review="None."), handed_in=False, **fields)


def sheets(out):
    return sorted(path.name for path in (out / "feedback").iterdir())


def publish_afresh(grades, out, **environment):
    return subprocess.run(
        [sys.executable, "-c", PUBLISH, out],
        input=pickle.dumps(grades),
        env=os.environ | environment,
        cwd=Path(__file__).parents[2],
        capture_output=True,
        check=True,
    )


@pytest.fixture(scope="module")
def first_run(tmp_path_factory):
    out = tmp_path_factory.mktemp("first")
    assert publish([grade("ada"), grade("bo")], out, HANDOUT).drawn == 4
    return out


@pytest.fixture
def out(first_run, tmp_path):
    return shutil.copytree(first_run, tmp_path / "out")


def test_a_rerun_touches_nothing_and_loads_no_drawing_library(out):
    def times():
        return {path: path.stat().st_mtime_ns for path in out.rglob("*")}

    before = times()
    assert publish_afresh([grade("ada"), grade("bo")], out).stdout.split() == [b"0"]
    assert times() == before


def test_only_a_changed_sheet_is_redrawn(out):
    steps = []
    grades = [grade("ada", comment="See me."), grade("bo", twins=("ada",))]
    assert publish(grades, out, HANDOUT, progress=lambda *step: steps.append(step)).drawn == 1
    assert steps == [(1, 1)]
    assert "See me." in pdf_pages(out / "feedback" / "ada.pdf")[0]


def test_a_deleted_sheet_comes_back(out):
    (out / "feedback" / "bo.pdf").unlink()
    assert publish([grade("ada"), grade("bo")], out, HANDOUT).drawn == 1
    assert sheets(out) == ["ada.pdf", "bo.pdf"]


def test_a_stale_sheet_goes_and_the_teachers_files_stay(out):
    shutil.copy(out / "feedback" / "bo.pdf", out / "feedback" / "bo annotated.pdf")
    (out / "feedback" / "notes.html").write_text("mine")
    publish([grade("ada")], out, HANDOUT)
    assert sheets(out) == ["ada.pdf", "bo annotated.pdf", "notes.html"]


def test_a_failing_sheet_is_reported_and_leaves_no_old_one(out, monkeypatch):
    draw = drawing.sheet_html
    monkeypatch.setattr(drawing, "sheet_html", lambda one: draw(one) if one.comment else 1 / 0)
    published = publish([grade("ada", name="Ada"), grade("bo", comment="New.")], out, HANDOUT)
    [problem] = published.problems
    assert "ada.pdf" in problem
    assert sheets(out) == ["bo.pdf"]
    index = (out / "index.html").read_text("utf-8")
    assert problem in index
    assert "feedback/ada" not in index


def test_a_name_that_no_font_can_show_is_reported(out):
    [problem] = publish([grade("ada", name="Ada \U0010fff0")], out, HANDOUT).problems
    assert problem.startswith("ada.pdf lacks some characters")
    assert sheets(out) == ["ada.pdf"]


def test_an_interrupted_run_leaves_nothing_out_of_date_and_goes_on(out):
    def interrupt(done, total):
        raise KeyboardInterrupt

    grades = [grade("ada", comment="New."), grade("bo", comment="New.")]
    with pytest.raises(KeyboardInterrupt):
        publish(grades, out, HANDOUT, progress=interrupt)
    assert sheets(out) == ["ada.pdf"]
    assert "New." in (out / "results.json").read_text("utf-8")
    assert publish(grades, out, HANDOUT).drawn == 1


def test_a_file_that_is_open_elsewhere_is_named_and_the_rest_are_written(out, monkeypatch):
    def write(path, data, write=edited_files.write_atomically):
        if path.name == "grades.csv":
            raise PermissionError(13, "Permission denied")
        write(path, data)

    monkeypatch.setattr(edited_files, "write_atomically", write)
    [problem] = publish([grade("ada", comment="New.")], out, HANDOUT).problems
    assert problem.startswith("grades.csv is out of date")
    assert "New." in pdf_pages(out / "feedback" / "ada.pdf")[0]


@pytest.mark.thorough
def test_awkward_ids_are_drawn_in_parallel_inside_the_folder(out):
    ids = ["../up", "a/b", "a_b", "CON", "=1+1", "x" * 300, "é", "e\u0301", "a.b", "a", "%2e", "."]
    grades = [grade(one, name=f"Student {index}.") for index, one in enumerate(ids)]
    assert publish(grades, out, HANDOUT, jobs=2).drawn == len(sheets(out)) == len(ids)
    for index, one in enumerate(grades):
        assert f"Student {index}." in pdf_pages(feedback_path(out, one.result.student))[0]
    assert publish(grades, out, HANDOUT).drawn == 0


def test_without_pango_or_a_browser_the_sheets_are_html_until_one_is_there(tmp_path):
    # WeasyPrint without Pango prints a banner, and then raises OSError.
    (tmp_path / "weasyprint.py").write_text("print('banner')\nraise OSError('no pango')")
    out, grades = tmp_path / "out", [grade("ada", comment="See me.")]
    run = publish_afresh(grades, out, PYTHONPATH=str(tmp_path), ABGRADE_BROWSER="no-such-browser")
    assert (run.stdout.decode().strip(), run.stderr) == (f"3 {pdf.NO_PANGO}", b"")
    page = feedback_path(out, grades[0].result.student)
    assert page.name == "ada.html"
    assert all(words in page.read_text("utf-8") for words in ("See me.", "<style>"))
    assert 'href="feedback/ada.html"' in (out / "index.html").read_text("utf-8")

    assert publish(grades, out, HANDOUT).problems == ()
    assert sheets(out) == ["ada.pdf"]
    assert not (out / "reference-analysis.html").exists()


def test_weasyprint_fetches_nothing(tmp_path, caplog):
    canary = tmp_path / "canary.txt"
    canary.write_text("canary")
    with caplog.at_level(logging.ERROR, "weasyprint"):
        drawn = pdf.to_pdf(f'<link rel="attachment" href="{canary.as_uri()}"><p>Text')
    assert "disallowed protocol" in caplog.text
    with pypdfium2.PdfDocument(drawn) as document:
        assert document.count_attachments() == 0

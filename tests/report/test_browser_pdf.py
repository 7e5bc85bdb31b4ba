"""PDFs printed by a real browser, as on a computer without Pango."""

import socket
from dataclasses import replace

import pytest
from click.testing import CliRunner

from harness.cli import main
from harness.grading import load_rubric, score
from harness.grading.records import Marks
from harness.report import feedback_path, pdf, publish
from harness.report.export.printing import join_sheets
from harness.report.pdf import browser, discovery
from reference.assignment import HANDOUT
from tests.report import examples
from tests.report.examples import pdf_pages
from tests.tools import missing


@pytest.fixture(autouse=True)
def no_pango(monkeypatch):
    if not discovery.installed_browsers():
        missing("needs Chromium")
    monkeypatch.setattr(pdf.weasy, "loads", lambda: False)


@pytest.mark.thorough
def test_a_class_gets_pdfs_that_are_fitted_stamped_and_can_be_joined(tmp_path):
    name = 'Zoë "</style><b>\\ Example'
    fault = examples.pruning_fault()
    fault = replace(fault, evidence=replace(fault.evidence, tree=None))
    result = examples.grade(code=replace(examples.measured(), faults=(fault,)), name=name).result
    # With this comment, the counts and the graph alone would be on a second page.
    grades = [score(result, load_rubric(), Marks(comment="Come and see me.\n" * 5))]
    assert publish(grades, tmp_path, HANDOUT).problems == ()

    [page] = pdf_pages(feedback_path(tmp_path, result.student))
    assert page.count(name) == 2  # the heading and the footer
    assert "Page 1 of 1" in page and "file:" not in page
    assert len(pdf_pages(tmp_path / "reference-analysis.pdf")) == 2
    assert publish(grades, tmp_path, HANDOUT).drawn == 0
    assert join_sheets(tmp_path, grades).sheets == 1


def test_no_script_runs_and_nothing_is_fetched(tmp_path):
    (tmp_path / "canary.txt").write_text("canary")
    with socket.create_server(("127.0.0.1", 0)) as server:
        url = f"http://127.0.0.1:{server.getsockname()[1]}/"
        page = (
            '<p>Text</p><script>document.write("scripted")</script>'
            f'<iframe src="{(tmp_path / "canary.txt").as_uri()}"></iframe>'
            f'<img src="{url}"><link rel="preconnect" href="{url}">'
        )
        (tmp_path / "page.pdf").write_bytes(pdf.to_pdf(page))
        server.setblocking(False)
        with pytest.raises(BlockingIOError):
            server.accept()
    [text] = pdf_pages(tmp_path / "page.pdf")
    assert "Text" in text and "scripted" not in text and "canary" not in text


def test_doctor_names_the_browser_that_prints(tmp_path):
    output = CliRunner().invoke(main, ["doctor", "--jdk", str(tmp_path)]).output
    assert (
        f"PDFs     ok       Pango does not load, so feedback is printed by {browser.working()}"
        in output
    )


@pytest.mark.parametrize("script", ["exit 0", "sleep 600"])
def test_a_browser_that_prints_nothing_is_passed_over(tmp_path, monkeypatch, script):
    program = tmp_path / "forbidden"
    program.write_text(f"#!/bin/sh\n{script}\n")
    program.chmod(0o755)
    monkeypatch.setenv(discovery.SETTING, str(program))
    monkeypatch.setattr(browser, "WALL_SECONDS", 0.2)
    monkeypatch.setattr(browser, "working", browser.working.__wrapped__)  # not the cached answer
    assert not pdf.available()
    output = CliRunner().invoke(main, ["doctor", "--jdk", str(tmp_path)]).output
    assert f"{program} was tried, and printed nothing" in output


def test_edge_is_found_where_windows_keeps_it(tmp_path, monkeypatch):
    edge = tmp_path / "Microsoft" / "Edge" / "Application" / "msedge.exe"
    edge.parent.mkdir(parents=True)
    edge.touch(0o755)
    monkeypatch.delenv(discovery.SETTING, raising=False)
    monkeypatch.setenv("ProgramFiles(x86)", str(tmp_path))
    assert discovery.installed_browsers()[0] == edge

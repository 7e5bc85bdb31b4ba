"""What a student is told of the totals in their write-up."""

import json
from dataclasses import replace

import pypdfium2
import pytest

from harness.intake.records import Document
from harness.report import feedback_path, publish
from harness.report.feedback.plain import writeup_text
from harness.report.feedback.sheet import sheet_html
from harness.report.results import results_json, writeup_record
from harness.writeup import read_writeup
from harness.writeup.records import Crop, Equation, Reading, Total
from reference.assignment import HANDOUT
from tests.report.examples import crowded, grade, measured, page_text, reading

SOURCES = {"picture": {"crop": Crop("analysis.pdf", 0)}, "sentence": {"quote": "It was 7,654,321."}}


def with_misfit(**source):
    """Honest totals, but for minimax's at depth 5."""
    honest = reading(measured())
    first, *rest = honest.totals
    return replace(honest, totals=(replace(first, value=7_654_321, **source), *rest))


def test_the_sheet_marks_a_misfit_beside_its_range_and_plots_the_write_up():
    html = sheet_html(grade(reading=with_misfit(), marks={"agreement": 0}))
    text = page_text(html)
    assert "1 of the 10 totals read from your write-up lies outside the range" in text
    assert html.count('class="misfit') == 1 and "▲ 7,654,321" in text
    assert f"{with_misfit().totals[-1].value:,}" in text
    assert "your program your write-up" in text


@pytest.mark.thorough
def test_many_large_misfits_stay_within_two_pages_and_their_margins(tmp_path):
    full = crowded()
    trials = [reading(full.result.code, scale).totals for scale in (5, 6, 7, 8, 9)]
    many = Reading(("analysis.pdf",), sum(trials, ()))
    grades = [grade("ada", reading=many), grade("bo", full.result.code, reading=many)]
    assert publish(grades, tmp_path, HANDOUT).problems == ()
    for one in grades:
        pdf = pypdfium2.PdfDocument(feedback_path(tmp_path, one.result.student).read_bytes())
        assert len(pdf) <= 2
        for page in pdf:
            assert page.get_textpage().get_text_bounded(left=page.get_width() - 43) == ""


def test_an_honest_table_is_shown_with_no_mark():
    html = sheet_html(grade())
    assert "Your write-up" in html and 'class="misfit"' not in html
    assert "outside" not in page_text(html)


def test_full_marks_from_the_teacher_take_the_misfit_off_the_sheet():
    text = page_text(sheet_html(grade(reading=with_misfit(), marks={"agreement": 10})))
    assert "7,654,321" not in text and "outside" not in text


@pytest.mark.parametrize("source", SOURCES)
@pytest.mark.parametrize("marks", [{}, {"agreement": 0}])
def test_a_misfit_that_may_be_misread_awaits_the_teacher_and_is_on_no_sheet(source, marks):
    one = grade(reading=with_misfit(**SOURCES[source]), marks=marks)
    assert (one.writeup.verdict, one.writeup.explanations) == ("unchecked", ())
    assert writeup_record(one.writeup)["to_confirm"] == {"minimax": {5: [7654321]}, "alphabeta": {}}
    assert any("Confirm or correct" in reason for reason in one.attention) == (not marks)
    text = page_text(sheet_html(one))
    assert "7,654,321" not in text and "outside" not in text


def test_a_doubtful_misfit_does_not_hide_a_sure_one():
    *others, last = with_misfit(**SOURCES["picture"]).totals
    one = grade(reading=Reading(("a.pdf",), (*others, replace(last, value=9_876_543))))
    text = page_text(sheet_html(one))
    assert one.writeup.verdict == "disagrees"
    assert "▲ 9,876,543" in text and "7,654,321" not in text


def test_a_doubtful_total_at_a_depth_not_asked_for_holds_nothing_up():
    code, honest = measured(replace(HANDOUT, depths=(4, 5, 6, 7, 8, 9))), reading(measured())
    extra = Total("minimax", 4, 7_654_321, quote="At depth 4 minimax made 7,654,321.")
    one = grade(
        code=replace(code, assignment=HANDOUT),
        reading=replace(honest, totals=(*honest.totals, extra)),
    )
    assert (one.writeup.verdict, one.writeup.to_confirm) == ("agrees", ())


def test_teacher_and_student_are_told_that_only_a_link_was_handed_in():
    one = grade(reading=read_writeup([Document("<b>mine.url", b"[InternetShortcut]")]))
    assert one.attention[0].startswith("<b>mine.url is only a link.")
    assert "<b>mine.url is only a link." in page_text(sheet_html(one))


def test_check_says_that_a_total_may_be_misread():
    read = with_misfit(**SOURCES["sentence"])
    text = " ".join(writeup_text(read, grade(reading=read).writeup, HANDOUT).split())
    assert "7,654,321 NO, as read" in text and "may be misread" in text


def test_results_give_the_trendline():
    read = replace(reading(measured()), equations=(Equation("y = 0.5x", "analysis.pdf"),))
    students = json.loads(results_json([grade("ada", reading=read), grade("bo")], {}))["students"]
    trendlines = [student["writeup"]["trendline"] for student in students]
    assert trendlines == [{"equation": "y = 0.5x", "fits": "no"}, None]

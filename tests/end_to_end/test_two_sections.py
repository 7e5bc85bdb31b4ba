"""A teacher's week in the browser: two sections, a late hand-in, a printed set and a gradebook."""

import openpyxl
import pytest
from playwright.sync_api import expect

from tests.end_to_end.command import CORRECT, abgrade, rows
from tests.grading.stored_class import honest_reading
from tests.intake.classes import written
from tests.report.examples import pdf_pages
from tests.review.browser import arrive, review_command

ROSTER = """\
Name,Period
Ada Example,Period 5
Bo Sample,Period 2
Cy Madeup,Period 2
"""


def hand_in(folder):
    totals = honest_reading(folder).totals
    table = (
        f"{x.depth},{x.value},{y.value}\n" for x, y in zip(totals[:5], totals[5:], strict=True)
    )
    return {
        f"{folder}/AlphaBeta.java": CORRECT,
        f"{folder}/totals.csv": "Depth,Minimax,Alpha-beta\n" + "".join(table),
    }


def downloaded(page, control, folder):
    with page.expect_download(timeout=120_000) as started:
        control.click(no_wait_after=True)
    started.value.save_as(path := folder / started.value.suggested_filename)
    return path


@pytest.mark.thorough
def test_from_the_first_student_to_a_printed_set_and_a_20_point_gradebook(page, tmp_path):
    files = hand_in("class/Period 5/Ada Example") | hand_in("class/Period 2/Cy Madeup")
    written(tmp_path, files | hand_in("mail/Bo Sample") | {"roster.csv": ROSTER})
    book = openpyxl.Workbook()
    for row in (["Name", "Lab 5"], ["Ada Example"], ["Bo Sample"], ["Cy Madeup"]):
        book.active.append(row)
    book.save(tmp_path / "term.xlsx")
    out = tmp_path / "out"
    abgrade("grade", tmp_path / "class", "-o", out, "--roster", tmp_path / "roster.csv")

    with review_command(out) as (_, url):
        page.goto(url)
        order = ["Period 2", "Bo Sample", "Cy Madeup", "Period 5", "Ada Example"]
        expect(page.locator("tbody tr")).to_contain_text(order)
        page.get_by_role("link", name="Cy Madeup").click()
        arrive(page, "Cy Madeup")
        page.keyboard.type("11\n", delay=200)
        arrive(page, "Ada Example")
        page.keyboard.type("4\n2\n", delay=200)
        arrive(page, "Bo Sample")
        page.keyboard.press("l")
        expect(page.locator("#left-out")).to_contain_text("1 student with a pending total")

        abgrade("grade", "--add", tmp_path / "mail/Bo Sample", "-o", out)
        page.locator("tr[data-state=to-mark] a").click()  # the list has seen it by itself
        arrive(page, "Bo Sample")
        page.keyboard.type("11", delay=200)
        page.click("#late-penalty")
        page.keyboard.type("10\n\n", delay=200)

        expect(page.locator("#left-out")).to_have_text("Every student has a total.")
        printed = downloaded(page, page.get_by_role("link", name="Sheets to print"), tmp_path)
        page.get_by_label("Your gradebook").set_input_files(tmp_path / "term.xlsx")
        page.get_by_label("Column").fill("Lab 5")
        page.get_by_label("Out of").fill("20")
        filled = downloaded(page, page.get_by_role("button", name="Fill it in"), tmp_path)

    assert filled.name == "term-filled.xlsx"
    grades = dict(openpyxl.load_workbook(filled).active.values)
    assert grades == {"Name": "Lab 5", "Ada Example": 17.4, "Bo Sample": 18, "Cy Madeup": 20}
    bo, back, cy, _, ada, _ = pdf_pages(printed)
    assert back == "" and "Cy Madeup" in cy
    assert "Bo Sample" in bo and "Handed in late: −10" in bo
    assert "There is no trendline. −5" in ada and "87 / 100" in ada
    sections = [row["section"] for row in rows(out / "grades.csv")]
    assert sorted(sections) == ["Period 2", "Period 2", "Period 5"]

"""From a Canvas download to the gradebook, by way of the browser."""

import io

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.end_to_end.command import (
    ANALYSIS,
    CORRECT,
    abgrade,
    pdf_text,
    results,
    rows,
    zipped,
)
from tests.grading.stored_class import honest_reading
from tests.review.browser import arrive, review_command, saved

GRADEBOOK = """\
Student,ID,SIS User ID,SIS Login ID,Section,Alpha-beta (77120)
    Points Possible,,,,,101
"Example, Ada",48001,s1,ada,P3,
"Sample, Bo",48002,s2,bo,P3,
"""


def scan() -> bytes:
    data = io.BytesIO()
    Image.new("L", (850, 1100), "white").save(data, "PDF")
    return data.getvalue()


@pytest.mark.thorough
def test_marks_made_in_the_browser_outlive_a_regrade_and_reach_the_gradebook(page, tmp_path):
    download, out = tmp_path / "submissions.zip", tmp_path / "out"
    files = {
        "exampleada_48001_9000001_AlphaBeta.java": CORRECT,
        "exampleada_48001_9000002_analysis.pdf": ANALYSIS,
        "samplebo_48002_9000003_AlphaBeta.java": CORRECT,
        "samplebo_48002_9000004_scan.pdf": scan(),
    }
    download.write_bytes(zipped(files))
    abgrade("grade", download, "-o", out)
    assert [row["total"] for row in rows(out / "grades.csv")] == ["pending", "pending"]
    download.unlink()  # reviewing needs only the output folder

    with review_command(out) as (_, url):
        page.goto(url)
        page.keyboard.press("Enter")
        arrive(page, "exampleada")
        page.keyboard.type("g13\n17.5\nmA clear graph, Ada.")
        page.keyboard.press("Control+Enter")

        arrive(page, "samplebo")
        page.keyboard.press("t")
        expect(page.locator(".pages img")).not_to_have_js_property("naturalWidth", 0)
        page.keyboard.type("".join(f"{total.value}\n" for total in honest_reading().totals))
        saved(page)
        expect(page.locator("#totals-verdict")).to_contain_text("Agrees")
        page.keyboard.type("g9\n20\nmLabel the axes, Bo.")
        page.keyboard.press("Control+Enter")
        expect(page.locator("tr[data-state=done]")).to_have_count(2)
    assert [row["total"] for row in rows(out / "grades.csv")] == ["95.5", "94"]

    files["samplebo_48002_9000003_AlphaBeta.java"] += "// handed in again\n"
    download.write_bytes(zipped(files))
    (tmp_path / "rubric.toml").write_text("[points]\ngames = 6\n")
    said = abgrade("grade", download, "-o", out, "--rubric", tmp_path / "rubric.toml")
    assert "1 graded now, 1 unchanged" in said

    ada, bo = results(out).values()
    assert ada["attention"] == [] and "changed after you marked" in bo["attention"][0]
    assert bo["writeup"]["verdict"] == "agrees"
    ada_sheet, bo_sheet = (pdf_text(out / student["feedback"]) for student in (ada, bo))
    assert "96.5" in ada_sheet and "A clear graph, Ada." in ada_sheet
    assert "95" in bo_sheet.split() and "Label the axes, Bo." in bo_sheet

    (tmp_path / "book.csv").write_text(GRADEBOOK)
    abgrade("export", out, "--gradebook", tmp_path / "book.csv")
    filled = rows(out / "export/book-filled.csv")
    assert [row["Alpha-beta (77120)"] for row in filled[1:]] == ["96.5", "95"]

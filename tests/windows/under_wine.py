"""abgrade with Windows's Python and JDK. Only scripts/test-wine runs these.

The user's name and every path hold accents and spaces. Each step can be run alone.
"""

import json
import os
import re
import zipfile
from pathlib import Path
from urllib.request import urlopen

import pytest
from playwright.sync_api import expect

from tests.end_to_end.command import ANALYSIS, CORRECT, STRICT, results, rows, zipped
from tests.end_to_end.test_sample_class import SAMPLES
from tests.review.browser import arrive, browser, page  # noqa: F401
from tests.windows.wine import ABGRADE, logged_in

STUDENT = "Renée Exämple"
CHECK = (*ABGRADE, "check")
ENDLESS = CORRECT.replace("int bestMove = -1;", "int bestMove = -1; while (bestMove < 0) { }")
PRINT_TOTAL = 'System.out.println("Total moves: " + counter);'


@pytest.fixture(scope="module")
def windows():
    with logged_in(Path(os.environ["ABGRADE_WINE"])) as account:
        yield account


def hand_in(windows, folder, source):
    """The file's path, as the user would type it."""
    (windows.clone / folder).mkdir()
    (windows.clone / folder / "AlphaBeta.java").write_text(source, "utf-8", newline="\r\n")
    return rf"{folder}\AlphaBeta.java"


def faults(code):
    return [fault["code"] for fault in code["faults"]]


@pytest.fixture(scope="module")
def kit(windows):
    windows.abgrade("kit", "-o", "check.pyz")
    return ("python", "-I", "-S", "check.pyz")


def checked(windows, check, folder, source, status):
    """The faults that the command `check` finds."""
    output = windows.run(*check, hand_in(windows, folder, source), "--json", status=status)
    return faults(json.loads(output[output.index("{") :])["code"])


def test_doctor(windows):
    output = windows.abgrade("doctor", status=1)  # there is neither Pango nor a browser
    assert "JDK      ok" in output and "Sandbox  ok" in output
    assert "feedback is written as HTML" in output


def test_the_sample_class(windows):
    windows.abgrade("grade", "student_submissions", "-o", "out", "--jobs", "2")
    assert {
        name: (one["code"]["points"], faults(one["code"]), one["writeup"]["verdict"])
        for name, one in results(windows.clone / "out").items()
    } == SAMPLES
    for name in SAMPLES:
        assert name in (windows.clone / "out" / "feedback" / f"{name}.html").read_text("utf-8")


def test_the_kit(windows, kit):
    assert "passed every check" in windows.run(*kit, hand_in(windows, "déjà juste", CORRECT))
    assert checked(windows, kit, "raté 李", STRICT, status=1) == ["strict-cutoff"]


def test_an_endless_loop(windows):
    assert "timeout" in checked(windows, CHECK, "sans fin é", ENDLESS, status=1)


def test_an_endless_loop_in_the_kit(windows, kit):
    """The kit has its own way to watch and end a process."""
    assert "timeout" in checked(windows, kit, "à jamais", ENDLESS, status=1)


def test_a_program_that_writes_a_file(windows):
    writing = CORRECT.replace(
        PRINT_TOTAL,
        r"""try (var file = new java.io.PrintWriter("C:\\results.csv")) {
            file.println("Total moves: " + counter);
        } catch (java.io.IOException error) { throw new RuntimeException(error); }""",
    )
    assert writing != CORRECT
    assert checked(windows, CHECK, "à écrire", writing, status=0) == []
    assert not list(windows.drive.rglob("results.csv"))


def test_marking_and_export(windows, page):  # noqa: F811
    out = windows.clone / "notes d'été"
    work = {f"{STUDENT}/AlphaBeta.java": CORRECT, f"{STUDENT}/résumé 1.pdf": ANALYSIS}
    (windows.clone / "3ème période.zip").write_bytes(zipped(work))
    windows.abgrade("grade", "3ème période.zip", "-o", out.name)

    # It is left running through the export, and ends with Wine.
    server = windows.start(*ABGRADE, "review", out.name, "--no-browser", "--port", "0")
    url = re.search(r"http\S+", server.stdout.readline())[0]
    page.goto(url)
    page.keyboard.press("Enter")
    arrive(page, STUDENT)
    expect(page.locator(".pages img").first).not_to_have_js_property("naturalWidth", 0)
    sheet = f"{page.url}/sheet"
    page.keyboard.type("g13\n17.5\nmTrès bien, 李.")
    page.keyboard.press("Control+Enter")
    expect(page.locator("tr[data-state=done]")).to_have_count(1)
    with urlopen(sheet) as response:
        assert "Très bien, 李." in response.read().decode()

    book = f"Name,Alpha-beta\r\n{STUDENT},\r\n"
    (windows.clone / "élèves.csv").write_text(book, "utf-8-sig", newline="")
    gradebook = ("--gradebook", "élèves.csv", "--column", "Alpha-beta", "--out-of", "100")
    windows.abgrade("export", out.name, *gradebook)
    assert rows(out / "export" / "élèves-filled.csv") == [{"Name": STUDENT, "Alpha-beta": "95.5"}]
    with zipfile.ZipFile(out / "export" / "feedback.zip") as sheets:
        assert "Très bien, 李." in sheets.read(f"{STUDENT}.html").decode()

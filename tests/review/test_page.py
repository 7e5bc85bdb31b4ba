"""The page in real Chromium."""

from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from harness.grading import load_grades
from harness.grading.marks import read_marks
from harness.intake.records import Document, JavaFile, Student
from tests.grading.stored_class import DATA, JAVA, STRICT, correct_code, result, store
from tests.review.browser import review_command

NAME = "<img src=x onerror=alert(1)>"
PDF = Document("analysis.pdf", (DATA / "writeups/submissions/w07/analysis.pdf").read_bytes())


@pytest.fixture
def folder(tmp_path):
    return store(
        tmp_path,
        result("ada", code=correct_code(STRICT)),
        result(NAME, java=(JavaFile(f"{NAME}.java", f"// {NAME}"), JAVA)),
        missing=(Student("cy", "cy"),),
    )


def arrive(page, name):
    expect(page.locator("h1")).to_have_text(name)
    page.wait_for_load_state()


def test_a_class_is_marked_from_the_keyboard_alone(page, url, folder):
    page.goto(url)
    page.keyboard.press("Enter")
    arrive(page, "ada")
    page.keyboard.type("12\nfLabel the axes.")
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(page.locator("[data-insert]")).to_have_count(1)
    page.keyboard.press("Control+Enter")
    arrive(page, NAME)
    page.keyboard.type("f7,5r1")
    page.keyboard.press("Control+Enter")
    arrive(page, "cy")
    page.keyboard.type("z")
    page.keyboard.press("Control+Enter")
    expect(page.locator("tr[data-state=done]")).to_have_count(3)
    assert [(grade.total, grade.comment) for grade in load_grades(folder.path)] == [
        (92, "Label the axes."),
        (87.5, "Label the axes."),
        (0, ""),
    ]


def test_the_pages_and_the_marked_code_are_shown(page, url, folder):
    store(folder.path, result("ada", code=correct_code(STRICT)), documents=(PDF,))
    page.goto(f"{url}student/ada")
    expect(page.locator(".pages img").first).not_to_have_js_property("naturalWidth", 0)
    width = page.locator(".pages img").first.bounding_box()["width"]
    page.keyboard.press("e")
    assert page.locator(".pages img").first.bounding_box()["width"] > width
    page.keyboard.press("c")
    expect(page.locator(".finding")).to_be_in_viewport()
    expect(page.locator("code.marked")).to_contain_text(["alpha >= beta"] * 2)


def test_a_students_text_stays_text(page, url):
    page.goto(url)
    assert page.locator("img").count() == 0
    page.get_by_role("link", name=NAME).click()
    arrive(page, NAME)
    expect(page.locator("code").first).to_have_text(f"// {NAME}")
    assert page.locator("img").count() == 0


def test_a_corrected_total_is_rechecked_at_once(page, url):
    page.goto(f"{url}student/ada")
    page.keyboard.type("t7.1M")
    expect(page.locator("#totals-verdict")).to_contain_text("Disagrees")
    expect(page.locator("#agreement")).to_have_value("")
    page.fill("#minimax-5", "5.26M")
    expect(page.locator("#agreement")).to_have_value("10")


def test_an_override_can_be_taken_back(page, url, folder):
    page.goto(f"{url}student/ada")
    page.fill("#alphabeta", "18")
    expect(page.locator("#alphabeta")).to_have_attribute("data-tone", "teacher")
    page.fill("#alphabeta", "")
    page.keyboard.press("Tab")
    expect(page.locator("#alphabeta")).to_have_value("15")
    assert read_marks(folder, "ada").points == {}


def test_an_impossible_mark_is_shown_and_holds_the_page(page, url):
    page.goto(f"{url}student/ada")
    page.keyboard.type("99n")
    expect(page.locator("#trouble")).to_contain_text("Not saved. Graph and trendline: Type a")
    page.fill("#graph", "9")
    expect(page.locator("#saving")).to_have_text("Saved")
    assert page.url.endswith("/ada")


def test_two_tabs_keep_each_others_marks(page, url, folder):
    other = page.context.new_page()
    for tab in (page, other):
        tab.goto(f"{url}student/ada")
    other.route("**/panel", lambda route: route.abort())  # so that it stays out of date
    page.fill("#graph", "12")
    page.fill("#comment", "First")
    expect(page.locator("#saving")).to_have_text("Saved")
    other.fill("#comment", "Second")
    other.fill("#conclusion", "18")
    expect(other.locator("#trouble")).to_contain_text("Another tab has changed this to “First”")
    assert read_marks(folder, "ada").comment == "First"
    other.get_by_role("button", name="Keep mine").click()
    expect(other.locator("#saving")).to_have_text("Saved")
    expect(other.locator("#graph")).to_have_value("12")
    grade = load_grades(folder.path)[0]
    assert (grade.total, grade.comment) == (90, "Second")


def test_a_failed_save_is_shown_and_tried_again(page, url, folder):
    page.goto(f"{url}student/ada")
    folder.marks.write_text("in the way")
    page.fill("#graph", "12")
    expect(page.locator("#trouble")).to_contain_text("Not saved")
    folder.marks.unlink()
    expect(page.locator("#saving")).to_have_text("Saved")
    assert read_marks(folder, "ada").points["graph"].points == 12


def test_nothing_typed_is_lost_to_a_killed_server(page, tmp_path):
    store(tmp_path, result("ada"))
    page.on("dialog", lambda dialog: dialog.accept())
    with review_command(tmp_path) as (server, first):
        page.goto(f"{first}student/ada")
        page.fill("#graph", "12")
        expect(page.locator("#saving")).to_have_text("Saved")
        server.kill()
    page.fill("#conclusion", "18")
    expect(page.locator("#trouble")).to_contain_text("not answering")
    with review_command(tmp_path, urlsplit(first).port) as (_, second):
        page.goto(f"{second}student/ada")
        expect(page.locator("#total output")).to_have_text("95 / 100")
    assert first != second
    assert "ada,ada,95," in (tmp_path / "grades.csv").read_text("utf-8-sig")

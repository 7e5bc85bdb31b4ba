"""The page in real Chromium."""

from dataclasses import replace

import pytest
from playwright.sync_api import expect

from harness.files import safe_name
from harness.grading import load_grades, load_rubric
from harness.grading.marks import read_marks
from harness.intake.records import Document, JavaFile, Student
from harness.review.reusable import set_reusable
from tests.grading.stored_class import DATA, JAVA, STRICT, correct_code, result, store
from tests.review.browser import arrive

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


def test_a_class_is_marked_from_the_keyboard_alone(page, url, folder):
    page.goto(url)
    page.keyboard.press("Enter")
    arrive(page, NAME)
    page.keyboard.type("g12\n17,5\nmLabel the axes.")
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(page.locator("[data-insert]")).to_have_count(1)
    page.keyboard.press("Control+Enter")
    arrive(page, "ada")
    page.keyboard.type("24\nfr1\n")
    arrive(page, "cy")
    page.keyboard.type("z\n")
    expect(page.locator("tr[data-state=done]")).to_have_count(3)
    assert [(grade.total, grade.comment) for grade in load_grades(folder.path)] == [
        (87, "Label the axes."),
        (94.5, "Label the axes."),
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
    page.keyboard.type("t7.1M\n")
    expect(page.locator("#totals-verdict")).to_contain_text("Disagrees")
    expect(page.locator("#agreement")).to_have_attribute("placeholder", "")
    page.click("#minimax-5")
    page.keyboard.type("5.26M\n")
    expect(page.locator("#agreement")).to_have_attribute("placeholder", "10")


def test_changing_an_item_rescores_everyone_who_has_it(page, url, folder):
    for student in (safe_name(NAME), "ada"):
        page.goto(f"{url}student/{student}")
        page.keyboard.type("4\n1")
        expect(page.locator("#total .badge")).to_have_text("Done")
    page.get_by_label("Change: There is no trendline.").click()
    page.get_by_label("Points off").fill("16")
    page.keyboard.press("Enter")
    expect(page.locator("#item-form output")).to_contain_text("from 0 to 15")
    page.get_by_label("Points off").fill("1")
    page.keyboard.press("Enter")
    expect(page.locator("#total output")).to_have_text("94 / 100")
    page.get_by_label("Add an item to Graph").click()
    page.keyboard.type("No title, 1 of 2.")
    page.keyboard.press("Tab")
    page.keyboard.type("-2\n")
    page.get_by_role("button", name="−2 No title").dblclick()
    expect(page.locator("#total output")).to_have_text("92 / 100")
    assert [grade.total for grade in load_grades(folder.path)] == [92, 99, None]


def test_a_late_penalty_is_waived_and_a_bonus_needs_its_reason(page, url, folder):
    late = result("ada", student=Student("ada", "ada", late=True))
    store(folder.path, late, rubric=replace(load_rubric(), late_points=10))
    page.goto(f"{url}student/ada")
    page.keyboard.type("11")
    expect(page.locator("#total output")).to_have_text("90 / 100")
    page.get_by_role("button", name="Waive").click()
    page.keyboard.type("b-3\n")
    expect(page.locator("#trouble")).to_contain_text("and a reason")
    page.fill("#bonus", "-3 No name on it")
    page.keyboard.press("Enter")
    expect(page.locator("#total output")).to_have_text("97 / 100")


@pytest.mark.thorough
def test_reusable_comments_all_show_are_added_once_and_can_be_put_back(page, url, folder):
    comments = [f"Remark number {number}, which is fairly long." for number in range(12)]
    for comment in comments:
        set_reusable(folder, comment, keep=True)
    page.goto(f"{url}student/ada")
    last = page.locator("[data-insert]").last
    expect(last).to_be_in_viewport(ratio=1)
    last.dblclick()
    page.locator("[data-forget]").last.click()
    expect(page.locator("[data-insert]")).to_have_count(11)
    page.get_by_role("button", name="Put back").click()
    expect(page.locator("[data-insert]")).to_have_count(12)
    assert read_marks(folder, "ada").comment == comments[-1]


@pytest.mark.parametrize("zoom", [1, 1.5])
@pytest.mark.thorough
def test_the_work_and_the_points_both_fit_a_small_screen(page, url, folder, zoom):
    store(folder.path, result("ada"), documents=(PDF,))
    page.set_viewport_size({"width": int(1280 / zoom), "height": int(720 / zoom)})
    page.goto(f"{url}student/ada")
    for selector in ("#work", "#onward", "#total", "#graph", "#conclusion", "#items-graph"):
        expect(page.locator(selector)).to_be_in_viewport(ratio=0.99)
    assert page.locator("#work").bounding_box()["width"] > 500 / zoom


def test_the_list_follows_a_regrade(page, url, folder):
    page.goto(url)
    store(folder.path, result("bo", student=Student("bo", "Bo", section="Period 5")))
    expect(page.locator("tbody tr")).to_contain_text(["Period 5", "Bo"])

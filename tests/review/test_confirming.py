"""Only what the teacher confirms becomes a mark. Typed in real Chromium, at a person's speed."""

from dataclasses import replace
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from harness.grading.marks import changing_marks, read_marks, read_marks_file
from harness.grading.records import Marks, TypedPoints
from tests.grading.stored_class import result, store
from tests.report.examples import pdf_pages
from tests.review.browser import arrive, review_command, saved

KEY_MS, PAUSE_MS = 60, 400
DONE = Marks(
    {"graph": TypedPoints(12, 15), "conclusion": TypedPoints(18, 20)}, marked_on=("first",)
)


@pytest.fixture
def folder(tmp_path):
    """Ada is done, and Bo is not."""
    folder = store(tmp_path, result("ada"), result("bo"))
    with changing_marks(folder, "ada") as file:
        file.marks = DONE
    return folder


@pytest.fixture
def ada(page, url):
    page.goto(f"{url}student/ada")
    return page


def type_in(page, box, text, delay=KEY_MS):
    page.click(f"#{box}")
    page.keyboard.type(text, delay=delay)


@pytest.mark.thorough
def test_what_a_box_cannot_hold_leaves_the_earlier_mark_and_runs_no_command(ada, folder):
    for text in ("25", "15/20", "20.5", "1o", "1p", "five", "fifteen", "zero", "ten"):
        type_in(ada, "conclusion", f"{text}\n", PAUSE_MS if text == "25" else KEY_MS)
        expect(ada.locator("#trouble")).to_contain_text("Conclusion: Type a number from 0 to 20")
        expect(ada.locator("#conclusion")).to_have_value(text)
        expect(ada.locator("#conclusion")).to_be_focused()
    ada.keyboard.press("Control+Enter")  # a refused mark holds the page
    expect(ada.locator("#conclusion")).to_be_focused()
    ada.keyboard.press("Escape")
    saved(ada)
    expect(ada.locator("#conclusion")).to_have_value("18")
    assert read_marks_file(folder, "ada").revision == 1


def test_no_key_changes_a_student_who_is_done(ada, folder):
    ada.keyboard.type("1f5z0", delay=KEY_MS)
    ada.keyboard.press("Enter")
    arrive(ada, "bo")
    assert read_marks_file(folder, "ada").revision == 1


def test_typing_replaces_a_grey_mark_and_is_undone(ada, folder):
    type_in(ada, "counter", "8")
    ada.keyboard.press("Tab")
    expect(ada.locator("#total output")).to_have_text("93 / 100")
    ada.keyboard.press("Escape")
    ada.keyboard.press("Control+z")
    expect(ada.locator("#total output")).to_have_text("95 / 100")
    ada.keyboard.press("h")
    expect(ada.locator("#steps li").first).to_contain_text("Move counter: 8 → blank")
    ada.get_by_role("button", name="Back to before this").first.click()
    expect(ada.locator("#total output")).to_have_text("93 / 100")
    ada.keyboard.press("Escape")
    type_in(ada, "counter", "")
    ada.keyboard.press("Delete")
    ada.keyboard.press("Enter")
    saved(ada)
    assert read_marks(folder, "ada") == DONE


def test_a_key_after_leaving_never_reaches_the_student_who_was_left(ada, folder):
    held = []
    ada.route("**/edit", lambda route: held.append(route))  # as on a slow machine
    type_in(ada, "graph", "1")
    ada.keyboard.press("Control+Enter")
    ada.keyboard.type("3\n1", delay=150)
    while not held:
        ada.wait_for_timeout(20)  # Playwright calls the route's handler only during its own calls
    held[0].continue_()
    arrive(ada, "bo")
    assert read_marks(folder, "ada").points == DONE.points | {"graph": TypedPoints(1, 15)}
    assert len(held) == 1


@pytest.mark.thorough
def test_a_total_is_judged_only_when_it_is_confirmed_and_nothing_moves(ada, folder):
    type_in(ada, "minimax-5", "")
    place = ada.locator("#minimax-5").bounding_box()
    for piece in ("5,", "253,", "758"):
        ada.keyboard.type(piece, delay=KEY_MS)
        ada.wait_for_timeout(PAUSE_MS)
        expect(ada.locator("#trouble")).to_be_empty()
    assert read_marks(folder, "ada") == DONE
    ada.keyboard.type("\nlots\n")
    expect(ada.locator("#trouble")).to_contain_text("'lots' is not a total")
    assert ada.locator("#minimax-5").bounding_box() == place
    assert read_marks(folder, "ada").totals == {"minimax-5": "5,253,758"}


def test_the_sheet_opens_with_what_was_just_typed(ada, folder, monkeypatch):
    monkeypatch.setattr("harness.report.pdf.available", lambda: False)  # so that a tab shows it
    type_in(ada, "graph", "2\n", delay=0)
    with ada.expect_popup() as opened:
        ada.keyboard.press("s")
    expect(opened.value.locator(".total")).to_have_text("85 / 100")


def test_two_tabs_keep_each_others_marks_and_comments(ada, url, folder):
    other = ada.context.new_page()
    other.goto(f"{url}student/ada")
    other.route("**/panel", lambda route: route.abort())  # so that it stays out of date
    type_in(ada, "comment", "First")
    type_in(ada, "graph", "10\n")
    saved(ada)
    type_in(other, "comment", "Second")
    type_in(other, "conclusion", "15\n")
    expect(other.locator("#trouble")).to_contain_text("Another tab has changed it")
    assert read_marks(folder, "ada").comment == "First"
    other.get_by_role("button", name="Keep both").click()
    saved(other)
    expect(other.locator("#total output")).to_have_text("90 / 100")
    assert read_marks(folder, "ada").comment == "First\nSecond"


def test_a_failed_save_waits_to_be_asked_and_the_list_shows_it(ada, url, folder):
    path = folder.marks / "ada.json"
    sound = path.read_bytes()
    path.write_text("{")
    type_in(ada, "graph", "3\n")
    expect(ada.locator("#trouble")).to_contain_text("ada.json is damaged")
    path.write_bytes(sound)
    ada.goto(url)
    expect(ada.locator("tr.waits .badge:visible")).to_have_text("Not saved")
    ada.locator("#waiting a").click()
    arrive(ada, "ada")
    assert read_marks(folder, "ada") == DONE
    ada.get_by_role("button", name="Save it").click()
    expect(ada.locator("#total output")).to_have_text("86 / 100")


@pytest.mark.thorough
def test_the_page_follows_a_new_id_with_what_is_being_typed(page, url, folder):
    page.goto(f"{url}student/bo")
    type_in(page, "comment", "Well done.")
    store(folder.path, result("ada"), result("Bo S"), new_ids={"bo": "Bo S"})
    page.keyboard.press("Escape")
    arrive(page, "Bo S")
    assert read_marks(folder, "Bo S").comment == "Well done."


@pytest.mark.thorough
def test_after_a_kill_old_tabs_say_where_to_go_and_their_drafts_are_only_offered(page, folder):
    with review_command(folder.path) as (server, first):
        old_tabs = [page.context.new_page() for _ in range(2)]
        for tab in old_tabs:
            tab.goto(f"{first}student/ada")
        server.kill()
    for tab, comment in zip(old_tabs, ("One.", "Two."), strict=True):
        type_in(tab, "comment", comment)
        tab.keyboard.press("Escape")
    type_in(old_tabs[0], "alphabeta", "12\n")
    expect(old_tabs[0].locator("#trouble")).to_contain_text("not answering")

    with review_command(folder.path, urlsplit(first).port) as (_, second):
        expect(old_tabs[0].locator("#trouble")).to_contain_text("started again, at a new address")
        for tab in old_tabs:
            tab.close()
        page.goto(f"{second}student/ada")
        expect(page.locator("#trouble p")).to_contain_text(["“One.”", "“Two.”", "Alpha-beta: “12”"])
        assert read_marks(folder, "ada") == DONE
        page.get_by_role("button", name="Discard").last.click()
        page.get_by_role("button", name="Save it").first.click()
        expect(page.locator("#comment")).to_have_value("One.")
        page.get_by_role("button", name="Keep both").click()
        saved(page)
    assert read_marks(folder, "ada") == replace(DONE, comment="One.\nTwo.")
    assert "One. Two." in pdf_pages(folder.path / "feedback/ada.pdf")[0]

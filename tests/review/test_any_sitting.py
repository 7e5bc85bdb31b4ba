"""A seeded mix of typing, ticking, tabs, kills and restarts, against what the teacher confirmed."""

from contextlib import ExitStack
from random import Random
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from harness.grading.marks import read_marks, read_marks_file
from tests.grading.stored_class import result, store
from tests.review.browser import review_command

STUDENTS = ("ada", "bo")
BOXES = ("alphabeta", "graph", "comment")
NUMBERS = ("0", "3", "7.5", "12", "15")
REFUSED = ("25", "15/20", "1o", "ten", "fifteen", "zero")
ITEMS = ("graph/axes-swapped", "graph/no-labels")
SETTLED = "import(new URL('../static/saving.js', location)).then((saving) => saving.settled())"


class Sitting:
    """The teacher, and what each student's marks should be."""

    def __init__(self, context, folder, random, stack):
        self.context, self.folder, self.random, self.stack = context, folder, random, stack
        self.confirmed = {student: dict.fromkeys(BOXES, "") | {"ticks": ()} for student in STUDENTS}
        self.earlier = {student: [] for student in STUDENTS}  # for undo
        self.server = self.url = None
        self.tabs = []
        self.restart()

    def stored(self, student):
        marks = read_marks(self.folder, student)
        typed = {part: f"{mark.points:g}" for part, mark in marks.points.items()}
        rest = {"comment": marks.comment, "ticks": marks.ticks.get("graph", ())}
        return dict.fromkeys(BOXES, "") | typed | rest

    def kill(self):
        self.server.kill()
        self.server.wait()

    def restart(self):
        if self.server:
            self.kill()
        port = urlsplit(self.url).port if self.url else 0
        self.server, self.url = self.stack.enter_context(review_command(self.folder.path, port))
        self.open_tab()

    def open_tab(self):
        if self.server.poll() is not None:
            return self.restart()
        if len(self.tabs) == 3:
            self.tabs.pop(0).close()
        self.tabs.append(tab := self.context.new_page())
        tab.goto(f"{self.url}student/{self.random.choice(STUDENTS)}")
        return None

    def look(self):
        """A tab, with its student and whether it can save. One that can is brought up to date."""
        tab = self.random.choice([*self.tabs, self.tabs[-1]])
        is_live = self.server.poll() is None and tab.url.startswith(self.url)
        student = tab.url.rpartition("/")[2]
        if is_live:
            changes = len(read_marks_file(self.folder, student).history)
            with tab.expect_response("**/panel"):
                tab.evaluate("window.dispatchEvent(new Event('focus'))")
            expect(tab.locator("#steps li")).to_have_count(changes)
        return tab, student, is_live

    def change(self, student, **values):
        before = self.confirmed[student]
        if before | values != before:
            self.earlier[student].append(before)
            self.confirmed[student] = before | values

    def typing(self, tab, box, text):
        tab.focus(f"#{box}")
        tab.keyboard.press("Control+a")
        tab.keyboard.press("Delete")
        tab.keyboard.type(text, delay=self.random.choice((20, 60, 150)))

    def confirm(self):
        tab, student, is_live = self.look()
        box, text = self.random.choice(BOXES), self.random.choice((*NUMBERS, ""))
        self.typing(tab, box, text)
        tab.keyboard.press("Tab" if box == "comment" else self.random.choice(("Enter", "Tab")))
        self.leave(tab)
        if is_live:
            self.change(student, **{box: text})

    def mistype(self):
        tab, _, _ = self.look()
        self.typing(tab, self.random.choice(BOXES[:2]), self.random.choice(REFUSED) + "\n")
        self.leave(tab)

    def close_while_typing(self):
        tab, _, _ = self.look()
        self.typing(tab, self.random.choice(BOXES), self.random.choice(NUMBERS))
        self.tabs.remove(tab)
        tab.close()
        self.open_tab()

    def tick(self):
        tab, student, is_live = self.look()
        key = self.random.choice(ITEMS)
        tab.click(f'[data-item="{key}"]')
        self.leave(tab)
        if is_live:
            ticks = tuple(sorted({*self.confirmed[student]["ticks"]} ^ {key}))
            self.change(student, ticks=ticks, **({"graph": ""} if key in ticks else {}))

    def undo(self):
        tab, student, is_live = self.look()
        if is_live and self.earlier[student]:
            with tab.expect_response("**/undo"):
                tab.keyboard.press("Control+z")
            self.confirmed[student] = self.earlier[student].pop()

    def leave(self, tab):
        tab.keyboard.press("Escape")
        tab.evaluate("document.activeElement.blur()")
        tab.evaluate(SETTLED)


@pytest.mark.thorough
@pytest.mark.parametrize("seed", range(1, 8))
def test_what_is_saved_is_what_the_teacher_last_confirmed(page, tmp_path, seed):
    random = Random(seed)
    steps = ["confirm"] * 16 + ["tick"] * 6 + ["mistype", "undo"] * 4
    steps += ["open_tab", "close_while_typing"] * 2 + ["kill", "restart"]
    random.shuffle(steps)
    with ExitStack() as stack:
        sitting = Sitting(page.context, store(tmp_path, *map(result, STUDENTS)), random, stack)
        for done, step in enumerate([*steps, "restart", "confirm"], 1):
            getattr(sitting, step)()
            stored = {student: sitting.stored(student) for student in STUDENTS}
            assert stored == sitting.confirmed, steps[:done]
        sitting.kill()
    assert any(sitting.earlier.values())

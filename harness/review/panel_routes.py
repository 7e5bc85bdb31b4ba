"""The requests that change marks. Each is answered with the student's panel, drawn anew."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import Any

from flask import abort
from flask.typing import ResponseReturnValue as Reply

from harness.errors import InputError
from harness.grading import history
from harness.grading.items import new_item, save_item
from harness.grading.marks import MarksFile, changing_marks, read_marks_file
from harness.grading.output import OutputFolder
from harness.grading.points import parse_points
from harness.grading.records import Grade, Marks
from harness.grading.stored import Damaged
from harness.review.edits import FieldEdit, StalePage, edited
from harness.review.fields import stored_text
from harness.review.graded_class import GradedClass
from harness.review.history import steps
from harness.review.messages import body, render
from harness.review.panel import boxes, layout_of, suggested_item, totals_notes
from harness.review.publisher import Publisher
from harness.review.reusable import reusable_comments, set_reusable
from harness.review.totals_table import columns


@dataclass(frozen=True)
class _Dismissal:
    warning: str
    fingerprint: str


@dataclass(frozen=True)
class _Reuse:
    comment: str
    keep: bool


@dataclass(frozen=True)
class _Undoing:
    revision: int  # of the marks that the page was showing
    before: int | None = None  # the change to go back to before; None takes one step back


@dataclass(frozen=True)
class _ItemForm:
    part: str
    key: str  # empty for a new item
    words: str
    cost: str
    retired: bool = False


class PanelRoutes:
    """The views behind the right of a student's screen. `slug` names the student."""

    def __init__(self, folder: OutputFolder, publisher: Publisher) -> None:
        self._folder, self._publisher = folder, publisher

    def panel(self, slug: str) -> dict[str, Any]:
        """The panel's HTML, as the marks now stand."""
        return {"panel": render("panel.html", **self.values(GradedClass(self._folder), slug))}

    def edit(self, slug: str) -> Reply:
        """Takes an edit, or a list of them, which are saved and undone together."""
        sent: FieldEdit | list[FieldEdit] = body(FieldEdit | list[FieldEdit])  # type: ignore[arg-type]
        edits = sent if isinstance(sent, list) else [sent]
        grade = self._grade(slug)
        try:
            with changing_marks(self._folder, grade.result.student.id) as file, _refusing():
                for edit in edits:
                    file.marks = edited(file.marks, edit, grade)
        except StalePage as conflict:
            return self.panel(slug) | {"error": str(conflict)}, 409
        stored = [stored_text(edit.field, file.marks, grade) for edit in edits]
        return self._saved(slug) | {"stored": stored if edits is sent else stored[0]}

    def dismiss(self, slug: str) -> Reply:
        """Takes a warning away, until the student's files change."""
        dismissal = body(_Dismissal)
        with changing_marks(self._folder, self._id(slug)) as file:
            dismissed = file.marks.dismissed | {dismissal.warning: dismissal.fingerprint}
            file.marks = replace(file.marks, dismissed=dismissed)
        return self._saved(slug)

    def undo(self, slug: str) -> Reply:
        """Takes one change back, or goes back to before a given one."""
        asked, student_id = body(_Undoing), self._id(slug)
        with _refusing():
            if asked.before is None:
                history.undo(self._folder, student_id, asked.revision)
            else:
                history.restore(self._folder, student_id, asked.revision, asked.before)
        return self._saved(slug)

    def item(self, slug: str) -> Reply:
        """Adds or changes a rubric item, for the whole class."""
        form = body(_ItemForm)
        cost = parse_points(form.cost)
        parts = {part.key: part for part in self._grade(slug).parts}
        part = parts.get(form.part) or abort(400, "The rubric no longer has that part.")
        if cost is None:
            abort(400, f"An item here can cost from 0 to {part.max_points:g} points.")
        item = new_item(part.key, form.words.strip(), cost, part.max_points)
        if form.key:
            known = {one.key: one for one in part.items}
            old = known.get(form.key) or abort(400, "The rubric no longer has that item.")
            item = replace(item, key=old.key, alone=old.alone, retired=form.retired)
        with _refusing():
            save_item(self._folder, item)
        return self._saved(slug)

    def reusable(self, slug: str) -> Reply:
        """Adds or removes a reusable comment."""
        reuse = body(_Reuse)
        set_reusable(self._folder, reuse.comment, reuse.keep)
        return self.panel(slug)

    def values(self, graded_class: GradedClass, slug: str) -> dict[str, Any]:
        """What panel.html is drawn from."""
        grade, problems = graded_class.grade(slug), [self._publisher.problem]
        try:
            file = read_marks_file(self._folder, grade.result.student.id)
        except Damaged:  # the grade already says so
            file = MarksFile(grade.result.student.id, Marks())
        try:
            reusable = reusable_comments(self._folder)
        except InputError as error:
            reusable = ()
            problems.append(str(error))
        table = columns(grade)
        return {
            "graded_class": graded_class,
            "grade": grade,
            "boxes": boxes(grade, file.marks),
            "columns": table,
            "totals_notes": [*dict.fromkeys(c.why for c in table if c.why), *totals_notes(grade)],
            "suggested": suggested_item(grade),
            "layout": layout_of(grade),
            "revision": file.revision,
            "history": steps(file, grade),
            "can_undo": history.next_to_undo(file.history) is not None,
            "reusable": reusable,
            "problems": filter(None, problems),
        }

    def _grade(self, slug: str) -> Grade:
        return GradedClass(self._folder).grade(slug)

    def _id(self, slug: str) -> str:
        return self._grade(slug).result.student.id

    def _saved(self, slug: str) -> dict[str, Any]:
        self._publisher.request()
        return self.panel(slug)


@contextmanager
def _refusing() -> Iterator[None]:
    """Tells what the teacher typed amiss from a file that cannot be read."""
    try:
        yield
    except Damaged:
        raise
    except InputError as error:
        abort(400, str(error))

"""What each request does. Every one reads the folder afresh, so a regrade shows at once."""

import hashlib
from collections import Counter
from dataclasses import dataclass, replace
from io import BytesIO
from pathlib import PurePosixPath
from typing import Any, TypeVar

import msgspec
from flask import abort, redirect, render_template, request, send_file, url_for
from flask.typing import ResponseReturnValue as Reply

from harness.errors import InputError
from harness.files import safe_name
from harness.grading import load_grades
from harness.grading.marks import changing_marks, read_marks
from harness.grading.output import OutputFolder, StoredDocument
from harness.grading.records import Grade, Marks
from harness.grading.stored import Damaged
from harness.report import feedback_path
from harness.review.documents import Documents, in_reading_order
from harness.review.edits import Conflict, Edit, edited, stored_text
from harness.review.panel import columns, fields, state, totals_notes
from harness.review.publisher import Publisher
from harness.review.readings import crops_of
from harness.review.reusable import reusable_comments, set_reusable
from harness.writeup.records import Crop

Body = TypeVar("Body")


@dataclass(frozen=True)
class _Dismissal:
    warning: str
    fingerprint: str


@dataclass(frozen=True)
class _Reuse:
    comment: str
    keep: bool


def slug_of(grade: Grade) -> str:
    return safe_name(grade.result.student.id)


def crop_url(grade: Grade, crop: Crop) -> str:
    return url_for("crop", slug=slug_of(grade), index=crops_of(grade).index(crop))


class Routes:
    def __init__(self, folder: OutputFolder, publisher: Publisher) -> None:
        self._folder, self._publisher = folder, publisher
        self._documents = Documents(folder)

    def class_list(self) -> Reply:
        grades = load_grades(self._folder.path)
        return render_template(
            "review/class.html", grades=grades, tally=Counter(map(state, grades))
        )

    def student(self, slug: str) -> Reply:
        grades, index = self._locate(slug)
        grade = grades[index]
        if upcoming := _next_open(grades, index):
            self._documents.prepare(self._documents_of(upcoming))
        entry = self._folder.read_entry(grade.result.student.id)
        return render_template(
            "review/student.html",
            position=index + 1,
            class_size=len(grades),
            previous=grades[index - 1] if index else None,
            next=grades[index + 1] if index + 1 < len(grades) else None,
            documents=in_reading_order(self._documents_of(grade)),
            other_files=entry.other_files if entry else (),
            superseded=entry.superseded if entry else (),
            **self._panel_values(grade),
        )

    def next_open(self, slug: str) -> Reply:
        upcoming = _next_open(*self._locate(slug))
        return redirect(
            url_for("student", slug=slug_of(upcoming)) if upcoming else url_for("class_list")
        )

    def sheet(self, slug: str) -> Reply:
        self._publisher.publish()
        return send_file(feedback_path(self._folder.path, self._grade(slug).result.student))

    def document(self, slug: str, digest: str) -> Reply:
        view = self._documents.view(self._document(slug, digest))
        return render_template("review/document.html", view=view, slug=slug, digest=digest)

    def page(self, slug: str, digest: str, index: int) -> Reply:
        png = self._documents.page(self._document(slug, digest), index)
        return png, {"Content-Type": "image/png"}

    def crop(self, slug: str, index: int) -> Reply:
        grade = self._grade(slug)
        documents = {one.path: one for one in self._documents_of(grade)}
        crop = dict(enumerate(crops_of(grade))).get(index)
        if crop is None or crop.document not in documents:
            abort(404, "This picture is no longer in the hand-in.")
        return self._documents.crop(documents[crop.document], crop), {"Content-Type": "image/png"}

    def original(self, slug: str, digest: str) -> Reply:
        """Always a download: a student's file must never run as part of this page."""
        document = self._folder.read_document(self._document(slug, digest))
        name = PurePosixPath(document.path)
        return send_file(
            BytesIO(document.data),
            mimetype="application/octet-stream",
            as_attachment=True,
            download_name=name.name if name.name.isprintable() else safe_name(name.name),
        )

    def panel(self, slug: str) -> dict[str, str]:
        values = self._panel_values(self._grade(slug))
        return {"panel": render_template("review/panel.html", **values)}

    def edit(self, slug: str) -> Reply:
        edit, grade = _body(Edit), self._grade(slug)
        with changing_marks(self._folder, grade.result.student.id) as file:
            try:
                file.marks = edited(file.marks, edit, grade)
            except InputError as error:
                abort(400, str(error))
            except Conflict as conflict:
                error_text = f"Another tab has changed this to “{conflict.stored}”."
                return {"error": error_text, "stored": conflict.stored}, 409
        self._publisher.request()
        return self.panel(slug) | {"stored": stored_text(edit.field, file.marks, grade)}

    def dismiss(self, slug: str) -> Reply:
        dismissal = _body(_Dismissal)
        with changing_marks(self._folder, self._grade(slug).result.student.id) as file:
            dismissed = file.marks.dismissed | {dismissal.warning: dismissal.fingerprint}
            file.marks = replace(file.marks, dismissed=dismissed)
        self._publisher.request()
        return self.panel(slug)

    def reusable(self, slug: str) -> Reply:
        reuse = _body(_Reuse)
        set_reusable(self._folder, reuse.comment, reuse.keep)
        return self.panel(slug)

    def _locate(self, slug: str) -> tuple[list[Grade], int]:
        grades = load_grades(self._folder.path)
        slugs = list(map(slug_of, grades))
        if slug not in slugs:
            abort(404, "This student is no longer in the class.")
        return grades, slugs.index(slug)

    def _grade(self, slug: str) -> Grade:
        grades, index = self._locate(slug)
        return grades[index]

    def _documents_of(self, grade: Grade) -> tuple[StoredDocument, ...]:
        entry = self._folder.read_entry(grade.result.student.id)
        return entry.documents if entry and grade.result.handed_in else ()

    def _document(self, slug: str, digest: str) -> StoredDocument:
        documents = {one.digest: one for one in self._documents_of(self._grade(slug))}
        return documents.get(digest) or abort(404, "This file is no longer in the hand-in.")

    def _panel_values(self, grade: Grade) -> dict[str, Any]:
        problems = [self._publisher.problem]
        try:
            marks = read_marks(self._folder, grade.result.student.id)
        except Damaged:  # the grade already says so
            marks = Marks()
        try:
            reusable = reusable_comments(self._folder)
        except InputError as error:
            reusable = ()
            problems.append(str(error))
        whose = f"{self._folder.path}/{slug_of(grade)}".encode(errors="replace")
        return {
            "grade": grade,
            "fields": fields(grade, marks),
            "columns": columns(grade),
            "totals_notes": totals_notes(grade),
            "reusable": reusable,
            "problems": filter(None, problems),
            "drafts_key": hashlib.sha256(whose).hexdigest()[:16],
        }


def _next_open(grades: list[Grade], index: int) -> Grade | None:
    """The next student who is not done, going round the class."""
    others = grades[index + 1 :] + grades[:index]
    return next((grade for grade in others if state(grade) != "done"), None)


def _body(kind: type[Body]) -> Body:
    try:
        return msgspec.json.decode(request.get_data(), type=kind)
    except (msgspec.DecodeError, UnicodeDecodeError) as error:
        abort(400, f"That cannot be saved: {error}.")

"""One student's screen, and the files that it shows."""

from io import BytesIO
from pathlib import PurePosixPath

from flask import abort, redirect, send_file, url_for
from flask.typing import ResponseReturnValue as Reply

from harness.files import safe_name
from harness.grading.output import OutputFolder, StoredDocument
from harness.grading.records import Grade
from harness.report import feedback_path
from harness.review.documents import Documents, in_reading_order
from harness.review.graded_class import GradedClass, slug_of
from harness.review.messages import render
from harness.review.panel_routes import PanelRoutes
from harness.review.publisher import Publisher
from harness.review.readings import crops_of
from harness.review.security import send_drawn
from harness.writeup.records import Crop


def crop_url(grade: Grade, crop: Crop) -> str:
    """The address of a part of one of the student's pictures."""
    return url_for("crop", slug=slug_of(grade), index=crops_of(grade).index(crop))


class StudentRoutes:
    """The views of one student's work. `slug` names the student, and `digest` a document."""

    def __init__(self, folder: OutputFolder, publisher: Publisher) -> None:
        self._folder, self._publisher = folder, publisher
        self._documents = Documents(folder)
        self._panel = PanelRoutes(folder, publisher)

    def student(self, slug: str) -> Reply:
        """The whole screen. An address from an earlier id leads to the present one."""
        graded_class = GradedClass(self._folder)
        grades, index = graded_class.grades, graded_class.index(slug)
        grade = grades[index]
        if slug != slug_of(grade):
            return redirect(url_for("student", slug=slug_of(grade)))
        if upcoming := graded_class.next_open(slug):
            self._documents.prepare(self._documents_of(upcoming))
        entry = self._folder.read_entry(grade.result.student.id)
        return render(
            "student.html",
            position=index + 1,
            class_size=len(grades),
            previous=grades[index - 1] if index else None,
            next=grades[index + 1] if index + 1 < len(grades) else None,
            documents=in_reading_order(self._documents_of(grade)),
            other_files=entry.other_files if entry else (),
            superseded=entry.superseded if entry else (),
            **self._panel.values(graded_class, slug),
        )

    def next_open(self, slug: str) -> Reply:
        """Leads to the next student who is not done, or else to the class list."""
        upcoming = GradedClass(self._folder).next_open(slug)
        return redirect(
            url_for("student", slug=slug_of(upcoming)) if upcoming else url_for("class_list")
        )

    def sheet(self, slug: str) -> Reply:
        """The feedback sheet, brought up to date first."""
        self._publisher.publish()
        return send_drawn(feedback_path(self._folder.path, self._grade(slug).result.student))

    def document(self, slug: str, digest: str) -> Reply:
        """The inside of a document's tab."""
        view = self._documents.view(self._document(slug, digest))
        return render("document.html", view=view, slug=slug, digest=digest)

    def page(self, slug: str, digest: str, index: int) -> Reply:
        """One page or picture of a document."""
        png = self._documents.page(self._document(slug, digest), index)
        return png, {"Content-Type": "image/png"}

    def crop(self, slug: str, index: int) -> Reply:
        """The part of a picture that a total or an equation was read from."""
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

    def _grade(self, slug: str) -> Grade:
        return GradedClass(self._folder).grade(slug)

    def _documents_of(self, grade: Grade) -> tuple[StoredDocument, ...]:
        entry = self._folder.read_entry(grade.result.student.id)
        return entry.documents if entry and grade.result.handed_in else ()

    def _document(self, slug: str, digest: str) -> StoredDocument:
        documents = {one.digest: one for one in self._documents_of(self._grade(slug))}
        return documents.get(digest) or abort(404, "This file is no longer in the hand-in.")

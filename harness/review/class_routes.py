"""The class list, and the downloads that it ends with."""

from base64 import b64encode
from collections import Counter
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from flask import abort, request, send_file
from flask.typing import ResponseReturnValue as Reply

from harness.errors import InputError
from harness.files import safe_name
from harness.grading import load_grades
from harness.grading.output import OutputFolder
from harness.grading.points import parse_points
from harness.intake.roster.people import Person
from harness.report.export import downloads
from harness.report.export.filling import FilledGradebook
from harness.report.export.summary import export_lists
from harness.report.publishing.problems import class_problems
from harness.report.spreadsheet import grades_csv
from harness.review.graded_class import GradedClass, state
from harness.review.messages import render
from harness.review.publisher import Publisher
from harness.review.security import send_drawn

_DRAWN = ("reteach.pdf", "reference-analysis.pdf")


class ClassRoutes:
    """The views that are about the whole class."""

    def __init__(self, folder: OutputFolder, publisher: Publisher) -> None:
        self._folder, self._publisher = folder, publisher
        self._rows: dict[str, Person] = {}  # of the gradebooks filled, which name Moodle's sheets

    def class_list(self) -> Reply:
        """The first page: each student's state, and the class's problems."""
        graded_class = GradedClass(self._folder)
        problems = class_problems(self._folder)
        behind = self._publisher.problem
        if behind and not any(problem in behind for problem in problems):
            problems.append(behind)
        return render(
            "class.html",
            graded_class=graded_class,
            tally=Counter(map(state, graded_class.grades)),
            problems=problems,
            protection=self._folder.read_run().protection,
        )

    def download(self, name: str) -> Reply:
        """The report of this file name, made from the marks as they stand."""
        if name in _DRAWN:
            self._publisher.publish()
            path = self._folder.path / name
            return send_drawn(path if path.exists() else path.with_suffix(".html"))
        if name == "grades.csv":
            data = grades_csv(load_grades(self._folder.path))
        elif name == downloads.FEEDBACK_ZIP:
            data = downloads.feedback_zip(self._folder, self._rows).data
        elif name == downloads.CLASS_SET:
            printed = downloads.class_set(self._folder)
            if printed is None:
                abort(404, "No finished student has a sheet as a PDF, so there is none to print.")
            data = printed.data
        else:
            abort(404)
        return send_file(BytesIO(data), as_attachment=True, download_name=name)

    def gradebook(self) -> Reply:
        """Fill in an uploaded gradebook. The reply holds it in Base64, with a summary."""
        upload, out_of = request.files["gradebook"], request.form["out-of"].strip()
        if out_of and not parse_points(out_of):
            abort(400, "Out of must be a number above 0, such as 20.")
        name = Path(safe_name(upload.filename or "gradebook.csv"))
        if "~" in name.suffix:  # the name was not safe, and its hash has spoilt the suffix
            name = name.with_suffix(name.suffix.partition("~")[0])
        filled = self._filled(name, upload.read(), request.form["column"], parse_points(out_of))
        self._rows |= filled.people
        lists = export_lists(load_grades(self._folder.path), [filled])
        return {
            "name": downloads.filled_name(name),
            "data": b64encode(filled.data).decode(),
            "summary": render("filled.html", filled=filled, lists=lists),
        }

    def _filled(
        self, name: Path, data: bytes, column: str, out_of: float | None
    ) -> FilledGradebook:
        with TemporaryDirectory(prefix="abgrade-") as scratch:
            path = scratch / name
            path.write_bytes(data)
            try:
                return downloads.filled_gradebook(self._folder, path, column or None, out_of)
            except InputError as error:
                cause = str(error).replace(str(path), name.name)
                abort(400, _in_the_pages_words(cause))


def _in_the_pages_words(message: str) -> str:
    return message.replace("--column", "“Column”").replace("--out-of", "“Out of”")

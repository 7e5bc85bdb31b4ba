"""The Flask application. Its routes are private to the page, and all lie under the secret."""

import hashlib
import mimetypes
from importlib.resources import files

from flask import Flask, request
from flask.typing import ResponseReturnValue
from jinja2 import StrictUndefined
from werkzeug.exceptions import HTTPException

from harness.errors import InputError
from harness.grading import doubts
from harness.grading.output import OutputFolder
from harness.grading.points import POINTS
from harness.report.feedback.diff import changed_lines, diff_lines
from harness.report.feedback.findings import (
    cause_of,
    difference_title,
    differences,
    fault_kind,
    proof_of,
)
from harness.report.overview.resubmission import resubmission_text
from harness.report.pages import FILTERS
from harness.review.class_routes import ClassRoutes
from harness.review.graded_class import STATES, slug_of, state
from harness.review.graph import lay_out_graph
from harness.review.listing import listing
from harness.review.panel import is_by_hand
from harness.review.panel_routes import PanelRoutes
from harness.review.publisher import Publisher
from harness.review.readings import implied_saving, questions
from harness.review.security import protect
from harness.review.student_routes import StudentRoutes, crop_url
from harness.words import printable

_LARGEST_REQUEST = 20_000_000  # a gradebook
# Windows takes these from its registry, where a script may be plain text, which browsers refuse.
_MIME_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}


def create_app(folder: OutputFolder, token: str, publisher: Publisher) -> Flask:
    """The application for one output folder. `token` is the secret that begins every path."""
    for suffix, mime_type in _MIME_TYPES.items():
        mimetypes.add_type(mime_type, suffix)
    templates = str(files("harness.templates"))
    app = Flask(
        __name__,
        template_folder=templates,
        static_folder=f"{templates}/review/static",
        static_url_path=f"/{token}/static",
    )
    app.config["MAX_CONTENT_LENGTH"] = _LARGEST_REQUEST
    app.jinja_options = {"undefined": StrictUndefined, "trim_blocks": True, "lstrip_blocks": True}
    app.jinja_env.globals.update(
        fault_kind=fault_kind,
        cause_of=cause_of,
        proof_of=proof_of,
        changed_lines=changed_lines,
        diff_lines=diff_lines,
        differences=differences,
        STATES=STATES,
        POINTS=POINTS,
        is_by_hand=is_by_hand,
        resubmission_text=resubmission_text,
        difference_title=difference_title,
        # Other classes may have been marked at this address, and have drafts in the browser.
        drafts_key=hashlib.sha256(bytes(folder.path)).hexdigest()[:16],
        listing=listing,
        doubts=doubts,
        questions=questions,
        crop_url=crop_url,
        implied_saving=implied_saving,
        lay_out_graph=lay_out_graph,
    )
    app.jinja_env.filters.update(FILTERS, slug=slug_of, state=state)
    protect(app, token)
    for kind in (InputError, OSError, HTTPException):
        app.register_error_handler(kind, _explain)

    routes = StudentRoutes(folder, publisher)
    whole_class, panel = ClassRoutes(folder, publisher), PanelRoutes(folder, publisher)
    for method, rule, view in (
        ("GET", "", whole_class.class_list),
        ("GET", "download/<name>", whole_class.download),
        ("POST", "gradebook", whole_class.gradebook),
        ("GET", "student/<slug>", routes.student),
        ("GET", "student/<slug>/next", routes.next_open),
        ("GET", "student/<slug>/sheet", routes.sheet),
        ("GET", "student/<slug>/document/<digest>", routes.document),
        ("GET", "student/<slug>/document/<digest>/original", routes.original),
        ("GET", "student/<slug>/document/<digest>/<int:index>", routes.page),
        ("GET", "student/<slug>/crop/<int:index>", routes.crop),
        ("GET", "student/<slug>/panel", panel.panel),
        ("POST", "student/<slug>/panel/edit", panel.edit),
        ("POST", "student/<slug>/panel/dismiss", panel.dismiss),
        ("POST", "student/<slug>/panel/reusable", panel.reusable),
        ("POST", "student/<slug>/panel/undo", panel.undo),
        ("POST", "student/<slug>/panel/item", panel.item),
    ):
        app.add_url_rule(f"/{token}/{rule}", view_func=view, methods=[method])
    return app


def _explain(error: Exception) -> ResponseReturnValue:
    """A 503 is for what can be mended, such as a full disk or a damaged file."""
    message, status = str(error), 503
    if isinstance(error, HTTPException):
        message, status = error.description or error.name, error.code or 500
    if request.accept_mimetypes.best == "application/json":
        return {"error": printable(message)}, status
    return printable(message), status, {"Content-Type": "text/plain; charset=utf-8"}

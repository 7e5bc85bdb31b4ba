"""Reading a request's body, and drawing a reply."""

from typing import TypeVar

import msgspec
from flask import abort, render_template, request

from harness.words import printable

Body = TypeVar("Body")


def body(kind: type[Body]) -> Body:
    """The request's JSON as this type. Anything else ends the request with status 400."""
    try:
        return msgspec.json.decode(request.get_data(), type=kind)
    except (msgspec.DecodeError, UnicodeDecodeError) as error:
        abort(400, f"That cannot be saved: {error}.")


def render(template: str, **values: object) -> str:
    """Fill a template in templates/review.

    Control characters are replaced, so text that must come back as it was goes in as JSON.
    """
    return printable(render_template(f"review/{template}", **values))

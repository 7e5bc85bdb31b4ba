"""Keeps other sites and other local users away from the page.

The secret is in the path. A cookie would not do: browsers send it to every port of the host.
"""

from hmac import compare_digest
from pathlib import Path

from flask import Flask, Response, request, send_file

HOST = "127.0.0.1"

_HEADERS = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; "
    "img-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none'; "
    "frame-ancestors 'none'",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}
_REFUSAL = "Open the address that abgrade review printed. It is new each time the command starts."


def protect(app: Flask, token: str) -> None:
    """Refuse any request without the token or from another site, and confine every reply."""

    @app.before_request
    def refuse_strangers() -> Response | None:
        given = request.path.split("/")[1]
        if compare_digest(given.encode(), token.encode()) and _from_our_page():
            return None
        return Response(_REFUSAL, 403, mimetype="text/plain")

    @app.after_request
    def confine(response: Response) -> Response:
        for name, value in _HEADERS.items():
            response.headers.setdefault(name, value)
        # Scripts and styles cannot go stale, as their address is new at each start.
        is_static = request.endpoint == "static" and response.status_code == 200
        response.headers["Cache-Control"] = "private, max-age=86400" if is_static else "no-store"
        return response


def send_drawn(path: Path) -> Response:
    """A PDF, or the page that stands in for it, whose styles are inside it."""
    response = send_file(path)
    if path.suffix == ".html":
        policy = "default-src 'none'; style-src 'unsafe-inline'; frame-ancestors 'none'"
        response.headers["Content-Security-Policy"] = policy
    return response


def _from_our_page() -> bool:
    host = request.headers.get("Host", "")
    if host.partition(":")[0] not in (HOST, "localhost"):  # another name rebound to this address
        return False
    origin = request.headers.get("Origin")
    return origin == f"http://{host}" or (origin is None and request.method in ("GET", "HEAD"))

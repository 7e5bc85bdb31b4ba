"""Serving the page on this machine alone."""

import logging
import os
import secrets
import socket
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from threading import Thread

from werkzeug.serving import make_server

from harness.errors import InputError
from harness.grading.output import OutputFolder
from harness.review.app import create_app
from harness.review.publisher import Publisher
from harness.review.security import HOST

# The browser keeps unsaved text by port, so a restarted server tries for the same one.
_USUAL_PORT = 8347


@dataclass(frozen=True)
class ReviewServer:
    url: str  # holds the secret
    publisher: Publisher


@contextmanager
def serving(out: Path, port: int | None = None) -> Iterator[ReviewServer]:
    """Serve the page for the length of the block. After it, the reports hold every saved mark."""
    folder = OutputFolder(out.absolute())
    folder.read_run()
    token = secrets.token_urlsafe(24)
    logging.getLogger("werkzeug").setLevel(logging.ERROR)  # its log would repeat the secret
    with _listener(port) as listener, Publisher(folder) as publisher:
        port = listener.getsockname()[1]
        app = create_app(folder, token, publisher)
        server = make_server(HOST, port, app, threaded=True, fd=listener.fileno())
        thread = Thread(target=server.serve_forever, args=(0.1,), daemon=True)
        thread.start()
        try:
            yield ReviewServer(f"http://{HOST}:{port}/{token}/", publisher)
        finally:
            server.shutdown()
            thread.join()


def _listener(port: int | None) -> socket.socket:
    try:
        return socket.create_server((HOST, _USUAL_PORT if port is None else port))
    except OSError as error:
        if port is None:
            return _listener(0)
        reason = os.strerror(error.errno or 0)
        raise InputError(f"Cannot listen on port {port}: {reason}.") from error

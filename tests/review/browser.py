"""Fixtures for real Chromium, and a server in a process of its own."""

import re
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from threading import Thread

import pytest
from playwright.sync_api import expect, sync_playwright
from werkzeug.serving import make_server

from harness.review.app import create_app
from harness.review.publisher import Publisher
from tests.tools import missing

PATIENCE_MS = 60_000  # only a failure waits this long
expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture(scope="module")
def browser():
    names = ("chromium", "chromium-browser", "google-chrome")
    program = next(filter(None, map(shutil.which, names)), None)
    if program is None:
        missing("needs Chromium on PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program)


@pytest.fixture
def page(browser):
    """A tab that fails the test on a script error, a CSP breach or a request to elsewhere."""
    faults = []
    with browser.new_context(viewport={"width": 1440, "height": 820}) as context:
        context.set_default_timeout(PATIENCE_MS)
        context.on("weberror", lambda error: faults.append(error.error))
        context.on("console", lambda line: "Policy" in line.text and faults.append(line.text))
        context.on("request", lambda sent: "//127.0.0.1:" in sent.url or faults.append(sent.url))
        yield context.new_page()
    assert faults == []


@pytest.fixture
def url(folder):
    """A server that draws no sheets, which would only slow these tests."""
    app = create_app(folder, "secret", Publisher(folder))
    server = make_server("127.0.0.1", 0, app, threaded=True)
    Thread(target=server.serve_forever, args=(0.05,)).start()
    yield f"http://127.0.0.1:{server.port}/secret/"
    server.shutdown()


@contextmanager
def review_command(out: Path, port: int = 0) -> Iterator[tuple[subprocess.Popen, str]]:
    """The running command and its address. Leaving stops it politely."""
    command = [sys.executable, "-m", "harness", "review", out, "--no-browser", f"--port={port}"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield server, re.search(r"http\S+", server.stdout.readline())[0]
        finally:
            server.terminate()
            server.communicate()


def arrive(page, name):
    expect(page.locator("h1")).to_have_text(name)
    page.wait_for_load_state()


def saved(page):
    """Waits until all that was confirmed is stored."""
    expect(page.locator("#saving")).to_have_text("Saved")

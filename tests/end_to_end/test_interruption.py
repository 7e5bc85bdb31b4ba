"""A run that is stopped and started again ends as an unbroken one does."""

import os
import signal
import subprocess
import time
from contextlib import suppress
from functools import partial
from random import Random

import psutil
import pytest

from tests.end_to_end.command import ABGRADE, ANALYSIS, BROKEN, CORRECT, abgrade, pdf_text, zipped

REPORTS = ("results.json", "grades.csv", "index.html")


def reports(out):
    sheets = {path.name: pdf_text(path) for path in (out / "feedback").iterdir()}
    names = {path.relative_to(out) for path in out.rglob("*")}
    return sheets, names, [(out / name).read_text("utf-8") for name in REPORTS]


@pytest.fixture(scope="module")
def download(tmp_path_factory):
    path = tmp_path_factory.mktemp("class") / "class.zip"
    files = {"ada/AlphaBeta.java": BROKEN, "bo/AlphaBeta.java": CORRECT, "cy/a.pdf": ANALYSIS}
    path.write_bytes(zipped(files))
    return path


@pytest.fixture(scope="module")
def unbroken(download):
    """The output folder, and how many seconds it took."""
    out, start = download.with_name("out"), time.monotonic()
    abgrade("grade", download, "-o", out)
    return out, time.monotonic() - start


def descendants(process):
    with suppress(psutil.Error):
        return process.children(recursive=True)
    return []


def is_gone(process):
    try:
        return not process.is_running() or process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def stop(run, how):
    """Send the signal, and wait for every process of the run to end."""
    started = descendants(run)
    how()
    _, complaint = run.communicate()
    while not all(map(is_gone, started)):  # pytest-timeout ends this if one is left behind
        time.sleep(0.05)
    return complaint


def start(download, out):
    command = [*ABGRADE, "grade", download, "-o", out]
    pipes = {"stdout": subprocess.DEVNULL, "stderr": subprocess.PIPE}
    # A shell starts a background job with Ctrl-C ignored, and its children inherit that.
    hear_ctrl_c = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    return psutil.Popen(command, **pipes, text=True, start_new_session=True, preexec_fn=hear_ctrl_c)


def wait_for_a_jvm(run):
    while True:
        assert run.poll() is None
        with suppress(psutil.Error):
            if any("abgrade.launcher.Launcher" in one.cmdline() for one in descendants(run)):
                return
        time.sleep(0.02)


def test_ctrl_c_and_kills_lose_nothing_and_leave_no_jvm(download, unbroken, tmp_path):
    expected, seconds = unbroken

    run = start(download, tmp_path)
    wait_for_a_jvm(run)
    assert "Stopped." in stop(run, lambda: os.killpg(run.pid, signal.SIGINT))
    assert run.returncode == 130

    run = start(download, tmp_path)
    wait_for_a_jvm(run)
    stop(run, run.kill)

    run = start(download, tmp_path)
    time.sleep(Random(5).uniform(0, seconds))
    stop(run, run.kill)

    abgrade("grade", download, "-o", tmp_path)
    assert reports(tmp_path) == reports(expected)


def test_a_rerun_with_nothing_changed_writes_nothing(download, unbroken):
    out, _ = unbroken

    def written():
        files = (path for path in out.rglob("*") if path.is_file() and path.suffix != ".lock")
        return {path: path.stat().st_mtime_ns for path in files}

    before = written()
    assert "0 graded now, 3 unchanged" in abgrade("grade", download, "-o", out)
    assert written() == before

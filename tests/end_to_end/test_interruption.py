"""A run that is stopped and started again ends as an unbroken one does."""

import os
import signal
import subprocess
import time
from contextlib import suppress
from functools import partial

import psutil
import pytest

from tests.end_to_end.command import (
    ABGRADE,
    ANALYSIS,
    CORRECT,
    abgrade,
    pdf_text,
    results,
    zipped,
)

REPORTS = ("results.json", "grades.csv", "index.html")


def reports(out):
    sheets = {path.name: pdf_text(path) for path in (out / "feedback").iterdir()}
    names = {path.relative_to(out) for path in out.rglob("*")}
    return sheets, names, [(out / name).read_text("utf-8") for name in REPORTS]


@pytest.fixture(scope="module")
def download(tmp_path_factory):
    path = tmp_path_factory.mktemp("class") / "class.zip"
    files = {"ada/AlphaBeta.java": CORRECT, "bo/a.pdf": ANALYSIS}
    path.write_bytes(zipped(files))
    return path


@pytest.fixture(scope="module")
def unbroken(download):
    """The output folder of a run that nothing stopped."""
    out = download.with_name("out")
    abgrade("grade", download, "-o", out)
    return out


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


@pytest.mark.thorough
def test_ctrl_c_and_kills_lose_nothing_and_leave_no_jvm(download, unbroken, tmp_path):
    run = start(download, tmp_path)
    wait_for_a_jvm(run)
    assert "Stopped." in stop(run, lambda: os.killpg(run.pid, signal.SIGINT))
    assert run.returncode == 130

    run = start(download, tmp_path)
    wait_for_a_jvm(run)
    stop(run, run.kill)

    run = start(download, tmp_path)
    while not (tmp_path / "results.json").exists():  # all is graded, and the sheets are to come
        assert run.poll() is None
        time.sleep(0.02)
    stop(run, run.kill)

    abgrade("grade", download, "-o", tmp_path)
    assert reports(tmp_path) == reports(unbroken)


def test_an_unbroken_run_grades_the_code_reads_the_write_up_and_draws_the_sheets(unbroken):
    ada, bo = results(unbroken).values()
    assert (ada["code"]["points"], bo["code"]["points"]) == (50, 0)
    assert len(bo["writeup"]["totals"]["alphabeta"]) == 5
    assert "Your alpha-beta prunes correctly." in pdf_text(unbroken / ada["feedback"])


def test_a_rerun_with_nothing_changed_writes_nothing(download, unbroken):
    def written():
        files = (path for path in unbroken.rglob("*") if path.is_file() and path.suffix != ".lock")
        return {path: path.stat().st_mtime_ns for path in files}

    before = written()
    assert "0 graded now, 2 unchanged" in abgrade("grade", download, "-o", unbroken)
    assert written() == before

import multiprocessing
import os
import signal
import subprocess
import sys
import tempfile
import time
from functools import partial
from pathlib import Path

import psutil
import pytest

from harness.grading.workers import JobFailure, run_jobs


def test_a_worker_serves_many_jobs_and_then_ends():
    pids = {pid for _, pid in run_jobs(((n, os.getpid) for n in range(8)), workers=2)}
    assert len(pids) == 2 and os.getpid() not in pids
    assert not any(map(psutil.pid_exists, pids))


def test_a_job_that_raises_or_dies_fails_alone():
    jobs = {"raises": partial(int, "x"), "dies": partial(os._exit, 9), "works": partial(int, "7")}
    values = dict(run_jobs(jobs.items(), workers=1))
    assert "ValueError" in values["raises"].trace
    assert "exit code 9" in values["dies"].trace
    assert values["works"] == 7


def test_a_worker_that_dies_leaves_no_temporary_files():
    values = dict(run_jobs([("makes", tempfile.mkdtemp), ("dies", partial(os._exit, 9))], 1))
    assert not Path(values["makes"]).exists()


def test_a_job_that_hangs_is_stopped():
    ((_, value),) = run_jobs([("hangs", partial(time.sleep, 600))], workers=1, backstop=0.2)
    assert value == JobFailure("The worker process hung, and was stopped.")


def test_workers_and_their_children_end_when_the_parent_is_killed():
    program = """if True:
        import functools, subprocess, sys
        from harness.grading.workers import run_jobs
        child = [sys.executable, "-c", "import time; print(flush=True); time.sleep(600)"]
        list(run_jobs([(0, functools.partial(subprocess.call, child))], 1))
    """
    with subprocess.Popen([sys.executable, "-c", program], stdout=subprocess.PIPE) as parent:
        assert parent.stdout.readline()
        parent.kill()
        assert parent.stdout.read() == b""  # returns only when every holder of the pipe is gone


@pytest.mark.skipif(os.name == "nt", reason="Windows hands no signal settings down")
def test_a_worker_is_deaf_to_ctrl_c_while_it_loads():
    handler = signal.getsignal(signal.SIGINT)

    def jobs():
        before = set(multiprocessing.active_children())
        yield "first", partial(int, "7")
        (worker,) = set(multiprocessing.active_children()) - before
        os.kill(worker.pid, signal.SIGINT)

    assert dict(run_jobs(jobs(), workers=2)) == {"first": 7}
    assert signal.getsignal(signal.SIGINT) is handler

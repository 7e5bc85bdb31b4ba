"""Worker processes that last for the whole class, and whose death costs one job and no more.

The standard library's pools will not do: one dead worker breaks them, or hangs them.
"""

import multiprocessing
import os
import shutil
import signal
import tempfile
import threading
import time
import traceback
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from multiprocessing.connection import Connection, wait
from typing import Generic, TypeVar

from harness.processes import collect_garbage_rarely, kill_descendants

Tag = TypeVar("Tag")
Job = Callable[[], object]  # must be picklable

# Student code has far tighter limits of its own. This one catches abgrade hanging.
BACKSTOP_SECONDS = 30 * 60
_SECONDS_TO_LEAVE = 5


@dataclass(frozen=True)
class JobFailure:
    """What a job gives in place of its value if it raised, hung or took its worker down."""

    trace: str


def run_jobs(
    jobs: Iterable[tuple[Tag, Job]], workers: int, backstop: float = BACKSTOP_SECONDS
) -> Generator[tuple[Tag, object], None, None]:
    """Each job's tag and value, as it finishes. Closing the iterator ends every worker.

    A job is drawn only when there is room for it, and a worker started only when it has a job.
    """
    waiting = iter(jobs)
    idle: list[_Worker[Tag]] = []
    busy: list[_Worker[Tag]] = []
    try:
        while True:
            while len(busy) < workers and (upcoming := next(waiting, None)):
                busy.append(idle.pop() if idle else _Worker())
                busy[-1].begin(*upcoming, backstop)
            if not busy:
                return
            oldest = busy[0]
            ready = wait([one.pipe for one in busy], max(0, oldest.deadline - time.monotonic()))
            worker = next((one for one in busy if one.pipe in ready), oldest)
            value = worker.finish()
            busy.remove(worker)
            if not worker.pipe.closed:
                idle.append(worker)
            yield worker.tag, value
    finally:
        for worker in (*idle, *busy):
            worker.pipe.close()  # all at once, so that they leave side by side
        for worker in busy:
            worker.kill()
        for worker in idle:
            worker.dismiss()


class _Worker(Generic[Tag]):
    tag: Tag
    deadline: float

    def __init__(self) -> None:
        # Never fork: a forked worker would keep the output folder's lock after its parent died.
        context = multiprocessing.get_context("spawn")
        self.pipe, theirs = context.Pipe()
        self._scratch = tempfile.mkdtemp(prefix="abgrade-")  # a killed worker cannot tidy up
        self._process = context.Process(target=_serve, args=(theirs, self._scratch))
        with _deaf_to_ctrl_c():
            self._process.start()
        theirs.close()

    def begin(self, tag: Tag, job: Job, backstop: float) -> None:
        self.tag, self.deadline = tag, time.monotonic() + backstop
        with suppress(OSError):  # if it is dead, finish() will say so
            self.pipe.send(job)

    def finish(self) -> object:
        with suppress(EOFError, OSError):
            if self.pipe.poll():
                return self.pipe.recv()
        hung = time.monotonic() >= self.deadline
        self.kill()
        if hung:
            return JobFailure("The worker process hung, and was stopped.")
        return JobFailure(f"The worker process died with exit code {self._process.exitcode}.")

    def dismiss(self) -> None:
        """Let it tidy up after its pipe has closed."""
        self._process.join(_SECONDS_TO_LEAVE)
        self.kill()

    def kill(self) -> None:
        self.pipe.close()
        if self._process.is_alive():
            kill_descendants(self._process.pid)
            self._process.kill()
        self._process.join()
        shutil.rmtree(self._scratch, ignore_errors=True)


@contextmanager
def _deaf_to_ctrl_c() -> Iterator[None]:
    """A process started meanwhile inherits this, and so is deaf even while it loads."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, handler)


def _serve(pipe: Connection, scratch: str) -> None:
    tempfile.tempdir = scratch
    collect_garbage_rarely()
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Windows does not hand this down
    threading.Thread(target=_end_with_parent, args=(scratch,), daemon=True).start()
    with suppress(EOFError, OSError):
        while True:
            job = pipe.recv()
            try:
                value = job()
            except Exception:
                value = JobFailure(traceback.format_exc())
            pipe.send(value)


def _end_with_parent(scratch: str) -> None:
    """Even a parent that is killed outright closes its end of the sentinel."""
    if parent := multiprocessing.parent_process():
        parent.join()
        kill_descendants(os.getpid())
        shutil.rmtree(scratch, ignore_errors=True)
        os._exit(1)

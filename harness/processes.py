"""Starting, watching and ending child processes, in the same way on every system."""

import gc
import os
import subprocess
import threading
from collections.abc import Callable
from contextlib import suppress
from typing import Any, Generic, NamedTuple, TypeVar

import psutil

# Arguments for Popen. In a group of its own, a child does not hear the terminal's Ctrl-C.
OWN_GROUP: dict[str, Any] = {
    "start_new_session": True,
    "creationflags": getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
}

Limit = TypeVar("Limit")


class Usage(NamedTuple):
    cpu_seconds: float
    memory_bytes: int


def collect_garbage_rarely() -> None:
    """At Python's default, a fifth of the time goes on rescanning live tables, trees and pages."""
    gc.set_threshold(200_000)


def kill_descendants(pid: int | None) -> None:
    """Kill all that a process has started, and leave the process itself."""
    with suppress(psutil.Error):
        for descendant in psutil.Process(pid).children(recursive=True):
            with suppress(psutil.Error):
                descendant.kill()


class Child:
    """A running process. If it `is_wrapper`, as a sandbox is, its first child does the work."""

    def __init__(self, process: subprocess.Popen[bytes], *, is_wrapper: bool = False) -> None:
        self.process, self._is_wrapper = process, is_wrapper
        self._wrapped: psutil.Process | None = None

    @property
    def is_running(self) -> bool:
        return self.process.poll() is None

    def usage(self) -> Usage:
        """Nothing, if it has just ended."""
        with suppress(psutil.Error):
            worker = psutil.Process(self.process.pid)
            if self._is_wrapper:
                self._wrapped = self._wrapped or next(iter(worker.children()), None)
                worker = self._wrapped or worker
            times = worker.cpu_times()
            return Usage(times.user + times.system, worker.memory_info().rss)
        return Usage(0, 0)

    def kill(self) -> None:
        """End it with all that it has started, and wait for that."""
        if not self.is_running:
            return
        kill_descendants(self.process.pid)
        if self._is_wrapper and os.name != "nt":
            # Left to reap its child, it passes that one's CPU time on to whoever is counting.
            with suppress(subprocess.TimeoutExpired):
                self.process.wait(1)
        self.process.kill()
        self.process.wait()


class Watchdog(Generic[Limit]):
    """Kills a child as soon as `check` names a limit that it has passed.

    Unlike rlimits, this works on every system.
    """

    def __init__(self, child: Child, check: Callable[[], Limit | None], interval: float) -> None:
        self.passed: Limit | None = None
        self._child, self._check, self._interval = child, check, interval
        self._dismissed = threading.Event()
        self._thread = threading.Thread(target=self._watch, daemon=True)
        self._thread.start()

    def stop_child(self, limit: Limit) -> None:
        self.passed = self.passed or limit
        self._child.kill()

    def dismiss(self) -> None:
        self._dismissed.set()
        self._thread.join()

    def _watch(self) -> None:
        while not self._dismissed.wait(self._interval) and self._child.is_running:
            if limit := self._check():
                self.stop_child(limit)

"""abgrade's stand-in for psutil: a process's children, CPU time and memory."""

import os
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from .usage import Usage

if sys.platform == "win32":
    from . import windows as system
elif sys.platform == "linux":
    from . import linux as system
else:
    from . import ps as system


class Error(Exception):
    """The process has ended, or is not ours to look at."""


@contextmanager
def _as_error() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise Error(str(error)) from error


class Process:
    def __init__(self, pid: int | None = None) -> None:
        self.pid = os.getpid() if pid is None else pid

    @_as_error()
    def children(self, recursive: bool = False) -> list["Process"]:
        found = [Process(pid) for pid in system.children(self.pid)]
        if not recursive:
            return found
        return found + [below for child in found for below in child.children(recursive=True)]

    @_as_error()
    def cpu_times(self) -> Usage:
        return system.usage(self.pid)

    memory_info = cpu_times

    @_as_error()
    def kill(self) -> None:
        os.kill(self.pid, getattr(signal, "SIGKILL", signal.SIGTERM))

"""Processes as the ps command describes them, for macOS and other systems without /proc."""

import re
import subprocess

from .usage import Usage


def children(pid: int) -> list[int]:
    """The ids of a process's own children."""
    rows = _ps("-A", "-o", "pid=", "-o", "ppid=")
    return [int(child) for child, parent in rows if int(parent) == pid]


def usage(pid: int) -> Usage:
    """What a process has used. Raises OSError if it is gone."""
    for time, kilobytes in _ps("-p", str(pid), "-o", "time=", "-o", "rss="):
        return Usage(seconds_in(time), 0, int(kilobytes) * 1024)
    raise ProcessLookupError(pid)


def seconds_in(time: str) -> float:
    """From [[days-]hours:]minutes:seconds."""
    parts = reversed(re.split("[-:]", time))
    return sum(float(n) * unit for n, unit in zip(parts, (1, 60, 3600, 86400), strict=False))


def _ps(*options: str) -> list[list[str]]:
    done = subprocess.run(
        ["/bin/ps", *options],
        env={"LC_ALL": "C"},
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
    )
    return [line.split() for line in done.stdout.splitlines()]

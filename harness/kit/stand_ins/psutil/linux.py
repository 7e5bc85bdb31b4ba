"""Processes as /proc describes them."""

import os
from contextlib import suppress
from pathlib import Path

from .usage import Usage

# Places in /proc/PID/stat, counted from the field after the name.
_PARENT, _USER, _SYSTEM, _RSS = 1, 11, 12, 21


def children(pid: int) -> list[int]:
    """The ids of a process's own children."""
    found = []
    for folder in Path("/proc").glob("[0-9]*"):
        with suppress(OSError):  # it has just ended
            if int(_stat(int(folder.name))[_PARENT]) == pid:
                found.append(int(folder.name))
    return found


def usage(pid: int) -> Usage:
    """What a process has used. Raises OSError if it is gone."""
    stat, ticks, page = _stat(pid), os.sysconf("SC_CLK_TCK"), os.sysconf("SC_PAGE_SIZE")
    return Usage(int(stat[_USER]) / ticks, int(stat[_SYSTEM]) / ticks, int(stat[_RSS]) * page)


def _stat(pid: int) -> list[bytes]:
    fields = Path(f"/proc/{pid}/stat").read_bytes().rpartition(b")")[2].split()
    if not fields:
        raise ProcessLookupError(pid)
    return fields

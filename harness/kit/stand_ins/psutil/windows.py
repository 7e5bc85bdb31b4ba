"""Processes as kernel32 describes them."""

import ctypes
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from ctypes import byref, c_size_t, c_uint64, sizeof
from ctypes.wintypes import DWORD, HANDLE, LONG, MAX_PATH, WCHAR

from .usage import Usage

assert sys.platform == "win32"

_QUERY_LIMITED_INFORMATION = 0x1000
_SNAP_PROCESS = 0x2
_TICKS_PER_SECOND = 10**7

_kernel = ctypes.WinDLL("kernel32", use_last_error=True)
_kernel.OpenProcess.restype = _kernel.CreateToolhelp32Snapshot.restype = HANDLE


class _ProcessEntry(ctypes.Structure):  # PROCESSENTRY32W
    _fields_ = (
        *(("size", DWORD), ("usage", DWORD), ("pid", DWORD), ("heap", c_size_t)),
        *(("module", DWORD), ("threads", DWORD), ("parent", DWORD), ("priority", LONG)),
        *(("flags", DWORD), ("name", WCHAR * MAX_PATH)),
    )


class _MemoryCounters(ctypes.Structure):  # PROCESS_MEMORY_COUNTERS
    _fields_ = (
        *(("size", DWORD), ("page_faults", DWORD), ("peak", c_size_t)),
        *(("working_set", c_size_t), ("others", c_size_t * 6)),
    )


def children(pid: int) -> list[int]:
    """The ids of a process's own children."""
    found, entry = [], _ProcessEntry(size=sizeof(_ProcessEntry))
    with _closing(_kernel.CreateToolhelp32Snapshot(_SNAP_PROCESS, 0)) as snapshot:
        step = _kernel.Process32FirstW
        while step(snapshot, byref(entry)):
            step = _kernel.Process32NextW
            with suppress(OSError):  # it has just ended
                # An older process is the orphan of an earlier holder of this id, and not ours.
                if entry.parent == pid and _times(entry.pid)[0] >= _times(pid)[0]:
                    found.append(entry.pid)
    return found


def usage(pid: int) -> Usage:
    """What a process has used. Raises OSError if it is gone."""
    _, _, system, user = _times(pid)
    memory = _MemoryCounters()
    with _closing(_kernel.OpenProcess(_QUERY_LIMITED_INFORMATION, False, pid)) as process:
        _kernel.K32GetProcessMemoryInfo(process, byref(memory), sizeof(memory))
    return Usage(user / _TICKS_PER_SECOND, system / _TICKS_PER_SECOND, memory.working_set)


def _times(pid: int) -> list[int]:
    """When it began and ended, and its time in the kernel and in its own code."""
    times = [c_uint64() for _ in range(4)]
    with _closing(_kernel.OpenProcess(_QUERY_LIMITED_INFORMATION, False, pid)) as process:
        if not _kernel.GetProcessTimes(process, *map(byref, times)):
            raise ctypes.WinError(ctypes.get_last_error())
    return [time.value for time in times]


@contextmanager
def _closing(number: int | None) -> Iterator[HANDLE]:
    if number in (None, HANDLE(-1).value):
        raise ctypes.WinError(ctypes.get_last_error())
    try:
        yield HANDLE(number)
    finally:
        _kernel.CloseHandle(HANDLE(number))

"""Opens each document in a process of its own, so that none can hang or crash the grader."""

import os
import subprocess
import sys
import tempfile
from contextlib import suppress
from dataclasses import dataclass
from typing import Literal, TypeVar

import msgspec
import psutil

from harness.errors import InputError
from harness.intake.records import Document

LARGEST_FILE = 50_000_000
CPU_SECONDS = 20
WALL_SECONDS = 300  # only a backstop: a busy machine must not change the result
MOST_MEMORY = 400_000_000
REFUSED = 3  # the worker's exit status when its output says what is wrong with the file

Reply = TypeVar("Reply")


@dataclass(frozen=True)
class Request:
    task: Literal["read", "text", "count", "render"]
    document: Document
    page: int = 0


def ask_worker(request: Request, reply_type: type[Reply]) -> Reply:
    """Raises InputError, with a sentence that names the file and what is wrong with it."""
    try:
        return msgspec.msgpack.decode(_run(request), type=reply_type)
    except InputError as error:
        raise InputError(f"{request.document.path} {error}.") from None


def _run(request: Request) -> bytes:
    size = len(request.document.data)
    if not size:
        raise InputError("is empty")
    if size > LARGEST_FILE:
        raise InputError(f"is larger than the limit of {LARGEST_FILE // 10**6} MB")
    with tempfile.TemporaryFile() as question, tempfile.TemporaryFile() as reply:
        question.write(msgspec.msgpack.encode(request))
        question.seek(0)
        with subprocess.Popen(
            # -P: the working folder may be a student's, with Python files in it.
            [sys.executable, "-P", "-m", "harness.writeup.worker"],
            stdin=question,
            stdout=reply,
            stderr=subprocess.DEVNULL,
            env=os.environ | {"OPENBLAS_NUM_THREADS": "1"},  # openpyxl imports numpy
        ) as worker:
            try:
                status = _watch(worker)
            finally:
                worker.kill()
        reply.seek(0)
        output = reply.read()
    if status == REFUSED:
        raise InputError(output.decode())
    if status:
        raise InputError("could not be opened, and may be damaged")
    return output


def _watch(worker: subprocess.Popen[bytes]) -> int:
    """Waits for the worker's exit status. Unlike rlimits, this works on every system."""
    while True:
        with suppress(subprocess.TimeoutExpired):
            return worker.wait(timeout=0.03)
        with suppress(psutil.Error):  # it has just ended
            process = psutil.Process(worker.pid)
            # In a virtual environment on Windows, the interpreter is a child of its launcher.
            for one in [process, *(process.children() if os.name == "nt" else ())]:
                if one.memory_info().rss > MOST_MEMORY:
                    raise InputError(f"needs more than {MOST_MEMORY // 10**6} MB of memory to open")
                if sum(one.cpu_times()[:2]) > CPU_SECONDS:
                    raise InputError(f"takes more than {CPU_SECONDS} seconds to open")

"""Opens documents in another process, so that none can hang or crash the grader.

Starting that process costs several times what a write-up does, so it is kept for the next one.
"""

import atexit
import os
import subprocess
import sys
import threading
from contextlib import suppress
from dataclasses import dataclass
from typing import IO, Literal, TypeVar

import msgspec
import psutil

from harness.errors import InputError
from harness.intake.records import Document
from reference.assignment import Assignment

LARGEST_FILE = 50_000_000
CPU_SECONDS = 20
WALL_SECONDS = 300  # only a backstop: a busy machine must not change the result
MOST_MEMORY = 400_000_000
_MOST_IDLE_MEMORY = 150_000_000  # a worker that has grown is replaced, lest the next file pay

Reply = TypeVar("Reply")


@dataclass(frozen=True)
class Request:
    task: Literal["read", "text", "count", "render"]
    document: Document
    page: int = 0  # for "render"
    assignment: Assignment | None = None  # for "read"


@dataclass(frozen=True)
class Answer:
    value: bytes = b""  # encoded apart, since only the asker knows its type
    refusal: str | None = None  # what is wrong with the file


def send(pipe: IO[bytes], message: Request | Answer) -> None:
    data = msgspec.msgpack.encode(message)
    pipe.write(len(data).to_bytes(4) + data)
    pipe.flush()


def receive(pipe: IO[bytes], kind: type[Reply]) -> Reply | None:
    """None once the other side has ended."""
    try:
        return msgspec.msgpack.decode(pipe.read(int.from_bytes(pipe.read(4))), type=kind)
    except msgspec.DecodeError:
        return None


class _Worker:
    def __init__(self) -> None:
        self.process = psutil.Popen(
            # -P: the working folder may be a student's, with Python files in it.
            [sys.executable, "-P", "-m", "harness.writeup.worker"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            env=os.environ | {"OPENBLAS_NUM_THREADS": "1"},  # openpyxl imports numpy
        )

    def ask(self, request: Request) -> Answer:
        """Watches the limits while it waits. Unlike rlimits, this works on every system."""
        answers: list[Answer | None] = []

        def exchange() -> None:
            with suppress(OSError, ValueError):  # the worker has ended
                send(self.process.stdin, request)
                answers.append(receive(self.process.stdout, Answer))

        spent, _ = self.usage()
        waiting = threading.Thread(target=exchange, daemon=True)
        waiting.start()
        while waiting.is_alive():
            waiting.join(0.03)
            seconds, memory = self.usage()
            if memory > MOST_MEMORY:
                raise InputError(f"needs more than {MOST_MEMORY // 10**6} MB of memory to open")
            if seconds - spent > CPU_SECONDS:
                raise InputError(f"takes more than {CPU_SECONDS} seconds to open")
        if not (answers and answers[0]):
            raise InputError("could not be opened, and may be damaged")
        return answers[0]

    def usage(self) -> tuple[float, int]:
        """Its CPU seconds and its memory."""
        with suppress(psutil.Error):  # it has just ended
            # In a virtual environment on Windows, the interpreter is a child of its launcher.
            launched = self.process.children() if os.name == "nt" else []
            one = launched[0] if launched else self.process
            return sum(one.cpu_times()[:2]), one.memory_info().rss
        return 0, 0

    def end(self) -> None:
        with suppress(psutil.Error):
            self.process.kill()
        self.process.wait()
        for pipe in (self.process.stdout, self.process.stdin):
            with suppress(OSError):
                pipe.close()


_idle: list[_Worker] = []  # each thread takes one for itself


@atexit.register
def end_workers() -> None:
    while _idle:
        _idle.pop().end()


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
    worker, answer = _take_worker(), None
    try:
        answer = worker.ask(request)
    finally:
        if answer and worker.usage()[1] < _MOST_IDLE_MEMORY:
            _idle.append(worker)
        else:
            worker.end()
    if answer.refusal:
        raise InputError(answer.refusal)
    return answer.value


def _take_worker() -> _Worker:
    with suppress(IndexError):
        while (worker := _idle.pop()).process.poll() is not None:
            worker.end()
        return worker
    return _Worker()

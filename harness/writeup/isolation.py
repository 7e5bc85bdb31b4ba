"""Opens documents in another process, so that none can hang or crash the grader.

Starting that process costs several times what a write-up does, so it is kept for the next one.
"""

import atexit
import os
import subprocess
import sys
import threading
from contextlib import suppress
from dataclasses import dataclass, field
from importlib.util import find_spec
from typing import IO, Literal, TypeVar

import msgspec
import psutil

from harness.errors import InputError
from harness.intake.records import Document
from harness.writeup.formats.kinds import kind_of
from harness.writeup.pictures.records import PictureText
from harness.writeup.records import Crop
from reference.assignment import Assignment

LARGEST_FILE = 50_000_000
CPU_SECONDS = 20
WALL_SECONDS = 300  # only a backstop: a busy machine must not change the result
MOST_MEMORY = 1_000_000_000
_MOST_IDLE_MEMORY = 400_000_000  # a worker that has grown is replaced, lest the next file pay

Reply = TypeVar("Reply")


@dataclass(frozen=True)
class Request:
    # To skim a picture is to recognise only the text that is long enough for an equation.
    task: Literal["read", "recognise", "skim", "parts", "count", "render", "crop"]
    document: Document
    index: int = 0  # of a page or a picture
    assignment: Assignment | None = None  # for "read"
    seen: dict[int, PictureText] = field(default_factory=dict)  # for "read"
    crop: Crop | None = None


@dataclass(frozen=True)
class Answer:
    value: bytes = b""  # encoded apart, since only the asker knows its type
    refusal: str | None = None  # what is wrong with the file
    trace: str = ""  # if the fault is abgrade's own


class WorkerFault(InputError):
    """A file was not read because of an error in abgrade itself."""

    def __init__(self, message: str, trace: str) -> None:
        super().__init__(message)
        self.trace = trace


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
            [sys.executable, "-SP" if sys.flags.no_site else "-P", "-m", "harness.writeup.worker"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            env=os.environ | {"OPENBLAS_NUM_THREADS": "1"},  # or numpy starts a thread a core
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
        answer = _run(request)
    except InputError as error:
        answer = Answer(refusal=str(error))
    if answer.refusal is None:
        return msgspec.msgpack.decode(answer.value, type=reply_type)
    sentence = f"{request.document.path} {answer.refusal}."
    raise WorkerFault(sentence, answer.trace) if answer.trace else InputError(sentence)


def _run(request: Request) -> Answer:
    size = len(request.document.data)
    if not size:
        raise InputError("is empty")
    if size > LARGEST_FILE:
        raise InputError(f"is larger than the limit of {LARGEST_FILE // 10**6} MB")
    # The students' kit has none of the libraries that open other files.
    if kind_of(request.document) not in ("delimited", "text") and not find_spec("pypdfium2"):
        raise InputError("was not read, as this check reads totals only from .csv and .txt files")
    worker, answer = _take_worker(), None
    try:
        answer = worker.ask(request)
    finally:
        if answer and worker.usage()[1] < _MOST_IDLE_MEMORY:
            _idle.append(worker)
        else:
            worker.end()
    return answer


def _take_worker() -> _Worker:
    with suppress(IndexError):
        while (worker := _idle.pop()).process.poll() is not None:
            worker.end()
        return worker
    return _Worker()

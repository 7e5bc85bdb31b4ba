"""Opens documents in another process, so that none can hang or crash the grader.

Starting that process costs several times what a write-up does, so it is kept for the next one.
"""

import atexit
import os
import subprocess
import sys
from contextlib import suppress
from dataclasses import dataclass, field
from importlib.util import find_spec
from typing import IO, Literal, TypeVar

import msgspec

from harness.errors import InputError
from harness.intake.records import Document
from harness.processes import Child, Watchdog
from harness.writeup.formats.kinds import kind_of
from harness.writeup.pictures.records import PictureText
from harness.writeup.records import Crop
from reference.assignment import Assignment

LARGEST_FILE = 50_000_000
CPU_SECONDS = 20
WALL_SECONDS = 300  # only a backstop: a busy machine must not change the result
MOST_MEMORY = 1_000_000_000
_WATCH_INTERVAL_SECONDS = 0.03
_MOST_IDLE_MEMORY = 400_000_000  # a worker that has grown is replaced, lest the next file pay

Reply = TypeVar("Reply")


@dataclass(frozen=True)
class Request:
    """One task for the document worker."""

    # To skim a picture is to recognise only the text that is long enough for an equation.
    task: Literal["read", "recognise", "skim", "parts", "count", "render", "crop"]
    document: Document
    index: int = 0  # of a page or a picture
    assignment: Assignment | None = None  # for "read"
    seen: dict[int, PictureText] = field(default_factory=dict)  # for "read"
    crop: Crop | None = None


@dataclass(frozen=True)
class Response:
    """What the document worker gives back."""

    value: bytes = b""  # encoded apart, since only the asker knows its type
    refusal: str | None = None  # what is wrong with the file
    trace: str = ""  # if the fault is abgrade's own


class WorkerFault(InputError):
    """A file was not read because of an error in abgrade itself."""

    def __init__(self, message: str, trace: str) -> None:
        super().__init__(message)
        self.trace = trace


def send(pipe: IO[bytes], message: Request | Response) -> None:
    """Write a message, after its length."""
    data = msgspec.msgpack.encode(message)
    pipe.write(len(data).to_bytes(4) + data)
    pipe.flush()


def receive(pipe: IO[bytes], kind: type[Reply]) -> Reply | None:
    """None once the other side has ended."""
    try:
        return msgspec.msgpack.decode(pipe.read(int.from_bytes(pipe.read(4))), type=kind)
    except msgspec.DecodeError:
        return None


class _DocumentWorker:
    def __init__(self) -> None:
        process = subprocess.Popen(
            # -P: the working folder may be a student's, with Python files in it.
            [sys.executable, "-SP" if sys.flags.no_site else "-P", "-m", "harness.writeup.worker"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            env=os.environ | {"OPENBLAS_NUM_THREADS": "1"},  # or numpy starts a thread a core
        )
        assert process.stdin and process.stdout
        self._requests, self._responses = process.stdin, process.stdout
        # In a virtual environment on Windows, the interpreter is a child of its launcher.
        self.child = Child(process, is_wrapper=os.name == "nt")

    def ask(self, request: Request) -> Response:
        """Raises InputError if the worker passes a limit or dies."""
        cpu_limit = self.child.usage().cpu_seconds + CPU_SECONDS

        def complaint() -> str | None:
            usage = self.child.usage()
            if usage.memory_bytes > MOST_MEMORY:
                return f"needs more than {MOST_MEMORY // 10**6} MB of memory to open"
            if usage.cpu_seconds > cpu_limit:
                return f"takes more than {CPU_SECONDS} seconds to open"
            return None

        watchdog, response = Watchdog(self.child, complaint, _WATCH_INTERVAL_SECONDS), None
        try:
            with suppress(OSError):  # the worker has ended
                send(self._requests, request)
                response = receive(self._responses, Response)
        finally:
            watchdog.dismiss()
        if response is None or watchdog.passed:
            raise InputError(watchdog.passed or "could not be opened, and may be damaged")
        return response

    def end(self) -> None:
        self.child.kill()
        for pipe in (self._responses, self._requests):
            with suppress(OSError):
                pipe.close()


_idle: list[_DocumentWorker] = []  # each thread takes one for itself


@atexit.register
def end_workers() -> None:
    while _idle:
        _idle.pop().end()


def ask_worker(request: Request, reply_type: type[Reply]) -> Reply:
    """Raises InputError, with a sentence that names the file and what is wrong with it."""
    try:
        response = _run(request)
    except InputError as error:
        response = Response(refusal=str(error))
    if response.refusal is None:
        return msgspec.msgpack.decode(response.value, type=reply_type)
    sentence = f"{request.document.path} {response.refusal}."
    raise WorkerFault(sentence, response.trace) if response.trace else InputError(sentence)


def _run(request: Request) -> Response:
    size = len(request.document.data)
    if not size:
        raise InputError("is empty")
    if size > LARGEST_FILE:
        raise InputError(f"is larger than the limit of {LARGEST_FILE // 10**6} MB")
    # The students' kit has none of the libraries that open other files.
    if kind_of(request.document) not in ("delimited", "text") and not find_spec("pypdfium2"):
        raise InputError("was not read, as this check reads totals only from .csv and .txt files")
    worker, response = _take_worker(), None
    try:
        response = worker.ask(request)
    finally:
        if response and worker.child.usage().memory_bytes < _MOST_IDLE_MEMORY:
            _idle.append(worker)
        else:
            worker.end()
    return response


def _take_worker() -> _DocumentWorker:
    with suppress(IndexError):
        while not (worker := _idle.pop()).child.is_running:
            worker.end()
        return worker
    return _DocumentWorker()

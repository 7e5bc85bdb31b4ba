"""A running JVM: its line channel, its limits and its end."""

import os
import shutil
import socket
import subprocess
import tempfile
from collections.abc import Sequence
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import IO, Any, Self

from harness.jvm.records import Jdk, JvmEnded, Reason
from harness.jvm.sandbox import SCRATCH_BYTES, Sandbox, running_as
from harness.processes import OWN_GROUP, Child, Watchdog

MAX_LINE_BYTES = 64 * 2**20
MAX_STDERR_BYTES = 2**20
# Wall time depends on the machine's load, so it only ends a program that waits for ever.
WALL_GRACE_SECONDS = 60
WALL_PER_CPU_SECOND = 10

_LAUNCHER = "abgrade.launcher.Launcher"
_WATCH_INTERVAL_SECONDS = 0.2
_OUT_OF_MEMORY_STATUS = 86  # as in Launcher.java
_COMMON_OPTIONS = (
    *("-XX:+UseSerialGC", "-XX:MaxMetaspaceSize=128m", "-XX:MaxDirectMemorySize=32m"),
    *("-XX:-UsePerfData", "-XX:+DisableAttachMechanism", "-XX:-CreateCoredumpOnCrash"),
    # Standard output is the channel, so neither the JVM nor System.console() may write to it.
    *("-Xlog:disable", "-XX:+DisplayVMOutputToStderr", "-Djdk.console=java.base"),
    *("-Duser.language=en", "-Duser.country=US", "-Duser.timezone=UTC"),
    *("-Dfile.encoding=UTF-8", "-Dstdout.encoding=UTF-8", "-Dstderr.encoding=UTF-8"),
    *("-Djava.awt.headless=true", "-Djava.io.tmpdir=.", "-Duser.home=."),
)


def clean_environment() -> dict[str, str]:
    """No secret of the teacher's, and no JAVA_TOOL_OPTIONS or CLASSPATH."""
    needed_by_windows = {name: os.environ[name] for name in ("SYSTEMROOT",) if name in os.environ}
    return {"LANG": "C.UTF-8", **needed_by_windows}


class Jvm:
    """Runs `main_class`, which reads lines on standard input and answers on standard output.

    `jars` must hold abgrade.launcher. Leaving the `with` block ends the JVM and its children.
    """

    def __init__(
        self,
        jdk: Jdk,
        jars: Sequence[Path],
        main_class: str,
        *,
        options: Sequence[str],
        sandbox: Sandbox | None,
        cpu_seconds: float,
        user: int | None = None,
    ) -> None:
        self._cpu_limit = cpu_seconds
        self._wall_used, self._wall_limit = 0.0, _wall_seconds(cpu_seconds)

        with ExitStack() as stack:
            self._stderr = stack.enter_context(tempfile.TemporaryFile())
            self._folder = stack.enter_context(
                tempfile.TemporaryDirectory(prefix="abgrade-", ignore_cleanup_errors=True)
            )
            if user is not None:  # who may be unable to read our cache
                jars = [Path(shutil.copy(jar, self._folder)) for jar in jars]
                for path in (Path(self._folder), *jars):
                    shutil.chown(path, user)
            if os.name == "nt":  # where Java cannot be given a path outside the ANSI code page
                jars = [Path(Path(shutil.copy(jar, self._folder)).name) for jar in jars]
            command = [str(jdk.tool("java")), *_COMMON_OPTIONS, *options]
            command += ["-cp", os.pathsep.join(map(str, jars)), _LAUNCHER, main_class]
            # Either bubblewrap or the launcher ends the JVM when this process is gone.
            command = sandbox.around(command, jars) if sandbox else [*command, str(os.getpid())]
            process, self._input, self._output = _spawn(
                command, cwd=self._folder, stderr=self._stderr, **running_as(user)
            )
            self._resources = stack.pop_all()
        self._child = Child(process, is_wrapper=sandbox is not None)
        self._watchdog = Watchdog(self._child, self._limit_passed, _WATCH_INTERVAL_SECONDS)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def send(self, line: str) -> None:
        """A JVM that has ended is reported by `receive`, after the lines it had sent."""
        with suppress(OSError):
            self._input.write(line.encode(errors="replace") + b"\n")
            self._input.flush()

    def receive(self) -> str:
        """The next line, without its ending. Raises JvmEnded when there will be none."""
        line = b""
        with suppress(ConnectionError):
            line = self._output.readline(MAX_LINE_BYTES + 1)
        if line.endswith(b"\n"):
            return line.decode(errors="replace").rstrip("\r\n")
        if len(line) > MAX_LINE_BYTES:
            self._watchdog.stop_child("output")
        self._child.process.wait()
        raise self._ending()

    def allow(self, cpu_seconds: float) -> None:
        """Replace the time limits by this much from now on."""
        self._wall_limit = self._wall_used + _wall_seconds(cpu_seconds)
        self._cpu_limit = self._child.usage().cpu_seconds + cpu_seconds

    def close(self) -> None:
        self._watchdog.dismiss()
        self._child.kill()
        for stream in (self._input, self._output):
            with suppress(OSError):
                stream.close()
        self._resources.close()

    def _limit_passed(self) -> Reason | None:
        # Counted, not read off the clock, so that Ctrl-Z or a closed lid is no timeout.
        self._wall_used += _WATCH_INTERVAL_SECONDS
        if self._child.usage().cpu_seconds > self._cpu_limit:
            return "cpu"
        if self._wall_used > self._wall_limit:
            return "wall"
        return "output" if self._wrote_too_much() else None

    def _wrote_too_much(self) -> bool:
        if os.fstat(self._stderr.fileno()).st_size > MAX_STDERR_BYTES:
            return True
        with suppress(OSError):  # a file was deleted as we looked
            files = Path(self._folder).rglob("*")
            return sum(file.lstat().st_size for file in files) > SCRATCH_BYTES
        return False

    def _ending(self) -> JvmEnded:
        status = self._child.process.returncode
        self._stderr.seek(0)
        stderr = self._stderr.read(MAX_STDERR_BYTES).decode(errors="replace")
        exhausted = status == _OUT_OF_MEMORY_STATUS and "OutOfMemoryError" in stderr
        reason = self._watchdog.passed or ("memory" if exhausted else "exit")
        return JvmEnded(reason, f"status {status}\n{stderr[-4000:]}".strip())


def _wall_seconds(cpu_seconds: float) -> float:
    return WALL_GRACE_SECONDS + WALL_PER_CPU_SECOND * cpu_seconds


def _spawn(
    command: Sequence[str], **settings: Any
) -> tuple[subprocess.Popen[bytes], IO[bytes], IO[bytes]]:
    """The process, and the streams to and from it."""

    def popen(channel: int) -> subprocess.Popen[bytes]:
        # In a group of its own, so that Ctrl-C is never mistaken for the program's own exit.
        return subprocess.Popen(
            command, stdin=channel, stdout=channel, env=clean_environment(), **OWN_GROUP, **settings
        )

    if os.name == "nt":
        process = popen(subprocess.PIPE)
        assert process.stdin and process.stdout
        return process, process.stdin, process.stdout
    # Unlike a pipe, a socket cannot be opened afresh through /proc/self/fd.
    ours, theirs = socket.socketpair()
    with ours, theirs:
        return popen(theirs.fileno()), ours.makefile("wb"), ours.makefile("rb")

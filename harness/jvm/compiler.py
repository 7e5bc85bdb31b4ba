"""The warm compiler: one JVM for each Python process, which compiles in memory."""

import math
import os
import threading
from base64 import b64decode, b64encode
from collections.abc import Mapping
from functools import cache
from multiprocessing.util import Finalize
from pathlib import Path

from harness.jvm.jars import own_jar
from harness.jvm.process import Jvm
from harness.jvm.records import Compilation, CompileError, Jdk, JvmEnded

CPU_SECONDS = 30  # for one compilation; an ordinary one takes a tenth of a second

# A class's worth of compiling is too little to repay the optimising JIT.
_OPTIONS = ("-XX:TieredStopAtLevel=1", "-Xms96m", "-Xmx256m", "-Xss8m")


class Compiler:
    """Speaks to CompileServer.java, which describes the protocol."""

    def __init__(self, jdk: Jdk) -> None:
        self._jdk = jdk
        self._server: Jvm | None = None
        self._lock = threading.Lock()

    def compile(self, sources: Mapping[str, str], library: Path | None = None) -> Compilation:
        """Raises JvmEnded if the sources hang or overwhelm javac; the next call starts afresh."""
        with self._lock:
            was_warm = self._server is not None
            try:
                return self._ask(sources, library)
            except JvmEnded as ended:
                if was_warm and ended.reason == "exit":  # it may have been killed while idle
                    return self._ask(sources, library)
                raise

    def close(self) -> None:
        server, self._server = self._server, None
        if server:
            server.close()

    def _ask(self, sources: Mapping[str, str], library: Path | None) -> Compilation:
        server = self._server = self._server or self._start()
        try:
            server.allow(CPU_SECONDS)
            texts = [str(library or ""), *sources.keys(), *sources.values()]
            server.send(" ".join(b64encode(t.encode(errors="replace")).decode() for t in texts))
            compilation = _read_answer(server, list(sources))
            server.allow(math.inf)
        except BaseException:  # Ctrl-C too: the rest of this answer must not be taken for the next
            self.close()
            raise
        return compilation

    def _start(self) -> Jvm:
        return Jvm(
            self._jdk,
            [own_jar(self._jdk, "launcher"), own_jar(self._jdk, "compiler")],
            "abgrade.compiler.CompileServer",
            options=_OPTIONS,
            sandbox=None,  # it runs no student code
            cpu_seconds=CPU_SECONDS,
        )


def warm_compiler(jdk: Jdk) -> Compiler:
    """This process's compiler, which stays running between compilations."""
    return _compiler_of(os.getpid(), jdk)


@cache
def _compiler_of(pid: int, jdk: Jdk) -> Compiler:
    """Keyed on the process, since a forked worker must not share its parent's."""
    compiler = Compiler(jdk)
    Finalize(None, compiler.close, exitpriority=0)  # unlike atexit, this runs in pool workers too
    return compiler


def _read_answer(server: Jvm, keys: list[str]) -> Compilation:
    classes, origins, errors = {}, {}, []
    while (line := server.receive()) != "done":
        match line.split(" "):
            case ["class", source, name, data]:
                classes[_text(name)] = b64decode(data)
                origins[_text(name)] = keys[int(source)]
            case ["error", source, number, code, message, *place]:
                file = keys[int(source)] if int(source) >= 0 else ""
                offsets = map(int, place)
                errors.append(CompileError(file, int(number), code, _text(message), *offsets))
            case _:
                raise JvmEnded("exit", f"the compiler said {line[:200]!r}")
    return Compilation(errors=tuple(errors)) if errors else Compilation(classes, origins)


def _text(encoded: str) -> str:
    return b64decode(encoded).decode()

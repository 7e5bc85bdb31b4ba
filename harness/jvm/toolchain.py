"""The one object through which the rest of abgrade uses Java."""

import threading
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from harness.jvm import guard
from harness.jvm.compiler import warm_compiler
from harness.jvm.discovery import find_jdk
from harness.jvm.jars import own_jar
from harness.jvm.process import Jvm
from harness.jvm.records import REFUSED, Compilation, CompileError, Jdk
from harness.jvm.redirection import redirect
from harness.jvm.sandbox import NoSandbox, Sandbox

# A small, fixed young generation keeps an ordinary program's memory low, and lets the launcher
# tell a full heap from one that is only awaiting collection.
_HEAP = ("-Xmx512m", "-Xms48m", "-Xmn32m", "-XX:MaxTenuringThreshold=1")
_ANY_JIT = ("-XX:+IgnoreUnrecognizedVMOptions", "-Djdk.reflect.useNativeAccessorOnly=true")
# Most measurements are too short to repay the optimising compiler, or the profiling that feeds it.
_QUICK_JIT = ("-XX:TieredStopAtLevel=1",)
# These keep it to the search, and away from the probe's own code. Deep inlining and unrolling
# take longer than they save.
_OPTIMISING_JIT = (
    *("-XX:Tier4InvocationThreshold=80000", "-XX:Tier4MinInvocationThreshold=40000"),
    *("-XX:Tier4CompileThreshold=160000", "-XX:Tier4BackEdgeThreshold=640000"),
    *("-XX:MaxRecursiveInlineLevel=0", "-XX:MaxInlineLevel=5", "-XX:FreqInlineSize=100"),
    *("-XX:LoopUnrollLimit=0", "-XX:LoopOptsCount=5"),
    "-XX:-OmitStackTraceInFastThrow",  # or a crash in optimised code would lose its line
)
_REHEARSAL = """class Rehearsal {
    enum E { A }
    void f(java.util.List<Integer> all) { for (var one : all) System.out.println("" + one); }
}"""


@dataclass(frozen=True)
class Toolchain:
    """A JDK, with the protection that student code gets on this machine. Make one by `find`."""

    jdk: Jdk
    sandbox: Sandbox | None
    files_allowed: bool
    why_no_sandbox: str = ""
    user: int | None = None  # the id under which root runs student code
    keeps_compiler: bool = True  # False where there is no room for two JVMs at once

    @classmethod
    def find(
        cls, jdk: Path | None = None, *, no_sandbox: bool = False, user: int | None = None
    ) -> "Toolchain":
        """`no_sandbox` allows real files where no sandbox works. One that works is used."""
        found = find_jdk(jdk)
        try:
            return cls(found, Sandbox.tried(found, user), files_allowed=True, user=user)
        except NoSandbox as why:
            return cls(found, None, files_allowed=no_sandbox, why_no_sandbox=str(why), user=user)

    @property
    def protection(self) -> str:
        """A sentence for the run's summary."""
        always = "a check of its classes and limits on CPU, memory and output"
        if self.sandbox:
            return f"Student code runs in a bubblewrap sandbox, with {always}."
        files = (
            "it can read and change your files (--no-sandbox)"
            if self.files_allowed
            else "files are kept in memory, and a program that needs real ones is not run"
        )
        return f"Student code runs with no sandbox ({self.why_no_sandbox}), only {always}; {files}."

    def compile(self, sources: Mapping[str, str], *, with_probe: bool = False) -> Compilation:
        """Compile texts, keyed by any display path. Raises JvmEnded if they overwhelm javac.

        An instrumented copy is given its stand-ins and guarded here, and a refusal is an error
        with the code REFUSED. Guarding the original is not enough: javac drops `if (FLAG) ...`
        for a constant flag, and the copy, which overrides the flag, keeps it.
        """
        compiler = warm_compiler(self.jdk)
        if not with_probe:
            return compiler.compile(sources)
        probe = own_jar(self.jdk, "probe")
        copy = compiler.compile(sources, probe)
        classes = redirect(copy.classes, probe, files=True)
        if self.files_allowed and guard.uses_real_files(classes):
            # All real, or one part of the program would miss what another had written.
            classes = redirect(copy.classes, probe, files=False)
        if reason := guard.copy_refusal(classes, files_allowed=self.files_allowed):
            return Compilation(errors=(CompileError("", 0, REFUSED, reason),))
        return replace(copy, classes=classes)

    def warm_up(self) -> None:
        """Have javac load in the background, for a caller with other things to do first."""

        def rehearse() -> None:
            with suppress(Exception):  # the real compilation will meet it again, and report it
                self.compile({"Rehearsal.java": _REHEARSAL})

        threading.Thread(target=rehearse, daemon=True).start()

    def refusal(self, classes: Mapping[str, bytes]) -> str | None:
        """Why a student's classes, compiled from their unchanged source, must not be run.

        Only the copy is ever run, so files and parallel work are judged there, by `compile`.
        """
        return guard.original_refusal(classes)

    def start(self, main_class: str, cpu_seconds: int, *, optimising: bool = True) -> Jvm:
        """A contained JVM running a class of the probe, for use in a `with` block.

        The class must take System.in and System.out for itself before student code runs.
        It may catch OutOfMemoryError; if it does not, or if the collector starts to thrash,
        the JVM ends with the reason "memory".
        """
        if not self.keeps_compiler:
            warm_compiler(self.jdk).close()
        return Jvm(
            self.jdk,
            [own_jar(self.jdk, "launcher"), own_jar(self.jdk, "probe")],
            main_class,
            options=(*_HEAP, *_ANY_JIT, *(_OPTIMISING_JIT if optimising else _QUICK_JIT)),
            sandbox=self.sandbox,
            cpu_seconds=cpu_seconds,
            user=self.user,
        )

"""One student's JVM, which is kept for each copy of their program in turn.

Starting and warming a JVM costs as much as a measurement. No JVM ever serves two students.
"""

from collections.abc import Callable
from typing import Self, TypeVar

from harness.jvm.process import Jvm
from harness.jvm.records import JvmEnded
from harness.jvm.toolchain import Toolchain

_PROBE = "abgrade.probe.Probe"
QUICK_CPU_SECONDS = 10  # work that takes longer is started again, in a JVM that optimises

Found = TypeVar("Found")


class Session:
    """Starts the JVM when it is first needed. Leaving the `with` block ends it."""

    def __init__(self, toolchain: Toolchain) -> None:
        self.toolchain = toolchain
        self._jvm: Jvm | None = None
        self._optimising = False

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def run(self, experiment: Callable[[Jvm], Found], cpu_seconds: int) -> Found:
        """What `experiment` finds with the probe's JVM. Raises JvmEnded at a limit.

        Student code cannot end Java, so a JVM that exits was killed or crashed, through no fault
        of the program. The experiment is then run once more, from its start.
        """
        quick_seconds = min(cpu_seconds, QUICK_CPU_SECONDS)
        try:
            return self._run_once(experiment, cpu_seconds if self._optimising else quick_seconds)
        except JvmEnded as ended:
            is_slow = ended.reason == "cpu" and not self._optimising
            if not is_slow and ended.reason != "exit":
                raise
        self.optimise()
        return self._run_once(experiment, cpu_seconds)

    def optimise(self) -> None:
        """From now on, use a JVM that is slower to warm up and quicker at long work."""
        if not self._optimising:
            self.close()
        self._optimising = True

    def close(self) -> None:
        jvm, self._jvm = self._jvm, None
        if jvm:
            jvm.close()

    def _run_once(self, experiment: Callable[[Jvm], Found], cpu_seconds: int) -> Found:
        if self._jvm is None:
            self._jvm = self.toolchain.start(_PROBE, cpu_seconds, optimising=self._optimising)
        jvm = self._jvm
        jvm.allow(cpu_seconds)
        try:
            found = experiment(jvm)
        except BaseException:  # the rest of a reply must not be taken for the next
            self.close()
            raise
        if self.toolchain.keeps_compiler:
            jvm.allow(float("inf"))
        else:
            self.close()
        return found

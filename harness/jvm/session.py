"""One student's JVM, which is kept for each copy of their program in turn.

Starting and warming a JVM costs as much as a measurement. No JVM ever serves two students.
"""

from collections.abc import Callable
from typing import Self, TypeVar

from harness.jvm.process import Jvm
from harness.jvm.records import JvmEnded
from harness.jvm.toolchain import Toolchain

_PROBE = "abgrade.probe.Probe"

Found = TypeVar("Found")


class Session:
    """Starts the JVM when it is first needed. Leaving the `with` block ends it."""

    def __init__(self, toolchain: Toolchain) -> None:
        self.toolchain = toolchain
        self._jvm: Jvm | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def run(self, experiment: Callable[[Jvm], Found], cpu_seconds: int) -> Found:
        """What `experiment` finds with the probe's JVM. Raises JvmEnded at a limit.

        Student code cannot end Java, so a JVM that exits was killed or crashed, through no fault
        of the program. The experiment is then run once more, from its start.
        """
        try:
            return self._run_once(experiment, cpu_seconds)
        except JvmEnded as ended:
            if ended.reason != "exit":
                raise
        return self._run_once(experiment, cpu_seconds)

    def close(self) -> None:
        jvm, self._jvm = self._jvm, None
        if jvm:
            jvm.close()

    def _run_once(self, experiment: Callable[[Jvm], Found], cpu_seconds: int) -> Found:
        jvm = self._jvm = self._jvm or self.toolchain.start(_PROBE, cpu_seconds)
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

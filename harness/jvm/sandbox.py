"""bubblewrap: a JVM that has no network, and no files but the JDK and a small scratch folder."""

import os
import re
import shutil
import subprocess
import sys
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from harness.jvm.records import Jdk

SCRATCH_BYTES = 16 * 2**20

# The native parts of the JDK that a permitted program can load.
_NATIVE = ("server/libjvm", "libjava", "libjimage", "libzip", "libnio", "libnet", "libawt")


class NoSandbox(Exception):
    """Says why this machine cannot make a sandbox."""


@dataclass(frozen=True)
class Sandbox:
    """Wraps a command so that it runs in bubblewrap. Make one by `tried`."""

    bwrap: str
    java: Path
    visible: tuple[str, ...]  # the JDK, and the files outside it that it needs

    @classmethod
    def tried(cls, jdk: Jdk, user: int | None = None) -> "Sandbox":
        """A sandbox in which this JDK was seen to start. Many containers forbid them."""
        if sys.platform != "linux":
            raise NoSandbox("bubblewrap runs only on Linux")
        bwrap = shutil.which("bwrap")
        if bwrap is None:
            raise NoSandbox("bubblewrap is not installed")
        try:
            visible = {str(jdk.home), *_linked_files(jdk), *_shared_libraries(jdk)}
            sandbox = cls(bwrap, jdk.tool("java"), tuple(sorted(visible)))
            java = [str(sandbox.java), "-Xmx16m", "-XX:+UseSerialGC", "-XX:-UsePerfData"]
            trial = _run(sandbox.around([*java, "-version"]), user)
        except (OSError, subprocess.TimeoutExpired) as error:
            raise NoSandbox(f"bubblewrap could not be tried: {error}") from error
        if trial.returncode:
            complaint = re.split(r"\n|[.,] |\.$", trial.stdout.strip().removeprefix("bwrap: "))[0]
            raise NoSandbox(f"bubblewrap does not work here: {complaint}")
        return sandbox

    def around(self, command: Sequence[str], jars: Sequence[Path] = ()) -> list[str]:
        shown = [*self.visible, "/etc/ld.so.cache", "/usr/lib/locale/C.utf8", *map(str, jars)]
        return [
            self.bwrap,
            *("--unshare-all", "--die-with-parent", "--new-session", "--as-pid-1"),
            *("--cap-drop", "ALL"),
            # Without /dev, SecureRandom spins.
            *("--dev", "/dev", "--remount-ro", "/dev"),
            *("--size", str(SCRATCH_BYTES), "--tmpfs", "/abgrade-scratch"),
            *("--chdir", "/abgrade-scratch"),
            *(word for path in shown for word in ("--ro-bind-try", path, path)),
            # A real /proc would let a program rewrite the probe through /proc/self/mem.
            # Java needs only this link, to find its libraries.
            *("--symlink", str(self.java), "/proc/self/exe"),
            *("--remount-ro", "/"),
            *command,
        ]


def running_as(user: int | None) -> dict[str, Any]:
    """Arguments for subprocess that give up every right but that user's. None changes nothing."""
    return {} if user is None else {"user": user, "group": user, "extra_groups": []}


def _linked_files(jdk: Jdk) -> Iterator[str]:
    """Linux distributions move a JDK's settings and time zones out of it, and leave links."""
    for folder in ("conf", "lib"):
        for path in (jdk.home / folder, *(jdk.home / folder).rglob("*")):
            if path.is_symlink() and not path.resolve().is_relative_to(jdk.home):
                yield os.path.normpath(path.parent / path.readlink())


def _shared_libraries(jdk: Jdk) -> Iterator[str]:
    native = [str(jdk.home / "lib" / f"{name}.so") for name in _NATIVE]
    listing = _run([shutil.which("ldd") or "ldd", str(jdk.tool("java")), *native]).stdout
    for library in re.findall(r"(?:=> |\t)(/.*) \(0x", listing):
        path = os.path.normpath(library)
        if not Path(path).is_relative_to(jdk.home):
            yield path


def _run(command: Sequence[str], user: int | None = None) -> subprocess.CompletedProcess[str]:
    return subprocess.run(
        command,
        env={},
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        errors="replace",
        timeout=120,
        **running_as(user),
    )

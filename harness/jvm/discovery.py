"""Finds the JDK to use."""

import os
import re
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

from harness.errors import InputError
from harness.jvm.records import Jdk
from harness.jvm.remedies import install_command

OLDEST_VERSION = 17

_JAVA = "java.exe" if os.name == "nt" else "java"
# Where bin/java lies below a folder that someone might call "the JDK".
_LAYOUTS = ("bin", ".", "Contents/Home/bin", "lib/jvm/bin", "Library/lib/jvm/bin")
_USUAL_FOLDERS = (
    "/usr/lib/jvm/*",
    "/usr/lib64/jvm/*",
    "/usr/java/*",
    "/opt/java/*",
    "/opt/*jdk*",
    "/opt/homebrew/opt/openjdk*",
    "/usr/local/opt/openjdk*",
    "/home/linuxbrew/.linuxbrew/opt/openjdk*",
    "/Library/Java/JavaVirtualMachines/*",
    "~/Library/Java/JavaVirtualMachines/*",
    "~/.jdks/*",
    "~/.sdkman/candidates/java/*",
    "$ProgramFiles/*/*jdk*",
    "$ProgramFiles/Zulu/*",
    "$LOCALAPPDATA/Programs/Eclipse Adoptium/*",
)


def find_jdk(named: Path | None = None) -> Jdk:
    """The JDK at `named`, or else the newest on this machine."""
    if named is not None:
        jdk = _java_at(named.expanduser())
        if jdk is None:
            raise InputError(f"There is no JDK at {named}. Name the folder that holds bin/javac.")
        if flaw := _flaw(jdk):
            raise InputError(f"{flaw} {_advice()}")
        return jdk

    found = [jdk for place in _places() if (jdk := _java_at(place))]
    found.sort(key=lambda jdk: -jdk.version)  # stable, so JAVA_HOME wins a tie
    for jdk in found:
        if not _flaw(jdk):
            return jdk
    raise InputError(f"{_flaw(found[0]) if found else 'No JDK was found.'} {_advice()}")


def _flaw(jdk: Jdk) -> str | None:
    if jdk.version < OLDEST_VERSION:
        return f"The Java in {jdk.home} is version {jdk.version}, which is too old."
    if not jdk.tool("javac").is_file():
        return f"The Java in {jdk.home} is a runtime (JRE) with no compiler."
    return None


def _advice() -> str:
    return f"abgrade needs JDK {OLDEST_VERSION} or newer. To get one: {install_command('jdk')}"


def _places() -> Iterator[Path]:
    if home := os.environ.get("JAVA_HOME", "").strip('"'):
        yield Path(home)
    for folder in os.get_exec_path():
        # A relative entry could be a student's folder, and macOS's stub opens a dialog.
        if Path(folder).is_absolute() and (sys.platform, folder) != ("darwin", "/usr/bin"):
            yield Path(folder, _JAVA)
    for usual in _USUAL_FOLDERS:
        pattern = Path(os.path.expandvars(os.path.expanduser(usual)))  # noqa: PTH111
        if pattern.is_absolute():
            try:
                yield from sorted(Path(pattern.anchor).glob(str(Path(*pattern.parts[1:]))))
            except OSError:
                continue


def _java_at(place: Path) -> Jdk | None:
    """The Java that `place` is, holds or is a program of."""
    try:
        folder = place.resolve().parent if place.is_file() else place
        for layout in _LAYOUTS:
            java = folder / layout / _JAVA
            if java.is_file():
                return _from_release_file(java.resolve().parents[1]) or _from_asking(java)
    except (OSError, subprocess.TimeoutExpired):
        pass
    return None


def _from_release_file(home: Path) -> Jdk | None:
    if not (home / "release").is_file():
        return None
    text = (home / "release").read_text(encoding="utf-8", errors="replace")
    facts = dict(re.findall(r'^(\w+)="(.*)"', text, re.MULTILINE))
    build = facts.get("JAVA_RUNTIME_VERSION") or facts.get("JAVA_VERSION", "")
    return _described(home, facts.get("IMPLEMENTOR", "Java"), build)


def _from_asking(java: Path) -> Jdk | None:
    """Version managers put a script on PATH, and only running it shows the JDK behind it."""
    answer = subprocess.run(
        [java, "-XshowSettings:properties", "-version"],
        stdin=subprocess.DEVNULL,
        capture_output=True,
        errors="replace",
        timeout=60,
    )
    facts = dict(re.findall(r"^ +java\.(\S+) = (.*)", answer.stderr, re.MULTILINE))
    if not facts.keys() >= {"home", "vendor", "runtime.version"}:
        return None
    return _described(Path(facts["home"]).resolve(), facts["vendor"], facts["runtime.version"])


def _described(home: Path, vendor: str, build: str) -> Jdk | None:
    version = re.match(r"(?:1\.)?(\d+)", build)  # Java 8 calls itself 1.8
    return Jdk(home, int(version[1]), f"{vendor} {build}") if version else None

"""Compiles abgrade's own Java, a package to a jar, once for each JDK and each change."""

import atexit
import hashlib
import shutil
import subprocess
import tempfile
import zipfile
from functools import cache
from pathlib import Path

import platformdirs

from harness.jvm.discovery import OLDEST_VERSION
from harness.jvm.process import clean_environment
from harness.jvm.records import Jdk

_SOURCES = Path(__file__).parent / "java" / "abgrade"
_ROOM_NEEDED = 2**19
WALL_SECONDS = 300  # only a backstop: javac takes a second or two


@cache
def own_jar(jdk: Jdk, package: str) -> Path:
    """The jar of the Java package abgrade.<package>."""
    sources = sorted((_SOURCES / package).rglob("*.java"))
    digest = hashlib.sha256(f"{jdk.home} {jdk.identity}".encode())
    for source in sources:
        digest.update(source.read_bytes())
    jar = cache_folder() / f"{package}-{digest.hexdigest()[:16]}.jar"
    if not zipfile.is_zipfile(jar):
        from filelock import FileLock

        with FileLock(jar.with_name(f"{package}.lock")):
            if not zipfile.is_zipfile(jar):
                _build(jdk, sources, jar)
    return jar


@cache
def cache_folder() -> Path:
    """The user's cache folder, or a temporary one where that cannot be written."""
    try:
        folder = platformdirs.user_cache_path("abgrade", appauthor=False, ensure_exists=True)
        with tempfile.TemporaryFile(dir=folder) as trial:
            trial.write(bytes(_ROOM_NEEDED))  # a full disk still takes an empty file
            return folder.resolve()
    except (OSError, RuntimeError):  # RuntimeError: a user with no home
        folder = Path(tempfile.mkdtemp(prefix="abgrade-"))
        atexit.register(shutil.rmtree, folder, ignore_errors=True)
        return folder


def _build(jdk: Jdk, sources: list[Path], jar: Path) -> None:
    with tempfile.TemporaryDirectory(dir=jar.parent) as scratch:
        # On Windows, Java cannot read an argument with a letter outside the ANSI code page, as a
        # user's name may have. So javac is given copies, by their short names.
        for source in sources:
            Path(scratch, source.name).write_bytes(source.read_bytes())
        _compile(jdk, [source.name for source in sources], scratch)
        # Built aside and then renamed, so that no other process ever sees half a jar.
        with zipfile.ZipFile(Path(scratch, jar.name), "w") as archive:
            for file in sorted(Path(scratch).rglob("*.class")):
                archive.write(file, file.relative_to(scratch))
        Path(scratch, jar.name).replace(jar)


def _compile(jdk: Jdk, names: list[str], folder: str) -> None:
    try:
        javac = subprocess.run(
            [
                jdk.tool("javac"),
                *("-J-XX:TieredStopAtLevel=1", "-J-XX:+UseSerialGC", "-J-XX:-UsePerfData"),
                *("--release", str(OLDEST_VERSION), "-encoding", "UTF-8", "-proc:none"),
                *("-XDstringConcat=inline", "-cp", ".", "-d", "."),
                *names,
            ],
            cwd=folder,
            env=clean_environment(),
            stdin=subprocess.DEVNULL,
            capture_output=True,
            errors="replace",
            timeout=WALL_SECONDS,
        )
    except subprocess.TimeoutExpired as error:
        raise RuntimeError(f"{jdk.tool('javac')} did not end in {WALL_SECONDS} seconds.") from error
    if javac.returncode:
        raise RuntimeError(f"abgrade's own Java did not compile:\n{javac.stderr}")

"""A Windows account under Wine, with a copy of this clone in its home folder."""

import os
import shutil
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).parents[2]
USER = "Zoë 李"  # no one ANSI code page has all of it
ABGRADE = ("cmd", "/c", r"scripts\abgrade.cmd")
SLEEPER = "class Sleeper { public static void main(String[] a) throws Exception { %s } }"


def windows_path(path: Path) -> str:
    return "Z:" + str(path).replace("/", "\\")


@dataclass(frozen=True)
class Windows:
    drive: Path  # C:
    environment: dict[str, str]

    @property
    def clone(self) -> Path:
        return self.drive / "users" / USER / "my abgrade"

    def start(self, *command) -> subprocess.Popen:
        """Its output is piped, since Wine's Python cannot write to a file of Linux's."""
        return subprocess.Popen(
            ["wine", *command],
            cwd=self.clone,
            env=self.environment,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="cp1252",
            errors="replace",
        )

    def run(self, *command, status=0) -> str:
        process = self.start(*command)
        output, _ = process.communicate()
        print(output)
        assert process.returncode == status and "Traceback" not in output, output
        return output

    def abgrade(self, *arguments, status=0) -> str:
        return self.run(*ABGRADE, *arguments, status=status)


@contextmanager
def logged_in(downloads: Path) -> Iterator[Windows]:
    """The account is kept in `downloads`, so only the first run installs abgrade's packages."""
    programs, prefix = downloads / "programs", downloads / "prefix"
    jdk = programs / "Library" / "lib" / "jvm"
    environment = {
        "PATH": os.environ["PATH"],
        "HOME": str(downloads),
        "USER": USER,
        "LANG": "C.UTF-8",
        "WINEPREFIX": str(prefix),
        "WINEDEBUG": "-all",
        "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe=",  # or Wine offers downloads
        "WINEPATH": ";".join(map(windows_path, (programs, programs / "Library" / "bin"))),
        "JAVA_HOME": windows_path(jdk),
        "PIP_NO_INDEX": "1",
        "PIP_FIND_LINKS": "file:///Z:" + (downloads / "wheels").as_uri().removeprefix("file://"),
        "PIP_COMPILE": "0",
    }
    windows = Windows(prefix / "drive_c", environment)
    quiet = {"env": environment, "stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    try:
        if not prefix.exists():
            subprocess.run(["wine", "winecfg", "-v", "win10"], check=True, **quiet)
        _copy_clone(windows.clone)
        # Wine's helper processes inherit the pipes of the first Java to start, and hold them open.
        sleep = 'System.out.println("asleep"); System.in.read();'
        (windows.clone / "Sleeper.java").write_text(SLEEPER % sleep)
        sleeper = windows.start(jdk / "bin" / "java.exe", "Sleeper.java")
        assert "asleep\n" in sleeper.stdout
        yield windows
    finally:
        subprocess.run(["wineserver", "--kill"], **quiet)  # of this prefix alone


def _copy_clone(clone: Path) -> None:
    """Only what git would commit: a teacher may have put real work beside the samples."""
    for old in clone.glob("*"):
        if old.name != ".venv":
            shutil.rmtree(old) if old.is_dir() else old.unlink()
    listing = ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", ":!tests"]
    for name in subprocess.check_output(listing, cwd=ROOT, text=True).split("\0"):
        if (ROOT / name).is_file():
            (clone / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy2(ROOT / name, clone / name)

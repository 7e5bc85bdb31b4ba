"""What abgrade.cmd runs: installs what the subcommand needs, as setup.bash does, and starts it."""

import shutil
import signal
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).absolute().parents[1]
VENV = ROOT / ".venv"
PYTHON = VENV / "Scripts" / "python.exe"
INSTALL_JDK = ("winget", "install", "EclipseAdoptium.Temurin.25.JDK")


def say(words: str) -> None:
    print(f"abgrade: {words}", file=sys.stderr, flush=True)


def quietly(*command: str | Path) -> bool:
    """Whether the command succeeded. Its output is shown only if it did not."""
    run = subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
    if run.returncode:
        sys.stderr.buffer.write(run.stdout)
    return run.returncode == 0


def runs(code: str) -> bool:
    """Whether the environment's Python runs this without an error."""
    command = (PYTHON, "-Ic", code)
    return PYTHON.exists() and subprocess.run(command, capture_output=True).returncode == 0


def need_environment(extra: str = "") -> bool:
    """It is made again when pyproject.toml changes or the clone moves."""
    stamp = VENV / (f"installed-{extra}" if extra else "installed")
    wanted = bytes(ROOT) + b"\n" + (ROOT / "pyproject.toml").read_bytes()
    if stamp.exists() and stamp.read_bytes() == wanted and runs("pass"):
        return True

    say(f"Installing Python packages in {VENV}{f', for {extra}' if extra else ''}.")
    if not (runs("import pip") or quietly(sys.executable, "-Im", "venv", "--clear", VENV)):
        return False
    pip = (PYTHON, "-Im", "pip", "install", "--quiet", "--disable-pip-version-check")
    if not quietly(*pip, "--editable", f"{ROOT}[{extra}]" if extra else ROOT):
        return False
    stamp.write_bytes(wanted)
    return True


def try_ocr_once() -> None:
    """pip is slow to fail, so this is tried once each time that the environment is made."""
    tried, environment = VENV / "tried-ocr", (VENV / "installed").read_bytes()
    if tried.exists() and tried.read_bytes() == environment:
        return
    if not need_environment("ocr"):
        say("Text recognition could not be installed, so pictures are not read.")
        say(r"It will not be tried again. To install it later, see: scripts\abgrade doctor")
    tried.write_bytes(environment)


def offer_jdk() -> None:
    if not (sys.stdin.isatty() and shutil.which("winget")):
        return
    if runs("from harness.jvm.discovery import find_jdk; find_jdk()"):
        return
    say(f"A JDK is missing. Install it with `{' '.join(INSTALL_JDK)}`? [Y/n]")
    if sys.stdin.readline().lower() in ("\n", "y\n", "yes\n"):
        subprocess.run(INSTALL_JDK)


def main(arguments: list[str]) -> int:
    subcommand = arguments[0] if arguments else ""
    if not need_environment():
        say("The Python packages could not be installed.")
        return 2
    # A failed installation is not the end: abgrade does what it can, and says what it lacks.
    if subcommand in ("grade", "check") and not any(a.startswith("--jdk") for a in arguments):
        offer_jdk()
    if subcommand == "grade":
        try_ocr_once()
    # Ctrl-C reaches abgrade too, which must have time to finish what it is writing.
    signal.signal(signal.SIGINT, lambda *_: None)
    return subprocess.run([PYTHON, "-Pm", "harness", *arguments]).returncode


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))

"""scripts/setup.bash, as a user who is not root, with stand-ins for sudo and apt-get."""

import os
import subprocess
from pathlib import Path

import pytest

pty = pytest.importorskip("pty")

SETUP = Path(__file__).parents[1] / "scripts" / "setup.bash"
PRELUDE = """
set -euo pipefail
source "$1"
venv=$PWD
id() { echo 1000; }
sudo() { echo "$*" >>sudo.log; echo chatter; [[ $* != *broken* ]]; }
apt-get() { :; }
need_tool() { install "A tool" tool ''; }
"""


@pytest.fixture
def run(tmp_path):
    """Gives the status, all that the user saw, and what was run with sudo."""

    def run(script, typed=None):
        command = ["bash", "-c", PRELUDE + script, "bash", SETUP]
        keyboard, terminal = pty.openpty()
        os.write(keyboard, (typed or "").encode())
        stdin = subprocess.DEVNULL if typed is None else terminal
        done = subprocess.run(command, cwd=tmp_path, stdin=stdin, capture_output=True, text=True)
        os.write(terminal, b"end")
        shown = b""
        while not shown.endswith(b"end"):
            shown += os.read(keyboard, 4096)
        os.close(keyboard), os.close(terminal)
        log = tmp_path / "sudo.log"
        seen = shown.decode() + done.stdout + done.stderr
        return done.returncode, seen, log.read_text() if log.exists() else ""

    return run


@pytest.mark.parametrize("typed", ["\n", "y\n", "Yes\n", None])
def test_it_asks_only_at_a_terminal_and_installs_quietly(run, typed):
    status, seen, with_sudo = run("need_tool", typed)
    assert status == 0 and with_sudo.endswith("install --no-install-recommends tool\n")
    assert ("[Y/n]" in seen) == (typed is not None)
    assert "chatter" not in seen


@pytest.mark.parametrize("typed", ["n\n", "what?\n", "\x04"])
def test_without_a_yes_sudo_is_not_run(run, typed):
    status, _, with_sudo = run("need_tool", typed)
    assert status != 0 and with_sudo == ""


def test_what_is_optional_is_asked_about_once(run):
    status, seen, with_sudo = run("offer tool; offer tool", "n\ny\n")
    assert (status, seen.count("[Y/n]"), with_sudo) == (0, 1, "")


def test_a_failure_is_shown(run):
    status, seen, _ = run("install 'A tool' broken ''")
    assert status != 0 and "chatter" in seen

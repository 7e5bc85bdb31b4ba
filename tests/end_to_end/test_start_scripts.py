"""What the start scripts do around abgrade, with stand-ins for pip."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from scripts import start_on_windows
from tests.end_to_end.command import abgrade

SCRIPTS = Path(__file__).parents[2] / "scripts"
# An environment's Python whose pip installs everything but text recognition.
PYTHON = """#!/bin/sh
case "$*" in *'[ocr]') echo tried >>pip.log; exit 1; esac
"""


def test_it_calls_itself_abgrade_when_run_as_a_module():
    assert abgrade("--version").startswith("abgrade, version")
    assert abgrade("export", "--help").startswith("Usage: abgrade export")


@pytest.mark.skipif(sys.platform == "win32", reason="needs bash")
def test_a_failed_ocr_install_is_tried_again_only_for_new_requirements(tmp_path):
    shutil.copytree(SCRIPTS, tmp_path / "scripts")
    python = tmp_path / ".venv/bin/python"
    python.parent.mkdir(parents=True)
    python.write_text(PYTHON)
    python.chmod(0o755)
    for system_package in ("pango", "bubblewrap"):
        (tmp_path / f".venv/declined-{system_package}").touch()

    def grade(requirements):
        (tmp_path / "pyproject.toml").write_text(requirements)
        command = [tmp_path / "scripts/abgrade", "grade", "--jdk=any"]
        done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=True)
        return done.stderr

    assert "abgrade doctor" in grade("first")
    assert grade("first") == ""
    grade("second")
    assert (tmp_path / "pip.log").read_text() == "tried\n" * 2


def test_the_same_on_windows(tmp_path, monkeypatch):
    tried = []
    monkeypatch.setattr(start_on_windows, "VENV", tmp_path)
    monkeypatch.setattr(start_on_windows, "need_environment", tried.append)  # None is a failure
    for requirements in ("first", "first", "second"):
        (tmp_path / "installed").write_text(requirements)
        start_on_windows.try_ocr_once()
    assert tried == ["ocr"] * 2

"""The part of scripts/start_on_windows.py that Wine cannot reach, as it has no winget."""

import io
import os

import pytest

from scripts import start_on_windows


@pytest.mark.skipif(os.name == "nt", reason="the stand-in for winget is a shell script")
@pytest.mark.parametrize(
    ("typed", "at_terminal", "installs"),
    [("\n", True, True), ("n\n", True, False), ("", True, False), ("y\n", False, False)],
)
def test_a_jdk_is_installed_only_after_a_yes(tmp_path, monkeypatch, typed, at_terminal, installs):
    winget, log = tmp_path / "winget", tmp_path / "log"
    winget.write_text(f'#!/bin/sh\necho "$*" >"{log}"\n')
    winget.chmod(0o755)
    keyboard = io.StringIO(typed)
    keyboard.isatty = lambda: at_terminal
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr("sys.stdin", keyboard)
    monkeypatch.setattr(start_on_windows, "runs", lambda code: False)  # no JDK is found
    start_on_windows.offer_jdk()
    assert log.exists() == installs

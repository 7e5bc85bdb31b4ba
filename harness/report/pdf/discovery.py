"""Finds the browsers that might print."""

import os
import shutil
from collections.abc import Iterator
from pathlib import Path

SETTING = "ABGRADE_BROWSER"

_ON_PATH = ("chromium", "chromium-browser", "google-chrome", "microsoft-edge")
_ON_WINDOWS = (
    "Microsoft/Edge/Application/msedge.exe",
    "Google/Chrome/Application/chrome.exe",
    "Chromium/Application/chrome.exe",
)
_ON_MACOS = ("Google Chrome", "Microsoft Edge", "Chromium")


def installed_browsers() -> list[Path]:
    """The one that the user names, or else all that are in their usual places."""
    if named := os.environ.get(SETTING, "").strip('"'):
        return [Path(shutil.which(named) or named).absolute()]
    # A relative path could lead into a student's folder.
    return [path for path in _places() if path.is_absolute() and os.access(path, os.X_OK)]


def _places() -> Iterator[Path]:
    for variable in ("ProgramFiles(x86)", "ProgramFiles", "LOCALAPPDATA"):
        yield from (Path(os.environ.get(variable, ""), program) for program in _ON_WINDOWS)
    for folder in ("/Applications", os.path.expanduser("~/Applications")):  # noqa: PTH111
        yield from (Path(folder, f"{name}.app/Contents/MacOS/{name}") for name in _ON_MACOS)
    yield from map(Path, filter(None, map(shutil.which, _ON_PATH)))

"""Whether text recognition is installed. Asking does not load it."""

import sys
from functools import cache
from importlib.metadata import PackageNotFoundError, requires, version

_PACKAGES = ("rapidocr", "onnxruntime")


@cache
def installed_engine() -> str | None:
    """Its packages and their versions, or None if one of them is missing."""
    try:
        return ", ".join(f"{name} {version(name)}" for name in _PACKAGES)
    except PackageNotFoundError:
        return None


def install_engine_command() -> str:
    """The pip command that adds text recognition to this Python."""
    needs = (
        line.partition(";")[0].strip() for line in requires("abgrade") or () if '"ocr"' in line
    )
    return f'"{sys.executable}" -m pip install ' + " ".join(f'"{need}"' for need in needs)

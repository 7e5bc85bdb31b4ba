"""Builds the kit from the installed abgrade and its libraries."""

import io
import zipfile
from collections.abc import Iterator
from importlib.metadata import distribution
from pathlib import Path

from harness.errors import InputError
from harness.grading.assignment_file import assignment_text
from reference.assignment import Assignment

_KIT = Path(__file__).parent
_ROOT = _KIT.parents[1]

# What `check` imports. The analysis, the lessons and every template stay out, and so do the
# __init__ files of `grading` and `report`, which would import the class run and the sheets.
_OWN = (
    "reference/*.py",
    *("harness/__init__.py", "harness/[!_]*.py"),
    *(f"harness/{name}/**/*.py" for name in ("intake", "source", "jvm", "diagnosis", "writeup")),
    "harness/jvm/java/**/*.java",
    "harness/grading/[!_]*.py",
    "harness/report/results.py",
    *(
        f"harness/report/feedback/{name}.py"
        for name in ("counts", "findings", "plain", "self_check", "tree")
    ),
    *(f"harness/cli/{name}.py" for name in ("__init__", "check", "kit_check", "options")),
)
LIBRARIES = ("click", "filelock", "javalang", "platformdirs", "six")  # all pure Python


def kit_bytes(assignment: Assignment) -> bytes:
    """A zip that Python can run. The same abgrade and assignment give the same bytes."""
    contents = {
        "__main__.py": (_KIT / "launcher.py").read_bytes(),
        "assignment.toml": assignment_text(assignment).encode(),
        **_files(_ROOT, *_OWN),
        **_files(_KIT / "stand_ins", "*/*.py"),
    }
    for library in LIBRARIES:
        contents.update(_library_files(library))
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, data in sorted(contents.items()):
            archive.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED)
    return buffer.getvalue()


def _files(root: Path, *patterns: str) -> dict[str, bytes]:
    paths = (path for pattern in patterns for path in root.glob(pattern))
    return {path.relative_to(root).as_posix(): path.read_bytes() for path in paths}


def _library_files(name: str) -> Iterator[tuple[str, bytes]]:
    """Its modules and its licence."""
    library = distribution(name)
    if not library.files:
        raise InputError(f"The files of {name} are not listed. Install abgrade with pip.")
    for file in library.files:
        if file.name.startswith("LICENSE"):
            yield f"licences/{name}-{library.version}/{file.name}", file.read_binary()
        elif file.suffix == ".py" and not {"test", ".."} & {*file.parts}:
            yield file.as_posix(), file.read_binary()

"""Builds the Gradescope autograder: two scripts, the teacher's settings and a copy of abgrade."""

import io
import zipfile
from collections.abc import Iterator
from importlib.metadata import requires
from importlib.resources import files
from importlib.resources.abc import Traversable

import msgspec

from harness.grading import Rubric
from harness.grading.assignment_file import assignment_text
from harness.grading.rubric_file import FORMAT
from harness.report.gradescope.results import not_graded
from reference.assignment import HANDOUT, Assignment

_PACKAGES = ("reference", "harness", "harness.templates")
_SCRIPTS = {"setup.sh": "setup.sh", "run_autograder": "run_autograder.sh"}


def autograder_zip(rubric: Rubric, assignment: Assignment = HANDOUT) -> bytes:
    """The zip to upload. The same abgrade and settings give the same bytes."""
    scripts = files("harness.templates") / "gradescope"
    unfinished = not_graded("The check failed or ran out of time before it reached a result.")
    contents = {
        # Read as text, so that a checkout with Windows line endings still gives Unix scripts.
        **{name: (scripts / own).read_text("utf-8").encode() for name, own in _SCRIPTS.items()},
        "rubric.toml": _rubric_text(rubric).encode(),
        "assignment.toml": assignment_text(assignment).encode(),
        "requirements.txt": _requirements().encode(),
        "unfinished.json": msgspec.json.encode(unfinished),
    }
    for package in _PACKAGES:
        contents.update(_files_in(files(package), f"lib/{package.replace('.', '/')}"))

    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, data in sorted(contents.items()):
            entry = zipfile.ZipInfo(name)
            entry.create_system = 3  # Unix, or unzip would ignore the mode
            entry.external_attr = (0o100755 if name in _SCRIPTS else 0o100644) << 16
            archive.writestr(entry, data, zipfile.ZIP_DEFLATED)
    return buffer.getvalue()


def _rubric_text(rubric: Rubric) -> str:
    lines = [f"format = {FORMAT}"]
    for heading, table in (("points", rubric.points), ("deductions", rubric.deductions)):
        lines += ["", f"[{heading}]", *(f"{name} = {value}" for name, value in table.items())]
    return "\n".join(lines) + "\n"


def _requirements() -> str:
    return "".join(f"{line}\n" for line in requires("abgrade") or () if "extra ==" not in line)


def _files_in(folder: Traversable, path: str) -> Iterator[tuple[str, bytes]]:
    for entry in folder.iterdir():
        if entry.name.startswith(".") or entry.name == "__pycache__":
            continue
        if entry.is_dir():
            yield from _files_in(entry, f"{path}/{entry.name}")
        else:
            yield f"{path}/{entry.name}", entry.read_bytes()

"""Running the real command, and reading what it wrote."""

import csv
import io
import json
import subprocess
import sys
import zipfile
from pathlib import Path

import click

from tests.grading.stored_class import DATA, JAVA
from tests.report.examples import pdf_pages

ABGRADE = [sys.executable, "-m", "harness"]
LIBRARIES = str(Path(click.__file__).parents[1])  # for a Python that is run with -S
CORRECT = JAVA.text
STRICT = CORRECT.replace("alpha >= beta", "alpha > beta")
BROKEN = CORRECT.replace("counter = 0;", "counter = 0")
ANALYSIS = (DATA / "writeups/submissions/w07/analysis.pdf").read_bytes()


def abgrade(*arguments: object) -> str:
    done = subprocess.run([*ABGRADE, *map(str, arguments)], capture_output=True, encoding="utf-8")
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout


def zipped(files: dict[str, str | bytes]) -> bytes:
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


def results(out: Path) -> dict[str, dict]:
    return {one["id"]: one for one in json.loads((out / "results.json").read_bytes())["students"]}


def rows(path: Path) -> list[dict[str, str]]:
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def pdf_text(path: Path) -> str:
    return " ".join(pdf_pages(path))

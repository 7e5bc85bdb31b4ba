"""The README's first command."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
SAMPLES = {
    "Ada Example": (50, [], "agrees"),
    "Bo Sample": (50, [], "agrees"),
    "Cleo Fictional": (45, ["strict-cutoff"], "agrees"),
    "Dev Madeup": (40, ["shared-bounds"], "agrees"),
    "Eli Imaginary": (47, ["counter-reset"], "agrees"),
    "Fay Pretend": (50, [], "disagrees"),
    "Gus Notreal": (35, ["compile-error"], "agrees"),
    "Hana Invented": (40, ["wrong-move"], "agrees"),
}


@pytest.mark.thorough
def test_the_sample_class(tmp_path):
    # Only the samples: a teacher may have dropped real work into the same folder.
    only = [word for name in SAMPLES for word in ("--only", name)]
    command = ["-m", "harness", "grade", ROOT / "student_submissions", "-o", tmp_path, *only]
    subprocess.run([sys.executable, *command], check=True, cwd=ROOT)
    students = json.loads((tmp_path / "results.json").read_bytes())["students"]
    assert {
        one["id"]: (
            one["code"]["points"],
            [fault["code"] for fault in one["code"]["faults"]],
            one["writeup"]["verdict"],
        )
        for one in students
        if one["id"] in SAMPLES
    } == SAMPLES
    for name in SAMPLES:
        assert (tmp_path / "feedback" / f"{name}.pdf").read_bytes().startswith(b"%PDF")

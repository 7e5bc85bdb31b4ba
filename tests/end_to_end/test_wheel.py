"""abgrade works when installed from a wheel and run outside the checkout."""

import json
import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from tests.end_to_end.command import LIBRARIES

CHECKOUT = Path(__file__).parents[2]
PACKAGES = {"reference": "reference", "harness": "harness", "templates": "harness/templates"}
PIP = [sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check"]


@pytest.fixture(scope="module")
def source(tmp_path_factory):
    """A copy, since building leaves files beside the source."""
    copy = tmp_path_factory.mktemp("source")
    for folder in PACKAGES:
        ignore = shutil.ignore_patterns("__pycache__", ".*")
        shutil.copytree(CHECKOUT / folder, copy / folder, ignore=ignore)
    for file in ("pyproject.toml", "README.md"):
        shutil.copy(CHECKOUT / file, copy)
    return copy


@pytest.fixture(scope="module")
def wheel(source):
    offline = ["--no-deps", "--no-index", "--no-build-isolation"]
    subprocess.run([*PIP, "wheel", *offline, "--wheel-dir", source, source], check=True)
    return next(source.glob("*.whl"))


def test_the_wheel_holds_every_file(source, wheel):
    wanted = {
        f"{package}/{file.relative_to(source / folder).as_posix()}"
        for folder, package in PACKAGES.items()
        for file in (source / folder).rglob("*")
        if file.is_file()
    }
    with zipfile.ZipFile(wheel) as archive:
        assert wanted - set(archive.namelist()) == set()


@pytest.mark.thorough
def test_the_installed_command_grades_a_student(wheel, tmp_path):
    site = tmp_path / "site"
    subprocess.run([*PIP, "install", "--no-deps", "--no-index", "-t", site, wheel], check=True)
    (tmp_path / "class" / "ada").mkdir(parents=True)
    shutil.copy(CHECKOUT / "tests" / "data" / "AlphaBeta.java", tmp_path / "class" / "ada")

    # With -S it has this environment's libraries, but not the checkout installed beside them.
    path = os.pathsep.join([str(site), LIBRARIES])
    subprocess.run(
        [sys.executable, "-S", next(site.glob("bin/abgrade*")), "grade", "class", "-o", "out"],
        cwd=tmp_path,
        env=os.environ | {"PYTHONPATH": path},
        check=True,
    )
    (student,) = json.loads((tmp_path / "out" / "results.json").read_bytes())["students"]
    assert student["code"]["points"] == student["code"]["max_points"]
    assert (tmp_path / "out" / "feedback" / "ada.pdf").read_bytes().startswith(b"%PDF")

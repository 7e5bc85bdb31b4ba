"""The built kit, run by a Python that can import nothing but the standard library."""

import json
import os
import subprocess
import sys
import zipfile

import pytest
from click.testing import CliRunner

from harness.cli import main
from harness.kit.building import LIBRARIES
from tests.end_to_end.command import ANALYSIS, BROKEN, CORRECT, STRICT

TABLE = "depth,minimax,alpha-beta\n2,5.3M,1900\n3,9000,4000\n"


@pytest.fixture(scope="module")
def kit(tmp_path_factory):
    """For a small assignment, which is quick to measure."""
    folder = tmp_path_factory.mktemp("kit") / "Élève dossier"
    folder.mkdir()
    asked, kit = folder / "asked.toml", folder / "check.pyz"
    asked.write_text("depths = [2, 3]\ngames = 20\n", "utf-8")
    built = CliRunner().invoke(main, ["kit", "-o", str(kit), "--assignment", str(asked)])
    assert "for 20 games as x and as o in turn, at depths 2 and 3" in built.output
    return kit


def run(kit, *arguments, **settings):
    command = [sys.executable, "-I", "-S", kit, *arguments]
    return subprocess.run(command, capture_output=True, text=True, **settings)


def write(folder, source):
    path = folder / "AlphaBeta.java"
    path.write_text(source.replace("= 100", "= 20").replace("DEPTH = 9", "DEPTH = 3"), "utf-8")
    return path


@pytest.mark.parametrize("source", [STRICT, BROKEN], ids=["strict-cutoff", "compile-error"])
@pytest.mark.thorough
def test_it_finds_what_check_finds_and_shows_no_fix(kit, tmp_path, source):
    (tmp_path / "totals.csv").write_text(TABLE, "utf-8")
    arguments = [str(write(tmp_path, source).parent), "--json", "--explain"]
    ours = CliRunner().invoke(
        main, ["check", *arguments, "--assignment", str(kit.with_name("asked.toml"))]
    )
    kits = run(kit, *arguments)
    assert (kits.returncode, kits.stderr, kits.stdout) == (ours.exit_code, "", ours.stdout)
    record = json.loads(kits.stdout)
    (fault,) = record["code"]["faults"]
    assert kits.returncode == 1 and fault["proven"]
    assert len(record["writeup"]["checked"]) == 4
    assert "alpha >= beta" not in kits.stdout and "patch" not in record["code"]


def test_it_names_what_it_cannot_read_and_leaves_nothing_behind(kit, tmp_path):
    (tmp_path / "analysis.pdf").write_bytes(ANALYSIS)
    (tmp_path / "click.py").write_text("raise SystemExit('imported')", "utf-8")
    (scratch := tmp_path / "scratch").mkdir()
    environment = os.environ | {"TMPDIR": str(scratch)}
    done = run(kit, write(tmp_path, CORRECT), "analysis.pdf", cwd=tmp_path, env=environment)
    text = " ".join(done.stdout.split())
    assert done.returncode == 2 and "plays its 20 games" in text
    assert "analysis.pdf was not read, as this check reads totals only from .csv" in text
    assert list(scratch.iterdir()) == []


def test_a_missing_jdk_gets_a_message(kit, tmp_path):
    done = run(kit, "AlphaBeta.java", "--jdk", tmp_path)
    assert done.returncode == 2 and done.stderr.startswith("Error: There is no JDK at")


def test_an_old_python_gets_a_message(kit):
    as_old = "import runpy, sys; sys.version_info = (3, 9); "
    as_old += f"runpy.run_path({str(kit)!r}, run_name='__main__')"
    done = subprocess.run([sys.executable, "-c", as_old], capture_output=True, text=True)
    assert done.returncode == 2 and "needs Python 3.11 or newer" in done.stderr


def test_what_it_holds(kit):
    names = zipfile.ZipFile(kit).namelist()
    licences = [name for name in names if name.startswith("licences/")]
    assert [name.split("/")[1].partition("-")[0] for name in licences] == sorted(LIBRARIES)
    assert {name.rpartition(".")[2] for name in {*names} - {*licences}} == {"py", "java", "toml"}
    for_teachers = ("analysis", "reteach", "templates", "review", "/sheet", "cli/reference")
    assert [name for name in names if any(word in name for word in for_teachers)] == []
    assert kit.stat().st_size < 5_000_000

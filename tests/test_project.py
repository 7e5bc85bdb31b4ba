"""The rules that hold the project together: import order, the manual and the samples."""

import ast
import re
import subprocess
import sys
import tomllib
from pathlib import Path

import click
import pytest

from harness.cli import COMMANDS, main
from harness.diagnosis.catalogue import FAULTS, TECHNIQUES, VARIANTS

ROOT = Path(__file__).parents[1]
LAYERS = (
    "reference errors files processes numbers terms words intake source jvm diagnosis writeup"
    " grading report review kit cli"
)
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


def page(name):
    return (ROOT / "docs" / name).read_text("utf-8")


def imports():
    """Each module of the product, with each module that it imports."""
    for path in [*ROOT.glob("reference/*.py"), *ROOT.glob("harness/**/*.py")]:
        module = ".".join(path.relative_to(ROOT).with_suffix("").parts)
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.Import):
                yield from ((module, alias.name) for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                yield from ((module, f"{node.module}.{alias.name}") for alias in node.names)


def layer(module):
    name = module.removeprefix("harness.").partition(".")[0]
    is_ours = module.startswith(("harness.", "reference")) and name in LAYERS.split()
    return LAYERS.split().index(name) if is_ours else None


def test_imports_flow_one_way():
    ours = [(a, b) for a, b in imports() if None not in (layer(a), layer(b))]
    assert ours
    assert [(a, b) for a, b in ours if layer(b) > layer(a)] == []


def test_only_source_imports_javalang():
    importers = {a.split(".")[1] for a, b in imports() if b.startswith("javalang")}
    assert importers == {"source"}


def test_every_package_is_shipped():
    listed = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["tool"]["setuptools"]
    found = {".".join(p.parent.relative_to(ROOT).parts) for p in ROOT.glob("harness/**/*.py")}
    assert found <= set(listed["packages"])


def test_the_manual_lists_every_finding():
    codes = (*FAULTS, *VARIANTS, *TECHNIQUES)
    assert [code for code in codes if f"`{code}`" not in page("findings.md")] == []


@pytest.mark.parametrize("name", COMMANDS)
def test_the_manual_lists_every_option(name):
    row = next(line for line in page("reference.md").splitlines() if line.startswith(f"| `{name}"))
    options = [p for p in main.get_command(None, name).params if isinstance(p, click.Option)]
    assert [p.opts for p in options if not any(spelling in row for spelling in p.opts)] == []


def test_the_manuals_example_finds_the_mate_with_fewer_moves():
    (example,) = re.findall(r"```python\n(.*?)```", page("reference.md"), re.DOTALL)
    printed = subprocess.check_output([sys.executable, "-c", example], cwd=ROOT, text=True)
    move, moves, pruned_move, pruned_moves = printed.split()
    assert move == pruned_move in ("Ra7", "Rb7")
    assert int(pruned_moves) < int(moves)


@pytest.mark.parametrize("path", PAGES, ids=lambda path: path.name)
def test_links_lead_somewhere(path):
    for target, heading in re.findall(
        r"\]\((?!http)([^)#]*)(?:#([^)]*))?\)", path.read_text("utf-8")
    ):
        linked = path.parent / target if target else path
        assert linked.exists(), target
        if heading:
            titles = re.findall(r"^#+ (.*)", linked.read_text("utf-8"), re.MULTILINE)
            assert heading in [re.sub(r"[^\w -]", "", t.lower()).replace(" ", "-") for t in titles]


@pytest.mark.skipif(not (ROOT / ".git").exists(), reason="needs a git checkout")
@pytest.mark.parametrize(
    ("path", "is_ignored"),
    [
        ("A Pupil/AlphaBeta.java", True),
        ("Ada Example/more.pdf", True),
        ("Ada Example/analysis.pdf", False),
    ],
)
def test_only_the_samples_can_be_committed(path, is_ignored):
    command = ["git", "check-ignore", "--quiet", "--no-index", f"student_submissions/{path}"]
    assert subprocess.run(command, cwd=ROOT).returncode == (0 if is_ignored else 1)

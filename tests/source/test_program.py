"""Roles and settings as the source shows them, and the instrumented copy."""

from pathlib import Path

import pytest

from harness.source.instrument import instrument
from harness.source.program import Program
from harness.source.syntax import SourceFile

DATA = Path(__file__).parents[1] / "data"
SOLUTION = (DATA / "AlphaBeta.java").read_text("utf-8")


def program(text):
    return Program([SourceFile("A.java", text)])


def test_roles_do_not_depend_on_names():
    renamed = SOLUTION
    for old, new in {
        "minimax": "p",
        "getMove": "q",
        "makeMove": "r2",
        "DEPTH": "S",
        "PRUNE": "T",
    }.items():
        renamed = renamed.replace(old, new)
    found = program(renamed)
    assert [[method.name for method in search] for search in found.roles.searches] == [["p"]]
    assert [method.name for method in found.roles.choosers] == ["q"]
    assert [method.name for method in found.roles.movers] == ["r2"]
    assert [origin.name for origin in found.settings.depth.origins] == ["S"]
    assert [switch.origin.name for switch in found.settings.switches] == ["T"]
    assert [counter.field.name for counter in found.counters] == ["counter"]


def test_the_depth_is_overridden_inside_its_arithmetic():
    copy = instrument(program(SOLUTION.replace("next, DEPTH,", "next, DEPTH - 1,")))["A.java"]
    assert "Hooks.depth(0, (int) DEPTH) - 1" in copy


@pytest.mark.parametrize(
    ("test", "is_strict"),
    [
        ("if (alpha >= beta) break;", False),
        ("if (beta < alpha) break;", True),
        ("if (!(alpha < beta)) break;", False),
        ("if (!(alpha <= beta)) break;", True),
        ("if (beta - alpha <= 0) break;", False),
    ],
)
def test_a_cutoff_is_strict_or_not_however_it_is_put(test, is_strict):
    cutoffs = program(SOLUTION.replace("if (PRUNE && alpha >= beta) break;", test)).window.cutoffs
    assert [cutoff.is_strict for cutoff in cutoffs] == [is_strict] * 2


def test_instrumenting_keeps_every_line_number():
    for path in DATA.glob("class/submissions/**/*.java"):
        text = path.read_text("utf-8")
        assert instrument(program(text))["A.java"].count("\n") == text.count("\n"), path

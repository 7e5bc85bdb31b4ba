import msgspec
import pytest

from harness.diagnosis.catalogue import FAULTS
from harness.errors import InputError
from harness.grading import Rubric, load_rubric
from harness.grading.points import parse_points
from harness.grading.rubric import (
    EARLY_CRASH,
    MINOR_RESET,
    TITLES,
    default_rubric,
    default_rubric_text,
)

CHANGED = "[points]\ngraph = 12.5\n\n[deductions]\nstrict-cutoff = 2\n"


@pytest.fixture
def load(tmp_path):
    def load(content: str | bytes):
        path = tmp_path / "rubric.toml"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return load_rubric(path)

    return load


def test_the_default_is_out_of_100_and_prices_every_fault():
    rubric = load_rubric()
    assert list(rubric.points) == list(TITLES)
    assert list(rubric.points.values()) == [5, 10, 15, 20, 5, 10, 15, 20]
    priced = {code for code, kind in FAULTS.items() if not kind.forfeits}
    assert default_rubric().deductions.keys() == priced | {MINOR_RESET, EARLY_CRASH}


def test_a_copy_of_the_default_is_the_default(load):
    assert load(default_rubric_text()) == load_rubric()


@pytest.mark.parametrize(
    "content",
    [
        CHANGED,
        CHANGED.encode("utf-8-sig"),
        CHANGED.encode("utf-16"),
        f"# Müller’s class\n{CHANGED}".encode("cp1252"),
        CHANGED.replace("\n", "\r\n"),
        CHANGED.replace("\n", "\r"),
        CHANGED.upper(),
        CHANGED.replace(" ", "\xa0"),
        CHANGED.replace("strict-cutoff", "Strict_Cutoff"),
        CHANGED.replace("-", "–"),
        CHANGED.replace("12.5", "“12,5”"),
        "points.graph = '12.5'\ndeductions = { strict-cutoff = 2.0 }",
    ],
)
def test_it_reads_the_same_however_it_was_saved(load, content):
    default, rubric = load_rubric(), load(content)
    assert rubric.points == default.points | {"graph": 12.5}
    assert rubric.deductions == default.deductions | {"strict-cutoff": 2}


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "sets nothing"),
        (f"Period 3 rubric\n{CHANGED}", "line 1 is 'Period 3 rubric'"),
        ("[points]\ngraph = 12,5\n", "line 2 is 'graph = 12,5'"),
        ("[points]\ngraph =", "line 2"),
        ("[points]\ngraph = 1\ngraph = 2\n", "already given"),
        ("[points]\ngraph = 1\nGraph = 2\n", "graph is given twice"),
        ("[points]\ngrpah = 1", "Did you mean graph"),
        ("[points]\ncrash = 1", r"belongs under \[deductions\]"),
        ("[deductions]\nno-search = 1", "whole parts"),
        ("[marks]\ngraph = 1", "not 'marks'"),
        ("graph = 1", "must stand under"),
        ("[deductions]\ncrash = -5", "must be from 0"),
        ("[sheet]\nshow-fix = 'maybe'", "must be true or false"),
        ("[points]\nshow-fix = true", r"belongs under \[sheet\]"),
        ("[points]\ngraph = nan", "must be from 0"),
        ("[points]\ngraph = true", "not a number"),
        ("[points]\ngraph = '1,000'", "not a number"),
        ("[points]\n" + "".join(f"{part} = 0\n" for part in TITLES), "every part is worth 0"),
        (f"format = 2\n{CHANGED}", "newer abgrade"),
        (r"{\rtf1\ansi [points]}", "plain text"),
    ],
)
def test_a_rubric_that_cannot_be_used_names_the_cause(load, content, cause):
    with pytest.raises(InputError, match=cause):
        load(content)


@pytest.mark.parametrize(
    ("answer", "shows"),
    [
        ("true", True),
        ("Yes", True),
        ("“TRUE”", True),
        ("1", True),
        ("FALSE # no", False),
        ("off", False),
    ],
)
def test_the_fix_is_shown_only_on_request(load, answer, shows):
    assert not load_rubric().shows_fix
    assert load(f"[Sheet]\nShow_Fix = {answer}").shows_fix is shows


def test_a_stored_rubric_without_the_newer_keys_has_their_defaults():
    stored = msgspec.convert({"points": load_rubric().points, "deductions": {"crash": 2}}, Rubric)
    assert (stored.deduction("crash"), stored.deduction(EARLY_CRASH)) == (2, 10)
    assert not stored.shows_fix


def test_a_missing_rubric_is_named(tmp_path):
    with pytest.raises(InputError, match=r"gone\.toml"):
        load_rubric(tmp_path / "gone.toml")


@pytest.mark.parametrize(
    ("text", "points"),
    [("7", 7), (" 7. ", 7), ("7,5", 7.5), (".25", 0.25), ("-1", None), ("1e1", None), ("", None)],
)
def test_typed_points(text, points):
    assert parse_points(text) == points


def test_the_teachers_own_rules(load):
    rubric = load(
        '[rows]\n"Code style" = 10\n[late]\npercent = 10\n[sheet]\nshow-conclusion = no\n'
        '[graph-items]\nno-labels = 1\nno-title = { cost = 2, words = "No title." }\n'
    )
    assert (rubric.worth["row-code-style"], rubric.max_points) == (10, 110)
    assert (rubric.late_penalty, rubric.shows_conclusion) == (11, False)
    assert [(item.key, item.cost, item.words) for item in rubric.items] == [
        ("graph/no-labels", 1, "The axes are not labelled."),
        ("graph/no-title", 2, "No title."),
    ]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("[points]\nstyle = 5", "goes under \\[rows]"),
        ("[rows]\ngraph = 5", "belongs under \\[points]"),
        ("[late]\npenalty = 101", "more than its 100"),
        ("[graph-items]\nno-title = 2", "Write an item as"),
    ],
)
def test_a_rule_that_cannot_be_used_is_explained(load, content, cause):
    with pytest.raises(InputError, match=cause):
        load(content)

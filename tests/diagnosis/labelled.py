"""Holds a report against a label of tests/data."""

import json
from pathlib import Path

from harness.diagnosis import examine
from harness.intake import open_paths
from tests.tools import missing

DATA = Path(__file__).parents[1] / "data"
# Updating the wrong bound also leaves the right one untouched, so either name is fair.
SAME_FAULT = {"wrong-bound": "bound-not-updated"}
NOTHING_TO_REPAIR = {"no-code", "no-search", "no-alphabeta", "counter-missing"}
MOST_LINES, LINE_SLACK = 4, 1


def labels(folder):
    return json.loads((DATA / folder / "labels.json").read_text("utf-8"))


def examined(folder, name, toolchain, repairs=True):
    if labels(folder)[name]["min_jdk"] > toolchain.jdk.version:
        missing("needs a newer JDK")
    return examine(open_paths([DATA / folder / "submissions" / name]), toolchain, repairs=repairs)


def assert_as_labelled(report, label):
    assert report.review is None
    found = {SAME_FAULT.get(fault.code, fault.code) for fault in report.faults}
    wanted = {SAME_FAULT.get(fault["code"], fault["code"]) for fault in label["faults"]}
    others = {SAME_FAULT.get(code, code) for code in label.get("other_defensible_codes", ())}
    assert len(found) == len(wanted)
    assert found <= wanted | others
    for fault in label["faults"]:
        assert not fault.get("lines") or any(points_at(one, fault) for one in report.faults)
    for algorithm, counts in label["opening"].items():
        assert report.opening[algorithm] == {int(depth): n for depth, n in counts.items()}


def points_at(found, labelled):
    return (
        Path(found.file or "").name == Path(labelled["file"]).name
        and len(found.lines) <= MOST_LINES
        and any(abs(a - b) <= LINE_SLACK for a in found.lines for b in labelled["lines"])
    )


def assert_variants(report, label):
    assert label["faults"] or sorted(report.variants) == sorted(label["variants"])

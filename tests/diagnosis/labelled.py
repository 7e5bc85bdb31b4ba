"""Holds a report against a label of tests/data."""

import json
from pathlib import Path

import pytest

from harness.diagnosis import examine
from harness.intake import open_paths

DATA = Path(__file__).parents[1] / "data"
# Updating the wrong bound also leaves the right one untouched, so either name is fair.
SAME_FAULT = {"wrong-bound": "bound-not-updated"}


def labels(folder):
    return json.loads((DATA / folder / "labels.json").read_text("utf-8"))


def examined(folder, name, toolchain):
    if labels(folder)[name]["min_jdk"] > toolchain.jdk.version:
        pytest.skip("needs a newer JDK")
    return examine(open_paths([DATA / folder / "submissions" / name]), toolchain)


def assert_as_labelled(report, label):
    assert report.review is None
    found = {SAME_FAULT.get(fault.code, fault.code): fault for fault in report.faults}
    wanted = {SAME_FAULT.get(fault["code"], fault["code"]): fault for fault in label["faults"]}
    assert found.keys() == wanted.keys()
    for code, fault in wanted.items():
        if fault.get("lines"):
            assert Path(found[code].file).name == Path(fault["file"]).name
            assert len(found[code].lines) <= 12
            assert min(abs(a - b) for a in found[code].lines for b in fault["lines"]) <= 2
    if not wanted:
        assert sorted(report.variants) == sorted(label["variants"])
    for algorithm, counts in label["opening"].items():
        assert report.opening[algorithm] == {int(depth): n for depth, n in counts.items()}

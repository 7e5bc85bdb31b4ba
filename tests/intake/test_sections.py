"""Sections, from the folders or the roster."""

import openpyxl
import pytest

from harness.intake import find_class
from tests.intake.classes import filled_in, written


def sections(tmp_path, paths, roster=None, pattern=None):
    listed = written(tmp_path, {"roster.csv": roster}) / "roster.csv" if roster else None
    found = find_class(written(tmp_path / "class", filled_in(paths)), pattern, listed)
    return [one.section for one in (*(each.student for each in found.hand_ins), *found.missing)]


@pytest.mark.parametrize(
    ("first", "second", "expected"),
    [
        ("Period 2", "Period 10", ["Period 2", "Period 10"]),
        ("lab/3rd period/submissions", "lab/Lab 5 - B Block", ["3rd period", "B Block"]),
        ("blue", "green", ["blue", "green"]),
        ("submissions", "late", ["", ""]),
        ("submissions", "submissions (1)", ["", ""]),
        ("wrapper", "wrapper", ["", ""]),
    ],
)
@pytest.mark.parametrize("form", ["{}/A.java", "{}_AlphaBeta.java", "{0}_10{1}_90{1}_A.java"])
def test_folders_name_the_sections(tmp_path, first, second, expected, form):
    folders = {"ann": first, "bo": second, "cy": first, "di": second, "ed": first, "fay": second}
    paths = [f"{at}/{form.format(name, n)}" for n, (name, at) in enumerate(folders.items())]
    assert sections(tmp_path, paths) == expected * 3


def test_a_pattern_keeps_the_sections(tmp_path):
    paths = ["P1/ann/A.java", "P2/bo/A.java"]
    assert sections(tmp_path, paths, pattern="*/{student}/") == ["P1", "P2"]


@pytest.mark.parametrize(
    "roster",
    [
        "Name,Class,Period\nAnn,2027,1\nBo,2027,2\n",
        "Section,Name\nPeriod 1,Ann\nPeriod 2,Bo\n",
        "Period 1\nid,name\ns1,Ann\nPeriod 2\nid,name\ns2,Bo\n",
        "Name\nPeriod 1\nAnn\nPeriod 2\nBo\n",
        "Period 1\nAnn\n\nPeriod 2\nBo\n",
        "Student,ID,SIS Login ID,Section\nAnn,1,a,Period 1\nBo,2,b,Period 2\n",
    ],
)
def test_the_roster_names_the_sections_and_wins(tmp_path, roster):
    assert sections(tmp_path, ["Period 9/ann/A.java"], roster) == ["Period 1", "Period 2"]


def test_a_workbook_may_have_a_sheet_for_each_section(tmp_path):
    book = openpyxl.Workbook()
    for title, name in (("Period 1", "Ann"), ("Period 2", "Bo"), ("Last year", "Cy")):
        sheet = book.create_sheet(title)
        sheet.append(["Name"])
        sheet.append([name])
    book.save(tmp_path / "book.xlsx")
    roster = (tmp_path / "book.xlsx").read_bytes()
    assert sections(tmp_path, ["ann/A.java"], roster) == ["Period 1", "Period 2"]


def test_sections_tell_namesakes_apart(tmp_path):
    roster = written(tmp_path, {"r.csv": "id,name,period\ns1,Sam Lee,2\ns2,Sam Lee,1\n"}) / "r.csv"
    paths = [f"Period {n}/{name}/A.java" for n in (1, 2) for name in ("Sam Lee", f"other{n}x")]
    found = find_class(written(tmp_path / "class", filled_in(paths)), roster=roster)
    aliases = {each.student.id: each.student.aliases for each in found.hand_ins}
    assert (aliases["Period 1/Sam Lee"], aliases["Period 2/Sam Lee"]) == (("s2",), ("s1",))

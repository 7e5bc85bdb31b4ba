"""Whose files are whose, told without a flag."""

import pickle
from pathlib import Path

import pytest

from harness.errors import InputError
from harness.intake import find_class
from tests.intake.classes import PDF, filled_in, java, opened, work, written, zipped

# For each class: every path, by the student who should get it. None is for nobody's.
CLASSES = {
    "folders, with the teacher's own files beside them": {
        "ann": ["ann/AlphaBeta.java", "ann/analysis.pdf"],
        "José Núñez": ["José Núñez/src/AlphaBeta.java"],
        None: [".gitignore", "MiniMaxPlayer.java", "README.md", "handout.pdf", "syllabus.pdf"],
    },
    "one folder": {"ann": ["ann/AlphaBeta.java", "ann/Board.java"], None: ["README.md"]},
    "one folder, named files": {"ann": ["ann/Lee_AlphaBeta.java", "ann/A Lee report.pdf"]},
    "wrappers": {
        "ann": ["export 7/Lab 5/ann/AlphaBeta.java"],
        "bo": ["export 7/Lab 5/bo/AlphaBeta.java"],
        None: ["export 7/grades.csv"],
    },
    "a wrapper named after the work": {
        "ann": ["AlphaBeta/ann/A.java"],
        "bo": ["AlphaBeta/bo/A.java"],
    },
    "a wrapper round one student": {"ann": ["submissions/ann/Game/src/A.java"]},
    "sections, with namesakes": {
        "Period 1/sam": ["Period 1/sam/A.java"],
        "Period 2/sam": ["Period 2/sam/A.java"],
        "ann": ["Period 2/ann/A.java"],
    },
    "sections with odd names": {
        name: [f"{section}/{name}/A.java"]
        for section, name in [("red", "ann"), ("red", "bo"), ("blue", "cy"), ("blue", "di")]
    },
    "a folder of late work": {"ann": ["ann/A.java"], "bo": ["late/bo/A.java"]},
    "a surname that is a section's word": {
        "Anna Block": ["Anna Block/anna_AlphaBeta.java"],
        "bo": ["bo/A.java"],
    },
    "one student's several folders": {
        "ann": ["ann/minimax/A.java", "ann/alphabeta/A.java", "ann/week 2/A.java"],
        "bo": ["bo/FirstGo/A.java", "bo/SecondGo/A.java"],
    },
    "numbered folders": {f"submission_{n}": [f"submission_{n}/A.java"] for n in (1, 2)},
    "folders named like parts": {
        name: [f"{name}/A.java", f"{name}/a.pdf"] for name in ("old", "fixed")
    },
    "a write-up beside its folder": {
        "ann": ["ann/A.java", "ann_analysis.pdf"],
        "bo": ["bo/A.java"],
    },
    "flat, name first": {
        "smith_john": ["smith_john_AlphaBeta.java", "Smith_John_analysis.pdf"],
        "smith_jane": ["smith_jane_AlphaBeta.java", "smith_jane_cool findings.pdf"],
        "smith": ["smith_AlphaBeta (1).java", "smith_MiniMaxPlayer.java", "smith.pdf"],
        "smith_jo": ["smith_jo_analysis.pdf"],
        None: ["AlphaBeta.java", "syllabus.pdf"],
    },
    "flat, name last": {
        "Ann Lee": ["AlphaBeta - Ann Lee.java", "Lab 5 write-up - Ann Lee.pdf"],
        "Max Núñez": ["AlphaBeta - Max Núñez.java", "nunez_max.pdf"],
    },
    "flat, camel case": {
        "AnnLee": ["AnnLeeAlphaBeta.java", "ann lee report.pdf"],
        "JoAnna": ["JoAnnaAlphaBeta.java"],
        "Joanna (2)": ["JoannaAlphaBeta.java"],
    },
    "flat, numbers": {f"s{n}": [f"lab5_s{n}.java", f"lab5_s{n}_graph.pdf"] for n in (1, 11)},
    "flat, dated": {
        "ann": ["ann_20250314_1415_AlphaBeta.java", "ann_20250315_0917_analysis.pdf"],
        "bo": ["bo_2025-03-14_AlphaBeta.java"],
        "20250314": ["20250314_AlphaBeta.java"],
    },
    "flat, after the course's name": {
        "ann": ["CS1_lab_5_ann.java", "CS1_report_ann.pdf"],
        "bo": ["CS1_lab_5_bo.java"],
        None: ["CS1 lab.pdf"],
    },
    "flat, after the section's name": {
        f"{section} {name}": [f"{section}_AlphaBeta_{name}.java"]
        for section in ("P3", "P4")
        for name in ("ann", "bo")
    },
    "flat, in an oddly named folder among others": {
        "ann": ["ann/A.java"],
        **{name: [f"inbox/{name}_AlphaBeta.java"] for name in ("bo", "cy", "di")},
    },
    "a student and a starter": {"ann": ["ann/A.java"], "starter": ["starter/A.java"]},
    "flat, two with half each": {"ann": ["ann_AlphaBeta.java"], "bo": ["bo_analysis.pdf"]},
    "every layout at once": {
        "ann": ["ann/A.java"],
        "bo": ["bo_AlphaBeta.java"],
        "leekai_48401": ["canvas/leekai_48401_991_A.java"],
        "Di Fox_7_assignsubmission_file": ["Di Fox_7_assignsubmission_file/A.java"],
        "Ode, Eve - s4": ["Ode, Eve - s4/Revision 1 - On time/A.java"],
    },
    "a student's own folder": {"class": ["AlphaBeta.java", "Lee analysis.pdf", "old/A.java"]},
    "a student's own project": {
        "class": [".classpath", "bin/A.class", "src/A.java", "src/logic/B.java", "report.pdf"]
    },
    "a student's named project and write-up": {"class": ["Noughts/src/A.java", "analysis.pdf"]},
    "a student's two weeks": {"class": ["week 1/A.java", "week 2/A.java"]},
}


@pytest.mark.parametrize("packing", ["folder", "zip"])
@pytest.mark.parametrize("owners", CLASSES.values(), ids=CLASSES)
def test_every_file_goes_to_its_student_or_is_listed(tmp_path, owners, packing):
    files = filled_in(path for paths in owners.values() for path in paths)
    if packing == "zip":
        path = written(tmp_path, {"class.zip": zipped(files)}) / "class.zip"
    else:
        path = written(tmp_path / "class", files)
    found = find_class(path)
    given = {hand_in.student.id: sorted(hand_in.paths) for hand_in in found.hand_ins}
    if found.unassigned:
        given[None] = [each.path for each in found.unassigned]
    assert given == {owner: sorted(paths) for owner, paths in owners.items()}


def test_the_labelled_class_has_a_student_for_each_folder():
    folder = Path(__file__).parents[1] / "data" / "class" / "submissions"
    found = find_class(folder)
    assert [h.student.id for h in found.hand_ins] == sorted(p.name for p in folder.iterdir())
    assert not found.unassigned and not found.doubts
    assert not any(hand_in.open().problems for hand_in in found.hand_ins)


def test_a_possible_merge_or_split_is_told(tmp_path):
    paths = ["ann/A.java", "bo/A.java", "late/ann/A.java", "extra/cy/A.java", "extra/di/A.java"]
    doubts = find_class(written(tmp_path, filled_in(paths))).doubts
    assert doubts.keys() == {"ann", "late/ann", "extra"}
    assert "ann and late/ann have one name" in doubts["ann"][0]
    assert "cy and di are graded as one student's" in doubts["extra"][0]


def test_each_labelled_student_alone_is_one_student():
    for folder in (Path(__file__).parents[1] / "data").glob("*/submissions/*"):
        if all(path.suffix == ".txt" for path in folder.iterdir()):
            continue  # a note alone is no sign of a hand-in
        found = find_class(folder)
        assert len(found.hand_ins) == 1, folder.name
        assert not found.unassigned


def test_zips_within_a_zip_within_a_folder(tmp_path):
    project = zipped({"Game/src/AlphaBeta.java": java("bo")})
    students = {
        "ann.zip": zipped({"AlphaBeta.java": java("ann")}),
        "bo.ZIP": zipped({"project.zip": project, "a.pdf": PDF}),
    }
    found = find_class(written(tmp_path, {"download.zip": zipped(students)}))
    ann, bo = pickle.loads(pickle.dumps(found.hand_ins))
    assert (ann.student.id, work(ann.open())) == ("ann", ["AlphaBeta.java"])
    assert work(bo.open()) == ["a.pdf", "project.zip/Game/src/AlphaBeta.java"]


def test_ids_differ_even_ignoring_case(tmp_path):
    files = filled_in(["Sam/A.java", "sam/A.java"]) | {"sam.zip": zipped({"A.java": java()})}
    found = opened(written(tmp_path, {"class.zip": zipped(files)}) / "class.zip")
    assert list(found) == ["Sam", "sam (2)", "sam.zip"]
    assert len({submission.java[0].text for submission in found.values()}) == 3


def test_a_download_unpacked_beside_itself_counts_once(tmp_path):
    files = filled_in(["ann/A.java", "bo/A.java"])
    written(tmp_path / "all", files)
    found = find_class(written(tmp_path, {"all.zip": zipped(files)}))
    assert [hand_in.student.id for hand_in in found.hand_ins] == ["ann", "bo"]
    assert [each.path for each in found.unassigned] == ["all.zip/ann", "all.zip/bo"]


def test_our_own_output_is_no_student_and_no_write_up(tmp_path):
    output = {"graded/.abgrade/run.json": "{}", "graded/feedback/ann.pdf": PDF}
    found = find_class(written(tmp_path / "class", filled_in(["ann/A.java"]) | output))
    assert [hand_in.student.id for hand_in in found.hand_ins] == ["ann"]
    assert [each.path for each in found.unassigned] == ["graded"]
    alone = written(tmp_path / "bo", {"Noughts.java": java(name="Noughts")} | output)
    assert work(opened(alone)["bo"]) == ["Noughts.java"]
    with pytest.raises(InputError, match="output folder"):
        find_class(tmp_path / "class" / "graded")


def test_an_empty_folder_is_a_student_unless_it_is_named_like_ours(tmp_path):
    written(tmp_path, filled_in(["ann/A.java"]))
    for name in ("bo", "out", "late"):
        (tmp_path / name).mkdir()
    assert list(opened(tmp_path)) == ["ann", "bo"]


def test_helper_classes_and_packages_are_not_students(tmp_path):
    files = {"AlphaBeta.java": java()}
    files |= {f"{name}.java": f"class {name} {{}}" for name in ("Evaluator", "Square")}
    files |= {f"{name}/B.java": f"package {name};\nclass B {{}}" for name in ("logic", "ui")}
    assert list(opened(written(tmp_path / "ann", files))) == ["ann"]


def test_programs_named_after_their_authors_are_students(tmp_path):
    files = {f"{name}.java": java(name=name) for name in ("AnnLee", "BoDiaz")}
    files["BoDiaz_Evaluator.java"] = "class Evaluator {}"
    found = opened(written(tmp_path, files))
    assert {id: len(each.java) for id, each in found.items()} == {"AnnLee": 1, "BoDiaz": 2}


@pytest.mark.parametrize(
    ("files", "name", "cause"),
    [
        ({}, "nowhere", "does not exist"),
        ({"README.md": "Hello"}, "", "No hand-ins were found"),
        ({"class.zip": b"PK\3\4 cut short"}, "class.zip", "damaged"),
        ({"class.rar": b"Rar!"}, "class.rar", "Unpack it"),
        ({"A.java": java()}, "A.java", "abgrade check"),
        (filled_in(f"AlphaBeta ({n}).java" for n in range(5)), "", "nothing says whose"),
        (filled_in(f"lab/AlphaBeta_{n}.java" for n in range(5)), "", "nothing says whose"),
    ],
)
def test_a_path_that_is_no_class_is_refused(tmp_path, files, name, cause):
    with pytest.raises(InputError, match=cause):
        find_class(written(tmp_path, files) / name)


@pytest.mark.parametrize("folder", ["", "Lab 5/"])
@pytest.mark.parametrize("count", [2, 3])
def test_a_few_numbered_copies_may_be_several_students(tmp_path, folder, count):
    marks = ["", "(1)", " (2)"][:count]
    paths = [f"{folder}AlphaBeta{mark}{suffix}" for mark in marks for suffix in (".java", ".pdf")]
    ((doubt,),) = find_class(written(tmp_path, filled_in(paths))).doubts.values()
    assert f"{count} copies of AlphaBeta.java are graded as one student's" in doubt


def test_a_flat_class_is_listed_once_and_not_for_each_student(tmp_path, monkeypatch):
    paths = [f"s{n}x_AlphaBeta.java" for n in range(20)]
    found = find_class(written(tmp_path, filled_in(paths)))
    listed = []
    monkeypatch.setattr(Path, "iterdir", lambda p, real=Path.iterdir: listed.append(p) or real(p))
    assert all(each.open().java for each in found.hand_ins)
    assert len(listed) == 1

    longer = java("a longer program than the one that was listed")
    written(tmp_path, {paths[0]: longer})
    assert found.hand_ins[0].open().java[0].text == longer

"""Canvas, Moodle and Schoology downloads, and --pattern."""

import pytest

from harness.errors import InputError
from harness.intake import find_class
from tests.intake.classes import PDF, filled_in, java, opened, work, written, zipped

UUID = "0b9f1c2e-1111-4222-8333-abcdefabcdef"


def test_canvas_keeps_the_latest_upload_of_each_file(tmp_path):
    paths = [
        "o_néil_sean_48377_99_AlphaBeta.java",
        "o_néil_sean_LATE_48377_100_AlphaBeta-7.java",
        f"o_néil_sean_LATE_48377_101_AlphaBeta-{UUID}.java",
        "o_néil_sean_48377_98_2025_notes.pdf",
        "o_néil_sean_48377_96_page-1.jpg",
        "o_néil_sean_48377_97_page-2.jpg",
    ]
    (found,) = opened(written(tmp_path, filled_in(paths))).values()
    assert work(found) == ["2025_notes.pdf", f"AlphaBeta-{UUID}.java", "page-1.jpg", "page-2.jpg"]
    assert found.superseded == ("AlphaBeta.java", "AlphaBeta-7.java")
    assert (found.student.late, found.student.site_id) == (True, "48377")
    assert found.student.site_prefix == "o_néil_sean_48377_98_"  # the PDF's


@pytest.mark.parametrize(
    ("first", "second", "ids"),
    [
        ("anon_x7Kq2", "LATE_anon_48377", ["anon_48377", "anon_x7Kq2"]),
        ("lab2_101", "lab3_LATE_102", ["lab2_101", "lab3_102"]),
        ("lab2_101", "leesam_LATE_102", ["lab2_101", "leesam_102"]),
        ("ann_20250314", "bo_LATE_20250315", ["ann_20250314", "bo_20250315"]),
    ],
    ids=["anonymous", "groups", "a group beside a student", "ids like dates"],
)
def test_canvas_in_each_of_its_forms(tmp_path, first, second, ids):
    paths = [f"{first}_555123_A.java", f"{first}_141500_a.pdf"]
    paths += [f"{second}_555125_A.java", f"{second}_555126_a.pdf"]
    found = opened(written(tmp_path, filled_in(paths)))
    assert {id: work(each) for id, each in found.items()} == {id: ["A.java", "a.pdf"] for id in ids}
    assert sum(each.student.late for each in found.values()) == 1


def test_a_course_code_and_a_number_are_no_canvas_group(tmp_path):
    paths = ["lab5_2025_101_ann.java", "lab5_2025_102_bo.java"]
    assert len(opened(written(tmp_path, filled_in(paths)))) == 2


GRADESCOPE = """\
---
submission_1001:
  :submitters:
  - :name: Zoë Núñez
    :sid: '0071'
    :email: zoe@school.example
  :created_at: 2025-03-14 14:15:00.000000000 Z
  :results: !ruby/hash:Results
    score: 5.0
submission_1002:
  :submitters:
  - {":name": Bo Diaz, ":sid": }
  - {":name": Cy Fox}
"""


def test_gradescope_names_its_students_in_a_file_beside_them(tmp_path):
    files = filled_in(f"assignment_7_export/submission_100{n}/A.java" for n in (1, 2, 3))
    files["assignment_7_export/submission_metadata.yml"] = GRADESCOPE
    found = find_class(written(tmp_path, {"export.zip": zipped(files)}) / "export.zip")
    zoe, group, unlisted = (each.student for each in found.hand_ins)
    assert (zoe.name, zoe.aliases) == ("Zoë Núñez", ("0071", "zoe@school.example"))
    assert (group.name, unlisted.name) == ("Bo Diaz and Cy Fox", "submission_1003")
    assert list(found.doubts) == ["submission_1002"]


@pytest.mark.parametrize("damage", ["a: [", "- 1", b"\xff\0"])
def test_damaged_gradescope_metadata_costs_only_the_names(tmp_path, damage):
    files = filled_in(f"submission_100{n}/A.java" for n in (1, 2))
    found = find_class(written(tmp_path, files | {"submission_metadata.yml": damage}))
    assert len(found.hand_ins) == 2 and "cannot be read" in found.unassigned[0].reason


@pytest.mark.parametrize(
    ("uploads", "kept"),
    [
        (["lab 5.1.pdf", "lab 5.1-1.pdf"], ["lab 5.1-1.pdf"]),
        (["A.java.txt", "a-1.JAVA"], ["a-1.JAVA"]),
        (["part-1.pdf", "part-2.pdf"], ["part-1.pdf", "part-2.pdf"]),
        (["depth-5.csv", "depth-6.csv", "depth-6.csv"], ["depth-5.csv", "depth-6.csv"]),
    ],
)
def test_canvas_tells_a_new_upload_from_the_next_of_a_series(tmp_path, uploads, kept):
    paths = [f"ann_11_{number}_{name}" for number, name in enumerate(uploads, 101)]
    assert work(opened(written(tmp_path, filled_in(paths)))["ann_11"]) == kept


def test_canvas_namesakes_stay_apart_and_a_second_download_joins_the_first(tmp_path):
    first = filled_in(["leesam_101_5001_A.java", "leesam_102_5002_A.java"])
    second = filled_in(["leesam_LATE_102_5003_A-1.java"])
    written(tmp_path, {"submissions.zip": zipped(first), "submissions (1).zip": zipped(second)})
    assert {id: (work(each), each.student.late) for id, each in opened(tmp_path).items()} == {
        "leesam_101": (["A.java"], False),
        "leesam_102": (["A-1.java"], True),
    }


def test_a_students_zip_cannot_put_files_in_anothers_name(tmp_path):
    inner = zipped(filled_in(["bo_102_9999_A.java", "cy_103_9998_A.java"]))
    files = {"ann_101_5001_all.zip": inner, "bo_102_5002_A.java": java("bo")}
    found = opened(written(tmp_path, files))
    assert list(found) == ["ann_101", "bo_102"]
    assert found["bo_102"].java[0].text == java("bo")


def test_canvas_typed_entries_and_links(tmp_path):
    typed = "<h1>Lab: Kai</h1><p>class A {</p><p>&nbsp;boolean b = 1 &lt; 2;</p><p>}</p>"
    files = {"leekai_48401_text.html": typed, "foxdi_48402_link.html": "<a href='x'>x</a>"}
    found = opened(written(tmp_path, files))
    assert found["leekai_48401"].java[0].text == "class A {\n boolean b = 1 < 2;\n}\n"
    assert found["leekai_48401"].student.site_prefix is None
    assert "only a link" in found["foxdi_48402"].problems[0]


@pytest.mark.parametrize("joint", ["/", "_/", "_"])
def test_moodle_in_each_of_its_forms(tmp_path, joint):
    files = filled_in(f"Mira Okafor_{n}_assignsubmission_file{joint}A.java" for n in (70231, 70232))
    files[f"Mira Okafor_70231_assignsubmission_onlinetext{joint}onlinetext.html"] = "<p>Hi</p>"
    found = find_class(written(tmp_path, files))
    first, second = (hand_in.open() for hand_in in found.hand_ins)
    assert found.layout == "Moodle"
    assert (work(first), work(second)) == (["A.java", "onlinetext.html.txt"], ["A.java"])
    assert (first.student.name, first.student.site_id) == ("Mira Okafor", "70231")
    assert first.student.site_prefix == f"Mira Okafor_70231_assignsubmission_file{joint}"


def schoology(tmp_path, files):
    (found,) = opened(written(tmp_path / "Okafor, Mira - s400117", files).parent).values()
    return found


def test_schoology_compares_revisions_as_numbers(tmp_path):
    files = filled_in(["Revision 9 - On time/MiniMaxPlayer.java", "Revision 10 - Late/A.java"])
    found = schoology(tmp_path, files)
    assert (work(found), found.superseded) == (["A.java"], ("Revision 9/MiniMaxPlayer.java",))
    student = found.student
    assert (student.name, student.site_id) == ("Okafor, Mira", "s400117")
    assert (student.revision, student.late) == (10, True)


def test_a_later_revision_need_not_send_everything_again(tmp_path):
    files = {
        "Revision 1 - On time/Board.java": "class Board { Square s; }",
        "Revision 1 - On time/Square.java": "class Square {}",
        "Revision 1 - On time/Old.java": "class Old {}",
        "Revision 1 - On time/first.pdf": PDF,
        "Revision 1 - On time/broken.zip": b"PK",
        "Revision 2 - On time/A.java": "class A { Board b; } // was Old",
        "Revision 3 - On time/second.pdf": PDF + b"2",
    }
    found = schoology(tmp_path, files)
    older = ["Revision 1/Board.java", "Revision 1/Square.java", "Revision 2/A.java"]
    assert work(found) == [*older, "second.pdf"]
    assert not found.problems


def test_a_damaged_last_revision_is_not_passed_over_in_silence(tmp_path):
    found = schoology(tmp_path, {"Revision 1/A.java": java(), "Revision 2/A.zip": b"PK"})
    assert "A.zip is damaged" in found.problems[0]


@pytest.mark.parametrize(
    ("pattern", "paths"),
    [
        ("*/{student}/", ["p1/ann/x/A.java", "p2/bo/A.java"]),
        ("*\\{student}\\**", ["p1/ann/x/A.java", "p2/bo/A.java"]),
        ("{student}/*", ["wrapper/ann/A.java", "wrapper/bo/A.java"]),
        ("HW5.{student}.*", ["hw5.ann.A.java", "hw5.bo.A.java"]),
        ("*__{student}", ["A__ann.java", "A__bo.java"]),
        ("**/by {student} (*)", ["a/b/by ann (1)/A.java", "by bo (2)/A.java"]),
    ],
)
def test_a_pattern_says_where_the_student_is(tmp_path, pattern, paths):
    found = find_class(written(tmp_path, filled_in([*paths, "README.md"])), pattern)
    assert {each.student.id: each.paths for each in found.hand_ins} == {
        "ann": (paths[0],),
        "bo": (paths[1],),
    }
    assert [each.path for each in found.unassigned] == ["README.md"]


def test_a_pattern_takes_names_in_two_parts_revisions_and_zips(tmp_path):
    files = filled_in(["lee_ann_9_A.java", "lee_ann_10_A.java", "lee_ann_1_a.pdf", "x/notes.pdf"])
    files["lee_bo_1_work.zip"] = zipped({"A.java": java()})
    found = opened(written(tmp_path, files), pattern="{student}_{student}_{revision}_*")
    assert {id: work(each) for id, each in found.items()} == {
        "lee ann": ["Revision 1/lee_ann_1_a.pdf", "lee_ann_10_A.java"],
        "lee bo": ["A.java"],
    }
    assert found["lee ann"].student.revision == 10


@pytest.mark.parametrize(
    ("pattern", "cause"),
    [("*.java", "needs {student}"), ("{student}/{file}", "holds {file}"), ("x{student}", "ann/A")],
)
def test_a_bad_pattern_is_explained(tmp_path, pattern, cause):
    with pytest.raises(InputError, match=cause):
        find_class(written(tmp_path, filled_in(["ann/A.java"])), pattern)

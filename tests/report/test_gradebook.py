"""Filling in a gradebook download changes the grades and nothing else."""

import io
from dataclasses import replace

import openpyxl
import pytest
from openpyxl.chart import BarChart

from harness.errors import InputError
from harness.intake.records import Student
from harness.report.export.filling import fill_gradebook
from harness.report.export.gradebook import read_gradebook
from harness.report.export.numbers import number_in
from tests.report.gradebooks import CANVAS, GERMAN, MOODLE, graded

ZOE = Student("nunezzoe_101", "nunezzoe", site="Canvas", site_id="101")
MIRA = Student("mira", "Mira Okafor", site="Moodle", site_id="70231")


def fill(tmp_path, download, grades, column=None, out_of=None):
    path = tmp_path / "download.csv"
    path.write_bytes(download.encode() if isinstance(download, str) else download)
    return fill_gradebook(read_gradebook(path, column, out_of), grades)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("ending", ["\n", "\r\n"])
def test_only_the_grades_cell_changes(tmp_path, encoding, ending):
    download = CANVAS.replace("\n", ending)
    filled = fill(tmp_path, download.encode(encoding), [graded(ZOE, 87.5)], "alpha")
    assert filled.data == download.replace("9.00,,", "9.00,43.75,").encode(encoding)
    assert "scaled from the rubric's 100 points to the gradebook's 50" in filled.notes[0]


def test_semicolons_and_decimal_commas(tmp_path):
    download = CANVAS.replace(",", ";").replace("; ", ", ").replace(".00", ",00")
    filled = fill(tmp_path, download, [graded(ZOE, 87.5)], "77120")
    assert filled.data.decode() == download.replace("9,00;;", "9,00;43,75;")


def test_pending_excused_and_unmatched_students_leave_the_file_as_it_was(tmp_path):
    grades = [
        graded(ZOE, None),
        graded(Student("leesam_102", "leesam", site="Canvas", site_id="102"), None),
        graded(Student("diazbo_104", "diazbo", site="Canvas", site_id="104"), 0),
        graded(Student("foxdi_999", "foxdi", site="Canvas", site_id="999"), 70),
    ]
    filled = fill(tmp_path, CANVAS, grades, "AlphaBeta")
    assert (filled.data.decode(), filled.written) == (CANVAS, 0)
    assert [(student.id, why) for student, why in filled.left_alone] == [("diazbo_104", "excused")]
    assert [student.id for student, _ in filled.unmatched] == ["foxdi_999"]
    assert [person.site_id for person in filled.without_hand_in] == ["103", "105"]


def test_folders_match_by_login_or_name_but_namesakes_are_not_guessed(tmp_path):
    students = [Student("znunez", "znunez"), Student("x", "Di Fox"), Student("y", "Sam Lee")]
    filled = fill(tmp_path, CANVAS, [graded(student, 80) for student in students], "alpha")
    assert {id: row.site_id for id, row in filled.people.items()} == {"znunez": "101", "x": "105"}
    assert "may be Lee, Sam or Lee, Sam" in filled.unmatched[0][1]


def test_a_grade_that_is_replaced_is_reported(tmp_path):
    sam = Student("leesam_102", "leesam", site="Canvas", site_id="102")
    assert fill(tmp_path, CANVAS, [graded(sam, 90)], "alpha").replaced == [(sam, "41.00 is now 45")]
    assert fill(tmp_path, CANVAS, [graded(sam, 82)], "alpha").data.decode() == CANVAS


def test_without_a_maximum_the_points_are_the_rubrics(tmp_path):
    download = "Student,ID,Section,Lab (7)\nZoë,101,A,\n"
    filled = fill(tmp_path, download, [graded(ZOE, 87.5)])
    assert filled.data.decode().endswith("A,87.5\n")
    assert "not scaled" in filled.notes[0]


def test_a_moodle_comment_stays_text(tmp_path):
    grade = replace(graded(MIRA, 87.5), comment='=1+1 is "a < b"\nGood, 勝')
    filled = fill(tmp_path, MOODLE.replace("Eve", "Ève").encode("cp1252"), [grade])
    comment = '"&#61;1+1 is ""a &lt; b""<br>Good, &#21213;"'
    assert filled.data.decode("cp1252").splitlines()[1].endswith(f",87.5,100.00,Yes,-,-,{comment}")


def test_a_comment_already_in_moodle_is_kept_or_its_loss_reported(tmp_path):
    grade = graded(replace(MIRA, name="Kai Lee", id="kai", site_id="70232"), 50)
    assert b"Seen" in fill(tmp_path, MOODLE, [grade]).data
    filled = fill(tmp_path, MOODLE, [replace(grade, comment="New")])
    assert filled.replaced[-1][1] == "the comment was: Seen"


@pytest.mark.parametrize("heading", ["Feedback als Kommentar", "Palaute"])
def test_a_translated_worksheet(tmp_path, heading):
    download = GERMAN.replace("Feedback als Kommentar", heading)
    filled = fill(tmp_path, download, [replace(graded(MIRA, 87.5), comment="Gut")])
    assert filled.data.decode() == download.replace(
        ';;"15,00";Ja;-;-;', ';13,13;"15,00";Ja;-;-;Gut', 1
    )


def test_a_gradebook_that_a_spreadsheet_has_rearranged(tmp_path):
    download = "Fall term\n\nLab (7),ID,Student,SIS Login ID\n50,,Points Possible,\n,101.0,Zoë,z\n"
    filled = fill(tmp_path, download, [graded(ZOE, 90)])
    assert filled.data.decode() == download.replace(",101.0", "45,101.0")


def test_any_other_list_of_people_takes_a_named_column(tmp_path):
    download = "First name,Last name,Email address,Quiz,Lab\nMira,Okafor,m@school.example,3,-\n"
    filled = fill(tmp_path, download, [graded(MIRA, 90)], "lab")
    assert filled.data.decode() == download.replace(",-", ",90")


@pytest.mark.parametrize(
    ("download", "column", "cause"),
    [
        (CANVAS, None, r"--column:\n  Minimax \(77119\)\n  AlphaBeta \(77120\)$"),
        (CANVAS, "771", "Several columns match"),
        (CANVAS, "Current Score", "No column matches"),
        (MOODLE, None, "None of the graded students"),
        (MOODLE.replace("Maximum Grade", "Scale").replace("100.00", "Fair"), None, "uses a scale"),
        ("Student,ID,SIS Login ID\nZoë,101,z\n", None, "has no assignment"),
        (MOODLE.replace("100.00", "n/a"), None, "'n/a', is not a number"),
        ("1,2\n", None, "No students were found"),
        (b"PK\3\4", None, "is not an .xlsx workbook"),
        (b"\xef\xbb\xbfStudent,ID,Lab (7)\nZo\xeb,101,\n", None, "not valid UTF-8"),
    ],
)
def test_what_cannot_be_filled_in_is_explained(tmp_path, download, column, cause):
    with pytest.raises(InputError, match=cause):
        fill(tmp_path, download, [graded(ZOE, 80)], column)


@pytest.mark.parametrize(
    ("text", "value"),
    [
        *[("87.5", 87.5), ("100,00", 100), ("1,000.00", 1000), ("1.000,00", 1000)],
        *[("10.00000", 10), ("1E+02", 100), ("5,00E+01", 50)],
    ],
)
def test_numbers_as_sites_write_them(text, value):
    assert number_in(text) == value


@pytest.mark.parametrize(("maximum", "grade"), [("100.000", "87.5"), ('"100,000"', '"87,5"')])
def test_moodles_maximum_may_have_three_decimals(tmp_path, maximum, grade):
    filled = fill(tmp_path, MOODLE.replace("100.00", maximum), [graded(MIRA, 87.5)])
    assert f"Submitted,{grade},{maximum}" in filled.data.decode()


@pytest.mark.parametrize(
    ("download", "student", "column"),
    [
        (CANVAS.replace("9.00,,", "9.00,N/A,"), ZOE, "alpha"),
        (MOODLE.replace("Yes", "No"), MIRA, None),
    ],
)
def test_a_cell_that_the_site_would_ignore_is_left_alone(tmp_path, download, student, column):
    filled = fill(tmp_path, download, [graded(student, 80)], column)
    assert (filled.data.decode(), filled.written, len(filled.left_alone)) == (download, 0, 1)


def test_a_moodle_teams_number_is_not_taken_for_a_participants(tmp_path):
    team = Student("team", "Team A", site="Moodle", site_id="70232")
    filled = fill(tmp_path, MOODLE, [graded(MIRA, 80), graded(team, 50)])
    assert filled.written == 1 and "Kai Lee" in filled.unmatched[0][1]


def test_the_right_name_under_another_id_is_explained(tmp_path):
    di = Student("foxdi_999", "Di Fox", site="Canvas", site_id="999")
    ((_, why),) = fill(tmp_path, CANVAS, [graded(ZOE, 80), graded(di, 70)], "alpha").unmatched
    assert "105" in why and "999" in why


@pytest.mark.parametrize(
    ("names", "expected"),
    [
        ("Mira Okafor\nKai Lee\n", ["Mira Okafor,17.5", "Kai Lee"]),
        ("Name\nMira Okafor\nKai Lee\n", ["Name,Alpha-beta", "Mira Okafor,17.5", "Kai Lee"]),
    ],
)
def test_a_plain_list_of_names_gets_a_new_column(tmp_path, names, expected):
    filled = fill(tmp_path, names, [graded(MIRA, 87.5)], out_of=20)
    assert [line.rstrip(",") for line in filled.data.decode().splitlines()] == expected


def test_a_workbook_gets_numbers_and_keeps_its_formulas(tmp_path):
    book, data = openpyxl.Workbook(), io.BytesIO()
    for row in (["Name", "Lab", "Term"], ["Mira Okafor", None, "=B2*2"]):
        book.active.append(row)
    book.active.add_chart(BarChart(), "E2")
    book.save(data)
    filled = fill(tmp_path, data.getvalue(), [graded(MIRA, 87.5)], "lab", out_of=20)
    rows = list(openpyxl.load_workbook(io.BytesIO(filled.data)).active.values)
    assert rows == [("Name", "Lab", "Term"), ("Mira Okafor", 17.5, "=B2*2")]
    assert "may lack your charts" in filled.notes[-1]


def test_out_of_never_overrules_the_files_own_maximum(tmp_path):
    with pytest.raises(InputError, match="out of 50, but --out-of says 20"):
        fill(tmp_path, CANVAS, [graded(ZOE, 80)], "alpha", out_of=20)

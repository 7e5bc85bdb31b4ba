"""The roster, however it was saved, and whom it is matched to."""

import openpyxl
import pytest

from harness.errors import InputError
from harness.intake import find_class
from tests.intake.classes import filled_in, written

PLAIN = "id,name\np01,Zoë Núñez\np02,Bo Diaz\n"
FORMS = {
    "plain": PLAIN.encode(),
    "Excel": PLAIN.replace("\n", "\r\n").encode("utf-8-sig"),
    "European": PLAIN.replace(",", ";").encode("cp1252"),
    "Unicode text": PLAIN.replace(",", "\t").encode("utf-16"),
    "titled": "Students,\nPeriod 3,\n,\n NAME , Student ID\n\nZoë Núñez,P01\nBo Diaz,p02\n,\n",
    "split names": "Last Name,First Name,Username,Grade\nNúñez,Zoë,p01,11\nDiaz,Bo,p02,12\n",
    "emails": "Name,E-mail\nZoë Núñez,p01@school.example\nBo Diaz,p02@school.example\n",
    "sections": "id,name\nPeriod 1\np01,Zoë Núñez\nid,name\np02,Bo Diaz\np02,Bo Diaz\n",
    "a title and no header": "Students\np01,Zoë Núñez\np02,Bo Diaz\n",
    "ruled": f"```csv\n{PLAIN}---,---\n```\n",
    "no header": "Computer Science\np01,Zoë Núñez\np02,Bo Diaz\n",
    "another language": "Kennung;Schüler\np01;Zoë Núñez\np02;Bo Diaz\n",
}


def with_roster(tmp_path, roster, paths=("p01/A.java",)):
    written(tmp_path, {"roster.csv": roster})
    return find_class(written(tmp_path / "class", filled_in(paths)), roster=tmp_path / "roster.csv")


def names_in(found):
    return [each.student.name for each in found.hand_ins], [each.name for each in found.missing]


@pytest.mark.parametrize("form", FORMS)
def test_every_form_reads_the_same(tmp_path, form):
    found = with_roster(tmp_path, FORMS[form])
    assert names_in(found) == (["Zoë Núñez"], ["Bo Diaz"])
    assert found.hand_ins[0].student.id == "p01"
    assert not found.notes


def test_a_workbook_with_a_cover_sheet_and_ids_that_lost_their_zeros(tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["Computer Science"])
    sheet = book.create_sheet()
    for row in (["Fall term"], [], [None, "ID", "Name"], [None, 42.0, "Zoë"], [None, 43, "Bo"]):
        sheet.append(row)
    book.save(tmp_path / "book.xlsx")
    found = with_roster(tmp_path, (tmp_path / "book.xlsx").read_bytes(), ["0042/A.java"])
    assert names_in(found) == (["Zoë"], ["Bo"])


@pytest.mark.parametrize("header", ["", "Name\n"])
@pytest.mark.parametrize(
    "path",
    [
        "oneilseán_48377_991_A.java",
        "Sean O'Neil_70231_assignsubmission_file/A.java",
        "O'Neil, Sean - s4/Revision 1/A.java",
        "sean_oneil_AlphaBeta.java",
        "Sean ONeil AlphaBeta/A.java",
    ],
)
def test_a_bare_list_of_names_matches_each_sites_spelling(tmp_path, header, path):
    found = with_roster(tmp_path, f"{header}O’Neil, Seán\nDiaz, Bo\n", [path])
    assert names_in(found) == (["O’Neil, Seán"], ["Diaz, Bo"])


def test_a_canvas_gradebook_tells_namesakes_apart(tmp_path):
    roster = (
        "Student,ID,SIS User ID,SIS Login ID,Section,Lab (7)\n    Points Possible,,,,,100\n"
        '"Lee, Sam",101,s1,slee,A,\n"Lee, Sam",102,s2,slee2,A,\n"Student, Test",9,,abc,A,\n'
    )
    found = with_roster(tmp_path, roster, ["leesam_102_5001_A.java"])
    assert found.hand_ins[0].student.aliases == ("s2", "slee2")
    assert [(student.name, student.site_id) for student in found.missing] == [("Lee, Sam", "101")]


def test_doubt_is_reported_and_never_settled_by_a_guess(tmp_path):
    found = with_roster(tmp_path, "Name\nSam Lee\nSam Lee\n", ["lee_sam/A.java", "zed/A.java"])
    assert names_in(found) == (["lee_sam", "zed"], [])
    assert "may be the roster's Sam Lee or Sam Lee" in found.notes[0]
    assert found.notes[1] == "zed is not on the roster."


@pytest.mark.parametrize(
    ("roster", "cause"),
    [
        ("", "lists nobody"),
        ("id,name\n", "lists nobody"),
        ("Ann,Lee,Blue,Mr Fox\n", "header row"),
        (b"PK\3\4 cut short", "damaged"),
        (b"\xd0\xcf\x11\xe0 old Excel", "Save it as CSV"),
    ],
)
def test_a_bad_roster_gets_a_message_that_names_the_cause(tmp_path, roster, cause):
    with pytest.raises(InputError, match=cause):
        with_roster(tmp_path, roster)


def test_a_match_under_another_name_is_told_or_refused(tmp_path):
    roster = "Student,ID,SIS Login ID\nSam Lee,101,slee\nBo Diaz,102,bd\n"
    found = with_roster(tmp_path, roster, ["team1_101_5001_A.java", "diazbo_999_5002_A.java"])
    assert "the row of Bo Diaz has the Canvas number 102, but the hand-in has 999" in found.notes[0]
    assert found.notes[1] == "team1_101 is taken for the roster's Sam Lee, by their id."

"""abgrade export, from a site's download and the teacher's marks to what the site takes back."""

import re
import zipfile

import pypdfium2
import pytest
from click.testing import CliRunner

from harness.cli import main
from harness.grading.marks import changing_marks
from harness.grading.output import OutputFolder
from harness.grading.records import Marks, TypedPoints
from harness.intake import find_class
from tests.grading.stored_class import result, store
from tests.intake.classes import filled_in, written
from tests.report.examples import pdf_pages
from tests.report.gradebooks import CANVAS, MOODLE

MARKS = Marks(
    {"graph": TypedPoints(12, 15), "conclusion": TypedPoints(15, 20)}, comment="A clear graph."
)


def marked_class(tmp_path, paths, *marked):
    """An output folder whose sheets have not been drawn since the marks were made."""
    found = find_class(written(tmp_path / "class", filled_in(paths)))
    results = [result(each.student.id, student=each.student) for each in found.hand_ins]
    folder = store(tmp_path / "out", *results)
    for student in marked:
        with changing_marks(folder, student) as file:
            file.marks = MARKS
    return folder.path


def export(*arguments):
    return CliRunner().invoke(main, ["export", *map(str, arguments)])


def sheets(out):
    with zipfile.ZipFile(out / "export" / "feedback.zip") as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def test_canvas(tmp_path):
    paths = ["nunezzoe_LATE_101_9001_A.java", "ghostal_555_9002_A.java"]
    out = marked_class(tmp_path, paths, "nunezzoe_101")
    download = written(tmp_path, {"book.csv": CANVAS}) / "book.csv"

    run = export(out, "--gradebook", download, "--column", "alphabeta")

    assert run.exit_code == 0, run.output
    filled = (out / "export" / "book-filled.csv").read_bytes().decode()
    assert filled == CANVAS.replace("9.00,,", "9.00,46,")
    assert download.read_bytes().decode() == CANVAS
    ((name, sheet),) = sheets(out).items()
    assert name == "nunezzoe_LATE_101_9001_feedback.pdf"
    with pypdfium2.PdfDocument(sheet) as pdf:
        assert any("A clear graph." in page.get_textpage().get_text_range() for page in pdf)
    assert "ghostal_555: not marked: Graph and trendline; Conclusion" in run.output
    assert "Not matched to a row (1):\n  ghostal_555" in run.output
    assert "with no hand-in (4):\n  Lee, Sam" in run.output


@pytest.mark.parametrize("folder", ["Mira Okafor_70231_assignsubmission_file", "okafor_mira"])
def test_moodle(tmp_path, folder):
    out = marked_class(tmp_path, [f"{folder}/A.java"], folder)
    run = export(out, "--gradebook", written(tmp_path, {"book.csv": MOODLE}) / "book.csv")
    assert run.exit_code == 0, run.output
    filled = (out / "export" / "book-filled.csv").read_text("utf-8")
    assert "Submitted,92,100.00,Yes,-,-,A clear graph.\n" in filled
    assert list(sheets(out)) == ["Mira Okafor_70231_assignsubmission_file/feedback.pdf"]


def test_without_a_gradebook_the_sheets_are_zipped_by_id(tmp_path):
    out = marked_class(tmp_path, ["ann/A.java"], "ann")
    run = export(out)
    assert list(sheets(out)) == ["ann.pdf"]
    assert "named by student id" in run.output and "Problems" not in run.output

    OutputFolder(out).unfinished.touch()
    assert "The last abgrade grade did not finish" in export(out).output


def test_a_folder_with_no_class_is_left_alone(tmp_path):
    run = export(tmp_path)
    assert (run.exit_code, list(tmp_path.iterdir())) == (2, [])
    assert "holds no graded class" in run.output


def test_the_class_set_is_by_section_and_name_with_a_leaf_for_each(tmp_path):
    paths = ["Period 10/Al Test/A.java", "Period 2/Zed Test/A.java", "Period 2/Émile Test/A.java"]
    out = marked_class(tmp_path, paths, "Al Test", "Zed Test", "Émile Test")
    assert "Period 2: pages 1 to 4.\nPeriod 10: pages 5 to 6." in export(out).output
    fronts = pdf_pages(out / "export/sheets.pdf")[::2]
    assert [re.search(r"\w+ Test", page)[0] for page in fronts] == [
        "Émile Test",
        "Zed Test",
        "Al Test",
    ]
    assert "Period 10/Al Test.pdf" in sheets(out)


def test_an_export_replaces_the_last_and_keeps_what_the_teacher_edited(tmp_path):
    out = marked_class(tmp_path, ["ann/A.java"], "ann")
    written(tmp_path, {"a.csv": "Name\nann\n", "b.csv": "Name\nann\n"})
    export(out, "--gradebook", tmp_path / "a.csv")
    (out / "grades.csv").write_text("my own")
    said = export(out, "--gradebook", tmp_path / "b.csv").output
    assert [path.name for path in out.glob("export/*.csv")] == ["b-filled.csv"]
    assert (out / "kept/grades-1.csv").read_text() == "my own" and "grades-1.csv was kept" in said
    export(out)
    assert not list(out.glob("export/*.csv"))


def test_a_damaged_file_is_named_with_its_cure(tmp_path):
    out = marked_class(tmp_path, ["ann/A.java"], "ann")
    (out / "marks/ann.json").write_text("{")
    assert re.search(r"ann\.json is damaged.*Restore it", export(out).output)

"""Totals, equations and code that are only in a picture, read by the real engine."""

import io
from pathlib import Path

import docx
import pytest
from PIL import Image, ImageOps

from harness.intake.records import Document, Student, Submission
from harness.writeup import check_writeup, noting_pasted_code, read_writeup, reading, render_crop
from harness.writeup.pictures.lines import picture_equations, picture_lines
from harness.writeup.pictures.records import PictureText, TextBox
from harness.writeup.records import Crop
from tests.writeup.forms import Filled, as_csv, as_picture, saved

DATA = Path(__file__).parents[1] / "data"
TABLE = Filled("| Depth | Minimax | Alpha-beta |\n*| {d} | {m} | {a} |")


@pytest.fixture(scope="module")
def table():
    return as_picture(TABLE)


def cells(totals):
    return {(total.algorithm, total.depth, total.value) for total in totals}


def in_word(picture):
    document = docx.Document()
    document.add_paragraph("Here is my table.")
    document.add_picture(io.BytesIO(saved(picture)))
    document.save(file := io.BytesIO())
    return file.getvalue()


def askew(picture):
    larger = picture.resize((2 * picture.width, 2 * picture.height), Image.Resampling.LANCZOS)
    return larger.rotate(94, Image.Resampling.BICUBIC, expand=True, fillcolor="white")


HANDED_IN = {
    "dark.png": lambda table: saved(ImageOps.invert(table)),
    "analysis.docx": in_word,
    "scan.pdf": lambda table: saved(table, "PDF"),
    "sideways.jpg": lambda table: saved(askew(table), "JPEG"),
}


@pytest.mark.parametrize("name", HANDED_IN)
def test_a_table_is_read_and_keeps_its_crop(name, table, code):
    document = Document(name, HANDED_IN[name](table))
    read = read_writeup([document])
    assert cells(read.totals) == TABLE.reported
    assert check_writeup(read, code).verdict == "agrees"
    [crop] = {total.crop for total in read.totals}
    shown = Image.open(io.BytesIO(render_crop(document, crop)))
    assert shown.width > shown.height


def test_a_terminal_is_read():
    filled = Filled("*> Depth {d}: minimax = {m}, alpha-beta = {a}", style="plain")
    screen = ImageOps.invert(as_picture(filled, size="520px 130px"))
    assert cells(read_writeup([Document("run.png", saved(screen))]).totals) == filled.reported


def test_a_picture_is_left_alone_where_the_text_gave_the_answer():
    text = as_csv(TABLE) + b"y = 0.056x + 264167\n"
    damaged = Document("chart.png", b"\x89PNG and no more")
    assert read_writeup([Document("a.csv", text), damaged]).problems == ()
    assert read_writeup([damaged]).problems[0] == "chart.png is damaged or incomplete."


def test_without_the_engine_the_text_is_read_and_the_lack_is_named(table, monkeypatch):
    monkeypatch.setattr(reading, "installed_engine", lambda: None)
    picture = Document("table.png", saved(table))
    alone = read_writeup([picture])
    assert alone.totals == () and "abgrade doctor" in alone.problems[-1]
    beside = read_writeup([picture, Document("a.csv", as_csv(TABLE))])
    assert (cells(beside.totals), beside.problems) == (TABLE.reported, ())


def recognised(text):
    return PictureText((TextBox(text, 200, 20, 380, 20, 0, clear=True),), (400, 40))


@pytest.mark.parametrize(
    ("text", "equation"),
    [
        ("y = 0.0551x.+274299", "y = 0.0551x+274299"),
        ("y= 5.59 x 0.740", "y= 5.59 x^0.740"),
        ("0.0574*× + 241393", "0.0574*x + 241393"),
    ],
)
def test_an_equation_is_mended_as_it_is_recognised(text, equation):
    [found] = picture_equations(recognised(text), "a.png", Crop("a.png", 0))
    assert found.text == equation


def test_spaces_that_recognition_drops_are_put_back():
    [line] = picture_lines(recognised("alphabetadepth=6moves=1,063,442"), "", Crop("a", 0))
    assert line.text == "alphabeta depth=6 moves=1,063,442"


def problems_without_java(name, data):
    submission = Submission(Student("ada", "Ada Example"), documents=(Document(name, data),))
    return noting_pasted_code(submission).problems


def test_code_in_a_pdf_or_a_screenshot_is_left_for_review(table):
    pdf = (DATA / "files" / "code-pasted.pdf").read_bytes()
    assert "seems to hold Java" in problems_without_java("code.pdf", pdf)[0]
    screenshot = as_picture(Filled("> class A (\n> public static void main(String[] args)"))
    assert "seems to hold Java" in problems_without_java("code.png", saved(screenshot))[0]
    assert problems_without_java("table.png", saved(table)) == ()


def test_a_file_past_the_limits_may_hide_code_but_a_damaged_one_holds_none():
    assert "The code may be in it" in problems_without_java("big.pdf", bytes(50_000_001))[0]
    assert problems_without_java("cut.pdf", b"%PDF-1.7") == ()

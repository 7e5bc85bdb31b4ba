"""The slides are true, and name nobody."""

from dataclasses import replace

import pypdfium2
import pytest

from harness.diagnosis.catalogue import FAULTS
from harness.report import publish
from harness.report.pdf import to_pdf
from harness.report.reteach.examples import DemoSearch, example
from harness.report.reteach.lessons import LESSONS
from harness.report.reteach.mistakes import MistakeCounts
from harness.report.reteach.slides import outcome, slides_html
from reference.assignment import HANDOUT
from reference.search import Searcher
from reference.tictactoe import TicTacToe, to_move
from tests.report.examples import grade, measured, pdf_pages, pruning_fault


@pytest.mark.parametrize("code", [code for code, lesson in LESSONS.items() if lesson.board])
def test_each_board_shows_its_mistake_beside_the_references_search(code):
    board, depth = LESSONS[code].board, LESSONS[code].depth
    assert outcome(example(code, board, depth))
    before = Searcher.counter
    score = Searcher(TicTacToe()).alphabeta(board, depth, to_move(board) == "x")
    right = DemoSearch().run(board, depth)
    assert (right.scores[()], len(right.moves)) == (score, Searcher.counter - before)


def test_every_lesson_is_about_a_fault():
    assert LESSONS.keys() <= FAULTS.keys()


def test_each_lesson_fits_one_slide():
    codes = list(LESSONS)
    for some in (codes[start : start + 6] for start in range(0, len(codes), 6)):
        html = slides_html(MistakeCounts(dict.fromkeys(some, 2), 30, HANDOUT))
        assert len(pypdfium2.PdfDocument(to_pdf(html, styles=["reteach.css"]))) == 1 + len(some)


def test_the_slides_hold_no_name_and_no_students_code(tmp_path):
    faulty = grade("Zoë Example", replace(measured(), faults=(pruning_fault(),)))
    publish([faulty], tmp_path, HANDOUT)
    summary, slide = pdf_pages(tmp_path / "reteach.pdf")
    assert FAULTS["strict-cutoff"].title in summary and "The fix." in slide
    assert [text for text in ("Zoë", "break;", ".java") if text in summary + slide] == []

"""The feedback sheet, as the student reads it."""

import logging
from dataclasses import replace

import pytest

from harness.diagnosis.catalogue import FAULTS, VARIANTS
from harness.diagnosis.records import CodeReport, Fault, PrintedTotal
from harness.grading import load_rubric, score
from harness.grading.records import Bonus, Marks, TypedPoints
from harness.intake.records import JavaFile
from harness.report import feedback_path, publish
from harness.report.feedback.sheet import sheet_html
from harness.report.feedback.tree import lay_out, walk
from harness.writeup.records import Reading
from reference.assignment import HANDOUT
from tests.report import examples
from tests.report.examples import grade, measured, page_text, pdf_pages


def full_pages():
    """A correct program with all that its sheet can hold, and a fault that fills a page."""
    code = replace(measured(depth_offset=-1), variants=("depth-minus-one", "root-window"))
    marks = Marks(
        comment="Come and see me about your totals. " * 6,
        ticks={"graph": ("graph/axes-swapped",), "conclusion": ("conclusion/says-half",)},
        late_penalty=TypedPoints(5, 100),
        bonus=Bonus(2, 100, "Extra depths"),
    )
    fault = examples.pruning_fault()
    fault = replace(fault, evidence=replace(fault.evidence, tree=None))
    results = (
        grade("full", code, reading=examples.reading(code, 1.37)).result,
        grade("one fault", replace(measured(), faults=(fault,))).result,
    )
    return [score(result, load_rubric(), marks) for result in results]


@pytest.fixture(scope="module")
def drawn(tmp_path_factory):
    """Each state's pages, and all that WeasyPrint logged while drawing them."""
    out, logged = tmp_path_factory.mktemp("out"), []
    handler = logging.Handler(logging.WARNING)
    handler.emit = lambda record: logged.append(record.getMessage())
    logging.getLogger("weasyprint").addHandler(handler)
    grades = [*examples.every_state(), grade("partly", examples.partly_judged()), *full_pages()]
    try:
        assert publish(grades, out, HANDOUT).problems == ()
    finally:
        logging.getLogger("weasyprint").removeHandler(handler)
    students = [one.result.student for one in grades]
    return {student.id: pdf_pages(feedback_path(out, student)) for student in students}, logged


def test_every_state_fits_two_pages_without_a_warning(drawn):
    sheets, logged = drawn
    assert logged == []
    assert {len(pages) for pages in sheets.values()} == {1, 2}
    assert len(sheets["correct"]) == 1


def test_a_correct_program_reads_in_the_order_of_the_design(drawn):
    [page] = drawn[0]["correct"]
    order = ["Zoë Example", "Well argued.", "What worked", "exactly as", "1,997,911", "Your points"]
    assert [page.index(words) for words in order] == sorted(page.index(words) for words in order)
    assert "96.5 / 100" in page
    assert "pending" not in page


def test_no_second_page_is_taken_for_a_correct_program_or_for_a_graph(drawn):
    assert len(drawn[0]["full"]) == len(drawn[0]["one fault"]) == 1


def test_the_teachers_ticks_and_adjustments_come_first_with_their_points(drawn):
    top = drawn[0]["full"][0].partition("What worked")[0]
    lines = ("alpha-beta on Y. −3", "otherwise. −8", "Handed in late: −5", "Extra depths: +2")
    assert [line for line in lines if line not in top] == []


def test_only_counts_that_differ_are_set_out():
    assert "549,945" not in sheet_html(grade())
    assert 'class="differs">18,729' in sheet_html(grade(code=measured(depth_offset=-1)))


def test_a_write_up_that_is_worth_nothing_is_not_mentioned():
    rubric = load_rubric()
    nothing = dict.fromkeys(("totals", "agreement", "graph", "conclusion"), 0)
    rubric = replace(rubric, points=rubric.points | nothing, rows={"style": 5})
    for read in (Reading(), examples.reading(measured(), 1.37)):
        text = page_text(sheet_html(score(grade(reading=read).result, rubric)))
        assert "write-up" not in text.lower() and "Style" in text


def test_the_rubric_can_hold_back_the_model_conclusion():
    text = page_text(sheet_html(replace(grade(), shows_conclusion=False)))
    assert "The trendline is" not in text and "times as many" not in text


def test_a_pruning_fault_has_its_lines_board_and_tree_on_the_first_page(drawn):
    page = drawn[0]["pruning"][0]
    assert "lines 59 and 68" in page
    assert "59 if (PRUNE && alpha > beta) break;" in page
    assert "xoxxo.o.." in page
    assert "searched, but should have been skipped" in page
    assert FAULTS["strict-cutoff"].hint in page
    assert "−5 points" in page


def test_a_crowded_sheet_still_names_everything(drawn):
    text = " ".join(drawn[0]["crowded"])
    code = examples.crowded().result.code
    assert all(FAULTS[fault.code].title in text for fault in code.faults)
    assert "Your main printed 10 totals" in text
    assert all(VARIANTS[variant] in text for variant in code.variants)
    assert "Come and see me" in text


def test_what_was_not_graded_is_pending_and_not_praised(drawn):
    sheets = drawn[0]
    assert "It needs JDK 25." in sheets["review"][0]
    assert "0 / 50" not in sheets["review"][0]
    assert "Nothing was found under your name" in sheets["missing"][0]
    assert "trendline is" not in sheets["missing"][0]
    for state in ("review", "no-code", "broken", "missing"):
        assert "What worked" not in sheets[state][0]


def test_nothing_for_the_teacher_alone_reaches_the_sheet(tmp_path):
    code = CodeReport(review="abgrade failed: KeyError('secret')")
    one = grade(code=code, twins=("Grace Other",), our_fault="Traceback: KeyError('secret')")
    assert "Grace Other" in " ".join(one.attention)
    publish([one], tmp_path, HANDOUT)
    text = " ".join(pdf_pages(feedback_path(tmp_path, one.result.student)))
    assert "your teacher marks it" in text
    assert not any(word in text for word in ("Grace", "secret", "Traceback", "abgrade"))


def test_totals_that_do_not_fit_are_stated_as_facts_and_a_twin_is_never_named():
    invented = grade(reading=examples.reading(measured(), scale=1.37), twins=("bo-twin",))
    text = page_text(sheet_html(invented))
    assert "10 of the 10 totals read from your write-up lie outside" in text
    assert "pending, out of 10" in text
    assert not any(word in text for word in ("bo-twin", "invent", "cheat", "copied", "suspic"))


def test_an_innocent_explanation_is_given():
    code = measured()
    averaged = grade(code=code, reading=examples.reading(code, scale=0.01))
    assert averaged.writeup.explanations
    assert all(one in page_text(sheet_html(averaged)) for one in averaged.writeup.explanations)


def test_a_missing_or_unreadable_writeup_is_mentioned():
    assert "No write-up was found" in sheet_html(grade(reading=Reading()))
    assert "could not be read" in sheet_html(grade(reading=Reading(("scan.pdf",))))


def test_a_charge_is_not_shown_once_the_teacher_has_overridden_it():
    code = replace(measured(), faults=(examples.pruning_fault(),))
    assert "−5 points" in sheet_html(grade(code=code))
    assert "−5 points" not in sheet_html(grade(code=code, marks={"alphabeta": 19}))


def test_totals_that_have_no_place_in_the_table_are_listed_with_their_range():
    printed = (
        PrintedTotal("minimax", 5, 50, 2_628_000, 2_628_000),
        PrintedTotal(None, None, 100, 12, 345),
    )
    text = page_text(sheet_html(grade(code=replace(measured(), printed_totals=printed))))
    assert "2,628,000 (minimax, depth 5, 50 games; expected 2,6" in text
    assert "12 (100 games; these games made 345 moves)" in text


def test_an_abridged_tree_says_so_and_a_spelled_out_board_is_set_as_code():
    def html(levels):
        fault = examples.pruning_fault(levels=levels)
        fault = replace(
            fault, evidence=replace(fault.evidence, yours="It stops at xoxxoxo.., here.")
        )
        return sheet_html(grade(code=replace(measured(), faults=(fault,))))

    assert "Not every branch" in html(1)
    assert "Not every branch" not in html(3)
    assert 'at <code>"xoxxoxo.."</code>, here' in html(1)


def test_students_text_stays_text():
    tag = '<img src="file:///x">'
    fault = Fault("crash", "games", tag, tag, (1,))
    code = CodeReport(faults=(fault,), notes=(tag,))
    html = sheet_html(grade(tag, code, name=f"{tag}\x1b", comment=tag, java=(JavaFile(tag, tag),)))
    assert "<img" not in html
    assert "\x1b" not in html
    assert page_text(html).count(tag) >= 7


@pytest.mark.parametrize(
    ("board", "levels"), [("xoxxo.o..", 0), ("xoxxo.o..", 3), ("xo.ox.x..", 3)]
)
def test_a_trees_boards_lie_inside_it_and_apart(board, levels):
    root = examples.tree(board, levels)
    tree = lay_out(root)
    assert len(tree.nodes) == len(list(walk(root)))
    assert tree.board >= 20
    for index, node in enumerate(tree.nodes):
        assert tree.board / 2 <= node.x <= tree.width - tree.board / 2
        assert node.y + tree.board <= tree.height
        level = [other for other in tree.nodes[:index] if other.y == node.y]
        assert all(abs(other.x - node.x) > tree.board for other in level)

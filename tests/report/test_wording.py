"""Excerpts, what worked, and the plain text that a student's own check prints."""

from dataclasses import replace

import pytest

from harness.diagnosis.catalogue import FAULTS
from harness.diagnosis.records import CodeReport, Fault
from harness.intake.records import JavaFile
from harness.report.feedback.findings import describe, what_worked
from harness.report.feedback.plain import code_text, finding_text
from harness.report.feedback.self_check import SelfCheck
from harness.words import numbered
from harness.writeup.records import Reading
from reference.assignment import HANDOUT
from tests.report.examples import JAVA, crowded, grade, measured, pruning_fault, reading


def excerpt(source, lines):
    fault = Fault("crash", "games", "", "A.java", lines)
    return describe(fault, [JavaFile("A.java", source)], HANDOUT).excerpt


def self_check(code=None, **fields):
    one = grade(code=code, **fields)
    return SelfCheck(one.result, one.writeup)


@pytest.mark.parametrize(
    ("lines", "text"),
    [([7], "line 7"), ([4, 3], "lines 3 and 4"), ([1, 5, 6, 7, 5], "lines 1 and 5 to 7")],
)
def test_line_numbers_read_as_a_phrase(lines, text):
    assert numbered("line", lines) == text


def test_an_excerpt_counts_lines_as_javac_does():
    shown = excerpt("\ta\x0c\u2028\n\n\t\tb\n\tc\n\td\n\te", (3, 99))
    assert [(line.number, line.text, line.marked) for line in shown] == [
        (1, "a??", False),
        (3, "    b", True),
        (4, "c", False),
        (5, "d", False),
    ]


def test_an_excerpt_stays_short_and_shows_its_gaps():
    shown = excerpt("x\n" * 500, tuple(range(1, 500, 10)))
    assert len(shown) <= 12
    assert [line.after_gap for line in shown[:2]] == [False, True]


def test_only_parts_that_were_seen_to_work_are_praised():
    assert list(what_worked(CodeReport(unseen=("counter",)))) == ["games", "minimax", "alphabeta"]
    no_search = CodeReport(faults=(Fault("no-search", "minimax", ""),))
    assert list(what_worked(no_search)) == ["games", "counter"]
    assert "print" not in what_worked(CodeReport())["counter"]
    assert "print" in what_worked(measured())["counter"]
    wrong_side = CodeReport(faults=(Fault("wrong-side", "minimax", ""),))
    assert "correctly" not in what_worked(wrong_side)["alphabeta"]


def test_a_fault_in_plain_text_has_its_lines_board_tree_and_hint():
    text = finding_text(describe(pruning_fault(), JAVA, HANDOUT))
    assert ">   59 |     if (PRUNE && alpha > beta) break;" in text
    assert " X | O | 6\n" in text
    assert "    o plays 9, score 0      <-- 1 move searched, but should have been skipped" in text
    assert FAULTS["strict-cutoff"].hint in " ".join(text.split())


def test_plain_text_names_every_fault_and_steers_no_terminal():
    result = crowded().result
    java = [JavaFile("AlphaBeta.java", "\x1b[2J\n" * 200)]
    text = code_text(replace(result.code, notes=("\x1b]0;title\x07",)), java)
    assert all(FAULTS[fault.code].title in text for fault in result.code.faults)
    assert text.replace("\n", "").isprintable()
    assert max(map(len, text.split("\n"))) <= 80


def test_the_self_check_leaves_the_analysis_to_the_student():
    check = self_check(reading=Reading())
    assert "549,945" in check.text()
    assert check.text().count("expected") == 1  # only beside the total that main printed
    for output in (check.text(), str(check.record())):
        assert not any(words in output for words in ("5,23", "52569", "0.73", "trend", "fits"))


def test_the_outcome_never_passes_what_was_not_checked():
    code = measured()
    assert self_check().outcome == self_check(reading=Reading()).outcome == "ok"
    assert self_check(replace(code, faults=(pruning_fault(),))).outcome == "findings"
    assert self_check(reading=reading(code, scale=1.37)).outcome == "findings"
    assert self_check(CodeReport(review="An unknown shape.")).outcome == "could-not-check"
    assert self_check(reading=Reading(("scan.pdf",))).outcome == "could-not-check"
    assert self_check(problems=("a.zip is damaged",)).outcome == "could-not-check"


def test_the_self_check_says_which_totals_it_did_not_read():
    whole = reading(measured())
    text = self_check(reading=replace(whole, totals=whole.totals[:7])).text()
    assert "No alpha-beta total was read for depths 7 to 9." in text
    assert "No minimax total" not in text

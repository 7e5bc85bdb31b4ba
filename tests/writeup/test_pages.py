"""Page breaks and running heads change nothing. Glyphs are placed here, so no font plays a part."""

import pytest

from harness.writeup.extraction import _from_sections
from harness.writeup.formats.pdf import pdf_lines
from harness.writeup.formats.pdf_rows import rows_as_drawn
from harness.writeup.formats.pdf_runs import Glyph
from harness.writeup.layout import DocumentSection, text_lines
from harness.writeup.totals.selection import select_totals
from reference.assignment import HANDOUT
from tests.writeup.forms import Filled, load_forms

TEXT = load_forms("text")
SIZE, WIDTH, LEADING = 12, 7.2, 14


def glyphs(text, baseline, in_margin=False):
    return [
        Glyph(
            character,
            at * WIDTH,
            (at + 1) * WIDTH,
            baseline,
            SIZE,
            after_space=text[at - 1 : at] == " ",
            starts_piece=at == 0,
            in_margin=in_margin,
        )
        for at, character in enumerate(text)
        if character != " "
    ]


def page(lines, head="", head_first=False):
    body = [glyph for at, line in enumerate(lines) for glyph in glyphs(line, 70 + at * LEADING)]
    top = glyphs(head, 30, in_margin=True)
    return top + body if head_first else body + top


def lines_of(filled):
    return [block.removeprefix("> ").removeprefix("# ") for block in filled.blocks]


def totals_in(lines):
    totals = select_totals(
        _from_sections([DocumentSection(tuple(lines))], HANDOUT).labelled, HANDOUT
    )
    return {(total.algorithm, total.depth, total.value) for total in totals}


def read(*pages):
    return totals_in(pdf_lines(pages, "data.pdf", rows_as_drawn, HANDOUT))


@pytest.mark.parametrize("head_first", [False, True])
@pytest.mark.parametrize(
    "head", ["", "Robin Example" + " " * 70 + "Alpha-Beta", "Alpha-Beta", "Minimax move counts"]
)
@pytest.mark.parametrize(
    "name",
    [
        pytest.param("runs of java", marks=pytest.mark.thorough),
        pytest.param("names and values", marks=pytest.mark.thorough),
        "progress lines",
    ],
)
def test_a_page_may_break_after_any_line(name, head, head_first):
    filled = Filled(TEXT[name])
    lines = lines_of(filled)
    for at in range(1, len(lines)):
        pages = (page(part, head, head_first) for part in (lines[:at], lines[at:]))
        assert read(*pages) == filled.reported, lines[at]


def test_a_head_on_one_page_only_is_left_out_whole():
    filled = Filled(TEXT["names and values"])
    lines = lines_of(filled)
    first = page(lines[:10], "Robin Example" + " " * 70 + "Alpha-Beta")
    assert read(first, page(lines[10:])) == filled.reported


def test_heads_that_differ_name_the_algorithms():
    minimax, alphabeta = (Filled("*Depth {d}: {" + letter + "} moves") for letter in "ma")
    pages = page(minimax.blocks, "Minimax", True), page(alphabeta.blocks, "Alpha-beta", True)
    assert read(*pages) == minimax.reported | alphabeta.reported


def test_a_tables_headings_may_repeat_in_the_margin():
    filled = Filled("*{d}        {m}   {a}")
    head = "Depth    Minimax      Alpha-beta"
    pages = (page(rows, head, True) for rows in (filled.blocks[:3], filled.blocks[3:]))
    assert read(*pages) == filled.reported


@pytest.mark.parametrize(
    ("last", "first", "wraps"),
    [
        ("the other program was run at the same depth, and it searched", "far fewer moves.", True),
        ("in the end.", "The next paragraph starts at the top of the following page.", False),
    ],
)
def test_only_a_full_line_goes_on_over_the_page(last, first, wraps):
    full = "I ran the program at each of the depths that we were set, and"
    lines = pdf_lines([page([full, last]), page([first])], "data.pdf", rows_as_drawn, HANDOUT)
    assert [line.wraps for line in lines[:2]] == [True, wraps]


def test_a_long_prompt_is_not_the_rest_of_the_line_above():
    filled = Filled(TEXT["runs of java"].replace("robin", "robin\\Documents\\school\\period"))
    assert read(page(lines_of(filled))) == filled.reported


def test_a_stray_name_loses_totals_and_does_not_move_them():
    filled = Filled(TEXT["names and values"])
    lines = lines_of(filled)
    lines.insert(2, "Alpha-Beta")
    kept = {total for total in filled.reported if total[1] != HANDOUT.depths[0]}
    assert totals_in(text_lines("\n".join(lines), "data.txt")) == kept

"""A minimax that stops short by mistake is never taken for alpha-beta, or passed over."""

import re

import pytest

from tests.diagnosis.edits import edited, line_of, report_on

ALPHABETA = edited(("PRUNE && ", ""))
MINIMAX = edited(
    (", int alpha, int beta", ""),
    (", alpha, beta", ""),
    (", Integer.MIN_VALUE, Integer.MAX_VALUE", ""),
    ("AlphaBeta", "MiniMax"),
    text=re.sub(r".*(alpha >= beta|alpha = Math|beta = Math).*\n", "", ALPHABETA),
)
REPLY = "depth - 1, 'x'));"
STOPS_SHORT = f"{REPLY} if (move > 4) break;"
CRASHES = f"{REPLY} board.charAt(move + 1);"


def both_in_one_file(prune, slip):
    (plain,) = re.findall(r"\w+ int minimax\(.*?\n    }\n", MINIMAX, re.DOTALL)
    call = re.search(r"minimax\((.*), Integer.MIN_VALUE, Integer.MAX_VALUE\)", ALPHABETA)
    return edited(
        (call[0], f"PRUNE ? {call[0]} : minimax({call[1]})"),
        ("PRUNE = true", f"PRUNE = {prune}"),
        ("public static void main", f"{plain.replace(REPLY, slip)} public static void main"),
        text=ALPHABETA,
    )


@pytest.mark.parametrize(
    ("prune", "slip", "code"),
    [
        ("true", STOPS_SHORT, "wrong-move"),
        pytest.param("false", STOPS_SHORT, "wrong-move", marks=pytest.mark.thorough),
        pytest.param("true", CRASHES, "crash", marks=pytest.mark.thorough),
        pytest.param("false", CRASHES, "crash", marks=pytest.mark.thorough),
    ],
)
def test_beside_a_sound_alphabeta_it_is_a_fault_of_minimax(prune, slip, code, toolchain):
    text = both_in_one_file(prune, slip)
    report = report_on(toolchain, text, repairs=True)
    (fault,) = report.faults
    assert (report.review, report.variants) == (None, ())
    assert (fault.code, fault.part, fault.lines) == (code, "minimax", (line_of(text, slip),))


@pytest.mark.thorough
@pytest.mark.parametrize(
    ("others", "doubted"),
    [({"AlphaBeta.java": ALPHABETA}, {"minimax"}), ({}, {"minimax", "alphabeta"})],
)
def test_in_a_file_of_its_own_it_is_left_to_the_teacher(others, doubted, toolchain):
    report = report_on(toolchain, others | {"MiniMax.java": MINIMAX.replace(REPLY, STOPS_SHORT)})
    assert report.doubted.keys() == doubted
    assert "MiniMax.java" in report.review
    assert "minimax-replaced" not in report.variants


@pytest.mark.thorough
@pytest.mark.parametrize("switch", ["PRUNE", "limited"], ids=["at the cutoff", "far from it"])
def test_a_crash_with_pruning_off_is_a_fault_of_minimax(switch, toolchain):
    slip = f"if (!{switch}) board.charAt(9);"
    text = edited(
        ("beta = Math.min(beta, best);", f"beta = Math.min(beta, best); {slip}"),
        ("PRUNE && alpha", f"{switch} && alpha"),
        ("int bestMove = -1;", "int bestMove = -1; limited = PRUNE;"),
        ("static int counter", "boolean limited; static int counter"),
    )
    (fault,) = report_on(toolchain, text).faults
    assert (fault.code, fault.part) == ("crash", "minimax")

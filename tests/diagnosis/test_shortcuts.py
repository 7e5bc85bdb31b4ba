"""Measuring skips work that it has seen to be the same, and never work that is not."""

import pytest

from harness.diagnosis import examine
from harness.intake.records import JavaFile, Student, Submission
from harness.jvm.probe import Chose, Printed
from tests.diagnosis.edits import TOTAL, edited

START = "int bestMove = -1;"


def recorded(toolchain, *changes):
    recordings, java = {}, (JavaFile("AlphaBeta.java", edited(*changes)),)
    examine(Submission(Student("s", "s"), java), toolchain, recordings=recordings, repairs=False)
    (recording,) = recordings.values()
    return recording


def last_number(run):
    return int([event for event in run.events if isinstance(event, Printed)][-1].text.split()[-1])


@pytest.mark.parametrize(
    ("field", "step", "value"),
    [
        ("static int seen;", "seen++;", "seen"),
        ("static int seen;", "seen = seen + 1;", "seen"),
        ("static int[] seen = {0};", "seen[0]++;", "seen[0]"),
        ('static String seen = "";', "seen += 'x';", "seen.length()"),
        (
            "static java.util.BitSet seen = new java.util.BitSet();",
            "seen.set(seen.length());",
            "seen.length()",
        ),
    ],
)
def test_a_repeated_choice_has_all_its_effects(field, step, value, toolchain):
    run = recorded(
        toolchain,
        ("static int counter", f"{field} static int counter"),
        (START, f"{START} {step}"),
        (TOTAL, f'{TOTAL} System.out.println("asked " + {value});'),
    ).run
    assert last_number(run) == sum(isinstance(event, Chose) for event in run.events)


def test_a_choice_that_depends_on_a_field_of_mains_is_made_again(toolchain):
    run = recorded(
        toolchain,
        ("static int counter", "static int round; static int counter"),
        ("Result r = ai.check", "round++; Result r = ai.check"),
        (START, f"{START} if (round > 90) makeMove(board, board.indexOf('.'), player);"),
    ).run
    openings = [e for e in run.events if isinstance(e, Chose) and e.board == "." * 9]
    made = [sum(choice.calls) for choice in openings]
    assert made[-1] == made[0] + 1


def test_small_boards_are_asked_about_again_where_the_depth_changes_them(toolchain):
    extra = "if (DEPTH == 7) makeMove(board, board.indexOf('.'), player);"
    answers = recorded(toolchain, (START, f"{START} {extra}")).searches[0].answers
    assert [moves + 1 for moves in answers[6].moves[:2000]] == answers[7].moves[:2000]
    assert answers[6].moves[:2000] == answers[8].moves[:2000]

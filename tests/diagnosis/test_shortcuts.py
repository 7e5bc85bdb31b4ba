"""Measuring skips work that it has seen to be the same, and never work that is not."""

import pytest

from harness.diagnosis import examine
from harness.diagnosis.candidates import find_candidates
from harness.diagnosis.measuring import program as measuring
from harness.intake.records import JavaFile, Student, Submission
from harness.jvm import Session
from harness.jvm.probe import Chose, Printed, Probe
from reference.assignment import HANDOUT
from tests.diagnosis.edits import CUTOFF, TOTAL, edited, report_on
from tests.diagnosis.shapes import SHAPES

START = "int bestMove = -1;"
BASE_CASE = "if (checkBoard(board) != Result.NOT_OVER || depth == 0)"
SPARE_MOVE = "makeMove(board, 0, player);"


def recorded(toolchain, *changes):
    recordings, java = {}, (JavaFile("AlphaBeta.java", edited(*changes)),)
    examine(Submission(Student("s", "s"), java), toolchain, recordings=recordings, repairs=False)
    (recording,) = recordings.values()
    return recording


def last_number(run):
    return int([event for event in run.events if isinstance(event, Printed)][-1].text.split()[-1])


@pytest.mark.thorough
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


@pytest.mark.thorough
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


@pytest.mark.thorough
def test_small_boards_are_asked_about_again_where_the_depth_changes_them(toolchain):
    extra = "if (DEPTH == 7) makeMove(board, board.indexOf('.'), player);"
    answers = recorded(toolchain, (START, f"{START} {extra}")).searches[0].answers
    assert [moves + 1 for moves in answers[6].moves[:2000]] == answers[7].moves[:2000]
    assert answers[6].moves[:2000] == answers[8].moves[:2000]


def in_search(statement, fields=""):
    """The solution, with one more statement in every call of its search."""
    in_class = ("static int counter", f"{fields} static int counter")
    return edited((BASE_CASE, f"{statement} {BASE_CASE}"), in_class)


def with_and_without_recall(toolchain, text):
    (candidate,) = find_candidates([JavaFile("AlphaBeta.java", text)])
    with Session(toolchain) as session:
        return [
            measuring.Measurement(candidate, session, HANDOUT, recalls=recalls).record()
            for recalls in (True, False)
        ]


@pytest.fixture
def failed_checks(monkeypatch):
    """For each measurement, whether the probe found that it had recalled wrongly."""
    found, ask = [], Probe.has_misrecalled
    monkeypatch.setattr(Probe, "has_misrecalled", lambda it: found.append(ask(it)) or found[-1])
    return found


ENUM = "enum E {; static boolean odd; }"
DEPENDENT = {
    "a bound, with pruning off": in_search(f"if (alpha == 0 && beta == 1) {SPARE_MOVE}"),
    "a bound, through a local": edited((CUTOFF, f"int a = alpha; if (a > 0) counter++; {CUTOFF}")),
    "the depth setting": in_search(f"if (DEPTH == 7 && depth == 3) {SPARE_MOVE}"),
    "a field that it sets": in_search(f"if (odd = !odd) {SPARE_MOVE}", "boolean odd;"),
    "an array that it sets": in_search(f"if ((at[0] ^= 1) > 0) {SPARE_MOVE}", "int[] at = {0};"),
    "a table that it sets": in_search(
        f"for (int[] row : AT) if ((row[0] ^= 1) > 0) {SPARE_MOVE}",
        "static final int[][] AT = {{0}};",
    ),
    "an enum's field": in_search(f"if (E.odd = !E.odd) {SPARE_MOVE}", ENUM),
    "chance": in_search(f"if (depth == 3 && Math.random() < 0.5) {SPARE_MOVE}"),
}
UNUSUAL = ["a record of bits", "a search that plays its move", "cells that are objects"]


@pytest.mark.parametrize(
    "text",
    [
        pytest.param(edited(), id="the solution"),
        *(pytest.param(DEPENDENT[n], id=n, marks=pytest.mark.thorough) for n in DEPENDENT),
        *(pytest.param(SHAPES[n], id=n, marks=pytest.mark.thorough) for n in UNUSUAL),
    ],
)
def test_recalling_calls_changes_nothing_that_is_recorded(text, toolchain, failed_checks):
    recalled, really_made = with_and_without_recall(toolchain, text)
    assert len(recalled.searches) == 2
    assert recalled == really_made
    assert failed_checks == [False, False]


@pytest.mark.thorough
def test_state_that_the_probe_cannot_see_fails_its_check(toolchain, failed_checks):
    flag = 'new java.io.File("flag")'
    text = edited(
        (START, f"{START} if ({flag}.exists()) {SPARE_MOVE}"),
        ("Result r = ai.check", f"if (g == 50) {flag}.createNewFile(); Result r = ai.check"),
        ("(String[] args)", "(String[] args) throws Exception"),
    )
    recalled, really_made = with_and_without_recall(toolchain, text)
    assert failed_checks == [True, False, False]
    assert recalled == really_made


@pytest.mark.thorough
@pytest.mark.parametrize(
    ("slip", "searches"),
    [(("games = 100", "games = 10"), 2), (("alpha >= beta", "alpha > beta"), 4)],
    ids=["in main", "in the search"],
)
def test_a_repaired_copy_is_asked_again_only_if_its_search_changed(
    slip, searches, toolchain, monkeypatch
):
    measured, measure_search = [], measuring.measure_search
    monkeypatch.setattr(
        measuring, "measure_search", lambda *given: measured.append(1) or measure_search(*given)
    )
    (fault,) = report_on(toolchain, edited(slip), repairs=True).faults
    assert (fault.proven, len(measured)) == (True, searches)

"""Each guess about main, a field or a method is checked against the program's real run."""

import pytest

from harness.diagnosis import examine
from harness.diagnosis.recording import pack, unpack
from harness.intake import open_paths
from harness.intake.records import JavaFile, Student, Submission
from reference.assignment import Assignment
from tests.diagnosis.edits import CUTOFF, TOTAL, codes, edited, line_of, report_on
from tests.diagnosis.labelled import DATA
from tests.diagnosis.shapes import SHAPES, STRONG

pytestmark = pytest.mark.thorough

FAULTY = {
    "depth-never-set": {"depth-ignored": 6},
    "switch-never-set": {"switch-ignored": 7},
    "move-chosen-twice": {"move-chosen-twice": 101},
    "depth-capped": {"depth-ignored": 81},
    "counted-in-main-too": {"counter-misplaced": 107},
    "switch-on-one-side": {"switch-ignored": 68},
    "unfilled-starter": {"no-search": 30, "counter-missing": 6},
    "best-never-updated": {"wrong-move": 36},
    "unused-class": {"depth-ignored": 31},
}
CORRECT = ["per-game-tally", "demo-game-first", "depth-in-helper", "copy-through-setter"]
CORRECT += ["teachers-driver", "plays-one-side", "desktop-path"]


def sample(name, toolchain):
    return examine(open_paths([DATA / "verdicts" / "submissions" / name]), toolchain)


def submission(text):
    return Submission(Student("s", "s"), (JavaFile("AlphaBeta.java", text),))


@pytest.mark.parametrize("name", FAULTY)
def test_a_slip_is_named_at_its_line(name, toolchain):
    report = sample(name, toolchain)
    assert codes(report) == list(FAULTY[name])
    for fault in report.faults:
        assert fault.file == "AlphaBeta.java"
        assert min(abs(line - FAULTY[name][fault.code]) for line in fault.lines) <= 1
    assert "memoised" not in report.variants
    assert report.patch or not name.endswith("never-set")


@pytest.mark.parametrize("name", CORRECT)
def test_a_harmless_extra_costs_nothing(name, toolchain):
    report = sample(name, toolchain)
    assert (codes(report), report.variants, report.techniques) == ([], (), ())
    assert {total.games for total in report.printed_totals} == {100}


@pytest.mark.parametrize("is_field", [False, True], ids=["argument", "field"])
def test_a_count_of_empty_squares_is_right_on_boards_that_main_never_reached(is_field, toolchain):
    """In four games against a random opponent, it wins before the board is nearly full."""
    check = "void check(String b, int n) { if (n != getPossibleMoves(b).size()) throw null; }"
    take, give = ("", "") if is_field else (", int empty", ", empty")
    text = edited(
        ("static int counter", "static int empty; static int counter"),
        ("getMove(String board, char player)", f"getMove(String board, char player{take})"),
        ("ai.getMove(board, turn)", f"ai.getMove(board, turn{give})"),
        ("if (turn == me)", 'empty = board.replaceAll("[xo]", "").length(); if (turn == me)'),
        ("int bestMove = -1;", "int bestMove = -1; check(board, empty);"),
        ("private char other(", f"{check} private char other("),
        ("games = 100", "games = 4"),
    )
    assert codes(report_on(toolchain, text)) == ["games-not-100"]


@pytest.mark.parametrize(
    ("start", "step", "full"),
    [("getPossibleMoves(board).size() - 1", "n - 1", 0), ("10 - free(board)", "n + 1", 9)],
    ids=["empty squares", "marks"],
)
def test_a_count_that_steps_beside_the_depth_is_not_the_depth(start, step, full, toolchain):
    free = "int free(String b) { return getPossibleMoves(b).size(); }"
    text = edited(
        ("int depth, char player", "int depth, int n, char player"),
        ("next, depth - 1,", f"next, depth - 1, {step},"),
        ("next, DEPTH,", f"next, DEPTH, {start},"),
        ("checkBoard(board) != Result.NOT_OVER ||", f"score(board) != 0 || n == {full} ||"),
        ("private char other(", f"{free} private char other("),
    )
    report = report_on(toolchain, text)
    assert (codes(report), report.variants) == ([], ())


def test_a_main_that_never_asks_its_search_is_no_pass(toolchain):
    text = edited(("ai.getMove(board, turn) - 1", "board.indexOf('.')"), ("PRUNE = true", "PRUNE"))
    report = report_on(
        toolchain,
        text.replace("final boolean", "boolean").replace("int games", "PRUNE = true; int games"),
    )
    assert report.review or report.faults


def test_a_heuristic_is_not_called_a_score_by_depth(toolchain):
    report = sample("heuristic-score", toolchain)
    assert (codes(report), report.techniques) == ([], ("heuristic-score",))
    assert "depth-weighted-score" not in report.variants


def test_a_person_as_the_opponent_leaves_only_main_in_doubt(toolchain):
    report = sample("human-opponent", toolchain)
    assert (list(report.doubted), report.faults) == (["games", "counter"], ())
    assert "wants input while its games are going on" in report.review


@pytest.mark.parametrize("name", SHAPES)
def test_an_unusual_shape_is_measured_like_the_handout(name, toolchain):
    report = report_on(toolchain, SHAPES[name])
    assert (codes(report), report.variants, report.techniques) == ([], (), ())
    assert (report.opening["minimax"][9], report.opening["alphabeta"][9]) == (549_945, 30_709)


@pytest.mark.parametrize("name", ["a record of bits", "a search that plays its move"])
def test_a_fault_is_found_in_an_unusual_shape(name, toolchain):
    text = SHAPES[name].replace("alpha >= beta", "alpha > beta")
    assert codes(report_on(toolchain, text)) == ["strict-cutoff"]


@pytest.mark.parametrize("name", STRONG)
def test_a_sound_technique_gets_full_marks_and_its_own_name(name, toolchain):
    text, names = STRONG[name]
    report = report_on(toolchain, text)
    assert (codes(report), {*report.variants, *report.techniques}) == ([], names)


def test_a_doubt_about_alphabeta_leaves_the_counter_judged(toolchain):
    text = edited(("next, DEPTH,", "next, DEPTH + 1,"), ("static int counter", "int counter"))
    report = report_on(toolchain, text.replace('" + counter', '" + ai.counter'))
    assert list(report.doubted) == ["minimax", "alphabeta"]
    assert [fault.code for fault in report.faults] == ["counter-not-static"]


def test_a_crash_that_only_measuring_causes_is_not_the_students(toolchain):
    nosy = 'if (new Error().getStackTrace()[0].getMethodName().contains("$")) throw new Error();'
    report = report_on(toolchain, edited(("int bestMove = -1;", f"{nosy} int bestMove = -1;")))
    assert report.faults == ()
    assert "finishes when left alone" in report.review


def test_a_plain_counter_in_a_parallel_stream_is_left_to_the_teacher(toolchain):
    text = SHAPES["a parallel stream"].replace("counter.incrementAndGet()", "counter++")
    text = text.replace(
        text.splitlines()[line_of(text, "AtomicInteger") - 1], "static int counter;"
    )
    assert list(report_on(toolchain, text).doubted) == ["counter"]


def test_a_progress_line_does_not_hide_a_wrong_total(toolchain):
    progress = 'System.out.println("so far " + counter); Result r = ai.check'
    text = edited(
        ("Result r = ai.check", progress), (TOTAL, TOTAL.replace("counter", "counter / 2"))
    )
    assert codes(report_on(toolchain, text)) == ["total-wrong"]


def test_another_assignment_is_followed(toolchain):
    other = Assignment((3, 4, 5, 6, 7), 50, "o")
    text = edited(("games = 100", "games = 50"), ("g % 2 == 0 ? 'x' : 'o'", "'o'"))
    report = examine(submission(text), toolchain, other)
    assert codes(report) == []
    assert [(d, one.games) for d, one in report.expected["minimax"].tables[0].items()] == [
        (depth, 50) for depth in other.depths
    ]
    assert codes(examine(submission(edited()), toolchain, other)) == ["games-not-100"]


def test_a_stored_recording_is_judged_the_same_with_no_java(toolchain):
    work, recordings = submission(edited((CUTOFF, "if (PRUNE && alpha > beta) break;"))), {}
    report = examine(work, toolchain, recordings=recordings)
    assert examine(work, None, recordings=unpack(pack(recordings))) == report
    assert unpack(pack(recordings)[:-9]) == {}


def test_a_recording_that_contradicts_main_is_never_a_pass(toolchain):
    work, recordings = submission(edited()), {}
    examine(work, toolchain, recordings=recordings)
    (recording,) = recordings.values()
    recording.repetitions[0].answers.moves[0] += 1
    report = examine(work, None, recordings=recordings)
    assert list(report.doubted) == ["alphabeta"]
    assert "alphabeta" not in report.expected


def test_the_explanation_names_each_role_with_its_line(toolchain):
    text = edited()
    taken = {one.role: one.taken for one in report_on(toolchain, text).inferences}
    for role, name, declared in [
        ("The alpha-beta search", "minimax", "private int minimax"),
        ("The move maker", "makeMove", "public String makeMove"),
        ("The counter", "counter", "int counter"),
        ("The depth", "DEPTH", "int DEPTH"),
        ("The switch", "PRUNE", "boolean PRUNE"),
    ]:
        assert f"{name} (AlphaBeta.java, line {line_of(text, declared)})" in taken[role]

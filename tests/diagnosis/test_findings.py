"""What a report holds besides the fault's name: evidence, totals and the forecast."""

import pytest

from harness.diagnosis.catalogue import FAULTS
from harness.grading.rubric import default_rubric
from reference.assignment import HANDOUT
from reference.experiment import expected
from reference.tictactoe import play
from reference.variants import ALGORITHMS, Variant, outcome
from tests.diagnosis.edits import CUTOFF, TOTAL, codes, edited, line_of, report_on

INLINE_MOVE = "board.substring(0, move) + 'o' + board.substring(move + 1)"
BOOK = """java.util.Map<String, Integer> book = new java.util.HashMap<>();
    public int getMove(String board, char player) {
        if (!book.containsKey(board)) book.put(board, think(board, player));
        return book.get(board);
    }
    private int think("""
UNUSED_NEGAMAX = """int negamax(String b, int d, char p) {
        if (d == 0 || checkBoard(b) != Result.NOT_OVER) return p == 'x' ? score(b) : -score(b);
        int best = -2;
        for (int m : getPossibleMoves(b))
            best = Math.max(best, -negamax(makeMove(b, m, p), d - 1, other(p)));
        return best;
    }
    private char other("""


def branches(branch):
    yield branch
    for child in branch.children:
        yield from branches(child)


def test_every_fault_has_a_price():
    priced = {code for code, kind in FAULTS.items() if kind.forfeits}
    assert set(FAULTS) <= priced | set(default_rubric().deductions)


@pytest.mark.oldest_jdk
def test_the_solution_is_forecast_as_the_reference_and_the_same_every_time(toolchain):
    report = report_on(toolchain, edited())
    assert (codes(report), report.variants) == ([], ())
    for algorithm in ALGORITHMS:
        table = {depth: expected(Variant(algorithm), depth) for depth in HANDOUT.depths}
        assert report.expected[algorithm].tables == (table,)
    (printed,) = report.printed_totals
    assert (printed.algorithm, printed.depth, printed.games) == ("alphabeta", 5, 100)
    assert printed.total == printed.moves
    assert report_on(toolchain, edited()) == report


@pytest.mark.thorough
def test_a_strict_cutoff_is_drawn_with_its_needless_moves(toolchain):
    text = edited(("alpha >= beta", "alpha > beta"))
    (fault,) = report_on(toolchain, text).faults
    assert (fault.code, fault.part) == ("strict-cutoff", "alphabeta")
    assert line_of(text, "alpha > beta") in fault.lines
    tree = list(branches(fault.evidence.tree))
    assert fault.evidence.board.count(".") == 4  # with three, the cutoff has nothing to skip
    assert "needless" in {branch.fate for branch in tree}
    assert all(c.board == play(branch.board, c.square) for branch in tree for c in branch.children)


@pytest.mark.thorough
def test_a_shared_window_with_last_tie_counts_right_and_plays_wrong(toolchain):
    window = "player == 'x' ? bestScore : Integer.MIN_VALUE, player == 'x' ? 9 : bestScore"
    text = edited(
        ("Integer.MIN_VALUE, Integer.MAX_VALUE);", f"{window});"),
        ("s > bestScore : s < bestScore", "s >= bestScore : s <= bestScore"),
    )
    report = report_on(toolchain, text)
    assert codes(report) == ["wrong-move"]
    assert report.opening["alphabeta"][9] == 18_296
    evidence = report.faults[0].evidence
    results = [
        outcome(play(evidence.board, s)) for s in (evidence.your_square, evidence.best_squares[0])
    ]
    assert results[0] != results[1]


@pytest.mark.thorough
def test_a_lasting_cache_is_fine_and_cannot_be_forecast(toolchain):
    wrapper = """java.util.Map<String, Integer> seen = new java.util.HashMap<>();
    int minimax(String b, int d, char p, int lo, int hi) {
        String key = b + d + " " + lo + " " + hi;
        if (!seen.containsKey(key)) seen.put(key, search(b, d, p, lo, hi));
        return seen.get(key);
    }
    private int search("""
    report = report_on(toolchain, edited(("private int minimax(", wrapper)))
    assert (codes(report), report.variants) == ([], ("memoised",))
    assert report.opening["alphabeta"][9] == 10_420
    assert not report.expected
    assert "left behind" in report.unpredictable


@pytest.mark.thorough
def test_replaced_minimax_is_forecast_at_the_students_horizon(toolchain):
    report = report_on(toolchain, edited(("PRUNE && ", ""), ("next, DEPTH,", "next, DEPTH - 1,")))
    assert report.variants == ("depth-minus-one", "minimax-replaced")
    assert not report.expected["minimax"].own
    assert report.expected["minimax"].tables[0][6] == expected(Variant("minimax"), 5)


@pytest.mark.thorough
def test_a_number_in_the_right_range_is_still_not_the_total(toolchain):
    report = report_on(toolchain, edited((TOTAL, 'System.out.println("Total moves: 540928");')))
    assert codes(report) == ["total-wrong"]


@pytest.mark.thorough
@pytest.mark.parametrize(
    "changes",
    [
        [(TOTAL, 'System.out.printf("%.2f million moves%n", counter / 1e6);')],
        [("int bestMove = -1;", "if (DEPTH < 5) throw new Error(); int bestMove = -1;")],
        [("turn = ai.other(turn);", "turn = ai.other(turn); counter--;")],
        [
            ("int counter = 0", "java.math.BigInteger counter = java.math.BigInteger.ZERO"),
            ("counter++", "counter = counter.add(java.math.BigInteger.ONE)"),
        ],
        [("public int getMove(", BOOK)],
        [("private char other(", UNUSED_NEGAMAX), ("PRUNE && ", "")],
    ],
    ids=["in millions", "checks depth", "searched only", "big counter", "book", "unused search"],
)
def test_an_unusual_correct_program_is_not_docked(changes, toolchain):
    assert codes(report_on(toolchain, edited(*changes))) == []


@pytest.mark.thorough
def test_a_counter_that_is_set_by_hand_does_not_change_the_measurement(toolchain):
    text = edited(
        (CUTOFF, "if (PRUNE && alpha > beta) break;"), ("counter++;", "if (i == 0) counter++;")
    )
    report = report_on(toolchain, text)
    assert codes(report) == ["strict-cutoff", "counter-misplaced"]
    assert report.opening["alphabeta"][9] == 153_011


@pytest.mark.oldest_jdk
@pytest.mark.thorough
@pytest.mark.parametrize(
    ("change", "code", "at"),
    [
        (("g < games; g++", "g < games; "), "timeout", "g < games"),
        (("return 0;\n", "return 1 / (board.length() - 9);\n"), "crash", "1 / (board"),
        (("return bestMove + 1;", "System.exit(0); return 1;"), "crash", "System.exit"),
        (("return bestMove + 1;", "return bestScore;"), "illegal-move", "return bestScore"),
        (("counter++;", "counter++"), "compile-error", "counter++"),
        (("counter++;", "counter--;"), "counter-misplaced", "counter--"),
        (("games = 100", "games = 200"), "games-not-100", "games = 200"),
        (("next, depth - 1", "next, --depth"), "depth-ignored", "--depth"),
        ((" || depth == 0", " && depth == 0 || depth == 0"), "no-terminal-check", "depth == 0"),
        (
            ("if (s.charAt(i) == '.') moves", "moves"),
            "illegal-move",
            "makeMove(board, move, player)",
        ),
        (("makeMove(board, move, 'o')", INLINE_MOVE), "counter-misplaced", "counter++"),
        (
            (TOTAL, "try { Thread.sleep(9_000_000); } catch (Exception e) {}" + TOTAL),
            "timeout",
            "sleep",
        ),
    ],
)
def test_one_mistake_gets_one_plain_finding(change, code, at, toolchain):
    text = edited(change)
    report = report_on(toolchain, text)
    assert codes(report) == [code]
    assert line_of(text, at) in report.faults[0].lines
    assert "abgrade" not in report.faults[0].detail

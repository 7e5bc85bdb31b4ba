"""Code that does not compile is repaired, with the real javac."""

import random
from pathlib import Path

import pytest

from harness.diagnosis.judging.compiling import _explain
from harness.diagnosis.repair.compiling import MOST_COMPILATIONS, compiling_repairs
from harness.diagnosis.repair.compiling.source import tokenize

RIGHT = (Path(__file__).parents[1] / "data" / "AlphaBeta.java").read_text("utf-8")
FILE = "AlphaBeta.java"


class Counting:
    def __init__(self, toolchain):
        self.toolchain, self.count = toolchain, 0

    def compile(self, sources):
        self.count += 1
        return self.toolchain.compile(sources)


def changed(*pairs):
    text = RIGHT
    for old, new in pairs:
        assert old in text
        text = text.replace(old, new, 1)
    return text


def words(text):
    return [token.text for token in tokenize(text)]


def results(toolchain, text):
    """The text after each repair."""
    errors, found = toolchain.compile({FILE: text}).errors, []
    assert errors
    for repair in compiling_repairs({FILE: text}, errors, toolchain):
        sources = {FILE: text}
        for edit in repair:
            sources = edit.applied(sources)
        assert sources[FILE].count("\n") == text.count("\n")
        found.append(sources[FILE])
    return found


def repaired(toolchain, text):
    return [words(result) for result in results(toolchain, text)]


def meaning(toolchain, text):
    """The classes, compiled from one line so that line numbers do not count."""
    return toolchain.compile({FILE: " ".join(words(text))}).classes


@pytest.mark.oldest_jdk
@pytest.mark.parametrize(
    ("right", "wrong"),
    [
        ("counter++;", "counter++"),
        ("if (player == 'x') {", "if (player = 'x') {"),
        ("if (player == 'x') {", 'if (player == "x") {'),
        ("if (player == 'x') {", "if (player == x) {"),
        ("if (player == 'x') {", "if (player == 'x) {"),
        ("if (player == 'x') {", "If (player == 'x') {"),
        ("if (player == 'x') {", "if (player == 'x'); {"),
        ("alpha >= beta", "alpha => beta"),
        ('"Wins: " + wins', '"Wins: + wins'),
        ('"Wins: " + wins', 'Wins: " + wins'),
        ('"Wins: "', "“Wins: ”"),
        ('"........."', "'.........'"),
        ("moves.size()", "moves.length"),
        ("moves.size()", "moves.size"),
        ("s.charAt(i)", "s[i]"),
        ("System.out", "system.out"),
        ("String next", "string next"),
        ("static int counter", "static int countr"),
        ("import java.util.ArrayList;", ""),
        ("import java.util.Random", "import java.utils.Random"),
        ("new Random()", "Random()"),
        ("ArrayList<Integer> moves", "ArrayList<int> moves"),
        ("r == Result.DRAW", "r == DRAW"),
        ("int bestMove = -1", "bestMove = -1"),
        ("private int score", "private score"),
        ("private char other", "private void other"),
        ("String next", "int next"),
        ("static int counter", "static final int counter"),
        ("static int counter", "int counter"),
        ("ai.other(turn)", "other(turn)"),
        ("wins = 0", "wins"),
        ("return bestMove + 1", "bestMove + 1"),
        ("        return moves;", ""),
        ("alpha = Math.max", "int alpha = Math.max"),
        ("'o', alpha, beta)", "'o')"),
        ("depth - 1, 'o'", "'o'"),
        ("score(board);", "score(board, depth);"),
        ("makeMove(board, move, 'x')", "makeMove(move, board, 'x')"),
        ("break;\n            }", "break;\n"),
        ("getPossibleMoves(board)) {", "getPossibleMoves(board))"),
        ("{0, 3, 6},", "{0, 3, 6,"),
        ("    }\n}\n", "\n\n"),
        ("score(board);", "score(String board);"),
        ("static void main", "void static main"),
        ("}\n            return best;\n", "\n            return best; }\n"),
        ("return moves;\n    }", "return moves;\n    }\n    }"),
    ],
)
def test_a_slip_is_undone(toolchain, right, wrong):
    wrong += "\n" * (right.count("\n") - wrong.count("\n"))
    first, *_ = repaired(toolchain, changed((right, wrong)))
    assert first == words(RIGHT)


@pytest.mark.parametrize(
    ("right", "wrong", "repair"),
    [
        ("char turn = 'x';", "char turn = 'x'; Thread.sleep(0);", "args) throws Exception {"),
        ("int bestMove = -1", "int bestMove = Math.floor(-1)", "(int) (Math.floor(-1))"),
        (", Integer.MIN_VALUE, Integer.MAX_VALUE)", ")", "-Integer.MAX_VALUE, Integer.MAX_VALUE)"),
        ("Integer.MIN_VALUE, Integer.MAX", "alpha, Integer.MAX", "-Integer.MAX_VALUE, Integer"),
        ("    static int counter = 0;", "", "static int counter;"),
        ("counter++;", "do { counter++; } while (false)", "while (false);"),
    ],
)
def test_what_was_never_written_is_supplied(toolchain, right, wrong, repair):
    text = changed((right, wrong))
    assert " ".join(words(repair)) in " ".join(repaired(toolchain, text)[0])


def test_three_separate_slips_are_repaired(toolchain):
    text = changed(("counter++;", "counter++"), ("Math.min", "Math.mn"), ("return 0;", "return 0"))
    assert repaired(toolchain, text) == [words(RIGHT)]


def test_a_missing_semicolon_takes_one_compilation_and_gives_no_fix_away(toolchain):
    counting = Counting(toolchain)
    sources = {FILE: changed(("return moves;", "/* 😀😀😀😀😀😀😀😀 */ return moves"))}
    ((edit,),) = compiling_repairs(sources, toolchain.compile(sources).errors, counting)
    assert (edit.what, edit.lines(sources)) == ("A punctuation mark is missing here.", (21,))
    assert counting.count == 1


def test_both_close_spellings_are_offered(toolchain):
    offered = repaired(toolchain, changed(("alpha, beta))", "alpha, bet))")))
    assert words(RIGHT) in offered
    assert words(changed(("alpha, beta))", "alpha, best))"))) in offered


def test_each_likely_argument_is_offered(toolchain):
    offered = repaired(toolchain, changed(("1, 'x', alpha", "1, alpha")))
    assert len(offered) == 3
    assert words(RIGHT) in offered


@pytest.mark.parametrize(
    ("right", "wrong"),
    [
        ("counter++;", "counter++; tally(board);"),
        ("score(board);", "score(board, other(player));"),
        ("return 0;", "return 0; counter++;"),
    ],
)
def test_no_call_or_count_is_dropped(toolchain, right, wrong):
    counting, sources = Counting(toolchain), {FILE: changed((right, wrong))}
    assert compiling_repairs(sources, toolchain.compile(sources).errors, counting) == []
    assert counting.count <= MOST_COMPILATIONS


@pytest.mark.parametrize("text", ["class", '"', "Not Java at all, but a note."])
def test_what_is_no_program_has_no_repair(toolchain, text):
    assert results(toolchain, text) == []


@pytest.mark.thorough
def test_seeded_slips_of_one_token_are_undone(toolchain):
    """Marks are deleted and words garbled: a deleted name or number cannot be known."""
    tokens = [t for t in tokenize(RIGHT) if t.text in "(){}[];,." or t.text[2:].isalpha()]
    right, missed, broken = meaning(toolchain, RIGHT), [], 0
    assert right
    for token in random.Random(1).sample(tokens, 20):
        garbled = token.text[:1] + token.text[2:] if len(token.text) > 1 else " "
        text = RIGHT[: token.start] + garbled + RIGHT[token.end :]
        if toolchain.compile({FILE: text}).errors:
            broken += 1
            if right not in (meaning(toolchain, one) for one in results(toolchain, text)):
                missed.append(token)
    assert broken > 15
    assert missed == []


@pytest.mark.parametrize(
    ("methods", "shown"),
    [
        ("void f(String s, int n) {}", "required: String, int; found: no arguments"),
        (
            "void f(int n) {} void f(java.util.List<String> all, char c) {}",
            "candidates: f(int) or f(List<String>, char)",
        ),
    ],
)
def test_a_call_that_does_not_fit_shows_the_signatures(toolchain, methods, shown):
    (error,) = toolchain.compile({FILE: f"class A {{ {methods} {{ f(); }} }}"}).errors
    assert shown in _explain(error)

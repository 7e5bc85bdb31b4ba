"""The literal searches, on games other than tic-tac-toe as well."""

from itertools import product
from math import ceil, floor

import chess
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from reference import Searcher, TicTacToe
from reference.tictactoe import EMPTY_BOARD


class Tree:
    """A state is a number, or a list of states. It keeps the leaves that were scored."""

    def __init__(self):
        self.leaves = []

    def moves(self, state):
        return range(len(state))

    def play(self, state, move):
        return state[move]

    def is_over(self, state):
        return not isinstance(state, list)

    def score(self, state):
        self.leaves.append(state)
        return state if self.is_over(state) else 0


class Chess:
    def moves(self, board):
        return list(board.legal_moves)

    def play(self, board, move):
        after = board.copy(stack=False)
        after.push(move)
        return after

    def is_over(self, board):
        return not any(board.legal_moves)

    def score(self, board):
        return (-1 if board.turn == chess.WHITE else 1) if board.is_checkmate() else 0


def counted(search, *arguments, **options):
    before = Searcher.counter
    return search(*arguments, **options), Searcher.counter - before


def best_first(breadth, depth, value=0, side=1):
    """A uniform tree in which every player's first move is the best."""
    if depth == 0:
        return value
    return [best_first(breadth, depth - 1, value - side * n, -side) for n in range(breadth)]


def test_alphabeta_skips_exactly_the_leaves_that_cannot_matter():
    tree = [[4, 11, 7], [1, 30, 31], [9, 4, 32]]
    plain, pruned = Tree(), Tree()
    assert Searcher(plain).minimax(tree, 2, True) == 4
    assert Searcher(pruned).alphabeta(tree, 2, True) == 4
    assert plain.leaves == [4, 11, 7, 1, 30, 31, 9, 4, 32]
    assert pruned.leaves == [4, 11, 7, 1, 9, 4]


@pytest.mark.parametrize(("breadth", "depth"), list(product((2, 3, 4), (1, 2, 3, 4, 5))))
def test_leaves_of_a_perfectly_ordered_tree(breadth, depth):
    plain, pruned = Tree(), Tree()
    Searcher(plain).minimax(best_first(breadth, depth), depth, True)
    Searcher(pruned).alphabeta(best_first(breadth, depth), depth, True)
    assert len(plain.leaves) == breadth**depth
    assert len(pruned.leaves) == breadth ** ceil(depth / 2) + breadth ** floor(depth / 2) - 1


@settings(derandomize=True, deadline=None, database=None)
@given(
    st.recursive(st.integers(-5, 5), lambda state: st.lists(state, min_size=1, max_size=4)),
    st.integers(0, 6),
    st.booleans(),
)
def test_both_searches_give_the_same_value(tree, depth, maximising):
    searcher = Searcher(Tree())
    value, moves = counted(searcher.minimax, tree, depth, maximising)
    pruned_value, pruned_moves = counted(searcher.alphabeta, tree, depth, maximising)
    assert pruned_value == value
    assert pruned_moves <= moves


def test_minimax_counts_the_published_chess_sequences():
    searcher = Searcher(Chess())
    counts = [counted(searcher.minimax, chess.Board(), depth, True)[1] for depth in (1, 2, 3, 4)]
    assert counts == [20, 20 + 400, 20 + 400 + 8_902, 20 + 400 + 8_902 + 197_281]


def test_alphabeta_finds_a_mate_in_two_with_fewer_moves():
    ladder = chess.Board("7k/8/8/8/8/8/R7/1R4K1 w - - 0 1")
    searcher = Searcher(Chess())
    move, moves = counted(searcher.get_move, ladder, 2, True, pruning=False)
    pruned_move, pruned_moves = counted(searcher.get_move, ladder, 2, True, pruning=True)
    assert searcher.minimax(ladder, 1, True) == 0
    assert searcher.minimax(Chess().play(ladder, move), 2, False) == 1
    assert pruned_move == move
    assert pruned_moves < moves


def test_alphabeta_on_the_root_visits_the_published_number_of_nodes():
    assert counted(Searcher(TicTacToe()).alphabeta, EMPTY_BOARD, 9, True) == (0, 18_297 - 1)


def test_the_counter_is_shared_and_never_reset():
    before = Searcher.counter
    for _ in range(2):
        Searcher(TicTacToe()).make_move(EMPTY_BOARD, 4)
    assert Searcher.counter == before + 2


def test_impossible_requests_are_refused():
    searcher = Searcher(TicTacToe())
    with pytest.raises(ValueError, match="not an empty square"):
        searcher.make_move("x........", 0)
    with pytest.raises(ValueError, match="game is over"):
        searcher.get_move("xxxoo....", 3, False, pruning=True)
    with pytest.raises(ValueError, match="negative"):
        searcher.get_move(EMPTY_BOARD, -1, True, pruning=True)

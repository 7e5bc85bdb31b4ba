"""Minimax and alpha-beta as the handout gives them, and the counts they lead to."""

from reference.game import Game
from reference.search import Searcher
from reference.tictactoe import TicTacToe

__all__ = ["Game", "Searcher", "TicTacToe"]

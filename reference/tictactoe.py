"""Tic-tac-toe on the starter's board: nine characters of x, o and '.', row by row."""

from functools import cache

EMPTY_BOARD = "........."
LINES = ((0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6))


def to_move(board: str) -> str:
    """Whose turn it is. x starts."""
    return "x" if board.count(".") % 2 else "o"


@cache
def score(board: str) -> int:
    """+1 if x has won, -1 if o has won, otherwise 0."""
    for a, b, c in LINES:
        if board[a] == board[b] == board[c] != ".":
            return 1 if board[a] == "x" else -1
    return 0


@cache
def is_over(board: str) -> bool:
    """Whether a player has won, or the board is full."""
    return score(board) != 0 or "." not in board


@cache
def empty_squares(board: str) -> tuple[int, ...]:
    """In ascending order, counted from 0."""
    return tuple(square for square, mark in enumerate(board) if mark == ".")


@cache
def play(board: str, square: int) -> str:
    """The board once the player to move has marked a square."""
    if square not in empty_squares(board):
        raise ValueError(f"square {square} is not an empty square of {board}")
    return board[:square] + to_move(board) + board[square + 1 :]


@cache
def canonical(board: str) -> str:
    """One board that stands for all of this one's rotations and mirror images."""
    images = []
    for _ in range(4):
        board = "".join(board[square] for square in (6, 3, 0, 7, 4, 1, 8, 5, 2))
        images += [board, board[6:] + board[3:6] + board[:3]]
    return min(images)


@cache
def positions() -> tuple[str, ...]:
    """Every reachable board with a move to make, from the opening to the fullest."""
    found: list[str] = []
    level = [EMPTY_BOARD]
    while level:
        found += level
        after = {play(board, square) for board in level for square in empty_squares(board)}
        level = sorted(board for board in after if not is_over(board))
    return tuple(found)


class TicTacToe:
    """The rules as a `Game`: x maximises, and squares are numbered 0 to 8."""

    moves = staticmethod(empty_squares)
    play = staticmethod(play)
    is_over = staticmethod(is_over)
    score = staticmethod(score)

"""Sound ways to search less, or more, than the handout does, as they show in a search tree."""

from functools import cache
from itertools import groupby

from harness.diagnosis.replay.trees import SearchNode
from harness.source.program import Program
from reference.tictactoe import canonical, empty_squares, is_over, play, score, to_move


@cache
def winning_squares(board: str, mark: str) -> frozenset[int]:
    """Where this mark would complete a line."""
    return frozenset(
        square
        for square in (() if is_over(board) else empty_squares(board))
        if score(board[:square] + mark + board[square + 1 :])
    )


def can_win_now(board: str) -> bool:
    return bool(winning_squares(board, to_move(board)))


def forced_squares(board: str) -> frozenset[int]:
    """The last square, or those that stop the other player from winning at once."""
    if board.count(".") == 1:
        return frozenset(empty_squares(board))
    other = "o" if to_move(board) == "x" else "x"
    return frozenset() if can_win_now(board) else winning_squares(board, other)


def excuse_skips(root: SearchNode) -> None:
    """Mark each board whose untried moves could not have been better than those tried."""
    for node in root.walk():
        if not node.is_cut:
            continue
        tried = {node.square_to(child.board) for child in node.children}
        images = {canonical(child.board) for child in node.children}
        if all(canonical(play(node.board, sq)) in images for sq in empty_squares(node.board)):
            node.excuse = "symmetry"
        elif tried <= forced_squares(node.board):
            node.excuse = "forced-move"


def keep_last_pass(root: SearchNode, program: Program) -> None:
    """Where the root is searched to one depth after another, set aside all but the last pass."""

    def depth_given(child: SearchNode) -> list[float | None]:
        call = child.calls[0]
        passed = zip(program.symbols.methods[call.method].parameters, call.arguments, strict=True)
        return [number for to, number in passed if to in program.settings.depth.variables]

    passes = [list(children) for _, children in groupby(root.children, depth_given)]
    if len(passes) < 2 or not {c.board for c in passes[0]} & {c.board for c in passes[-1]}:
        return
    root.earlier_passes = [child for children in passes[:-1] for child in children]
    root.children = passes[-1]
    _forget_moves(root, passes[-2][-1].made_before)


def drop_look_for_wins(nodes: list[SearchNode]) -> bool:
    """Whether each of these boards is checked for a win in one move before it is searched.

    If so, the moves made in that check are taken out of the trees.
    """
    winnable = [node for node in nodes if can_win_now(node.board) and node.board.count(".") > 1]
    if not winnable or any(node.children for node in winnable):
        return False
    if not any(node.children for node in nodes):
        return False
    for node in nodes:
        checked = node.children[0].made_before - 1 if node.children else len(node.made)
        if not node.children or checked >= node.board.count("."):
            _forget_moves(node, checked)
        if not node.children and can_win_now(node.board):
            node.excuse = "take-the-win"
    return True


def _forget_moves(node: SearchNode, count: int) -> None:
    del node.made[:count]
    for child in node.children:
        child.made_before = max(0, child.made_before - count)

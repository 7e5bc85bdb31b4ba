"""A main that marks a square other than the one that the search chose."""

from harness.diagnosis.faults.search import Verdict
from harness.diagnosis.findings import CannotTell, fault, squares_text
from harness.diagnosis.measuring.fidelity import REPLAYED_GAMES, standard_board
from harness.diagnosis.measuring.games import Game
from harness.diagnosis.measuring.table import is_legal
from harness.diagnosis.records import Evidence, Fault
from harness.jvm.probe import Chose
from reference.tictactoe import to_move


def misplay(verdict: Verdict, games: list[Game]) -> Fault | None:
    player, table = verdict.player, verdict.table
    for game in games[:REPLAYED_GAMES] if table.legal_share > 0.9 else ():
        for choice in () if game.shared else game.choices:
            board = standard_board(player, game, choice)
            move = next((move for move in game.played if move.board == choice.board), None)
            square = table.decode((choice.numbers, -1))
            if not (board and move and move.board and is_legal(board, square)):
                continue
            changed = [i for i in range(9) if move.after and move.after[i] != move.board[i]]
            if changed != [square]:
                return _fault(verdict, board, choice, square, changed)
    return None


def _fault(verdict: Verdict, board: str, choice: Chose, square: int, changed: list[int]) -> Fault:
    transposed = square % 3 * 3 + square // 3
    if changed and changed[0] not in (square - 1, square + 1, transposed):
        raise CannotTell("main does not always play the move that the search chose.")
    chooser, depth = verdict.player.chooser, choice.depth or 9
    answer = f"picks {squares_text([square])} and answers {choice.numbers[0]:g}"
    played = f"plays {squares_text(changed)}" if changed else "cannot play it"
    evidence = Evidence(
        board,
        to_move(board),
        verdict.style.variant.algorithm,
        depth,
        f"Your search {answer}, and main {played}.",
        "The starter's getMove answers with a square from 1 to 9, and main takes 1 from it.",
        your_square=changed[0] if changed else None,
    )
    detail = f"{chooser.name} and its caller do not number the squares in the same way."
    places = [*chooser.returned(), *(call.node for call in chooser.callers)]
    return fault("illegal-move", "games", detail, places, evidence)

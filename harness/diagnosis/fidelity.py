"""Holds the probe's measurements against main's own games.

If a choice made in main cannot be repeated by the probe, the probe has misread the program and
none of its findings can be trusted.
"""

from harness.diagnosis.batches import Batch
from harness.diagnosis.findings import CannotTell, fault, squares_text
from harness.diagnosis.games import Game, marks
from harness.diagnosis.player import Player
from harness.diagnosis.records import Evidence, Fault
from harness.diagnosis.search_faults import Verdict
from harness.jvm.probe import Chose
from reference.tictactoe import positions, to_move
from reference.variants import best_squares

REPLAYED_GAMES = 6


def depends_on_history(batches: list[Batch]) -> bool:
    """Whether main's counts differ from fresh ones because of a lasting cache."""
    for batch in batches:
        if batch.player and not _repeats(batch.player, batch):
            if batch.player.subject.program.stores:
                return True
            raise CannotTell("The moves that main's games made could not be repeated by abgrade.")
    return False


def _repeats(player: Player, batch: Batch) -> bool:
    choices = [
        (board, choice)
        for game in batch.games[:REPLAYED_GAMES]
        for choice in game.choices
        if (board := _standard(player, game, choice)) and marks(board) > 1
        if not choice.random and not choice.failed
    ]
    if not choices:
        return True
    survey = player.ask([board for board, _ in choices], batch.depth)
    made = [max(0, sum(c.calls[m] for m in player.counted) - player.surplus) for _, c in choices]
    answers = [survey.distinct[answer][0][:1] for answer in survey.answers[: survey.done]]
    same_moves = answers == [choice.numbers[:1] for _, choice in choices]
    return survey.moves == made and (same_moves or player.chooser.returns == "void")


def _standard(player: Player, game: Game, choice: Chose) -> str | None:
    """A choice's board in x and o, if it is one that a legal game reaches."""
    if game.side not in player.first_mark or not choice.board:
        return None
    board = choice.board.translate(player.to_standard(game.side))
    return board if board in _POSITIONS and to_move(board) == game.side else None


_POSITIONS = frozenset(positions())


def misplayed(verdict: Verdict, games: list[Game]) -> Fault | None:
    """main marks a square other than the one that was chosen."""
    player, table = verdict.player, verdict.table
    for game in games[: REPLAYED_GAMES * 2] if table.legal_share > 0.9 else ():
        for choice in game.choices:
            board = _standard(player, game, choice)
            move = next((move for move in game.played if move.board == choice.board), None)
            square = table.decode((choice.numbers, -1))
            if not (board and move and move.board and 0 <= square < 9 and board[square] == "."):
                continue
            changed = [i for i in range(9) if move.after and move.after[i] != move.board[i]]
            if changed != [square]:
                return _misplay(verdict, board, choice, square, changed)
    return None


def _misplay(verdict: Verdict, board: str, choice: Chose, square: int, changed: list[int]) -> Fault:
    if changed and abs(changed[0] - square) != 1 and changed[0] != square % 3 * 3 + square // 3:
        raise CannotTell("main does not always play the move that the search chose.")
    chooser, algorithm = verdict.player.chooser, verdict.style.variant.algorithm
    played = f"plays {squares_text(changed)}" if changed else "cannot play it"
    evidence = Evidence(
        board,
        to_move(board),
        algorithm,
        choice.depth or 9,
        f"Your search picks {squares_text([square])} and answers {choice.numbers[0]:g}, and main {played}.",
        "The starter's getMove answers with a square from 1 to 9, and main takes 1 from it.",
        your_square=changed[0] if changed else None,
        best_squares=best_squares(board, (choice.depth or 9) + 1),
    )
    detail = f"{chooser.name} and its caller do not number the squares in the same way."
    places = [*chooser.returned(), *(call.node for call in chooser.callers)]
    return fault("illegal-move", "games", detail, places, evidence)

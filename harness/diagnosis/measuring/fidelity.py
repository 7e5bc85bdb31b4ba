"""Holds the probe's measurements against main's own games.

If a choice made in main cannot be repeated by the probe, the probe has misread the program and
none of its findings can be trusted.
"""

from harness.diagnosis.findings import CannotTell
from harness.diagnosis.measuring.batches import Batch
from harness.diagnosis.measuring.games import Game, marks
from harness.diagnosis.measuring.player import Player
from harness.jvm.probe import Chose
from reference.tictactoe import positions, to_move

REPLAYED_GAMES = 6
_POSITIONS = frozenset(positions())


def depends_on_history(batches: list[Batch]) -> bool:
    """Whether main made fewer moves than a fresh search does, because of a lasting cache."""
    for batch in batches:
        if batch.player and (saved := _moves_saved(batch.player, batch)) != 0:
            if saved and saved > 0 and batch.player.subject.program.stores:
                return True
            raise CannotTell("The choices made in main's games could not be repeated by abgrade.")
    return False


def _moves_saved(player: Player, batch: Batch) -> int | None:
    """How many fewer moves main made than the probe does. None if they differ in another way."""
    choices = [
        (board, choice)
        for game in batch.games[:REPLAYED_GAMES]
        for choice in game.choices
        if (board := standard_board(player, game, choice)) and marks(board) > 1
        if not choice.random and not choice.failed
    ]
    if not choices:
        return 0
    survey = player.ask([board for board, _ in choices], batch.depth)
    if survey.failure:
        return None
    made = [max(0, sum(c.calls[m] for m in player.counted) - player.surplus) for _, c in choices]
    if survey.moves != made:
        return sum(survey.moves) - sum(made) or None
    answers = [survey.distinct[answer][0][:1] for answer in survey.answers]
    same_answers = answers == [choice.numbers[:1] for _, choice in choices]
    return 0 if same_answers or player.chooser.returns == "void" else None


def standard_board(player: Player, game: Game, choice: Chose) -> str | None:
    """A choice's board in x and o, if it is one that a legal game reaches."""
    if game.side not in player.first_mark or not choice.board:
        return None
    board = choice.board.translate(player.to_standard(game.side))
    return board if board in _POSITIONS and to_move(board) == game.side else None

"""The trial for a program whose games are so broken that its search cannot be measured."""

from collections.abc import Callable
from dataclasses import dataclass

from harness.diagnosis.judging.legality import broken_rule
from harness.diagnosis.measuring.asking import RunningProgram
from harness.diagnosis.recording import Recording
from harness.diagnosis.repair.screening import Score
from harness.diagnosis.repair.trials.shallow import run_shallow_main
from harness.diagnosis.replay.agent import standard_letters
from harness.diagnosis.replay.games import PlayedGame, occupied, split_games
from harness.diagnosis.replay.table import is_blunder
from harness.source.symbols import Method
from reference.tictactoe import is_over

_FEW_GAMES_EVENTS = 150
_FAIR_DEPTH = 4  # enough to show bad play, and still quick


@dataclass(frozen=True)
class RulesTrial:
    """Scores an edit by whether main's first few games keep the rules, and are played well."""

    main: Method
    recording: Recording

    def __call__(self, running: RunningProgram) -> tuple[Score, Callable[[], Score]]:
        def played(depth: int) -> list[PlayedGame]:
            run = run_shallow_main(running, self.main, self.recording, _FEW_GAMES_EVENTS, depth)
            games = [game for game in split_games(run) if len(game.turns) > 1]
            return games if len(games) > 2 and broken_rule(run) is None else []

        def score() -> Score:
            games = played(1) and played(_FAIR_DEPTH)
            return (0, 0, sum(map(_blunders, games))) if games else (1, 0, 0)

        return score(), score


def _blunders(game: PlayedGame) -> int:
    """The bad moves that main played for the search."""
    asked = {choice.board for choice in game.choices}
    first = next((move.after.strip(".") for move in game.played if move.after), "")
    letters = standard_letters(first)
    return sum(
        is_blunder(move.board.translate(letters), square, _FAIR_DEPTH)
        for move in game.played
        if move.board and move.board in asked and not is_over(move.board.translate(letters))
        for square in occupied(move.after) - occupied(move.board)
    )

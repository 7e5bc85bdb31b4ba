"""The games that main played, recovered from the order of its choices and moves."""

from dataclasses import dataclass, field

from harness.jvm.probe import Chose, MainRun, Played


def marks(board: str | None) -> int:
    return 9 - board.count(".") if board else 0


@dataclass
class Game:
    choices: list[Chose] = field(default_factory=list)
    played: list[Played] = field(default_factory=list)
    end: int = 0  # the place, among main's events, of its last choice or move

    @property
    def side(self) -> str:
        """The side that the search played: x is whoever starts."""
        return "xo"[marks(self.choices[0].board) % 2]

    @property
    def typical(self) -> Chose:
        """A choice that went through the search, as the first and the last may not."""
        return self.choices[min(1, len(self.choices) - 1)]


def split_games(run: MainRun) -> list[Game]:
    """A game starts whenever the board has fewer marks than it had."""
    has_choices = any(isinstance(event, Chose) for event in run.events)
    movers = _real_movers(run)
    games: list[Game] = []
    last = 10
    for place, event in enumerate(run.events):
        if isinstance(event, Chose) or (isinstance(event, Played) and event.mover in movers):
            now = marks(event.board)
            # An opponent may look ahead with the mover, so only the empty board is a sure start.
            if isinstance(event, Chose) or now == 0 or not games:
                if now < last:
                    games.append(Game())
                last = now
            else:
                last = max(last, 1)
            game = games[-1]
            game.end = place
            if isinstance(event, Chose):
                game.choices.append(event)
            else:
                game.played.append(event)
    if not has_choices:
        return games
    # A lone choice is a demonstration, unless main stopped in the middle of its game.
    return [
        g for g in games if len(g.choices) > 1 or (g.choices and g is games[-1] and run.failure)
    ]


def _real_movers(run: MainRun) -> set[int]:
    """Those that were seen to add a mark, or to fail in the attempt."""
    return {
        event.mover
        for event in run.events
        if isinstance(event, Played) and event.board
        if event.after is None or marks(event.after) > marks(event.board)
    }

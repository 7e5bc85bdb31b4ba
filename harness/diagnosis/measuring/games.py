"""The games that main played, recovered from the order of its choices and moves."""

from dataclasses import dataclass, field, replace
from itertools import groupby, pairwise

from harness.jvm.probe import Chose, MainRun, Played


def marks(board: str | None) -> int:
    return 9 - board.count(".") if board else 0


@dataclass
class Game:
    choices: list[Chose] = field(default_factory=list)
    played: list[Played] = field(default_factory=list)
    end: int = 0  # the place, among main's events, of its last choice or move
    shared: bool = False  # whether another search was asked about the same boards
    inherited: Chose | None = None  # the game before's typical choice

    @property
    def side(self) -> str:
        """The side that the search played: x is whoever starts."""
        return "xo"[marks(self.choices[0].board) % 2]

    @property
    def typical(self) -> Chose:
        """A choice that shows the settings, as one answered from a book or a cache does not."""
        searched = (choice for choice in self.choices if choice.depth is not None)
        return next(searched, self.inherited or self.choices[min(1, len(self.choices) - 1)])

    @property
    def is_misplayed(self) -> bool:
        """Whether main tried a move that added no mark."""
        return any(marks(move.after) != marks(move.board) + 1 for move in self.played)


def split_games(run: MainRun) -> list[Game]:
    """A game starts whenever the board has fewer marks than it had."""
    movers = _real_movers(run)
    games: list[Game] = []
    last = 10
    for place, event in enumerate(run.events):
        if not (isinstance(event, Chose) or (isinstance(event, Played) and event.mover in movers)):
            continue
        now = marks(event.board)
        # An opponent may look ahead with the mover, so only the empty board is a sure start.
        if isinstance(event, Chose) or now == 0 or not games:
            if now < last:
                games.append(Game())
            last = now
        games[-1].end = place
        if isinstance(event, Chose):
            games[-1].choices.append(event)
        else:
            games[-1].played.append(event)
            last = max(last, min(now, 1))
    if not any(game.choices for game in games):
        return games
    cut_short = games[-1] if run.failure else None
    games = [lane for game in games for lane in _lanes(game, game is cut_short)]
    for before, game in pairwise(games):
        game.inherited = before.typical if before.typical.depth is not None else None
    return games


def _lanes(game: Game, cut_short: bool) -> list[Game]:
    """One game for each search, where main asks several about every board to compare them."""
    turns = [list(asked) for _, asked in groupby(game.choices, lambda choice: choice.board)]
    if len(turns) < (1 if cut_short else 2) or (turns and marks(turns[0][0].board) > 3):
        return []  # a demonstration
    width = min(map(len, turns))
    searches = {(choice.seat, choice.picked, choice.depth) for choice in turns[0][-width:]}
    # More questions about the first board than about the others were a demonstration too.
    turns[0] = turns[0][-width:]
    if width == 1 or len(searches) < width:
        return [replace(game, choices=[choice for turn in turns for choice in turn])]
    return [replace(game, choices=[t[n] for t in turns], shared=True) for n in range(width)]


def _real_movers(run: MainRun) -> set[int]:
    """Those that were seen to add a mark, or to fail in the attempt."""
    return {
        event.mover
        for event in run.events
        if isinstance(event, Played) and event.board
        if event.after is None or marks(event.after) > marks(event.board)
    }

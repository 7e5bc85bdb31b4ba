"""The games that main played, recovered from the order of its choices and moves."""

from dataclasses import dataclass, field, replace
from functools import lru_cache
from itertools import groupby, pairwise

from harness.jvm.probe import Chose, MainRun, Played


def marks(board: str | None) -> int:
    """How many squares are taken; 0 for a board that could not be read."""
    return 9 - board.count(".") if board else 0


@lru_cache(maxsize=1 << 14)
def occupied(board: str | None) -> frozenset[int]:
    """The squares that are taken."""
    return frozenset(square for square, mark in enumerate(board or "") if mark != ".")


@dataclass(eq=False)
class PlayedGame:
    """One of main's games: the search's choices in it, and both players' moves."""

    choices: list[Chose] = field(default_factory=list)
    played: list[Played] = field(default_factory=list)
    start: int = 0  # the places, among main's events, of its first and last choice or move
    end: int = 0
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
    def depth(self) -> int | None:
        return self.typical.depth if self.choices else None

    @property
    def loops(self) -> tuple[int, ...]:
        """The runs of main's loops that it began in."""
        return self.choices[0].loops if self.choices else ()

    @property
    def turns(self) -> list[Chose]:
        """The first choice on each board."""
        return [next(asked) for _, asked in groupby(self.choices, lambda choice: choice.board)]

    @property
    def repeated(self) -> list[Chose]:
        """The choices that ask about the same board as the one before."""
        return [now for before, now in pairwise(self.choices) if now.board == before.board]

    @property
    def is_misplayed(self) -> bool:
        """Whether main tried a move that added no mark."""
        return any(
            move.failed or (move.after and marks(move.after) != marks(move.board) + 1)
            for move in self.played
        )


def split_games(run: MainRun) -> list[PlayedGame]:
    """main's games in order. A lone question about a board, as in a scratch test, is none."""
    movers = _real_movers(run)
    moves = {
        place: event
        for place, event in enumerate(run.events)
        if isinstance(event, Played) and event.mover in movers
    }
    games = _by_choices(run)
    if not games:
        return _by_moves(moves)
    _share_out(moves, games)
    cut_short = games[-1] if run.failure else None
    games = [one for game in games for one in _one_for_each_search(game, game is cut_short)]
    for before, game in pairwise(games):
        game.inherited = before.typical if before.depth is not None else None
    return games


def _by_choices(run: MainRun) -> list[PlayedGame]:
    games: list[PlayedGame] = []
    for place, event in enumerate(run.events):
        if isinstance(event, Chose):
            if not games or not _follows(games[-1].choices[-1], event):
                games.append(PlayedGame(start=place))
            games[-1].choices.append(event)
            games[-1].end = place
    return games


def _follows(before: Chose, now: Chose) -> bool:
    """Whether two choices belong to one game."""
    shared_loops = len({*before.loops} & {*now.loops})
    in_same_loop = shared_loops >= max(len(before.loops), len(now.loops)) - 1
    return in_same_loop and occupied(before.board) <= occupied(now.board)


def _share_out(moves: dict[int, Played], games: list[PlayedGame]) -> None:
    """Give each move to its game. One that leads up to a game's first choice is that game's."""
    waiting = sorted(moves, reverse=True)
    for game, following in zip(games, [*games[1:], None], strict=True):
        while waiting and (following is None or waiting[-1] < following.start):
            place = waiting.pop()
            move, owner = moves[place], game
            first = occupied(following.choices[0].board) if following else frozenset()
            if following and place > game.end and move.after and occupied(move.after) <= first:
                owner = following
            elif place < game.start and not occupied(move.after) <= occupied(game.choices[0].board):
                continue  # a trial of the mover, before any game
            owner.played.append(move)
            owner.start, owner.end = min(owner.start, place), max(owner.end, place)
            if owner is following:
                break


def _by_moves(moves: dict[int, Played]) -> list[PlayedGame]:
    """With no search, a game starts at each move on the empty board that follows a later one."""
    games: list[PlayedGame] = []
    is_under_way = True
    for place, move in moves.items():
        if not games or (is_under_way and not marks(move.board)):
            games.append(PlayedGame(start=place))
        is_under_way = marks(move.board) > 0
        games[-1].played.append(move)
        games[-1].end = place
    return games


def _one_for_each_search(game: PlayedGame, cut_short: bool) -> list[PlayedGame]:
    """Several games where main asks several searches about every board, to compare them."""
    turns = [list(asked) for _, asked in groupby(game.choices, lambda choice: choice.board)]
    if len(turns) < (1 if cut_short else 2) or marks(turns[0][0].board) > 3:
        return []  # a demonstration
    width = min(map(len, turns))
    searches = {(choice.entry, choice.switches, choice.depth) for choice in turns[0][-width:]}
    # A question about the first board, from outside the game's own loop, was a demonstration too.
    turns[0] = [choice for choice in turns[0] if len(choice.loops) >= len(turns[0][-1].loops)]
    width = min(width, len(turns[0]))
    if width == 1 or len(searches) < width:
        return [replace(game, choices=[choice for turn in turns for choice in turn])]
    return [replace(game, choices=[t[n] for t in turns], shared=True) for n in range(width)]


def _real_movers(run: MainRun) -> set[int]:
    """Those that were seen to add a mark, or to fail in the attempt."""
    return {
        event.mover
        for event in run.events
        if isinstance(event, Played) and event.board
        if event.failed or marks(event.after) > marks(event.board)
    }

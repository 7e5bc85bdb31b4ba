"""main's games in runs of one algorithm and depth, each with the total that was printed for it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import accumulate

from harness.diagnosis.measuring.games import Game
from harness.diagnosis.measuring.player import Player
from harness.jvm.probe import MainRun, Printed
from reference.experiment import GAMES

_GROUPED = re.compile(r"(?<![\d,.])\d{1,3}(?:([,._' \u00a0\u202f])\d{3})(?:\1\d{3})*(?!\d)")
_SCALED = re.compile(r"(\d+)(?:\.(\d+))?\s*(?:e\+?(\d\d?)\b|(million|m\b)|(thousand|k\b))", re.I)


@dataclass(frozen=True)
class Batch:
    player: Player | None
    depth: int | None
    games: list[Game]
    moves: int  # really made, searched and played
    printed: int | None = None
    running: bool = False


def find_batches(run: MainRun, games: list[Game], players: list[Player]) -> list[Batch]:
    """`players` has the one for each game, and is empty if the program has no search."""
    playing = dict(zip(map(id, games), players, strict=False))
    groups: dict[tuple[Player | None, int | None], list[Game]] = {}
    for game in games:
        depth = game.typical.depth if game.choices else None
        groups.setdefault((playing.get(id(game)), depth), []).append(game)
    made = {id(game): _moves(game, playing.get(id(game))) for game in games}
    so_far = dict(zip(made, accumulate(total for total, _ in made.values()), strict=True))
    output = _Output(run)

    def batch(player: Player | None, depth: int | None, some: list[Game]) -> Batch:
        moves = sum(made[id(game)][0] for game in some)
        own = {moves, sum(made[id(game)][1] for game in some), *_counter_gains(some)}
        if (printed := output.find(own, some[-1].end)) is not None:
            return Batch(player, depth, some, moves, printed)
        held = {so_far[id(some[-1])], *_counter_values(some[-1])}
        printed = output.find(held, some[-1].end)
        return Batch(player, depth, some, moves, printed, running=(printed or 0) > moves * 1.001)

    found = []
    for (player, depth), some in groups.items():
        trials = [batch(player, depth, some[i : i + GAMES]) for i in range(0, len(some), GAMES)]
        mean = sum(trial.moves for trial in trials) // len(trials)
        if len(some) % GAMES == 0 and len(trials) > 1 and trials[0].printed is None:
            averaged = output.find({mean, mean + 1}, some[-1].end)
            trials = [Batch(player, depth, some[:GAMES], mean, averaged)] if averaged else []
        found += trials if trials and len(some) % GAMES == 0 else [batch(player, depth, some)]
    return sorted(found, key=lambda one: one.games[0].end)


def _moves(game: Game, player: Player | None) -> tuple[int, int]:
    """The moves made in a game: all of them, and only those searched."""
    if player is None:
        return len(game.played), 0
    searched = sum(choice.calls[method] for choice in game.choices for method in player.counted)
    if not player.movers:
        searched -= player.surplus * len(game.choices)
    return searched + len(game.played), searched


def _counter_gains(games: list[Game]) -> Iterator[int]:
    """How far each counter rose, allowing for the moves played before and after the choices."""
    if games[0].choices:
        before, after = games[0].choices[0].counts_before, games[-1].choices[-1].counts
        for start, end in zip(before, after, strict=True):
            yield from range(end - start, end - start + 4) if end - start > 9 * len(games) else ()


def _counter_values(game: Game) -> Iterator[int]:
    """Where each counter may stand after a game, with up to two moves after its last choice."""
    for count in game.choices[-1].counts if game.choices else ():
        yield from range(count, count + 3) if count > 9 * GAMES else ()


class _Output:
    def __init__(self, run: MainRun) -> None:
        self.numbers = [
            (place, sorted(_numbers(event.text)))
            for place, event in enumerate(run.events)
            if isinstance(event, Printed)
        ]

    def find(self, wanted: set[int], place: int) -> int | None:
        """The first number printed after an event that is one of these, give or take rounding."""
        for n, numbers in self.numbers:
            for value, step in numbers if n > place else ():
                if any(abs(value - one) < step for one in wanted):
                    return value
        return None


def _numbers(text: str) -> set[tuple[int, int]]:
    """Every way to read a whole number in a text, each with the size of its last digit."""
    found = {(int(digits), 1) for digits in re.findall(r"(?<!\d)\d{1,18}(?!\d)", text)}
    found |= {(int(re.sub(r"\D", "", m[0])), 1) for m in _GROUPED.finditer(text) if len(m[0]) < 30}
    for whole, fraction, exponent, million, _ in _SCALED.findall(text):
        power = (int(exponent) if exponent else 6 if million else 3) - len(fraction)
        if power >= 0 and 1 < len(whole + fraction) < 18:
            found.add((int(whole + fraction) * 10**power, 10**power))
    return found

"""Finds every way in which a program can choose moves, and tells minimax from alpha-beta."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from harness.diagnosis.measuring.games import Game
from harness.diagnosis.measuring.player import Forced, Player, Subject, learn_marks
from harness.source.program import WIDE_WINDOW, Program
from harness.source.symbols import NUMERIC, Method, Variable
from reference.tictactoe import EMPTY_BOARD
from reference.variants import Algorithm

MOST_PLAYERS = 40
_SOUNDS_ON = re.compile("true|alpha|^ab?$|prun", re.IGNORECASE)
_STARTER_ARGUMENTS = {"String": EMPTY_BOARD, "char[]": EMPTY_BOARD, "char": "x"}


@dataclass(frozen=True)
class Lineup:
    players: dict[Algorithm, Player]
    in_main: list[Player]  # the one that played each of main's games

    def algorithm(self, player: Player) -> Algorithm:
        if player.has_window and player is not self.players.get("minimax"):
            pruner = self.players.get("alphabeta")
            return "minimax" if pruner and pruner.prunes and not player.prunes else "alphabeta"
        return "minimax"


def find_lineup(subject: Subject, games: list[Game]) -> Lineup:
    scout = _Scout(subject, games)
    in_main = [scout.player_of(game) for game in games]
    found = list(dict.fromkeys(in_main))
    for more in (scout.unused_seats, scout.switches, scout.switches, scout.swaps):
        if not _is_complete(found):
            found += [player for player in more(list(found)) if player not in found]
    searching = [player for player in found if player.methods & subject.program.roles.recursive]
    return Lineup(_assign(searching or found[:1]) if found else {}, in_main)


def _is_complete(found: list[Player]) -> bool:
    pruning = any(player.prunes for player in found)
    return pruning and any(not player.prunes and player.effort > 20 for player in found)


def _assign(found: list[Player]) -> dict[Algorithm, Player]:
    """Earlier players are nearer to the program as it was handed in, and are preferred."""
    windowed = [player for player in found if player.has_window]
    plain = [player for player in found if not player.has_window]
    if not windowed:
        return {"minimax": plain[0]}
    pruner = next((p for p in windowed if p.prunes), None) or min(windowed, key=_eagerness)
    # With the cutoff switched off it is minimax, even if a fault makes that stop short too.
    switched = [p for p in windowed if p is pruner or _switches_cutoff(p, pruner)]
    pruner = min(switched, key=_eagerness)
    plain += [p for p in windowed if not p.prunes and p.effort > pruner.effort]
    plain += [p for p in switched if p is not pruner]
    return {"minimax": plain[0], "alphabeta": pruner} if plain else {"alphabeta": pruner}


def _eagerness(player: Player) -> tuple[int, int]:
    """Where pruning is broken, which setting is the attempt at it."""
    return player.effort, -sum(bool(_SOUNDS_ON.search(value or "")) for value in player.forced)


def _switches_cutoff(one: Player, other: Player) -> bool:
    """Whether they differ in a selector that is tested with a cutoff, or around or inside it."""
    program = one.subject.program
    tests = [cutoff.test for cutoff in program.window.cutoffs]
    differing = zip(program.settings.selectors, one.forced, other.forced, strict=False)
    uses = (use for selector, a, b in differing if a != b for use in selector.uses)
    scopes = (use.inside("If", "Assign", "Declarator", "ForControl", "While") for use in uses)
    around = [outer for test in tests if (outer := test.inside("If"))]
    return one.number == other.number and any(
        any(map(scope.holds, tests)) or any(outer.holds(scope) for outer in around)
        for scope in scopes
        if scope
    )


class _Scout:
    def __init__(self, subject: Subject, games: list[Game]) -> None:
        self.subject, self.program = subject, subject.program
        self.known: dict[tuple[int, Forced], Player] = {}
        self.marks: dict[int, dict[str, str]] = {}
        self.seats = subject.probe.seats()
        # A selector that changes within a game follows the board, and is not ours to set.
        self.unsettable = {
            selector
            for game in games[:10]
            for selector, values in enumerate(zip(*(c.picked for c in game.choices), strict=True))
            if len(set(values) - {None}) > 1
        }

    def player_of(self, game: Game) -> Player:
        choice = game.typical
        assert choice.seat is not None  # it had a board
        return self._player(choice.seat, choice.picked)

    def _player(self, number: int, values: Forced, guessed: bool = False) -> Player:
        if number not in self.marks:
            self.seats = self.subject.probe.seats()
            self.marks[number] = learn_marks(self.subject, number, self.seats[number])
            alone = self._sounded(number, (None,) * len(values), guessed)
            one_sided = zip(alone.read, self._read_as_x(alone), strict=True)
            self.unsettable |= {n for n, (both, x) in enumerate(one_sided) if x and not both}
            self.known[number, self._settable(alone.read)] = alone
            alone.forced = self._settable(alone.read)
        if not any(values):
            return next(p for (seat, _), p in self.known.items() if seat == number)
        key = (number, self._settable(values))
        if key not in self.known:
            self.known[key] = self._sounded(*key, guessed)
        return self.known[key]

    def _read_as_x(self, player: Player) -> Forced:
        return player.ask(player.trees[0].board.split(), 5).picked if player.trees else player.read

    def _settable(self, values: Forced) -> Forced:
        return tuple(None if n in self.unsettable else value for n, value in enumerate(values))

    def _sounded(self, number: int, forced: Forced, guessed: bool) -> Player:
        seat, marks = self.seats[number], self.marks[number]
        player = Player(self.subject, number, seat, forced, marks, guessed)
        player.sound()
        return player

    def switches(self, found: list[Player]) -> Iterator[Player]:
        """Each player with one selector set otherwise."""
        for player in found:
            now = self._settable(player.read)
            for n, selector in enumerate(self.program.settings.selectors):
                for value in selector.values:
                    if now[n] not in (None, value) and len(self.known) < MOST_PLAYERS:
                        forced = (*now[:n], value, *now[n + 1 :])
                        yield self._player(player.number, forced, player.guessed)

    def swaps(self, found: list[Player]) -> Iterator[Player]:
        """The first player with each search that nothing calls."""
        for player in found[:1]:
            for n in range(len(self.program.settings.selectors), len(player.forced)):
                forced = (*player.forced[:n], "true", *player.forced[n + 1 :])
                yield self._player(player.number, forced, guessed=True)

    def unused_seats(self, found: list[Player]) -> Iterator[Player]:
        """Each chooser, on each class that has it, that main did not call."""
        model = found[0] if found else None
        used = {(player.chooser, player.seat.receiver) for player in found}
        for chooser in self.program.roles.choosers:
            recipe, guessed = _recipe(chooser, model, self.program)
            for receiver in _receivers(chooser, self.program):
                if (chooser, receiver) in used or recipe is None:
                    continue
                number = self.subject.probe.imitate(
                    chooser, receiver, model.number if model else None, recipe
                )
                is_built = not model or receiver != model.seat.receiver
                is_guess = guessed or (is_built and _takes_side(receiver, self.program))
                if number is not None:
                    yield self._player(number, (None,) * self.subject.probe.selectors, is_guess)


def _receivers(chooser: Method, program: Program) -> list[str]:
    if "static" in chooser.node.modifiers:
        return [""]
    return [
        one.name
        for one in program.symbols.classes
        if chooser.owner in program.symbols.lineage(one) and "abstract" not in one.node.modifiers
    ]


def _takes_side(receiver: str, program: Program) -> bool:
    """Whether its constructor takes more than a depth and a flag, such as the mark to play."""
    built = program.symbols.named(receiver)
    constructors = [m for m in built.methods if m.node.kind == "Constructor"] if built else []
    return any(p.type not in ("int", "boolean") for m in constructors for p in m.parameters)


def _recipe(
    chooser: Method, model: Player | None, program: Program
) -> tuple[list[str] | None, bool]:
    """Arguments for a chooser that main never calls, and whether any of them is a guess."""
    spare: list[Variable] = list(model.chooser.parameters) if model else []
    window = dict(zip(program.window.parameters.get(chooser, ()), WIDE_WINDOW, strict=False))
    selectors = {selector.origin for selector in program.settings.selectors}
    recipe, guessed = [], False
    for parameter in chooser.parameters:
        alike = [one for one in spare if one.type == parameter.type]
        match = next(
            (one for one in alike if one.name == parameter.name), alike[0] if alike else None
        )
        if parameter in window:
            recipe.append(window[parameter])
        elif parameter in program.settings.depth.origins:
            recipe.append("9")
        elif model and match:
            spare.remove(match)
            recipe.append(f"@{model.chooser.parameters.index(match)}")
        elif parameter.type in _STARTER_ARGUMENTS and not model:
            recipe.append(_STARTER_ARGUMENTS[parameter.type])
            guessed |= not all(f"'{mark}'" in chooser.node.file.text for mark in "x.")
        elif parameter.type in (*NUMERIC, "boolean") or parameter in selectors:
            recipe.append("0" if parameter.type in NUMERIC else "true")
            guessed |= parameter not in selectors
        else:
            return None, True
    return recipe, guessed

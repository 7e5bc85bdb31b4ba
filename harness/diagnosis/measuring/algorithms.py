"""Finds every way in which a program can choose moves, and tells minimax from alpha-beta."""

import re
from collections import defaultdict
from collections.abc import Iterator

from msgspec.structs import replace

from harness.diagnosis.measuring.asking import RunningProgram, flattened
from harness.diagnosis.recording import AgentRecord, SwitchValues
from harness.diagnosis.replay.agent import Agent
from harness.diagnosis.replay.games import PlayedGame, marks, occupied
from harness.source.program import WIDE_WINDOW, Program
from harness.source.symbols import NUMERIC, Method, Variable
from reference.tictactoe import EMPTY_BOARD
from reference.variants import Algorithm

MOST_AGENTS = 40
_ENOUGH_GAMES = 4  # to show which sides main means the search to play
_SOUNDS_ON = re.compile("true|alpha|^ab?$|prun", re.IGNORECASE)
_PRUNING_NAME = re.compile("prun|alpha", re.IGNORECASE)
_STARTER_ARGUMENTS = {"String": EMPTY_BOARD, "char[]": EMPTY_BOARD, "char": "x"}


def assign_algorithms(agents: list[Agent]) -> dict[Algorithm, Agent]:
    """Earlier agents are nearer to the program as it was handed in, and are preferred."""
    agents = [one for one in agents if one.methods & one.program.roles.recursive] or agents[:1]
    windowed = [agent for agent in agents if agent.has_window]
    plain = [agent for agent in agents if not agent.has_window]
    if not windowed:
        return {"minimax": plain[0]} if plain else {}
    short = [one for one in windowed if one.prunes]
    cutting = [one for one in short if one.has_cutoff]
    pruner = next(iter(cutting or short), None) or min(windowed, key=_eagerness)
    # With the cutoff switched off it is minimax, even if a fault makes that stop short too.
    switched = [one for one in windowed if one is pruner or _switches_cutoff(one, pruner)]
    pruner = min(switched, key=_eagerness)
    plain += [one for one in windowed if not one.prunes and one.effort > pruner.effort]
    plain += [one for one in switched if one is not pruner]
    # Beside a search that has a cutoff, one that stops short with none is a faulty minimax.
    plain += [one for one in short if cutting and not one.has_cutoff]
    plain.sort(key=lambda one: one.record.guessed and not one.is_lawful)
    return {"minimax": plain[0], "alphabeta": pruner} if plain else {"alphabeta": pruner}


def _has_both(agents: list[Agent]) -> bool:
    pruning = any(agent.prunes for agent in agents)
    return pruning and any(not agent.prunes and agent.effort > 20 for agent in agents)


def _eagerness(agent: Agent) -> tuple[bool, int, int]:
    """Where pruning is broken, which setting is the attempt at it: the least."""
    sounds_on = sum(bool(_SOUNDS_ON.search(value or "")) for value in agent.record.forced)
    return not agent.prunes, agent.effort, -sounds_on


def _switches_cutoff(one: Agent, other: Agent) -> bool:
    """Whether they differ in a switch that is tested with a cutoff, or around or inside it.

    A search that fails may show nothing of what its switch does, so then its name will do.
    """
    program = one.program
    tests = [cutoff.test for cutoff in program.window.cutoffs]
    values = zip(program.settings.switches, one.record.forced, other.record.forced, strict=False)
    uses = [use for switch, a, b in values if a != b for use in switch.uses]
    scopes = (use.inside("If", "Assign", "Declarator", "ForControl", "While") for use in uses)
    around = [outer for test in tests if (outer := test.inside("If"))]
    is_named = any(_PRUNING_NAME.search(use.name) for use in uses)
    is_at_cutoff = any(
        any(map(scope.holds, tests)) or any(outer.holds(scope) for outer in around)
        for scope in scopes
        if scope
    )
    return one.record.entry == other.record.entry and (is_at_cutoff or (is_named and one.fails))


class AgentFinder:
    """Makes an agent for each entry point and setting of the switches, the first time it is met."""

    def __init__(self, running: RunningProgram, games: list[PlayedGame]) -> None:
        self.running, self.program, self.probe = running, running.program, running.probe
        self.games = games
        self.known: dict[tuple[int, SwitchValues], Agent] = {}
        self.first: dict[int, Agent] = {}  # by entry point: the one with no switch forced
        # A switch that changes within a game follows the board, and is not ours to set.
        self.unsettable = {
            switch
            for game in games[:10]
            for switch, values in enumerate(zip(*(c.switches for c in game.turns), strict=True))
            if len(set(values) - {None}) > 1
        }
        # One that has the same value on both sides is main's to set, and so ours. The saved calls
        # may come from games with different values, so each agent forces it from the start.
        self.usual: dict[int, str] = {}
        sides: dict[tuple[int, str], set[str]] = defaultdict(set)
        for game in games:
            for switch, value in enumerate(self._settable(game.typical.switches)):
                if value is not None:
                    sides[switch, value].add(game.side)
        for (switch, value), seen in sides.items():
            if seen == {game.side for game in games}:
                self.usual.setdefault(switch, value)

    def agent_of(self, game: PlayedGame) -> Agent:
        choice = game.typical
        assert choice.entry is not None  # it had a board
        return self._agent(choice.entry, choice.switches)

    def all_agents(self, in_main: list[Agent]) -> list[Agent]:
        """Those that main used, and as many others as it takes to find both algorithms."""
        found = list(dict.fromkeys(in_main))
        for more in (self._uncalled, self._switched, self._switched, self._substituted):
            if not _has_both(found):
                found = list(dict.fromkeys([*found, *more(found)]))
        return found

    def _agent(self, entry: int, values: SwitchValues, guessed: bool = False) -> Agent:
        if entry not in self.first:
            self.first[entry] = first = self._first_agent(entry, guessed)
            self.known[entry, first.record.forced] = first
        first = self.first[entry]
        if not any(values):
            return first
        forced = self._settable(values)
        if (entry, forced) not in self.known:
            blank = AgentRecord(entry, first.record.call, forced, first.record.first_mark, guessed)
            self.known[entry, forced] = self.running.sample(blank)
        return self.known[entry, forced]

    def _first_agent(self, entry: int, guessed: bool) -> Agent:
        call = self.probe.entry_points()[entry]
        usual = tuple(map(self.usual.get, range(self.probe.switches)))
        # The fullest board comes last, and is the quickest to trace.
        boards = {"xo"[marks(board) % 2]: board for board in call.boards}
        first_mark = {side: self._first_mark(entry, board) for side, board in boards.items()}
        if len(first_mark) == 1 and call.names_side and len(self.games) < _ENOUGH_GAMES:
            first_mark = dict.fromkeys("xo", *first_mark.values())
        agent = self.running.sample(AgentRecord(entry, call, usual, first_mark, guessed))
        record, read_on_one_side = agent.record, agent.record.read
        if agent.samples:
            read_on_one_side = self.running.ask(record, [agent.samples[0].board], 5).switches
        sides = enumerate(zip(record.read, read_on_one_side, strict=True))
        follow_side = {switch for switch, (both, one) in sides if one and not both}
        self.unsettable |= follow_side - self.usual.keys()
        agent.record = replace(record, forced=self._settable(record.read))
        return agent

    def _first_mark(self, entry: int, board: str) -> str:
        """The probe's letter for whoever moved first, in the game that this board is from."""
        if marks(board) % 2:
            return max("ab", key=board.count)
        # The mark that main goes on to play, and failing that the one that the search tries.
        played = (
            move.after
            for game in self.games
            if not game.is_misplayed
            if any(choice.entry == entry and choice.board == board for choice in game.choices)
            for move in game.played
            if move.board == board
        )
        for after in played:
            if after and len(added := occupied(after) - occupied(board)) == 1:
                return after[min(added)]
        unforced = [None] * self.probe.switches
        traces = self.probe.ask(entry, "trace", 1, unforced, (), board).traces
        calls = (call for trace in traces if trace for call in flattened(trace))
        seen = (one for call in calls for one in (call.board, call.after) if one)
        return max("ab", key=next((one for one in seen if marks(one) > marks(board)), "a").count)

    def _settable(self, values: SwitchValues) -> SwitchValues:
        return tuple(None if n in self.unsettable else value for n, value in enumerate(values))

    def _switched(self, found: list[Agent]) -> Iterator[Agent]:
        """Each agent with one switch set otherwise."""
        for agent in found:
            now = self._settable(agent.record.read)
            for n, switch in enumerate(self.program.settings.switches):
                for value in switch.values:
                    if now[n] not in (None, value) and len(self.known) < MOST_AGENTS:
                        forced = (*now[:n], value, *now[n + 1 :])
                        other = self._agent(agent.record.entry, forced, agent.record.guessed)
                        # A value that main never gave may mean nothing, as an empty mark does.
                        if (
                            value not in ("true", "false")
                            and agent.is_lawful
                            and not other.is_lawful
                        ):
                            other.record = replace(other.record, guessed=other not in found)
                        yield other

    def _substituted(self, found: list[Agent]) -> Iterator[Agent]:
        """The first agent with each search that nothing calls."""
        for record in (agent.record for agent in found[:1]):
            for n in range(len(self.program.settings.switches), len(record.forced)):
                forced = (*record.forced[:n], "true", *record.forced[n + 1 :])
                yield self._agent(record.entry, forced, guessed=True)

    def _uncalled(self, found: list[Agent]) -> Iterator[Agent]:
        """Each chooser, on each class that has it, that main did not call in its games."""
        model = found[0] if found else None
        used = {(agent.chooser, agent.record.call.receiver) for agent in found}
        for chooser in self.program.roles.choosers:
            arguments, guessed = _arguments_for(chooser, model, self.program)
            for receiver in _receivers(chooser, self.program):
                if (chooser, receiver) in used or arguments is None:
                    continue
                like = model.record.entry if model else None
                entry = self.probe.imitate(chooser, receiver, like, arguments)
                is_built = not model or receiver != model.record.call.receiver
                is_guess = guessed or (is_built and _takes_side(receiver, self.program))
                if entry is not None:
                    yield self._agent(entry, (None,) * self.probe.switches, is_guess)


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


def _arguments_for(
    chooser: Method, model: Agent | None, program: Program
) -> tuple[list[str] | None, bool]:
    """Arguments for a chooser that main never calls, and whether any of them is a guess."""
    spare: list[Variable] = list(model.chooser.parameters) if model else []
    window = dict(zip(program.window.parameters.get(chooser, ()), WIDE_WINDOW, strict=False))
    switches = {switch.origin for switch in program.settings.switches}
    arguments, guessed = [], False
    for parameter in chooser.parameters:
        alike = [one for one in spare if one.type == parameter.type]
        match = next(
            (one for one in alike if one.name == parameter.name), alike[0] if alike else None
        )
        if parameter in window:
            arguments.append(window[parameter])
        elif parameter in program.settings.depth.origins:
            arguments.append("9")
        elif model and match:
            spare.remove(match)
            arguments.append(f"@{model.chooser.parameters.index(match)}")
        elif parameter.type in _STARTER_ARGUMENTS and not model:
            arguments.append(_STARTER_ARGUMENTS[parameter.type])
            guessed |= not all(f"'{mark}'" in chooser.node.file.text for mark in "x.")
        elif parameter.type in (*NUMERIC, "boolean") or parameter in switches:
            arguments.append("0" if parameter.type in NUMERIC else "true")
            guessed |= parameter not in switches
        else:
            return None, True
    return arguments, guessed

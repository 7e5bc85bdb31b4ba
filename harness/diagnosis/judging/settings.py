"""Compares the depth and algorithm that main meant for each batch with those that were searched.

What main meant is read from its variables' values in the real run, and from its labels.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations

from harness.diagnosis.findings import CannotTell, Place, fault
from harness.diagnosis.judging.batches import Batch, Experiment
from harness.diagnosis.judging.output import DEPTH_LABEL, PrintedNumber, algorithms_named
from harness.diagnosis.records import Fault
from harness.diagnosis.replay.games import marks
from harness.jvm.probe import Chose
from harness.source.depth import DEPTH_NAME
from harness.source.origins import Origin, arguments_for
from harness.source.program import Program
from harness.source.symbols import Variable, reachable
from harness.source.syntax import Node
from harness.words import listed
from reference.variants import ALGORITHM_NAMES, ALGORITHMS, Algorithm

_DEEPEST = 8  # every depth from here up sees the whole game
_MEANS_PRUNE = re.compile(
    r"(use|do|with|is|enable)?_?(prune|pruning|alpha_?beta|ab)(_?(on|enabled|pruning))?", re.I
)


@dataclass(frozen=True)
class _Meant:
    """One sign of what main meant: a variable, or the labels of its totals."""

    variable: Variable | None
    by_batch: dict[Batch, str]
    ever: tuple[str, ...]

    @property
    def says(self) -> str:
        return f"main sets {self.variable.name} to" if self.variable else "main's output says"


class SettingsCheck:
    """Whether each depth and algorithm that main chose really reached the search."""

    def __init__(self, program: Program, experiment: Experiment) -> None:
        self.program, self.experiment = program, experiment
        self.batches = [batch for batch in experiment.batches if batch.games[0].choices]
        self.choices = [event for event in experiment.run.events if isinstance(event, Chose)]

    def depth_fault(self) -> Fault | None:
        """Raises CannotTell where it is unclear whether a variable was meant as the depth."""
        batches = [batch for batch in self.batches if batch.depth is not None]
        if not batches:
            return None
        origins = list(self.program.settings.depth.origins)
        signs = [
            *self._variables(self.program.main_settings.depths, origins),
            self._labels(self.experiment.output.depth_label),
        ]
        for algorithm in dict.fromkeys(batch.algorithm for batch in batches):
            own = [batch for batch in batches if batch.algorithm == algorithm]
            problems = ((meant, self._depth_problem(meant, own)) for meant in signs)
            for meant, detail in problems:
                if detail and algorithm:
                    return fault("depth-ignored", algorithm, detail, self._places(meant, origins))
        return next(self._uneven_depths(batches), None) or self._shadowed(
            "depth-ignored", batches[0].algorithm or "minimax", signs, origins
        )

    def switch_fault(self) -> Fault | None:
        origins = [switch.origin for switch in self.program.settings.switches]
        signs = self._variables(self.program.main_settings.switches, origins)
        labels = self._labels(self.experiment.output.algorithm_label)
        are_true = {*labels.by_batch.values()} == {*ALGORITHMS} and all(
            batch.algorithm == label for batch, label in labels.by_batch.items()
        )
        # Where the output is right about both, what the variables are called does not matter.
        for meant in () if are_true else (*signs, labels):
            if detail := self._switch_problem(meant) or self._reversal(meant):
                return fault("switch-ignored", "alphabeta", detail, self._places(meant, origins))
        for batch in self.batches:
            if len({self.experiment.algorithms.get(game) for game in batch.games}) > 1:
                detail = "Some games in one total are played by minimax, and some by alpha-beta."
                places = self._places(_Meant(None, {}, ()), origins)
                return fault("switch-ignored", "alphabeta", detail, places)
        return self._shadowed("switch-ignored", "alphabeta", signs, origins)

    # What main meant

    def _variables(self, variables: list[Variable], origins: Sequence[Origin]) -> list[_Meant]:
        """Those nearest to the search come first, since that is where a value gets lost."""
        found = []
        for variable in variables:
            number = self.program.main_settings.variables.index(variable)
            held = {batch: batch.games[0].typical.variables[number] for batch in self.batches}
            by_batch = {batch: value for batch, value in held.items() if value is not None}
            found.append(_Meant(variable, by_batch, self.experiment.run.values[number]))

        def distance(meant: _Meant) -> tuple[bool, int]:
            assert meant.variable
            return not _namesakes(meant.variable, origins), len(meant.variable.reads)

        return sorted(found, key=distance)

    def _labels(self, read: Callable[[PrintedNumber, Sequence[PrintedNumber]], object]) -> _Meant:
        """Nothing unless every total has one, since a line may close a batch instead of head it."""
        totals = self.experiment.totals
        labels = {batch: read(batch.total, totals) for batch in self.batches if batch.total}
        by_batch = {} if None in labels.values() else {b: str(v) for b, v in labels.items()}
        return _Meant(None, by_batch, tuple(dict.fromkeys(by_batch.values())))

    # The depth

    def _depth_problem(self, meant: _Meant, batches: list[Batch]) -> str | None:
        asked = set(self.experiment.assignment.depths)
        is_named = meant.variable is None or DEPTH_NAME.search(meant.variable.name)
        pairs = [(int(meant.by_batch[b]), b.depth or 0) for b in batches if b in meant.by_batch]
        given, reached = [one for one, _ in pairs], {batch.depth or 0 for batch in batches}
        if len(asked & {*given}) >= 2 and (is_named or asked >= {*given}):
            if not _all_reach(set(given), reached):
                return f"{meant.says} {_depths(meant, given)}, but {_searched(reached)}."
            # Labels belong to their own totals, as a variable that is set ahead of time need not.
            if not meant.variable and not any(
                all(_all_reach({one}, {depth}, [step]) for one, depth in pairs)
                for step in (0, 1, -1)
            ):
                one, depth = next(pair for pair in pairs if pair[0] != pair[1])
                return f"The total printed for depth {one} was searched at depth {depth}."
        ever = [int(value) for value in meant.ever]
        anywhere = {choice.depth for choice in self.choices if choice.depth is not None}
        is_lost = (
            bool(ever) and asked >= {*ever} and not any(_all_reach({d}, anywhere) for d in ever)
        )
        repeats = len(reached) < len(batches)
        if len(ever) > 2 and repeats and asked >= {*ever} and not _all_reach({*ever}, anywhere):
            is_lost = True  # all were set before any was used
        if is_named and is_lost and self._is_deliberate(meant):
            return f"{meant.says} {_depths(meant, ever)}, but {_searched(anywhere)}."
        return None

    def _is_deliberate(self, meant: _Meant) -> bool:
        """False for a variable that nothing uses, and for a label that is typed into the code."""
        if meant.variable:
            return meant.variable.kind != "local" or bool(meant.variable.reads)
        literals = (node for file in self.program.files for node in file.root.walk("Literal"))
        return not any(DEPTH_LABEL.search(literal.name) for literal in literals)

    def _uneven_depths(self, batches: list[Batch]) -> Iterator[Fault]:
        """A depth that differs among the choices of one total, other than to fit the board."""
        origins = list(self.program.settings.depth.origins)
        for batch in batches:
            for choice in (choice for game in batch.games for choice in game.turns):
                enough = min(batch.depth or 0, _DEEPEST - marks(choice.board))
                if choice.depth is not None and choice.depth < enough and batch.algorithm:
                    detail = (
                        f"Within one total, some moves are searched at depth {batch.depth} and "
                        f"some at depth {choice.depth}."
                    )
                    places = self._places(_Meant(None, {}, ()), origins)
                    yield fault("depth-ignored", batch.algorithm, detail, places)

    # The algorithm

    def _switch_problem(self, meant: _Meant) -> str | None:
        ran = set(self.experiment.algorithms.values())
        for one, other in combinations(meant.by_batch, 2):
            depths = (batch for batch in self.batches if batch.depth == one.depth)
            is_alone = all(batch.algorithm == one.algorithm for batch in depths)
            values = meant.by_batch[one], meant.by_batch[other]
            if one.setting == other.setting and values[0] != values[1] and one.algorithm:
                wanted = {_algorithm_meant(meant.variable, value) for value in values}
                # Two kinds of alpha-beta, with and without move ordering say, are both alpha-beta.
                if is_alone and (len(wanted - {None}) == 2 or self._is_one_agent(one, other)):
                    return (
                        f"{meant.says} {_spelled(values[0])} for one total and "
                        f"{_spelled(values[1])} for another, but both were played by "
                        f"{ALGORITHM_NAMES[one.algorithm]}."
                    )
        for value in meant.ever if meant.variable else ():  # a lone label may be only a title
            missing = _algorithm_meant(meant.variable, value)
            is_in_force = len(meant.by_batch) > 1 or value in meant.by_batch.values()
            if missing and missing not in ran and is_in_force and self._is_deliberate(meant):
                return f"{meant.says} {value}, but {ALGORITHM_NAMES[missing]} never runs."
        return None

    def _reversal(self, meant: _Meant) -> str | None:
        variable = meant.variable
        pairs = {(_algorithm_meant(variable, v), b.algorithm) for b, v in meant.by_batch.items()}
        if pairs != {("minimax", "alphabeta"), ("alphabeta", "minimax")}:
            return None
        if variable is None:
            return "Minimax's total is printed as alpha-beta's, and alpha-beta's as minimax's."
        # Any other variable may by now hold the value for the next batch.
        below = reachable([variable.method] if variable.method else [])
        if variable.writes or not below & {*self.program.roles.choosers}:
            return None
        return f"When {variable.name} asks for alpha-beta, minimax runs, and the other way round."

    def _is_one_agent(self, one: Batch, other: Batch) -> bool:
        return self.experiment.agents[one.games[0]] is self.experiment.agents[other.games[0]]

    # Places

    def _shadowed(
        self, code: str, part: Algorithm, signs: list[_Meant], origins: Sequence[Origin]
    ) -> Fault | None:
        """A value that stops in a variable named like the search's field, which nothing sets."""
        symbols = self.program.symbols

        def is_self_assigned(use: Node) -> bool:
            write = use if use.kind == "Assign" else use.parent
            sides = write.children if write and write.kind == "Assign" else []
            return len(sides) == 2 and symbols.variable(sides[0]) is symbols.variable(sides[1])

        for meant in signs:
            variable = meant.variable
            if not variable or not meant.ever or not all(map(is_self_assigned, variable.reads)):
                continue
            for field in _namesakes(variable, origins):
                if field.kind != "field" or not all(map(is_self_assigned, field.writes)):
                    continue
                if variable.initial and variable.initial.kind == "Literal":
                    if field.initial and field.initial.text == variable.initial.text:
                        continue
                    raise CannotTell(
                        f"There are two variables named {field.name}, with different values, and "
                        f"the one on line {variable.node.line} is never used."
                    )
                detail = (
                    f"The value given for {variable.name} never reaches the field of that name, "
                    "which is the one that the search reads."
                )
                return fault(code, part, detail, self._places(meant, origins))
        return None

    def _places(self, meant: _Meant, origins: Sequence[Origin]) -> list[Place]:
        """Where the value that was meant is set, and where the search's own comes from."""
        variable, roles = meant.variable, self.program.roles
        sources: list[Node] = []
        for origin in origins:
            if isinstance(origin, Node):
                sources.append(origin)
            else:
                passed = [v for _, v in arguments_for(origin) if not roles.runs_in_choice(v)]
                sources += [*passed, *origin.writes] or [origin.node]
        sources = sources or [call.node for chooser in roles.choosers for call in chooser.callers]
        own = (variable.writes[:2] or [variable.node]) if variable else []
        return [*own, *sources[: 4 - len(own)]]


def _namesakes(variable: Variable, origins: Sequence[Origin]) -> list[Variable]:
    others = (origin for origin in origins if isinstance(origin, Variable))
    return [origin for origin in others if origin.name == variable.name and origin is not variable]


def _all_reach(given: set[int], reached: set[int], steps: Sequence[int] = (0, 1, -1)) -> bool:
    """Whether each depth given was searched, allowing one more or one less for the first move."""
    searched = {min(depth, _DEEPEST) for depth in reached}
    return any({min(depth + step, _DEEPEST) for depth in given} <= searched for step in steps)


def _algorithm_meant(variable: Variable | None, value: str) -> Algorithm | None:
    if value in ("true", "false"):
        is_plain = variable and _MEANS_PRUNE.fullmatch(variable.name)
        return ("alphabeta" if value == "true" else "minimax") if is_plain else None
    named = algorithms_named(value)
    return named[0] if len(named) == 1 else None


def _spelled(value: str) -> str:
    return next((name for key, name in ALGORITHM_NAMES.items() if key == value), value)


def _depths(meant: _Meant, depths: list[int]) -> str:
    return ("" if meant.variable else "depth ") + listed(dict.fromkeys(depths))


def _searched(depths: set[int]) -> str:
    always = "always" if len(depths) == 1 else "only"
    return f"the search {always} runs at depth {listed(sorted(depths, reverse=True))}"

"""The handout's rules for the counter: static, raised in makeMove, and never reset."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from harness.diagnosis.findings import CannotTell, fault
from harness.diagnosis.judging.batches import Experiment
from harness.diagnosis.judging.search import JudgedSearch
from harness.diagnosis.records import Fault
from harness.jvm.probe import Printed
from harness.source.counters import COUNT_NAME, CounterField
from harness.source.program import Program
from harness.source.symbols import NUMERIC, Method, reachable
from harness.source.syntax import Node

_OTHER_TALLY = re.compile("game|win|won|los[st]|draw|tie|cut|prune[ds]|time|trial", re.IGNORECASE)
_SHORTEST_GAME = 5


class CounterCheck:
    """How one search's moves are counted; with no search, what the source alone shows."""

    def __init__(self, program: Program, search: JudgedSearch | None) -> None:
        self.program, self.search = program, search
        methods = program.symbols.methods
        self.movers: list[Method] = program.roles.movers
        if search and search.agent.record.movers:
            self.movers = [methods[mover] for mover in search.agent.record.movers]
        self.answers = list(search.table.answers.values()) if search else []
        likely = [counter for counter in program.counters if self._may_count_moves(counter)]
        best = max(map(self._merit, likely), default=None)
        # The tallies that count moves equally well. Any others are the student's own business.
        self.candidates = [counter for counter in likely if self._merit(counter) == best]

    def number(self, counter: CounterField) -> int:
        """Its place among the counts that the probe records."""
        return self.program.counters.index(counter)

    def best(self, experiment: Experiment) -> CounterField | None:
        """Of the candidates, the one that best meets the handout."""

        def badness(counter: CounterField) -> float:
            return sum(0.5 if one.minor else 1 for one in self._faults_of(counter, experiment))

        return min(self.candidates, key=badness, default=None)

    def faults(self, experiment: Experiment) -> Iterator[Fault]:
        if counter := self.best(experiment):
            yield from self._faults_of(counter, experiment)
            if self._may_race(counter):
                raise CannotTell(
                    f"A parallel stream raises {counter.field.name} with no lock. It counts truly "
                    "on the one thread that abgrade allows, but on several it may lose moves."
                )
        elif not experiment.totals:
            detail = "No field goes up by one for each move."
            yield fault("counter-missing", "counter", detail, [m.node for m in self.movers[:1]])
        elif falls := self._falls(experiment):
            detail = "The counter goes down for each move, so main prints a total below zero."
            yield fault("counter-misplaced", "counter", detail, falls)
        else:  # so there is one, of a kind that cannot be read
            methods = reachable(self.movers)
            fields = {v for m in methods for v in self.program.symbols.mentioned(m.node)}
            if not any("static" in variable.modifiers for variable in fields):
                raise CannotTell("main prints the true total, but abgrade found no counter.")

    def is_exact(self, counter: CounterField) -> bool:
        """Whether it rose by one for each move, on every position."""
        number = self.number(counter)
        surplus = self.search.agent.record.surplus if self.search else 0
        return all(
            answers.counts[number] == answers.moves
            or all(
                0 <= a - b <= surplus
                for a, b in zip(answers.counts[number], answers.moves, strict=True)
            )
            for answers in self.answers
        )

    def _falls(self, experiment: Experiment) -> list[Node]:
        """The movers' decrements, if every total has a minus sign. A dash alone may be a label."""
        text = experiment.output.text
        if not all(text[: total.offset].endswith("-") for total in experiment.totals):
            return []
        steps = self.program.roles.nodes(reachable(self.movers), "Prefix", "Postfix", "Assign")
        return [step for step in steps if step.name in ("--", "-=")]

    def _rise(self, counter: CounterField) -> int:
        return sum(self.answers[0].counts[self.number(counter)]) if self.answers else 0

    def _merit(self, counter: CounterField) -> tuple[bool, ...]:
        in_place = any(map(self._is_in_mover, counter.steps))
        is_exact = self.is_exact(counter)
        return in_place and is_exact, in_place and self._rise(counter) > 0, in_place, is_exact

    def _may_count_moves(self, counter: CounterField) -> bool:
        moves, name = sum(self.answers[0].moves) if self.answers else 0, counter.field.name
        seems_to = COUNT_NAME.search(name) or self._rise(counter) > moves / 4
        is_likely = seems_to and not _OTHER_TALLY.search(name)
        return bool(is_likely) or any(map(self._is_in_mover, counter.steps))

    def _is_in_mover(self, step: Node) -> bool:
        method, roles = self.program.symbols.method_at(step), self.program.roles
        if method is None or method in roles.search_methods or method.is_main:
            return False
        wraps_mover = method in roles.choice_methods and reachable([method]) & set(self.movers)
        return bool(wraps_mover) or method in reachable(self.movers)

    def _faults_of(self, counter: CounterField, experiment: Experiment) -> Iterator[Fault]:
        name, is_static = counter.field.name, self._is_static(counter)
        if not is_static:
            detail = f"{name} belongs to each object, not to the class."
            places = [counter.field.node, *counter.steps]
            yield fault("counter-not-static", "counter", detail, places)
        strays = [step for step in counter.steps if not self._is_in_mover(step)]
        if detail := self._misplacement(counter):
            yield fault("counter-misplaced", "counter", detail, strays or counter.steps)
        elif is_static and (found := self._raised_in_main(counter, experiment, strays)):
            yield found
        if reset := self._reset(counter, experiment):
            yield reset

    def _may_race(self, counter: CounterField) -> bool:
        symbols = self.program.symbols
        calls = self.program.roles.nodes(symbols.methods, "Call")
        streams = [call for call in calls if call.name in ("parallel", "parallelStream")]
        statements = (call.inside("Effect", "Declarator", "Return") or call for call in streams)
        steps = (node for one in statements for node in one.walk("Call", "MethodReference"))
        in_parallel = reachable(callee for step in steps for callee in symbols.callees(step))
        return counter.field.type in NUMERIC and any(
            (method := symbols.method_at(step)) in in_parallel
            and not (method and "synchronized" in method.node.modifiers)
            and not step.inside("Synchronized")
            for step in counter.steps
        )

    def _is_static(self, counter: CounterField) -> bool:
        mentioned = self.program.symbols.mentioned
        holders = (variable for step in counter.steps for variable in mentioned(step.children[0]))
        return any("static" in variable.modifiers for variable in holders)

    def _misplacement(self, counter: CounterField) -> str:
        name = counter.field.name
        has_mover = self.movers and (not self.search or self.search.agent.record.movers)
        if has_mover and not any(map(self._is_in_mover, counter.steps)):
            return f"{name} is raised outside {self.movers[0].name}, the method that makes a move."
        is_unreadable = self._rise(counter) == 0 and "static" not in counter.field.modifiers
        is_reset = any(map(self.program.roles.runs_in_choice, counter.resets))
        if self.is_exact(counter) or is_unreadable or is_reset:
            return ""
        answers = self.answers[0]
        pairs = zip(answers.moves, answers.counts[self.number(counter)], strict=True)
        moves, rise = max(pair for pair in pairs if pair[0] != pair[1]) if answers else (0, 0)
        return (
            f"{name} does not go up once for each move: while {moves:,} moves were searched, "
            f"it rose by {rise:,}."
        )

    def _raised_in_main(
        self, counter: CounterField, experiment: Experiment, strays: list[Node]
    ) -> Fault | None:
        """What the counter gains between main's moves and choices, and before the first."""
        number, name = self.number(counter), counter.field.name
        events = [event for event in experiment.run.events if not isinstance(event, Printed)]
        gaps = (b.counts_before[number] - a.counts[number] for a, b in pairwise(events))
        rises = (max(0, gap) for gap in gaps) if counter.resets else gaps
        games = experiment.games
        # A main that places its own marks may count them itself.
        uncounted = sum(9 - len(game.played) for game in games if len(game.played) < _SHORTEST_GAME)
        if strays and (gained := sum(rises)) > uncounted:
            detail = (
                f"{name} is also raised where no move is made, which adds {gained:,} to it in "
                f"{len(games):,} games."
            )
            return fault("counter-misplaced", "counter", detail, strays)
        start = events[0].counts_before[number] if events else 0
        if start and any(batch.total and batch.running for batch in experiment.batches):
            detail = f"{name} already stands at {start:,} before any move is made."
            places = strays or counter.resets or [counter.field.node]
            return fault("counter-misplaced", "counter", detail, places)
        return None

    def _reset(self, counter: CounterField, experiment: Experiment) -> Fault | None:
        number, roles = self.number(counter), self.program.roles
        live = reachable([*roles.mains, *roles.choosers])
        resets = [r for r in counter.resets if self.program.symbols.method_at(r) in live]
        drops, last = [], 0  # the places of the events by which it had fallen
        for place, event in enumerate(experiment.run.events if resets else ()):
            now = event.counts[number]
            if (now if isinstance(event, Printed) else event.counts_before[number]) < last:
                drops.append(place)
            last = now
        in_choice = any(map(roles.runs_in_choice, resets))
        if not drops and not in_choice:
            return None
        between_batches = not in_choice and not any(
            batch.games[0].start < place <= batch.games[-1].end
            for batch in experiment.batches
            for place in drops
        )
        when = (
            "between one batch of games and the next. The totals are still right"
            if between_batches
            else "while the games are going on, so it forgets the moves made so far"
        )
        found = fault("counter-reset", "counter", f"{counter.field.name} is reset {when}.", resets)
        return replace(found, minor=between_batches)

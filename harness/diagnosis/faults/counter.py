"""The handout's rules for the counter: static, raised in makeMove, and never reset."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from harness.diagnosis.faults.search import Verdict
from harness.diagnosis.findings import CannotTell, fault
from harness.diagnosis.measuring.games import Game
from harness.diagnosis.records import Fault
from harness.jvm.probe import MainRun, Printed
from harness.source.counters import COUNT_NAME, Counter
from harness.source.program import Program
from harness.source.symbols import Method, reachable
from harness.source.syntax import Node
from reference.experiment import GAMES

_OTHER_TALLY = re.compile("game|win|won|los[st]|draw|tie|cut|prune[ds]|time|trial", re.IGNORECASE)


class Counting:
    """How one algorithm's moves are counted; with no verdict, what the source alone shows."""

    def __init__(self, program: Program, verdict: Verdict | None) -> None:
        self.program, self.verdict = program, verdict
        methods = program.symbols.methods
        self.movers: list[Method] = program.roles.movers
        if verdict and verdict.player.movers:
            self.movers = [methods[mover] for mover in sorted(verdict.player.movers)]
        self.surveys = list(verdict.table.surveys.values()) if verdict else []
        likely = [counter for counter in program.counters if self._may_count_moves(counter)]
        self.counter = max(likely, key=self._merit, default=None)

    @property
    def number(self) -> int | None:
        return self.program.counters.index(self.counter) if self.counter else None

    def _rise(self, counter: Counter) -> int:
        number = self.program.counters.index(counter)
        return sum(sum(survey.counts[number]) for survey in self.surveys[:1])

    def _merit(self, counter: Counter) -> tuple[bool, ...]:
        in_place = any(map(self._is_in_mover, counter.steps))
        is_exact = self.is_exact(counter)
        return in_place and is_exact, in_place and self._rise(counter) > 0, in_place, is_exact

    def _may_count_moves(self, counter: Counter) -> bool:
        moves = sum(self.surveys[0].moves) if self.surveys else 0
        is_named = COUNT_NAME.search(counter.field.name) and not _OTHER_TALLY.search(
            counter.field.name
        )
        follows_moves = self._rise(counter) > moves / 4 and not _OTHER_TALLY.search(
            counter.field.name
        )
        return bool(is_named or follows_moves) or any(map(self._is_in_mover, counter.steps))

    def _is_in_mover(self, step: Node) -> bool:
        method, roles = self.program.symbols.method_at(step), self.program.roles
        if method is None or method in roles.path or method.is_main:
            return False
        wraps_mover = method in roles.region and bool(reachable([method]) & set(self.movers))
        return wraps_mover or method in reachable(self.movers)

    def is_exact(self, counter: Counter) -> bool:
        """Whether it rose by one for each move, on every position."""
        number = self.program.counters.index(counter)
        surplus = self.verdict.player.surplus if self.verdict else 0
        return all(
            survey.counts[number] == survey.moves
            or all(
                0 <= a - b <= surplus
                for a, b in zip(survey.counts[number], survey.moves, strict=True)
            )
            for survey in self.surveys
        )

    def faults(self, run: MainRun, games: Sequence[Game], prints_total: bool) -> Iterator[Fault]:
        counter = self.counter
        if counter is None and prints_total:  # so there is one, of a kind that cannot be read
            fields = {
                v for m in reachable(self.movers) for v in self.program.symbols.mentioned(m.node)
            }
            if not any("static" in variable.modifiers for variable in fields):
                raise CannotTell("main prints the true total, but abgrade found no counter.")
            return
        if counter is None:
            detail = "No field goes up by one for each move."
            yield fault("counter-missing", "counter", detail, [m.node for m in self.movers[:1]])
            return
        name = counter.field.name
        if not self._is_static(counter):
            detail = f"{name} belongs to each object, not to the class."
            yield fault(
                "counter-not-static", "counter", detail, [counter.field.node, *counter.steps]
            )
        if detail := self._misplacement(counter):
            strays = [step for step in counter.steps if not self._is_in_mover(step)]
            yield fault("counter-misplaced", "counter", detail, strays or counter.steps)
        if reset := self._reset(counter, run, games):
            yield reset

    def _is_static(self, counter: Counter) -> bool:
        holders = (
            v for step in counter.steps for v in self.program.symbols.mentioned(step.children[0])
        )
        return any("static" in variable.modifiers for variable in holders)

    def _misplacement(self, counter: Counter) -> str:
        name = counter.field.name
        has_mover = self.movers and (not self.verdict or self.verdict.player.movers)
        if has_mover and not any(map(self._is_in_mover, counter.steps)):
            return f"{name} is raised outside {self.movers[0].name}, the method that makes a move."
        is_unreadable = self._rise(counter) == 0 and "static" not in counter.field.modifiers
        is_reset = any(map(self.program.roles.in_region, counter.resets))
        if self.is_exact(counter) or is_unreadable or is_reset:
            return ""
        survey, number = self.surveys[0], self.program.counters.index(counter)
        return (
            f"{name} does not go up once for each move: while {survey.moves[-1]:,} moves were "
            f"searched, it rose by {survey.counts[number][-1]:,}."
        )

    def _reset(self, counter: Counter, run: MainRun, games: Sequence[Game]) -> Fault | None:
        number = self.program.counters.index(counter)
        live = reachable([*self.program.roles.mains, *self.program.roles.choosers])
        resets = [r for r in counter.resets if self.program.symbols.method_at(r) in live]
        if not resets:
            return None
        # Each value seen, with how many games had been finished by then.
        seen = [
            (done, counts[number], counts is choice.counts_before and choice is game.choices[0])
            for done, game in enumerate(games)
            for choice in game.choices
            for counts in (choice.counts_before, choice.counts)
        ]
        ending = [event.counts[number] for event in run.events[-1:] if isinstance(event, Printed)]
        drops = [
            (done, at_start)
            for (_, before, _), (done, now, at_start) in pairwise(seen)
            if now < before
        ]
        in_choice = any(map(self.program.roles.in_region, resets))
        if not drops and not in_choice and not (seen and ending and ending[0] < seen[-1][1]):
            return None
        between_batches = not in_choice and all(
            start and done % GAMES == 0 for done, start in drops
        )
        when = (
            "between one batch of games and the next. The totals are still right"
            if between_batches
            else "while the games are going on, so it forgets the moves made so far"
        )
        found = fault("counter-reset", "counter", f"{counter.field.name} is reset {when}.", resets)
        return replace(found, minor=between_batches)

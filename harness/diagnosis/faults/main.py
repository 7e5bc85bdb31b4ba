"""What main itself must do: finish, play 100 games, play the moves chosen, and print the total."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from harness.diagnosis.faults.failures import describe, failure_fault
from harness.diagnosis.findings import CannotTell, Line, fault
from harness.diagnosis.measuring.batches import Batch
from harness.diagnosis.measuring.launching import Launch
from harness.diagnosis.measuring.player import Subject
from harness.diagnosis.measuring.table import Table
from harness.diagnosis.records import Fault
from harness.jvm.probe import Failure, Printed
from harness.source.counters import Counter
from harness.source.origins import integer
from harness.source.roles import ordered
from harness.source.symbols import Method, reachable
from harness.source.syntax import LOOPS, Node
from reference.experiment import GAMES

STUCK_SPINS = 1000
LONG_SLEEP = 120  # seconds
_INPUT_ERRORS = re.compile(
    "NoSuchElement|InputMismatch|NumberFormat|Headless|FileNotFound|NoSuchFile"
)
_COUNT_LINE = re.compile(
    r"(?i)^(?=.*\d)(?=.*(move|count|node|searched|position|board))|^\s*\d{4,}\s*$", re.M
)
_COUNT_WORDS = re.compile(r'(?i)"[^"]*(move|count|node|searched|position|board|total)|\d{4,}')


@dataclass(frozen=True)
class MainJudge:
    subject: Subject
    main: Method
    launch: Launch
    batches: list[Batch]

    @property
    def finished(self) -> bool:
        """Whether it ran to its end, or to the end of the input that we typed."""
        failure = self.launch.run.failure
        if failure is None or (failure.kind == "exit" and not self.launch.run.in_choice):
            return True
        return self._is_input_error() and any(batch.printed for batch in self.batches)

    def _is_input_error(self) -> bool:
        failure = self.launch.run.failure
        reads_input = bool(self.launch.given) or any(
            re.search(r"console\(\)|JOptionPane|FileReader|Files\.read", file.text)
            for file in self.subject.program.files
        )
        is_early = not self.launch.played
        return bool(failure and reads_input and (is_early or _INPUT_ERRORS.search(failure.name)))

    def faults(
        self, known: set[str], counters: list[Counter], tables: list[Table]
    ) -> Iterator[Fault]:
        """main's own faults, and not what follows from the `known` ones."""
        run = self.launch.run
        misplays = any(game.is_misplayed for batch in self.batches for game in batch.games)
        is_explained = (
            "illegal-move" in known
            or (run.in_choice and any(table.breakdown for table in tables))
            or (misplays and any(table.illegal() for table in tables))
        )
        if run.flood:
            yield self._flood(run.flood)
        if run.slept > LONG_SLEEP:
            yield self._oversleeping()
        if self.finished:
            yield from self._game_faults()
            if "counter-missing" not in known:
                yield from self._total_faults(counters, any("counter" in code for code in known))
        elif run.failure and not is_explained:
            yield from self._ending(run.failure)

    def _ending(self, failure: Failure) -> Iterator[Fault]:
        if self._is_input_error():
            raise CannotTell(f"main wants input that abgrade could not give: {describe(failure)}.")
        if failure.kind == "endless" and len({(b.player, b.depth) for b in self.batches}) > 1:
            raise CannotTell("main runs so many experiments that it was stopped before its end.")
        if failure.kind != "flood":
            yield failure_fault(self.subject, failure, "games")

    def _oversleeping(self) -> Fault:
        minutes = self.launch.run.slept // 60
        detail = f"A run spends {minutes:,} minutes in Thread.sleep."
        if minutes < 60:
            raise CannotTell(f"{detail} Whether that is too slow is for the teacher to say.")
        roles = self.subject.program.roles
        calls = roles.nodes(reachable([self.main]), "Call")
        return fault("timeout", "games", detail, [call for call in calls if call.name == "sleep"])

    def _flood(self, flood: Failure) -> Fault:
        found = failure_fault(self.subject, flood, "games")
        is_stuck = not self.finished and self.launch.run.spins > STUCK_SPINS
        if is_stuck and not any(batch.printed for batch in self.batches):
            detail = "A loop in main prints without end, so the games are never finished."
            return replace(found, detail=detail, forfeits=("games",))
        return found

    def _game_faults(self) -> Iterator[Fault]:
        counts = [len(batch.games) for batch in self.batches]
        wrong = [count for count in counts if count != GAMES and (count > 5 or GAMES not in counts)]
        if counts and not wrong:
            return
        if self.launch.given and (not counts or str(wrong[0]) in self.launch.given):
            raise CannotTell("main wants input, and abgrade could not make it play 100 games.")
        if not counts and self._game_loops():
            raise CannotTell("main has a loop of games, but abgrade could not follow them.")
        played = wrong[0] if wrong else 0
        places = self._limits_near(played)
        if not places and self._limits_near(GAMES) and played % GAMES and played != GAMES // 2:
            raise CannotTell(f"main's loop is for 100 games, but abgrade could follow {played}.")
        detail = f"It plays {played:,} game{'s' * (played != 1)} for each total."
        yield fault(
            "games-not-100", "games", detail, places or self._game_loops() or [self.main.node]
        )

    @property
    def _drivers(self) -> list[Method]:
        return ordered(reachable([self.main]) - self.subject.program.roles.region)

    def _game_loops(self) -> list[Node]:
        program = self.subject.program
        players = {*program.roles.choosers, *program.roles.movers}
        return [
            loop
            for loop in program.roles.nodes(self._drivers, *LOOPS)
            if players
            & reachable(m for call in loop.walk("Call") for m in program.symbols.callees(call))
        ]

    def _limits_near(self, games: int) -> list[Node]:
        """A loop of games with the number that limits it, if that is this one, give or take one."""
        symbols = self.subject.program.symbols
        for loop in self._game_loops():
            head = loop.get("control") or loop["condition"]
            values = [value for variable in symbols.mentioned(head) for value in variable.values()]
            literals = (literal for one in (head, *values) for literal in one.walk("Literal"))
            if near := [n for n in literals if integer(n) in (games - 1, games, games + 1)]:
                return [*near, loop]
        return []

    def _total_faults(self, counters: list[Counter], counter_is_faulty: bool) -> Iterator[Fault]:
        if not self.batches or any(batch.printed is not None for batch in self.batches):
            return
        program = self.subject.program
        prints = [
            call
            for call in program.roles.nodes(self._drivers, "Call")
            if re.match(r"(System\s*\.\s*(out|err)|out|IO)\s*\.\s*(print|format)", call.text)
        ]
        showing = [call for call in prints if self._shows(call, counters)]
        scales = any(n.name in ("*", "/") for call in showing for n in call.walk("Binary"))
        if showing and counter_is_faulty and not scales:
            return
        last = self.batches[0].games[-1].end
        events = self.launch.run.events
        after = "".join(event.text for event in events[last:] if isinstance(event, Printed))
        line = next((line.strip() for line in after.splitlines() if _COUNT_LINE.search(line)), None)
        made = f"{self.batches[0].moves:,} moves were made"
        if showing or line:
            detail = (
                f'{made}, but main prints "{line[:80]}".'
                if line
                else f"{made}, but main prints something else."
            )
            labelled = [call for call in prints if _COUNT_WORDS.search(call.text)]
            yield fault("total-wrong", "counter", detail, showing or labelled or prints[-1:])
        else:
            end = Line(self.main.node.file.path, self.main.node.last_line)
            last_print = [call for call in prints if self.main.node.holds(call)][-1:]
            yield fault(
                "total-not-printed",
                "counter",
                f"{made}, but main does not say so.",
                [*last_print, end],
            )

    def _shows(self, call: Node, counters: list[Counter]) -> bool:
        """Whether a print has a counter's value in it, however changed."""
        symbols, roles = self.subject.program.symbols, self.subject.program.roles
        fields = {counter.field for counter in counters}
        getters = {
            m for m in symbols.methods if any(symbols.mentioned(v) & fields for v in m.returned())
        }
        method = symbols.method_at(call)
        if method is None:
            return False
        gets = [one.node for one in method.calls if one.callee in getters]
        derived = roles.influenced(method, fields, *gets)
        return bool(symbols.mentioned(call) & derived) or any(map(call.holds, gets))

"""What main itself must do: finish, and play the right number of games with one choice a turn."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from msgspec import structs

from harness.diagnosis.findings import CannotTell, fault
from harness.diagnosis.judging.batches import Experiment
from harness.diagnosis.judging.failures import failure_fault
from harness.diagnosis.recording import Recording
from harness.diagnosis.records import Fault
from harness.jvm.probe import Failure, MainRun
from harness.source.origins import integer
from harness.source.program import Program
from harness.source.symbols import Method, reachable
from harness.source.syntax import Node
from harness.words import plural

STUCK_SPINS = 1000
LONG_SLEEP = 120  # seconds
_INPUT_ERRORS = re.compile("NoSuchElement|InputMismatch|NumberFormat")
_MISSING_FILE = re.compile("Headless|FileNotFound|NoSuchFile")


@dataclass(frozen=True)
class MainCheck:
    """Whether main ends, plays the right number of games, and asks once for each move."""

    program: Program
    main: Method
    recording: Recording
    experiment: Experiment

    @property
    def run(self) -> MainRun:
        return self.experiment.run

    @property
    def finished(self) -> bool:
        """Whether it ran to its end, or to the end of the input that we typed."""
        failure = self.run.failure
        if failure is None or (failure.kind == "exit" and not self.run.in_choice):
            return True
        return self._lacks_input(failure) and bool(self.experiment.totals)

    def _lacks_input(self, failure: Failure) -> bool:
        if self.run.in_choice:
            return False
        if self.run.input_ended or _MISSING_FILE.search(failure.name):
            return True
        reads_input = bool(self.recording.given) or any(
            re.search(r"console\(\)|JOptionPane", file.text) for file in self.program.files
        )
        return reads_input and bool(not self.run.has_played or _INPUT_ERRORS.search(failure.name))

    def faults(self, failure_is_explained: bool) -> Iterator[Fault]:
        """main's own faults. Its failure is left out where one in the search explains it."""
        run = self.run
        if run.failure and not self.finished and self._lacks_input(run.failure):
            when = "while its games are going on" if run.has_played else "before it plays"
            raise CannotTell(f"main wants input {when}, and abgrade could not give what it wants.")
        if run.flood:
            yield self._flood(run.flood)
        if run.slept > LONG_SLEEP:
            yield self._oversleeping()
        if self.finished:
            yield from self._wrong_number_of_games()
            yield from self._choosing_twice()
        elif run.failure and not failure_is_explained:
            yield from self._ending(run.failure)

    def _ending(self, failure: Failure) -> Iterator[Fault]:
        if failure.kind == "endless":
            yield self._too_long(failure)
        elif failure.kind != "flood":
            yield failure_fault(self.program, self.recording.files, failure, "games")

    def _too_long(self, failure: Failure) -> Fault:
        played = len(self.experiment.games)
        if len(self.experiment.batches) > 1 or not played:
            raise CannotTell("main runs for so long that abgrade stopped it before its end.")
        if played > self.experiment.assignment.games and (
            limits := self._limits(range(played, 10**10))
        ):
            return fault("games-not-100", "games", f"It plays over {played:,} games.", limits)
        if played == 1:  # it is that game's own loop which does not end
            failure = structs.replace(failure, kind="stuck")
        found = failure_fault(self.program, self.recording.files, failure, "games")
        return replace(
            found, detail=f"main was still going, in game {played:,}, when it was stopped."
        )

    def _oversleeping(self) -> Fault:
        minutes = self.run.slept // 60
        detail = f"A run spends {minutes:,} minutes in Thread.sleep."
        if minutes < 60:
            raise CannotTell(f"{detail} Whether that is too slow is for the teacher to say.")
        calls = self.program.roles.nodes(reachable([self.main]), "Call")
        return fault("timeout", "games", detail, [call for call in calls if call.name == "sleep"])

    def _flood(self, flood: Failure) -> Fault:
        found = failure_fault(self.program, self.recording.files, flood, "games")
        if not self.finished and self.run.spins > STUCK_SPINS and not self.experiment.totals:
            detail = "A loop in main prints without end, so the games are never finished."
            return replace(found, detail=detail, forfeits=("games",))
        return found

    def _wrong_number_of_games(self) -> Iterator[Fault]:
        wanted, batches = self.experiment.assignment.games, self.experiment.batches
        wrong = [batch for batch in batches if batch.size != wanted]
        if batches and not wrong:
            return
        played, given = wrong[0].size if wrong else 0, self.recording.given
        if given and (not batches or str(played) in given):
            raise CannotTell(
                f"main wants input, and abgrade could not make it play {wanted} games."
            )
        loops = self._game_loops()
        if not batches and loops:
            raise CannotTell("main has a loop of games, but abgrade could not follow them.")
        detail = f"It plays {plural(played, 'game')} for each total."
        if wrong and len(wrong[0].games) == wanted:
            if any(not batch.total for batch in batches):
                return  # the fault is the missing total before this one
            detail = f"The total printed holds {played:,} games: the {wanted}, and all before them."
        places = self._limits(range(played - 1, played + 2))
        # Its total being the moves in these games shows that none was missed.
        is_sure = places or (wrong and wrong[0].total and not wrong[0].running)
        if not is_sure and self._limits(range(wanted, wanted + 1)) and 0 < played < wanted:
            raise CannotTell(f"main's loop is for {wanted} games, but abgrade followed {played}.")
        yield fault("games-not-100", "games", detail, places or loops[:2] or [self.main.node])

    def _choosing_twice(self) -> Iterator[Fault]:
        experiment = self.experiment
        for batch in experiment.batches:
            again = experiment.searched_again(batch.games)
            is_left_out = batch.total and batch.total.value <= batch.moves - again
            if again and not is_left_out and not any(game.is_misplayed for game in batch.games):
                detail = (
                    f"main asks for a move more than once on the same board. That adds "
                    f"{again:,} moves to a total that should be {batch.moves - again:,}."
                )
                calls = [c.node for chooser in self.program.roles.choosers for c in chooser.callers]
                yield fault("move-chosen-twice", "games", detail, calls)
                return

    def _game_loops(self) -> list[Node]:
        symbols, driven = self.program.symbols, reachable([self.main])
        loops = self.program.roles.playing_loops
        return [loop for loop in loops if symbols.method_at(loop) in driven]

    def _limits(self, numbers: range) -> list[Node]:
        """A loop of games with the number that limits it, if that is one of these."""
        symbols = self.program.symbols
        for loop in self._game_loops():
            head = loop.get("control") or loop.get("condition") or loop
            values = [value for variable in symbols.mentioned(head) for value in variable.values()]
            literals = (literal for one in (head, *values) for literal in one.walk("Literal"))
            if near := [n for n in literals if (value := integer(n)) and value in numbers]:
                return [*near, loop]
        return []

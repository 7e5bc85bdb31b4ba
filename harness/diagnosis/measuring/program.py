"""Compiles and runs one program, and records all that judging needs."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace

from msgspec import structs

from harness.diagnosis.candidates import Candidate
from harness.diagnosis.findings import CannotTell
from harness.diagnosis.measuring.algorithms import AgentFinder, assign_algorithms
from harness.diagnosis.measuring.asking import RunningProgram
from harness.diagnosis.measuring.bitboards import find_bit_layout
from harness.diagnosis.measuring.main import Launch, launch
from harness.diagnosis.measuring.search import measure_search, still_holds
from harness.diagnosis.recording import Recording, Repetition, SearchRecord
from harness.diagnosis.replay import table
from harness.diagnosis.replay.agent import Agent, algorithm_of
from harness.diagnosis.replay.games import PlayedGame, marks, split_games
from harness.jvm import REFUSED, Compilation, Jvm, JvmEnded, Session, Toolchain
from harness.jvm.probe import Chose, MainRun, Probe
from harness.source.instrument import instrument, plain_copy
from harness.source.program import Program
from harness.source.symbols import Method
from reference.assignment import Assignment
from reference.variants import Algorithm

CPU_SECONDS = 240  # a backstop: a hang is caught long before, by counting steps
PLAIN_CPU_SECONDS = 5
REPEATED_GAMES = 4  # of every 50 that an agent plays at one depth
_IDLING = ("spin", "stuck")
_ENDINGS = {
    "cpu": f"Measuring the program took more than {CPU_SECONDS} seconds of CPU, and was stopped.",
    "wall": "The program waited for something that never came, and was stopped.",
    "memory": "Java ran out of memory in a way that abgrade could not trace.",
    "output": "The program wrote more than abgrade allows, and was stopped.",
    "exit": "Java stopped unexpectedly while abgrade was measuring the program.",
}


def measure(
    candidate: Candidate, session: Session, assignment: Assignment, like: Recording | None = None
) -> Recording:
    """Run a program as it is, then ask each of its searches about every position.

    `like` is the recording of a program that differs from this one only outside its searches.
    """
    table.prepare(assignment)
    return Measurement(candidate, session, assignment, like).record()


@dataclass
class Measurement:
    """One attempt to measure a program. `patient` and `recalls` are as for the Probe."""

    candidate: Candidate
    session: Session
    assignment: Assignment
    like: Recording | None = None
    patient: bool = False
    recalls: bool = True

    def __post_init__(self) -> None:
        self._recording = self._blank()
        self._launch: Launch | None = None
        self._has_misrecalled = False

    def record(self) -> Recording:
        """The recording, made again in another way if the measuring itself misled this one."""
        try:
            self._compile_and_run()
        except CannotTell as obstacle:
            self._recording.obstacle = str(obstacle)
        except JvmEnded as ended:
            self._recording.obstacle = _ENDINGS[ended.reason]
            self._recording.transient = ended.reason in ("wall", "exit")
        if self._has_misrecalled:
            return replace(self, recalls=False).record()
        failure = self._launch.run.failure if self._launch else None
        if failure and failure.kind in ("exception", *_IDLING) and not self.patient:
            self._recording.finishes_unmeasured = self._finishes_unmeasured()
            if self._recording.finishes_unmeasured and failure.kind in _IDLING:
                return replace(self, patient=True).record()
        return self._recording

    def _blank(self) -> Recording:
        return Recording(self.assignment, self.session.toolchain.jdk.version)

    def _compile_and_run(self) -> None:
        toolchain = self.session.toolchain
        compiled = toolchain.compile(self.candidate.sources)
        self._recording.errors = compiled.errors
        if compiled.errors:
            return
        if refusal := toolchain.refusal(compiled.classes):
            raise CannotTell(refusal)
        program = _parsed(self.candidate)
        copy = _compiled(instrument(program), toolchain)
        if any(program.roles.nodes(program.roles.choice_methods, "Lambda", "MethodReference")):
            self.session.optimise()  # streams run several times slower without that
        self.session.run(lambda jvm: self._run(jvm, program, copy), CPU_SECONDS)

    def _run(self, jvm: Jvm, program: Program, copy: Compilation) -> None:
        recording = self._recording = self._blank()  # this may be the second try
        recording.files = copy.origins
        probe = Probe(jvm, program, copy.classes, patient=self.patient, recalls=self.recalls)
        running, main = RunningProgram(program, probe, copy.origins), self.candidate.main
        self._launch = _run_main(running, main, recording) if main else None
        recording.run = self._launch.run if self._launch else MainRun()
        try:
            if program.roles.searches:
                _run_searches(running, recording.run, recording, self.like)
        except CannotTell as obstacle:
            recording.obstacle = str(obstacle)
        self._has_misrecalled = probe.has_misrecalled()

    def _finishes_unmeasured(self) -> bool:
        """Whether main gets to its end with no hook in its way, given the same input and dice."""
        program, main, launched = self.candidate.program, self.candidate.main, self._launch
        assert program and main and launched

        def run(jvm: Jvm) -> MainRun:
            probe = Probe(jvm, program, copy.classes, recalls=False)
            return probe.run_main(main, launched.arguments, launched.answers())

        with suppress(CannotTell, JvmEnded):
            copy = _compiled(plain_copy(program), self.session.toolchain)
            failure = self.session.run(run, PLAIN_CPU_SECONDS).failure
            return failure is None or failure.kind == "exit"
        return False


def _parsed(candidate: Candidate) -> Program:
    if candidate.program is None:
        unit = next(unit for unit in candidate.units if unit.unread)
        raise CannotTell(f"{unit.file.path} compiles, but abgrade cannot read {unit.unread}.")
    return candidate.program


def _compiled(sources: Mapping[str, str], toolchain: Toolchain) -> Compilation:
    copy = toolchain.compile(sources, with_probe=True)
    if copy.errors and copy.errors[0].code == REFUSED:
        raise CannotTell(copy.errors[0].message)
    if copy.errors:
        raise CannotTell(f"abgrade could not add its probe at line {copy.errors[0].line}.")
    return copy


def _run_main(running: RunningProgram, main: Method, recording: Recording) -> Launch:
    probe = running.probe
    launched = launch(probe, main, recording.assignment)
    if not _shows_boards(launched.run):
        samples = probe.sample_numbers(main, launched.arguments, launched.answers())
        if layout := find_bit_layout(running.program, samples):
            probe.use_bitboards(layout)
            recording.bit_layout = layout
        launched = launch(probe, main, recording.assignment)
    recording.given = launched.given
    return launched


def _shows_boards(run: MainRun) -> bool:
    """False where no grid was found, or one that never changes, such as a table of weights."""
    boards = [event.board for event in run.events if isinstance(event, Chose)]
    return all(boards) and (len(set(boards)) != 1 or marks(boards[0]) < 2)


def _run_searches(
    running: RunningProgram, run: MainRun, recording: Recording, like: Recording | None
) -> None:
    if not _shows_boards(run):
        raise CannotTell("The board is neither nine cells nor a bitboard that abgrade can read.")
    games = [game for game in split_games(run) if game.choices]
    finder = AgentFinder(running, games)
    in_main = [finder.agent_of(game) for game in games]
    agents = finder.all_agents(in_main)
    algorithms = assign_algorithms(agents)
    recording.agents = [agent.record for agent in agents]
    recording.game_agents = [agents.index(agent) for agent in in_main]
    recording.algorithms = {name: agents.index(agent) for name, agent in algorithms.items()}
    recording.repetitions = list(_repeat_choices(running, run, agents, games, in_main))
    for name, agent in algorithms.items():
        # Some programs have one chooser for x and another for o.
        others = [one for one in in_main if algorithm_of(one, algorithms) == name]
        partners = [one for one in others if one.record.first_mark.keys() - agent.record.first_mark]
        for one in (agent, *partners[:1]):
            number, depths = agents.index(one), recording.assignment.depths
            known = _earlier_search(running, one, name, like) if like else None
            search = known or measure_search(running, one, number, name, depths)
            recording.searches.append(structs.replace(search, agent=number))


def _earlier_search(
    running: RunningProgram, agent: Agent, algorithm: Algorithm, like: Recording
) -> SearchRecord | None:
    """The same code may work differently once main has changed, so that is put to the test."""
    for search in (search for search in like.searches if search.algorithm == algorithm):
        earlier = structs.replace(like.agents[search.agent], call=agent.record.call)
        if earlier == agent.record and still_holds(running, agent, search):
            return search
    return None


def _repeat_choices(
    running: RunningProgram,
    run: MainRun,
    agents: list[Agent],
    games: list[PlayedGame],
    in_main: list[Agent],
) -> Iterator[Repetition]:
    places = {id(event): place for place, event in enumerate(run.events)}
    groups: dict[tuple[Agent, int | None], list[PlayedGame]] = defaultdict(list)
    for game, agent in zip(games, in_main, strict=True):
        groups[agent, game.depth].append(game)
    for (agent, depth), some in groups.items():
        boards = {
            places[id(choice)]: board
            for number, game in enumerate(some)
            if number % 50 < REPEATED_GAMES
            for choice in game.turns
            if (board := agent.standard_board(game, choice)) and marks(board) > 1
            if not choice.random and not choice.failed and choice.depth in (depth, None)
        }
        if boards:
            answers = running.ask(agent.record, list(boards.values()), depth)
            yield Repetition(agents.index(agent), tuple(boards), answers)

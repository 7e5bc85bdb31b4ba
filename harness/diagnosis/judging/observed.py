"""A recording, read as searches, counters and batches of games, ready for the detectors."""

from collections.abc import Iterator
from copy import copy
from functools import partial

from harness.diagnosis.findings import CannotTell
from harness.diagnosis.judging.batches import Experiment
from harness.diagnosis.judging.counter import CounterCheck
from harness.diagnosis.judging.failures import describe
from harness.diagnosis.judging.search import JudgedSearch, judge_search
from harness.diagnosis.recording import Recording
from harness.diagnosis.replay.agent import Agent, algorithm_of
from harness.diagnosis.replay.games import PlayedGame, split_games
from harness.jvm.probe import MainRun
from harness.source.program import Program
from harness.source.symbols import Method
from reference.variants import Algorithm


class ObservedProgram:
    """Raises CannotTell if the recording says nothing that can be trusted."""

    def __init__(
        self, program: Program, main: Method | None, recording: Recording, run: MainRun
    ) -> None:
        self.program, self.main, self.recording, self.run = program, main, recording, run
        self.agents = [Agent(record, program, recording.files) for record in recording.agents]
        self._by_algorithm = {name: self.agents[n] for name, n in recording.algorithms.items()}
        if program.roles.searches and not self._by_algorithm:
            why = f" main stops first: {describe(run.failure)}." if run.failure else ""
            raise CannotTell(f"There is a search, but abgrade found no way to run it.{why}")
        if recording.finishes_unmeasured and run.failure:
            how = describe(run.failure)
            raise CannotTell(f"main finishes when left alone, but while it is measured {how}.")
        games = split_games(run)
        in_main = (self.agents[number] for number in recording.game_agents)
        self._agent_of = dict(zip(games, in_main, strict=False))
        self.searches = list(self._judge_searches(games))
        self.counters = [CounterCheck(program, search) for search in self.searches]
        self.counters = self.counters or [CounterCheck(program, None)]
        self.experiment = self._read_experiment(games)

    def with_run(self, run: MainRun) -> "ObservedProgram":
        """The same searches, under the run of a main that has been edited."""
        other, games = copy(self), split_games(run)
        other.run = run
        other._agent_of = {game: self._likest_agent(game) for game in games if game.choices}
        other.experiment = other._read_experiment(games)
        return other

    def algorithm_of(self, agent: Agent) -> Algorithm:
        return algorithm_of(agent, self._by_algorithm)

    def searches_of(self, algorithm: Algorithm) -> list[JudgedSearch]:
        """One, or one for each side, or none if the algorithm was not measured."""
        return [search for search in self.searches if search.algorithm == algorithm]

    def games_of(self, agent: Agent) -> list[PlayedGame]:
        return [game for game, one in self._agent_of.items() if one is agent]

    def _judge_searches(self, games: list[PlayedGame]) -> Iterator[JudgedSearch]:
        misplays = any(game.is_misplayed for game in games)
        idle = {substitution.idle for substitution in self.program.substitutions}
        for record in self.recording.searches:
            search = judge_search(self.agents[record.agent], record, misplays)
            # Alpha-beta may replace minimax, so one that nothing calls any more is not docked.
            is_retired = search.algorithm == "minimax" and search.agent.methods & idle
            if not (is_retired and (search.doubt or search.faults)):
                yield search

    def _read_experiment(self, games: list[PlayedGame]) -> Experiment:
        """Which tally is the counter depends on the batches, whose totals then depend on it."""
        algorithms = {game: self.algorithm_of(agent) for game, agent in self._agent_of.items()}
        assignment = self.recording.assignment
        read = partial(Experiment, self.run, assignment, self._agent_of, algorithms, games)
        candidates = {check.number(one) for check in self.counters for one in check.candidates}
        first = read(sorted(candidates))
        best = {check.number(one) for check in self.counters if (one := check.best(first))}
        return first if best == candidates else read(sorted(best))

    def _likest_agent(self, game: PlayedGame) -> Agent:
        choice = game.typical

        def likeness(agent: Agent) -> tuple[int, int]:
            ran = {method for method, calls in enumerate(choice.calls) if calls}
            switches = zip(agent.record.forced, choice.switches, strict=True)
            return -len(ran ^ {*agent.record.methods}), sum(a == b for a, b in switches)

        return max(self.agents, key=likeness)

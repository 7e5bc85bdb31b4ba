"""main's experiment: its games in batches, each with the total that was printed for it.

A batch is the games of one run of a loop, with one algorithm and depth. Any other games are
demonstrations or warm-ups, which are the student's own business.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from harness.diagnosis.judging.output import Output, PrintedNumber
from harness.diagnosis.replay.agent import Agent
from harness.diagnosis.replay.games import PlayedGame
from harness.jvm.probe import MainRun, Printed
from reference.assignment import Assignment
from reference.variants import Algorithm

FEW_GAMES = 5  # so many may be shown off, and counted in with the total, at no cost
_WARM_UP = 20  # so many may come first, with settings that the experiment does not use
_MOST_LOOPS = 6  # in one batch, such as one for each side


@dataclass(frozen=True, eq=False)
class Batch:
    """The games that one total covers, or should."""

    algorithm: Algorithm | None
    depth: int | None
    games: list[PlayedGame]
    moves: int  # really made, searched and played
    total: PrintedNumber | None = None
    running: bool = False  # the total also holds earlier games
    unreported: tuple[PlayedGame, ...] = ()  # those of them that no earlier total showed

    @property
    def setting(self) -> tuple[Algorithm | None, int | None]:
        return self.algorithm, self.depth

    @property
    def size(self) -> int:
        """How many games its total stands for."""
        earlier = len(self.unreported)
        return len(self.games) + (earlier if earlier > FEW_GAMES else 0)


class Experiment:
    """Sorts main's games into `batches`, and finds each one's total in what was printed."""

    def __init__(
        self,
        run: MainRun,
        assignment: Assignment,
        agents: Mapping[PlayedGame, Agent],
        algorithms: Mapping[PlayedGame, Algorithm],
        games: Sequence[PlayedGame],
        counters: Sequence[int],
    ) -> None:
        """`counters` are those of the program's tallies that count moves."""
        self.run, self.assignment, self.games = run, assignment, games
        self.agents, self.algorithms, self._counters = agents, algorithms, counters
        self.output = Output(run)
        self._moves = {game: self.searched(game) + len(game.played) for game in games}
        self._loop_sizes = Counter(loop for game in games for loop in game.loops)
        found = [batch for some in self._by_setting() for batch in self._split(some, 0)]
        found = self._with_unreported(sorted(self._averaged(found), key=lambda b: b.games[0].end))
        self.batches = [batch for batch in found if self._is_experiment(batch, found)]
        self.other_games = len(games) - sum(len(batch.games) for batch in self.batches)

    @property
    def totals(self) -> list[PrintedNumber]:
        return [batch.total for batch in self.batches if batch.total]

    def searched(self, game: PlayedGame) -> int:
        agent = self.agents.get(game)
        return sum(agent.moves_in(choice.calls) for choice in game.choices) if agent else 0

    def searched_again(self, games: Sequence[PlayedGame]) -> int:
        """The moves made in asking about a board that had just been asked about."""
        return sum(self.agents[g].moves_in(choice.calls) for g in games for choice in g.repeated)

    # Batches

    def _by_setting(self) -> Iterator[list[PlayedGame]]:
        """The games of one loop of the right length stay together, whatever their settings."""
        groups: dict[object, list[PlayedGame]] = defaultdict(list)
        for game in self.games:
            around = [loop for loop in game.loops if self._loop_sizes[loop] > 2]
            is_whole = around and self._loop_sizes[around[-1]] == self.assignment.games
            setting = (self.algorithms.get(game), game.depth)
            groups[around[-1] if is_whole and not game.shared else setting].append(game)
        yield from groups.values()

    def _split(self, games: list[PlayedGame], level: int) -> list[Batch]:
        """Part the games by the loops that they were played in, from the outermost inwards."""
        size = self.assignment.games
        if len(games) == size:
            return [self._batch(games)]
        if all(len(game.loops) <= level for game in games):
            return self._by_totals(games)

        def loop(game: PlayedGame) -> int | None:
            has_loop = level < len(game.loops) and self._loop_sizes[game.loops[level]] > 1
            return game.loops[level] if has_loop else None

        runs = [list(some) for _, some in groupby(games, loop)]
        if len(runs) == 1 or any(len(some) >= size for some in runs):
            return [batch for some in runs for batch in self._split(some, level + 1)]
        return self._joined(runs) or self._by_totals(games, has_short_loops=True)

    def _joined(self, runs: list[list[PlayedGame]]) -> list[Batch]:
        """Short loops: one batch if some of them in a row have a total together, else one each."""
        for start in range(len(runs) if len(runs) <= _MOST_LOOPS else 0):
            for end in range(start + 2, len(runs) + 1):
                games = [game for some in runs[start:end] for game in some]
                if len(games) == self.assignment.games and (whole := self._batch(games)).total:
                    return [whole, *map(self._batch, runs[:start] + runs[end:])]
        separate = [self._batch(some) for some in runs]
        return separate if all(one.total and not one.running for one in separate) else []

    def _by_totals(self, games: list[PlayedGame], has_short_loops: bool = False) -> list[Batch]:
        """Where the loops show nothing, a batch ends where its total is printed."""
        size = self.assignment.games
        parts = [self._batch(games[n : n + size]) for n in range(0, len(games), size)]
        has_totals = all(part.total for part in parts) and not self._shows_progress(games[:size])
        is_silent = has_short_loops and not any(part.total for part in parts)
        if len(games) % size == 0 and (has_totals or is_silent):
            return parts
        if not games[0].loops and 0 < len(games) - size <= FEW_GAMES:
            last = self._batch(games[-size:])
            if last.total and not last.running:
                return [self._batch(games[:-size]), last]
        return [self._batch(games)]

    def _averaged(self, batches: list[Batch]) -> Iterator[Batch]:
        """Trials of which only the mean is printed stand as one batch."""
        trials: dict[object, list[Batch]] = defaultdict(list)
        for batch in batches:
            trials[batch.setting, len(batch.games)].append(batch)
        for some in trials.values():
            mean = sum(trial.moves for trial in some) // len(some)
            total = self.output.find({mean, mean + 1}, some[-1].games[-1].end)
            if total and len(some) > 1 and not some[0].total:
                yield replace(some[0], moves=mean, total=total)
            else:
                yield from some

    def _with_unreported(self, batches: list[Batch]) -> list[Batch]:
        found, unreported = [], list[PlayedGame]()
        for batch in batches:
            found.append(replace(batch, unreported=tuple(unreported)) if batch.running else batch)
            unreported = [] if batch.total else unreported + batch.games
        return found

    def _is_experiment(self, batch: Batch, everything: list[Batch]) -> bool:
        whole = [one for one in everything if len(one.games) == self.assignment.games]
        if not whole:
            return len(batch.games) > FEW_GAMES or all(
                len(b.games) <= FEW_GAMES for b in everything
            )
        reported = {one.setting for one in whole if one.total}
        is_asked_for = batch.depth is None or batch.depth in self.assignment.depths
        if batch in whole:
            return bool(batch.total or not reported) or (
                is_asked_for and batch.setting not in reported
            )
        is_warm_up = len(batch.games) <= _WARM_UP and batch.games[-1].end < whole[0].games[0].start
        is_extra = batch.setting in {one.setting for one in whole} or not is_asked_for
        return not (len(batch.games) <= FEW_GAMES or is_warm_up or is_extra)

    # Totals

    def _batch(self, games: list[PlayedGame]) -> Batch:
        searched = sum(map(self.searched, games))
        moves = searched + sum(len(game.played) for game in games)
        algorithm = self.algorithms.get(games[0])
        depth = max((game.depth for game in games if game.depth is not None), default=None)
        batch, end = Batch(algorithm, depth, games, moves), games[-1].end
        again = self.searched_again(games)
        own = {moves, searched, moves - again, searched - again, *self._counter_gains(games)}
        running = self._running_totals(games[-1])
        own_total = self.output.find(own, end)
        total = own_total or self.output.find(running, end)
        # A progress line may happen to be right where the total that follows it is not.
        if (
            total
            and self._shows_progress(games)
            and self.output.gives_other_total(total, own | running)
        ):
            return batch
        return replace(
            batch, total=total, running=bool(total and not own_total and total.value > moves)
        )

    def _shows_progress(self, games: list[PlayedGame]) -> bool:
        """Whether a running total is printed halfway through these games."""
        middle = games[(len(games) - 1) // 2]
        return len(games) > 1 and bool(self.output.find(self._running_totals(middle), middle.end))

    def _readings(self, counter: int, place: int) -> set[int]:
        """A counter's value after an event, and at any print that comes next."""
        events = self.run.events[place : place + 2]
        return {e.counts[counter] for e in events if e is events[0] or isinstance(e, Printed)}

    def _reading_before(self, counter: int, place: int) -> int:
        event = self.run.events[place]
        assert not isinstance(event, Printed)
        return event.counts_before[counter]

    def _counter_gains(self, games: list[PlayedGame]) -> Iterator[int]:
        """How far each counter rose, so that a fault in it is not charged to the total too."""
        for counter in self._counters:
            start = self._reading_before(counter, games[0].start)
            yield from (end - start for end in self._readings(counter, games[-1].end))
            yield sum(
                self.run.events[g.end].counts[counter] - self._reading_before(counter, g.start)
                for g in games
            )

    def _running_totals(self, last: PlayedGame) -> set[int]:
        so_far = self.games[: self.games.index(last) + 1]
        alike = [g for g in so_far if self.algorithms.get(g) == self.algorithms.get(last)]
        made = {sum(map(self._moves.__getitem__, some)) for some in (so_far, alike)}
        return made.union(*(self._readings(counter, last.end) for counter in self._counters))

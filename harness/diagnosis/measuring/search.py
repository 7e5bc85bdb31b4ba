"""Asks one agent about every position, and traces enough choices to explain what it does."""

from dataclasses import replace
from functools import cache
from itertools import islice
from random import Random

from msgspec import structs

from harness.diagnosis.measuring.asking import RunningProgram
from harness.diagnosis.recording import AgentRecord, SearchRecord, Trace
from harness.diagnosis.replay.agent import Agent
from harness.diagnosis.replay.horizon import find_horizon
from harness.diagnosis.replay.table import MoveTable, boards_for, places_by_size
from harness.diagnosis.replay.traces import Traces
from harness.diagnosis.replay.variants import find_style
from harness.jvm.probe import Answers
from reference.tictactoe import EMPTY_BOARD, positions
from reference.variants import Algorithm, Variant

_SHALLOW = 2
_SAMPLE_STEP = 12
# Nobody can win within three moves on these, so only the horizon ends a line of play early.
_OPEN_BOARDS = ("x........", "xo.......", "....x....", "o...x....")
_BOARDS_PAST_A_BOOK = ("xox......", "xoxo.....")
# How many positions to trace, by their number of empty squares from two up.
_FEW = (8, 24, 20, 4)  # to find the style, which the whole table then confirms
_SOME = (20, 60, 40, 10, 1)  # to name a fault that bad moves have already shown
_MANY = (20, 90, 60, 24, 4)  # where the verdict rests on the traces
_WITNESSES = 8  # of each kind of difference from the reference
_TRACEABLE = 7  # empty squares; a fuller tree is traced only near its root


def measure_search(
    running: RunningProgram,
    agent: Agent,
    number: int,
    algorithm: Algorithm,
    depths: tuple[int, ...],
) -> SearchRecord:
    """Measure one agent. `number` is its place in the recording."""
    record, boards = agent.record, boards_for(agent)
    answers: dict[int, Answers] = {}
    for depth in depths:
        answers[depth] = _answers_at(running, record, boards, depth, answers)
        if answers[depth].failure:
            break
    passes_over_depth = agent.program.settings.depth.unused is not None
    as_written = running.ask(record, boards, None) if passes_over_depth else None
    known = dict.fromkeys(depths, as_written) if as_written else answers
    search = SearchRecord(
        algorithm,
        number,
        _trace_horizon(running, agent, depths[0]),
        answers,
        _opening(running, agent, depths, known),
        as_written=as_written,
    )
    table = MoveTable(agent, answers)
    if table.breakdown:  # a search that never moves on shows why within its first few moves
        cases = [(board, _SHALLOW) for board in _OPEN_BOARDS]
        return structs.replace(search, traces=running.trace(record, cases, "locate"))
    return structs.replace(
        search,
        traces=_telling_traces(running, agent, algorithm, table, search.horizon),
        counts_vary=_counts_vary(running, record, table),
    )


def still_holds(running: RunningProgram, agent: Agent, earlier: SearchRecord) -> bool:
    """Whether a sample of boards, of every size, gets the answers that an earlier copy gave."""
    boards, (depth, answers) = boards_for(agent), next(iter(earlier.answers.items()))
    if any(one.failure or one.random for one in earlier.answers.values()):
        return False
    return _unchanged(running, agent.record, boards, depth, 9, answers) == len(boards)


def _answers_at(
    running: RunningProgram,
    agent: AgentRecord,
    boards: tuple[str, ...],
    depth: int,
    shallower: dict[int, Answers],
) -> Answers:
    """Where the last depth already saw to the end of the game, a deeper one should change nothing.

    If a sample of those boards bears that out for this program, the rest are not asked again.
    """
    if not shallower or (last := shallower[max(shallower)]).random:
        return running.ask(agent, boards, depth)
    settled = _unchanged(running, agent, boards, depth, max(shallower), last)
    if settled == len(boards):
        return last
    rest = running.ask(agent, boards[settled:], depth)
    return structs.replace(
        rest,
        done=settled + rest.done,
        moves=last.moves[:settled] + rest.moves,
        counts=[old[:settled] + new for old, new in zip(last.counts, rest.counts, strict=True)],
        answers=last.answers[:settled] + [len(last.distinct) + answer for answer in rest.answers],
        distinct=last.distinct + rest.distinct,
    )


def _unchanged(
    running: RunningProgram,
    agent: AgentRecord,
    boards: tuple[str, ...],
    depth: int,
    last_depth: int,
    last: Answers,
) -> int:
    """How many of the simplest boards, size by size, a sample shows to be answered as in `last`.

    Only boards that a search at `last_depth` sees to the end are tried.
    """
    sizes = places_by_size(boards)
    sizes = [places for places in sizes if boards[places[0]].count(".") <= last_depth + 1]
    # Each depth has another sample.
    samples = [places[depth % min(len(places), _SAMPLE_STEP) :: _SAMPLE_STEP] for places in sizes]
    if not samples:
        return 0
    again = running.ask(agent, [boards[place] for some in samples for place in some], depth)
    rows, settled = iter(_rows(again, range(again.done))), 0
    for places, sample in zip(sizes, samples, strict=True):
        if list(islice(rows, len(sample))) != _rows(last, sample):
            break
        settled = places.stop
    return settled


def _rows(asked: Answers, places: range) -> list[object]:
    """All that was learned about some of the boards."""
    return [
        (asked.distinct[asked.answers[n]], asked.moves[n], [counts[n] for counts in asked.counts])
        for n in places
    ]


def _trace_horizon(running: RunningProgram, agent: Agent, lowest_depth: int) -> tuple[Trace, ...]:
    # A program may refuse a depth below the assignment's, or answer open boards from a book.
    fuller = [board for board in _OPEN_BOARDS if board.count(".") <= _TRACEABLE]
    attempts = ((_OPEN_BOARDS, _SHALLOW), (_BOARDS_PAST_A_BOOK, _SHALLOW), (fuller, lowest_depth))
    for boards, depth in attempts:
        traces = running.trace(agent.record, [(board, depth) for board in boards])
        searches = any(tree is None or tree.children for tree in map(agent.tree, traces))
        if searches and all(trace.answer for trace in traces):
            return traces
    return ()


def _opening(
    running: RunningProgram, agent: Agent, depths: tuple[int, ...], known: dict[int, Answers]
) -> dict[int, int]:
    counts = {}
    for depth in depths if agent.can_play(EMPTY_BOARD) else ():
        answers = known.get(depth)
        if answers is None or answers.failure:
            answers = running.ask(agent.record, [EMPTY_BOARD], depth)
        if answers.failure:
            break
        counts[depth] = answers.moves[-1]
    return counts


def _telling_traces(
    running: RunningProgram,
    agent: Agent,
    algorithm: Algorithm,
    table: MoveTable,
    shallow: tuple[Trace, ...],
) -> tuple[Trace, ...]:
    """A few where a variant of the reference accounts for the whole table; otherwise many."""
    horizon = find_horizon(agent, shallow, table.boards, table.answers)
    deepest = max(9, *table.answers)
    plays_badly = bool(table.illegal or table.blunders(horizon))
    departures = table.departures(Variant(algorithm, horizon.offset), horizon)
    if not plays_badly:
        few = running.trace(agent.record, [(board, deepest) for board in sample_boards(*_FEW)])
        if departures:
            variant = find_style(Traces(agent, algorithm, table, horizon, few)).variant
            # A search that remembers departs from every table, so it is always traced in full.
            departures = table.departures(replace(variant, memoised=False), horizon)
        if not departures and horizon.offset in (0, -1):
            return few
    differences = (table.illegal, table.blunders(horizon), departures)
    witnesses = [case[:2] for cases in differences for case in cases[:_WITNESSES]]
    witnesses += [case[:2] for case in departures[-1:]]
    sizes = _SOME if plays_badly else _MANY
    cases = [(board, deepest) for board in sample_boards(*sizes)]
    cases += [(b, depth) for b, depth in witnesses if b.count(".") <= _TRACEABLE]
    cases += [(b, _SHALLOW) for b, _ in witnesses if b.count(".") > _TRACEABLE]
    cases += [(one.board, one.depth) for one in shallow if one.call and one.depth == _SHALLOW]
    return running.trace(agent.record, cases, "locate")


def _counts_vary(running: RunningProgram, agent: AgentRecord, table: MoveTable) -> bool:
    depth, some = max(table.answers), slice(None, -100, 10)  # without the slowest boards
    first = table.answers[depth]
    return first.random and running.ask(agent, table.boards[some], depth).moves != first.moves[some]


@cache
def sample_boards(*sizes: int) -> tuple[str, ...]:
    """So many positions with two empty squares, so many with three, and so on."""
    random = Random(0)
    by_size = ([b for b in positions() if b.count(".") == empty] for empty in range(2, 10))
    chosen = (random.sample(boards, size) for boards, size in zip(by_size, sizes, strict=False))
    return tuple(board for boards in chosen for board in boards)

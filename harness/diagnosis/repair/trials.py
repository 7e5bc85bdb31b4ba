"""The quick experiments by which edits are screened: on the rules, the searches, and main."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from itertools import product

from msgspec import msgpack

from harness.diagnosis.findings import CannotTell
from harness.diagnosis.judging.legality import broken_rule, ends_unlawfully
from harness.diagnosis.judging.observed import ObservedProgram
from harness.diagnosis.judging.parts import Judge
from harness.diagnosis.judging.search import JudgedSearch
from harness.diagnosis.measuring.algorithms import AgentFinder, assign_algorithms
from harness.diagnosis.measuring.asking import RunningProgram
from harness.diagnosis.measuring.main import launch
from harness.diagnosis.measuring.search import sample_boards
from harness.diagnosis.recording import AgentRecord, Answer, Recording
from harness.diagnosis.repair.screening import Score
from harness.diagnosis.replay.agent import standard_letters
from harness.diagnosis.replay.games import Game, occupied, split_games
from harness.diagnosis.replay.table import PLAIN_DECODERS, Decoder, is_blunder, is_legal
from harness.jvm.probe import MainRun
from harness.source.symbols import Method
from reference.tictactoe import is_over
from reference.variants import ASCENDING, Variant

Case = tuple[str, int]  # a board and a depth
_SHALLOW = (("xo..x...o", 1), ("x..o.....", 2), ("xox......", 2), ("xo..x..ox", 0))
_WITNESSES = 6
_FEW_GAMES_EVENTS = 150
_FAIR_DEPTH = 4  # enough to show bad play, and still quick
_HOPELESS = (9, 9, 9)
_WHOLE_TABLE_EVENTS = 25_000
_MOST_MAIN_EVENTS = 450_000  # over all the edits tried on main


def _run_main(
    running: RunningProgram,
    main: Method | None,
    recording: Recording,
    events: int = _WHOLE_TABLE_EVENTS,
    depth: int = 1,
) -> MainRun:
    """With the search kept shallow, which leaves main's own behaviour as it is."""
    if layout := recording.bit_layout:
        running.probe.use_bitboards(layout)
    running.probe.limit_main(events, depth)
    return launch(running.probe, main, recording.assignment).run if main else MainRun()


@dataclass(frozen=True)
class RulesTrial:
    """Scores an edit by whether main's first few games keep the rules, and are played well."""

    main: Method
    recording: Recording

    def __call__(self, running: RunningProgram) -> tuple[Score, Callable[[], Score]]:
        def played(depth: int) -> list[Game]:
            run = _run_main(running, self.main, self.recording, _FEW_GAMES_EVENTS, depth)
            games = [game for game in split_games(run) if len(game.turns) > 1]
            return games if len(games) > 2 and broken_rule(run) is None else []

        def score() -> Score:
            games = played(1) and played(_FAIR_DEPTH)
            return (0, 0, sum(map(_blunders, games))) if games else (1, 0, 0)

        return score(), score


def _blunders(game: Game) -> int:
    """The bad moves that main played for the search."""
    asked = {choice.board for choice in game.choices}
    first = next((move.after.strip(".") for move in game.played if move.after), "")
    letters = standard_letters(first)
    return sum(
        is_blunder(move.board.translate(letters), square, _FAIR_DEPTH)
        for move in game.played
        if move.board and move.board in asked and not is_over(move.board.translate(letters))
        for square in occupied(move.after) - occupied(move.board)
    )


@dataclass(frozen=True)
class SearchTrial:
    """Scores an edit by the boards on which the searches still move, or count, wrongly."""

    observed: ObservedProgram

    def __call__(self, running: RunningProgram) -> tuple[Score, Callable[[], Score]]:
        run = _run_main(running, self.observed.main, self.observed.recording)
        games = [game for game in split_games(run) if game.choices]
        finder = AgentFinder(running, games)
        agents = assign_algorithms(finder.all_agents([finder.agent_of(game) for game in games]))
        tests = [
            _SearchTest(running, agents[search.algorithm].record, search)
            for search in self.observed.searches
            if search.algorithm in agents
        ]
        # Asked first, the few boards that already fail turn most edits away.
        failing = [(test, test.failing()) for test in tests]
        before = _total([test.score(cases) for test, cases in failing])
        whole = _total([test.score(test.cases) for test in tests])

        def score() -> Score:
            if _total([test.score(cases) for test, cases in failing]) >= before:
                return whole  # as it is for an edit that is always on
            return _total([test.score(test.cases) for test in tests])

        return whole, score


def _total(scores: list[Score]) -> Score:
    return tuple(map(sum, zip(*scores, strict=True)))


class _SearchTest:
    def __init__(self, running: RunningProgram, agent: AgentRecord, search: JudgedSearch) -> None:
        self.running, self.search = running, search
        self.agent = agent
        table = search.table
        wrong = [case[0] for case in (*table.illegal[:4], *table.blunders(search.horizon)[:40])]
        wrong += [table.breakdown.board] if table.breakdown else []
        small = [board for board in wrong if board.count(".") <= 6]
        small = small or [board for board in wrong[:2] if board.count(".") <= 8]
        cases = [*((board, 9) for board in small), *_SHALLOW]
        cases += [(board, 9) for board in sample_boards(10, 40, 30, 8, 1)]
        self.cases = tuple(case for case in dict.fromkeys(cases) if search.agent.can_play(case[0]))
        style, self.plays_badly = search.style, bool(wrong)
        # Where many answers are illegal, it is unsure whether squares count from 0 or from 1.
        is_unsure = table.legal_share < 1
        self.decoders = [table.decode, *(PLAIN_DECODERS if is_unsure else ())]
        self.variant = replace(style.variant, memoised=False)
        self.has_own_counts = style.variant.memoised or (
            style.reorders and style.variant.order == ASCENDING
        )

    def failing(self) -> tuple[Case, ...]:
        alone = [(self.score((case,)), case) for case in self.cases]
        worst = [
            case
            for score, case in sorted(alone, key=lambda one: [-bool(n) for n in one[0]])
            if any(score)
        ]
        # Counts that are wrong together may each suit some variant alone.
        return tuple(worst[:_WITNESSES]) or self.cases[-16:] * any(self.score(self.cases))

    def score(self, cases: Sequence[Case]) -> Score:
        """Boards with no answer or an illegal one, with a bad move, and with a wrong count."""
        counts: dict[Case, int] = {}
        given: dict[Case, Answer] = {}
        for depth in dict.fromkeys(depth for _, depth in cases):
            boards = [board for board, at in cases if at == depth]
            answers = self.running.ask(self.agent, boards, depth)
            for place, board in enumerate(boards[: answers.done]):
                counts[board, depth] = answers.moves[place]
                given[board, depth] = answers.distinct[answers.answers[place]]
        illegal, blunders = min(_bad_moves(given, decode) for decode in self.decoders)
        failed = len(cases) - len(given) + illegal
        wrong = [_miscounts(self.variant, *case, n) for case, n in counts.items() if case[1]]
        miscounts = min(map(sum, zip(*wrong, strict=True)), default=0)
        if self.has_own_counts:  # of the edits that play well, the best keeps it most sparing
            is_ranked = self.plays_badly and len(cases) == len(self.cases)
            miscounts = sum(counts.values()) if is_ranked else 0
        return failed, blunders, miscounts


def _bad_moves(given: dict[Case, Answer], decode: Decoder) -> tuple[int, int]:
    """How many are illegal, and how many of the deepest search's are blunders."""
    moves = [(board, depth, decode(answer)) for (board, depth), answer in given.items() if depth]
    return (
        sum(not is_legal(board, square) for board, _, square in moves),
        sum(depth == 9 and is_blunder(board, square, 9) for board, depth, square in moves),
    )


@lru_cache(maxsize=1 << 14)
def _miscounts(seen: Variant, board: str, depth: int, moves: int) -> list[bool]:
    """For each plausible variant, whether it makes some other number of moves."""
    return [moves != count for count in _counts(seen, board, depth)]


@cache
def _counts(seen: Variant, board: str, depth: int) -> list[int]:
    return [variant.choose(board, depth).moves for variant in _plausible(seen)]


@cache
def _plausible(seen: Variant) -> list[Variant]:
    """A fault can hide a variant or pass for one, so the repaired program may show any of them."""
    return [
        replace(
            seen,
            depth_offset=offset,
            root_window=shared,
            root_early_exit=exits,
            depth_weight=weight,
            tight_window=tight,
        )
        for offset, shared, exits, weight, tight in product(
            (0, -1),
            (False, True),
            {False, seen.root_early_exit},
            (0, 1),
            (False, True),
        )
    ]


class MainTrial:
    """Scores an edit by the faults and doubts that main's run still has.

    Each edit costs a whole run of main, so the trial ends soon after its first cure.
    """

    def __init__(self, observed: ObservedProgram) -> None:
        self.observed, self.events_left = observed, _MOST_MAIN_EVENTS
        self.known: dict[int, Score] = {}  # many edits change nothing
        # Many others make main endless. One that stopped early may have most of its work ahead.
        needed = max(len(observed.run.events), 12 * observed.recording.assignment.games)
        self.limit = _WHOLE_TABLE_EVENTS if observed.run.failure else 2 * needed

    def __call__(self, running: RunningProgram) -> tuple[Score, Callable[[], Score]]:
        before = self._score(running)
        return before, lambda: self._score(running) if self.events_left > 0 else before

    def _score(self, running: RunningProgram) -> Score:
        limit = min(self.limit, _WHOLE_TABLE_EVENTS)
        run = _run_main(running, self.observed.main, self.observed.recording, limit)
        cost = len(run.events) + 500  # loading the program costs about as much as that
        self.events_left -= cost
        if run.failure and run.failure.kind == "endless":
            return _HOPELESS
        if (digest := hash(msgpack.encode(run))) not in self.known:
            self.known[digest] = self._judged(run)
        if not any(self.known[digest]):
            self.events_left = min(self.events_left, 8 * cost)
        return self.known[digest]

    def _judged(self, run: MainRun) -> Score:
        try:
            rerun = Judge(self.observed.with_run(run))
            rerun.judge_only_main()
        except CannotTell:
            return _HOPELESS
        if not any(game.choices for game in rerun.experiment.games):
            return _HOPELESS
        is_shorter = len(rerun.experiment.batches) < len(self.observed.experiment.batches)
        return (
            int(run.failure is not None and bool(rerun.unseen)) + is_shorter,
            len(rerun.doubts),
            len(rerun.faults) + ends_unlawfully(run),
        )

"""The trial for a search that moves, or counts, wrongly."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache, lru_cache
from itertools import product

from harness.diagnosis.judging.observed import ObservedProgram
from harness.diagnosis.judging.search import JudgedSearch
from harness.diagnosis.measuring.algorithms import AgentFinder, assign_algorithms
from harness.diagnosis.measuring.asking import RunningProgram
from harness.diagnosis.measuring.search import sample_boards
from harness.diagnosis.recording import AgentRecord, Answer
from harness.diagnosis.repair.screening import Score
from harness.diagnosis.repair.trials.shallow import run_shallow_main
from harness.diagnosis.replay.games import split_games
from harness.diagnosis.replay.table import PLAIN_DECODERS, Decoder, is_blunder, is_legal
from reference.variants import ASCENDING, Variant

Question = tuple[str, int]  # a board and a depth
_SHALLOW = (("xo..x...o", 1), ("x..o.....", 2), ("xox......", 2), ("xo..x..ox", 0))
_WITNESSES = 6


class SearchTrial:
    """Scores an edit by the boards on which the searches still move, or count, wrongly."""

    def __init__(self, observed: ObservedProgram) -> None:
        self.observed = observed
        # Found with the first copy, and true of each. Asked first, the few boards that already
        # fail turn most edits away.
        self._failing: dict[int, tuple[Question, ...]] = {}
        self._unedited: tuple[Score, Score] | None = None  # on those boards, and on them all

    def __call__(self, running: RunningProgram) -> tuple[Score, Callable[[], Score]]:
        run = run_shallow_main(running, self.observed.main, self.observed.recording)
        games = [game for game in split_games(run) if game.choices]
        finder = AgentFinder(running, games)
        agents = assign_algorithms(finder.all_agents([finder.agent_of(game) for game in games]))
        tests = {
            number: _SearchTest(running, agents[search.algorithm].record, search)
            for number, search in enumerate(self.observed.searches)
            if search.algorithm in agents
        }

        def on_failing() -> Score:
            return _total([test.score(self._failing[number]) for number, test in tests.items()])

        def on_all() -> Score:
            return _total([test.score(test.cases) for test in tests.values()])

        if self._unedited is None or tests.keys() != self._failing.keys():
            self._failing = {number: test.failing() for number, test in tests.items()}
            self._unedited = on_failing(), on_all()
        before, whole = self._unedited
        return whole, lambda: on_all() if on_failing() < before else whole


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

    def failing(self) -> tuple[Question, ...]:
        """A few boards on which it goes wrong, those with the gravest trouble first."""
        scores = {case: self.score((case,)) for case in self.cases}
        wrong = [case for case in self.cases if any(scores[case])]
        wrong.sort(key=lambda case: [count == 0 for count in scores[case]])
        if not wrong and any(self.score(self.cases)):
            return self.cases[-16:]  # counts that are wrong together may each suit some variant
        return tuple(wrong[:_WITNESSES])

    def score(self, cases: Sequence[Question]) -> Score:
        """Boards with no answer or an illegal one, with a bad move, and with a wrong count."""
        counts: dict[Question, int] = {}
        given: dict[Question, Answer] = {}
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


def _bad_moves(given: dict[Question, Answer], decode: Decoder) -> tuple[int, int]:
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

"""An agent's move and count on every position at every depth."""

import threading
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from itertools import accumulate, compress, count, pairwise, permutations, product
from operator import contains, ne, not_

from harness.diagnosis.recording import Answer
from harness.diagnosis.replay.agent import Agent
from harness.diagnosis.replay.horizon import Horizon
from harness.jvm.probe import Answers, Failure
from reference.assignment import Assignment
from reference.experiment import expected
from reference.tictactoe import empty_squares, positions, to_move
from reference.variants import ALGORITHMS, Variant, best_squares

LEGIBLE = 0.6  # the share of legal answers below which they may not be squares at all

Decoder = Callable[[Answer], int]
Case = tuple[str, int, int]  # a board, a depth, and the square chosen or the moves made


@dataclass(frozen=True)
class Breakdown:
    """The simplest position on which the program failed to answer."""

    board: str
    depth: int
    failure: Failure


def boards_for(agent: Agent) -> tuple[str, ...]:
    """Every position on the sides that it plays, the simplest first."""
    return _boards("".join(sorted(agent.record.first_mark)))


@cache
def _boards(sides: str) -> tuple[str, ...]:
    return tuple(board for board in reversed(positions()) if to_move(board) in sides)


class MoveTable:
    """The probe's answers, read as squares, and compared with the reference's."""

    def __init__(self, agent: Agent, answers: Mapping[int, Answers]) -> None:
        self.boards = boards_for(agent)
        self.answers = {depth: one for depth, one in answers.items() if not one.failure}
        failed = ((depth, one.done, one.failure) for depth, one in answers.items() if one.failure)
        self.breakdown = next((Breakdown(self.boards[n], d, how) for d, n, how in failed), None)
        self.decode: Decoder = _one_number(0, 1)  # the starter's
        self.legal_share = 0.0
        if self.answers:
            self.decode, self.legal_share = _best_decoder(self.boards, self.shallowest)
        self.squares = {depth: _squares(self.decode, one) for depth, one in self.answers.items()}
        self._blunders: dict[Horizon, list[Case]] = {}

    @property
    def shallowest(self) -> Answers:
        return self.answers[min(self.answers)]

    def squares_in(self, answers: Answers) -> list[int]:
        """The square chosen on each board."""
        return _squares(self.decode, answers)

    @cached_property
    def illegal(self) -> list[Case]:
        """Where the square chosen is taken, or is not on the board."""
        empty = _empty_squares(self.boards)
        return self._cases(self.squares, lambda _, chosen: map(not_, map(contains, empty, chosen)))

    def blunders(self, horizon: Horizon) -> list[Case]:
        """Where a better move lay within the program's own horizon."""
        if self.legal_share < LEGIBLE:
            return []

        def are_blunders(depth: int, chosen: list[int]) -> Iterator[bool]:
            return map(contains, _bad_squares(self.boards, min(9, horizon.plies(depth))), chosen)

        if horizon not in self._blunders:
            self._blunders[horizon] = self._cases(self.squares, are_blunders)
        return self._blunders[horizon]

    def departures(self, variant: Variant, horizon: Horizon) -> list[Case]:
        """Where the moves made are not as many as this variant makes."""
        deepest = 8 - variant.depth_offset

        def differ(depth: int, made: list[int]) -> Iterator[bool]:
            return map(ne, made, _counts(self.boards, variant, min(horizon.depth(depth), deepest)))

        return self._cases({depth: one.moves for depth, one in self.answers.items()}, differ)

    def _cases(
        self, by_depth: Mapping[int, list[int]], wrong: Callable[[int, list[int]], Iterator[bool]]
    ) -> list[Case]:
        """The simplest boards first, and of those, the deepest searches.

        `wrong` is given a depth and its value on each board, and says of each whether it is a case.
        """
        cases = [
            (self.boards[place], depth, values[place])
            for depth, values in sorted(by_depth.items(), reverse=True)
            for place in compress(count(), wrong(depth, values))
        ]
        return sorted(cases, key=lambda case: case[0].count("."))


@cache
def places_by_size(boards: tuple[str, ...]) -> list[range]:
    """The places of the boards with one empty square, of those with two, and so on."""
    sizes = Counter(board.count(".") for board in boards)
    return [range(*ends) for ends in pairwise(accumulate(sizes.values(), initial=0))]


@cache
def prepare(assignment: Assignment) -> None:
    """Once in each process, work out the handout's tables while Python is only waiting on Java."""

    def work() -> None:
        boards = _boards("ox")
        for depth in assignment.depths:
            _bad_squares(boards, min(9, depth + 1))
        for algorithm, depth in product(ALGORITHMS, assignment.depths):
            _counts(boards, Variant(algorithm), min(depth, 8))
            expected(Variant(algorithm), depth)

    threading.Thread(target=work, daemon=True).start()


def is_legal(board: str, square: int) -> bool:
    """Whether the square is on the board, and empty."""
    return 0 <= square < 9 and board[square] == "."


def is_blunder(board: str, square: int, plies: int) -> bool:
    """Whether a legal move is worse than another, both within the horizon and in truth."""
    return square in _blunders_on(board, plies)


@cache
def _empty_squares(boards: tuple[str, ...]) -> list[tuple[int, ...]]:
    return [empty_squares(board) for board in boards]


@cache
def _bad_squares(boards: tuple[str, ...], plies: int) -> list[tuple[int, ...]]:
    return [_blunders_on(board, min(plies, board.count("."))) for board in boards]


@cache
def _blunders_on(board: str, plies: int) -> tuple[int, ...]:
    best = {*best_squares(board, plies), *best_squares(board, 9)}
    return tuple(square for square in empty_squares(board) if square not in best)


@lru_cache(maxsize=64)
def _counts(boards: tuple[str, ...], variant: Variant, depth: int) -> list[int]:
    deepest = 8 - variant.depth_offset
    if depth == deepest:
        return [variant.choose(board, depth).moves for board in boards]
    plies = depth + 1 + variant.depth_offset  # most boards end within any horizon
    return [
        moves if board.count(".") <= plies else variant.choose(board, depth).moves
        for board, moves in zip(boards, _counts(boards, variant, deepest), strict=True)
    ]


def _squares(decode: Decoder, answers: Answers) -> list[int]:
    decoded = [decode(answer) for answer in answers.distinct]
    return [decoded[answer] for answer in answers.answers]


def _best_decoder(boards: tuple[str, ...], answers: Answers) -> tuple[Decoder, float]:
    """The reading of the answers that most often gives an empty square, and how often it does."""
    places = range(max(len(numbers) for numbers, _ in answers.distinct))
    decoders = [_one_number(place, base) for place, base in product(places, (1, 0))]
    decoders += [lambda answer: answer[1]]
    decoders += [_row_and_column(*at, base) for at in permutations(places, 2) for base in (0, 1)]
    # For a bitboard, the answer may be a bit, and the squares may run from the highest bit down.
    decoders += [_one_bit(place) for place in places]
    decoders += [_backwards(decode) for decode in decoders]
    best, most = decoders[0], 0.0
    for decode in decoders:
        share = sum(map(contains, _empty_squares(boards), _squares(decode, answers))) / len(boards)
        if share > most:
            best, most = decode, share
        if most == 1:
            break
    return best if most >= LEGIBLE else decoders[0], most


def _one_number(place: int, base: int) -> Decoder:
    return lambda answer: int(answer[0][place]) - base if place < len(answer[0]) else -1


PLAIN_DECODERS = (_one_number(0, 1), _one_number(0, 0))  # squares from 1, and from 0


def _one_bit(place: int) -> Decoder:
    number = _one_number(place, 0)
    return lambda answer: bit.bit_length() - 1 if (bit := number(answer)).bit_count() == 1 else -1


def _backwards(decode: Decoder) -> Decoder:
    return lambda answer: 8 - decode(answer)


def _row_and_column(row_place: int, column_place: int, base: int) -> Decoder:
    row_of, column_of = _one_number(row_place, base), _one_number(column_place, base)

    def decode(answer: Answer) -> int:
        row, column = row_of(answer), column_of(answer)
        return 3 * row + column if 0 <= row < 3 and 0 <= column < 3 else -1

    return decode

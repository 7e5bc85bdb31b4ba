"""A player's move and count on every position at every depth."""

import threading
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import permutations, product

from harness.diagnosis.measuring.player import Player
from harness.jvm.probe import Failure, Survey
from reference.experiment import DEPTHS, expected
from reference.tictactoe import EMPTY_BOARD, positions
from reference.variants import ALGORITHMS, Variant, best_squares

LEGIBLE = 0.6  # the share of legal answers below which they may not be squares at all

Answer = tuple[tuple[float, ...], int]
Decoder = Callable[[Answer], int]


@dataclass(frozen=True)
class Breakdown:
    """The simplest position on which the program failed to answer."""

    board: str
    depth: int
    failure: Failure


class Table:
    def __init__(self, player: Player, depth_works: bool) -> None:
        self.boards = tuple(filter(player.can_play, reversed(positions())))  # the simplest first
        self.surveys: dict[int, Survey] = {}
        self.breakdown: Breakdown | None = None
        for depth in DEPTHS:
            survey = player.ask(self.boards, depth if depth_works else None)
            if survey.failure:
                self.breakdown = Breakdown(self.boards[survey.done], depth, survey.failure)
                break
            self.surveys[depth] = survey
        self.opening = self._opening(player, depth_works)
        self.decode: Decoder = _one_number(0, 1)  # the starter's
        self.legal_share = 0.0
        if self.surveys:
            self.decode, self.legal_share = _best_decoder(self.boards, self.surveys[DEPTHS[0]])
        self.squares = {depth: self.squares_of(survey) for depth, survey in self.surveys.items()}

    def _opening(self, player: Player, depth_works: bool) -> dict[int, int]:
        counts = {}
        for depth in DEPTHS if player.can_play(EMPTY_BOARD) else ():
            survey = self.surveys.get(depth) or player.ask(
                [EMPTY_BOARD], depth if depth_works else None
            )
            if survey.failure:
                break
            counts[depth] = survey.moves[-1]
        return counts

    def squares_of(self, survey: Survey) -> list[int]:
        decoded = [self.decode(answer) for answer in survey.distinct]
        return [decoded[answer] for answer in survey.answers[: survey.done]]

    def illegal(self) -> list[tuple[str, int, int]]:
        """Each board, depth and square where that square is taken or is not on the board."""
        return _simplest_first(
            (board, depth, square)
            for depth, squares in self.squares.items()
            for board, square in zip(self.boards, squares, strict=True)
            if not is_legal(board, square)
        )

    def blunders(self, offset: int) -> list[tuple[str, int, int]]:
        """Likewise where a better move lay within the program's own horizon."""
        return _simplest_first(
            (board, depth, square)
            for depth, squares in self.squares.items()
            for board, square, best in zip(
                self.boards, squares, _best(self.boards, min(9, depth + 1 + offset)), strict=True
            )
            if square not in best and is_legal(board, square)
        )

    def departures(self, variant: Variant) -> list[tuple[str, int, int]]:
        """Likewise, with the count, where that is not the count of this variant."""
        return _simplest_first(
            (board, depth, moves)
            for depth, survey in self.surveys.items()
            if survey.moves
            != (counts := _counts(self.boards, variant, min(depth, 8 - variant.depth_offset)))
            for board, moves, count in zip(self.boards, survey.moves, counts, strict=True)
            if moves != count
        )


@cache
def prepare() -> None:
    """Once in each process, work out the handout's tables while Python is only waiting on Java."""

    def work() -> None:
        boards = tuple(reversed(positions()))
        for depth in DEPTHS:
            _best(boards, min(9, depth + 1))
        for algorithm, depth in product(ALGORITHMS, DEPTHS):
            _counts(boards, Variant(algorithm), min(depth, 8))
            expected(Variant(algorithm), depth)

    threading.Thread(target=work, daemon=True).start()


def _simplest_first(cases: Iterator[tuple[str, int, int]]) -> list[tuple[str, int, int]]:
    return sorted(cases, key=lambda case: (case[0].count("."), -case[1]))


def is_legal(board: str, square: int) -> bool:
    return 0 <= square < 9 and board[square] == "."


@lru_cache(maxsize=16)
def _best(boards: tuple[str, ...], plies: int) -> list[tuple[int, ...]]:
    return [best_squares(board, plies) for board in boards]


@lru_cache(maxsize=64)
def _counts(boards: tuple[str, ...], variant: Variant, depth: int) -> list[int]:
    deepest = 8 - variant.depth_offset
    if depth == deepest:
        return [variant.choose(board, depth).moves for board in boards]
    plies = depth + 1 + variant.depth_offset  # most boards end within any horizon
    return [
        count if board.count(".") <= plies else variant.choose(board, depth).moves
        for board, count in zip(boards, _counts(boards, variant, deepest), strict=True)
    ]


def _best_decoder(boards: Sequence[str], survey: Survey) -> tuple[Decoder, float]:
    """The reading of the answers that most often gives an empty square, and how often it does."""
    places = range(max(len(numbers) for numbers, _ in survey.distinct))
    decoders = [_one_number(place, base) for place, base in product(places, (1, 0))]
    decoders += [lambda answer: answer[1]]
    decoders += [_row_and_column(*at, base) for at in permutations(places, 2) for base in (0, 1)]
    best, most = decoders[0], 0.0
    for decode in decoders:
        squares = [decode(answer) for answer in survey.distinct]
        share = sum(map(is_legal, boards, map(squares.__getitem__, survey.answers))) / len(boards)
        if share > most:
            best, most = decode, share
        if most == 1:
            break
    return best if most >= LEGIBLE else decoders[0], most


def _one_number(place: int, base: int) -> Decoder:
    return lambda answer: int(answer[0][place]) - base if place < len(answer[0]) else -1


def _row_and_column(row_place: int, column_place: int, base: int) -> Decoder:
    row_of, column_of = _one_number(row_place, base), _one_number(column_place, base)

    def decode(answer: Answer) -> int:
        row, column = row_of(answer), column_of(answer)
        return 3 * row + column if 0 <= row < 3 and 0 <= column < 3 else -1

    return decode

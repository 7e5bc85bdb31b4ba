"""Finds a board that is packed into one or two numbers, by trying each way that it might be."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, reduce
from itertools import combinations, pairwise, product
from operator import or_

from harness.jvm.probe import BitLayout, NumberSample
from harness.source.program import Program

Squares = frozenset[int]
Board = tuple[Squares, Squares]
Slots = tuple[int, int]
UNSEEN = -1  # as a slot: the method is not given that player's marks
_NOWHERE = (UNSEEN, UNSEEN)
_MOST_SLOTS = 24


@dataclass(frozen=True)
class _Packing:
    """A mark adds its player's unit to each number, times the base to the power of its square."""

    base: int
    first: tuple[int, int]  # each player's unit in the first number
    second: tuple[int, int] = (0, 0)

    @property
    def is_one_number(self) -> bool:
        return not any(self.second)

    @cached_property
    def mask(self) -> int:
        """The bits that hold marks. Others may say whose turn it is."""
        is_bits = self.is_one_number and self.base.bit_count() == 1
        return reduce(or_, self.weights(backwards=False)) if is_bits else -1

    def weights(self, backwards: bool) -> tuple[int, ...]:
        squares = range(8, -1, -1) if backwards else range(9)
        return tuple(unit * self.base**sq for unit in self.first + self.second for sq in squares)

    def slots(self, count: int) -> list[Slots]:
        pairs = product(range(min(count, _MOST_SLOTS)), repeat=2)
        return [(a, b) for a, b in pairs if (a == b) == self.is_one_number]

    def read(self, numbers: Sequence[int], slots: Slots) -> Board | None:
        if max(slots) >= len(numbers):
            return None
        second = 0 if slots[1] in (slots[0], UNSEEN) else numbers[slots[1]]
        return self._boards.get((numbers[slots[0]] & self.mask, second))

    @cached_property
    def _boards(self) -> dict[tuple[int, int], Board]:
        sets = (frozenset(some) for size in range(6) for some in combinations(range(9), size))
        sums = {marks: sum(self.base**square for square in marks) for marks in sets}
        (a1, b1), (a2, b2) = self.first, self.second
        return {
            (a1 * sums[a] + b1 * sums[b], a2 * sums[a] + b2 * sums[b]): (a, b)
            for a, b in product(sums, repeat=2)
            if not a & b
        }


_PACKINGS = (
    *(_Packing(2, (unit, 0), (0, unit)) for unit in (1, 2)),  # squares counted from 0, or from 1
    _Packing(2, (1, 0), (1, 1)),  # one player's marks, and all the squares that are taken
    *(_Packing(base, (1, 2)) for base in (4, 3, 10)),
    *(_Packing(2, (1, 1 << shift)) for shift in (9, 10, 12, 16, 32)),
    *(_Packing(4, units) for units in ((1, 3), (2, 3))),
)


def find_bit_layout(program: Program, samples: list[NumberSample]) -> BitLayout | None:
    """The packing under which main's choices are the turns of games, if there is one."""
    by_method: dict[int, list[NumberSample]] = defaultdict(list)
    for sample in samples:
        by_method[sample.method].append(sample)
    choosers = {chooser.id for chooser in program.roles.choosers}
    for packing in _PACKINGS:
        asked = {
            method: slots
            for method in choosers
            if (slots := _slots_of_chooser(packing, _from_main(samples, method)))
        }
        if asked:
            fitter = _Fitter(packing, samples, asked)
            tried = {method: fitter.fit(method, some) for method, some in by_method.items()}
            fitted = {method: found for method, found in tried.items() if found}
            return BitLayout(packing.weights(fitter.runs_backwards(fitted)), packing.mask, fitted)
    return None


def _from_main(samples: list[NumberSample], method: int) -> list[NumberSample]:
    return [s for n, s in enumerate(samples) if s.outermost == n and s.method == method]


def _size(board: Board) -> int:
    return len(board[0]) + len(board[1])


def _extends(before: Board | None, after: Board | None) -> bool:
    """Whether one board is the other with more marks on it, whichever player is named first."""
    if not before or not after:
        return False
    return any(before[0] <= a and before[1] <= b for a, b in (after, after[::-1]))


def _adds(count: int, before: Board | None, after: Board | None) -> bool:
    return bool(before and after and _size(after) - _size(before) == count) and _extends(
        before, after
    )


def _best(options: Iterator[Slots] | list[Slots], merit: Callable[[Slots], float]) -> Slots | None:
    """The first with the most merit, if any has some."""
    rated = [(merit(option), option) for option in options]
    most, best = max(rated, key=lambda pair: pair[0], default=(0, None))
    return best if most > 0 else None


def _slots_of_chooser(packing: _Packing, calls: list[NumberSample]) -> Slots | None:
    def turns(slots: Slots) -> int:
        """How many choices come one move of each player after the one before."""
        boards = [packing.read(call.before, slots) for call in calls]
        if not all(board and abs(len(board[0]) - len(board[1])) <= 1 for board in boards):
            return 0
        count = sum(_adds(2, before, after) for before, after in pairwise(boards))
        return count if count >= len(calls) / 4 else 0

    return _best(packing.slots(len(calls[0].before)), turns) if calls else None


class _Fitter:
    """Finds the board in the other methods, from the board of the choice that they run in."""

    def __init__(self, packing: _Packing, samples: list[NumberSample], asked: dict[int, Slots]):
        self.packing, self.samples, self.asked = packing, samples, asked

    def fit(self, method: int, calls: list[NumberSample]) -> tuple[Slots, Slots] | None:
        # On a nearly empty board, almost any two numbers would fit.
        calls = [c for c in calls if (root := self._root(c)) is None or _size(root) > 2][:60]
        if not calls:
            return None
        if method in self.asked:
            return self.asked[method], self._left(calls, self.asked[method]) or _NOWHERE
        options = self.packing.slots(len(calls[0].before))
        whole = sorted(options, key=lambda slots: -self._variety(calls, slots))
        whole = [slots for slots in whole[:4] if self._variety(calls, slots)]
        halves = [(slot, UNSEEN) for slot in range(min(len(calls[0].before), _MOST_SLOTS))]
        for given in (*whole, *(() if self.packing.is_one_number else halves)):
            if (given in whole or not self._searches(calls)) and (left := self._left(calls, given)):
                return given, left
        return (whole[0], _NOWHERE) if whole else None

    def runs_backwards(self, fitted: dict[int, tuple[Slots, Slots]]) -> bool:
        """Whether each choice tries the highest bit first, which must then be square 1."""
        highest = []
        for place, call in enumerate(self.samples):
            root = self._root(call)
            if not root or call.outermost != place:
                continue
            inner = (s for s in self.samples[place + 1 : place + 9] if s.method in fitted)
            boards = (self.packing.read(s.before, fitted[s.method][0]) for s in inner)
            if first := next((board for board in boards if _adds(1, root, board)), None):
                empty = set(range(9)) - root[0] - root[1]
                highest.append(max(empty) in first[0] | first[1])
        return bool(highest) and all(highest)

    def _root(self, call: NumberSample) -> Board | None:
        choice = self.samples[call.outermost]
        slots = self.asked.get(choice.method)
        return self.packing.read(choice.before, slots) if slots else None

    def _searches(self, calls: list[NumberSample]) -> bool:
        """Whether it returns a score, which unlike a player's marks is often negative or 0."""
        return any(call.after and call.after[0] <= 0 for call in calls) and any(
            len(call.after) > len(call.before) for call in calls
        )

    def _variety(self, calls: list[NumberSample], slots: Slots) -> int:
        """How many different boards these slots hold, if they mostly follow from the choice's."""
        boards = [
            board
            for call in calls
            if (board := self.packing.read(call.before, slots))
            if abs(len(board[0]) - len(board[1])) <= 1
            if (root := self._root(call)) is None or _extends(root, board)
        ]
        return len(set(boards)) if len(boards) > 0.6 * len(calls) else 0

    def _left(self, calls: list[NumberSample], given: Slots) -> Slots | None:
        """Where the board is after a call, if most calls add one mark to it."""
        count = len(calls[0].after)
        halves = [(slot, UNSEEN) for slot in range(min(count, _MOST_SLOTS))]
        before = [self.packing.read(call.before, given) for call in calls]

        def moves(slots: Slots) -> int:
            after = (self.packing.read(call.after, slots) for call in calls)
            made = sum(_adds(1, one, other) for one, other in zip(before, after, strict=True))
            return made if made > 0.6 * len(calls) else 0

        return _best(halves if given[1] == UNSEEN else self.packing.slots(count), moves)

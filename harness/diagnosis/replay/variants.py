"""Which accepted variants and techniques a search was seen to use."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from graphlib import CycleError, TopologicalSorter
from itertools import pairwise
from math import inf
from typing import Literal

from harness.diagnosis.replay.pruning import missed
from harness.diagnosis.replay.shortcuts import forced_squares
from harness.diagnosis.replay.traces import Traces
from harness.diagnosis.replay.trees import SearchNode
from reference.tictactoe import is_over, score
from reference.variants import ASCENDING, Variant

BOOK_MARKS = 2  # the most marks on a board that an opening book may answer


@dataclass(frozen=True)
class SearchStyle:
    """The harmless ways in which a search differs from the handout's."""

    variant: Variant  # the reference's nearest model of it
    reorders: bool = False  # even where no fixed order describes it
    techniques: tuple[str, ...] = ()

    @property
    def names(self) -> list[str]:
        variant = self.variant
        shown = {
            "depth-minus-one": variant.depth_offset == -1,
            "root-window": variant.root_window,
            "root-early-exit": variant.root_early_exit,
            "last-tie": variant.ties == "last",
            "random-tie": variant.ties == "random",
            "depth-weighted-score": variant.depth_weight != 0,
            "tight-window": variant.tight_window,
            "move-ordering": self.reorders,
            "memoised": variant.memoised,
        }
        return [name for name, holds in shown.items() if holds]


def find_style(traces: Traces) -> SearchStyle:
    """The style that the traces show. The table of every position then confirms it, or does not."""
    root_window, tight_window = _windows(traces)
    early_exit = any(map(exits_early, traces.roots))
    first_orders = {_order(root) for root in traces.roots}
    orders = {_order(node) for node in traces.nodes() if node.ply}
    # Shuffling the first moves, or taking them backwards, is only a way to break ties.
    is_backwards = all(a > b for order in first_orders for a, b in pairwise(order))
    only_breaks_ties = traces.random or (is_backwards and not root_window and not early_exit)
    if not only_breaks_ties:
        orders |= first_orders
    reorders = any(a > b for order in orders for a, b in pairwise(order))
    variant = Variant(
        traces.algorithm,
        depth_offset=traces.horizon.offset,
        root_window=root_window,
        root_early_exit=early_exit,
        ties=_ties(traces, by_square=only_breaks_ties and not reorders),
        depth_weight=_depth_weight(traces),
        tight_window=tight_window,
        order=_fixed_order(orders) if reorders else ASCENDING,
        memoised=traces.remembers,
    )
    return SearchStyle(variant, reorders, tuple(dict.fromkeys(_techniques(traces))))


def exits_early(root: SearchNode) -> bool:
    """Whether the root left moves untried because it had found a win."""
    return root.is_cut and root.side * root.children[-1].score > 0


def unsearched_reason(traces: Traces, root: SearchNode) -> str | None:
    """The technique by which a move was chosen with no search, if there is one."""
    if root.excuse or traces.chosen[root] in forced_squares(root.board):
        return root.excuse or "forced-move"
    return "opening-book" if 9 - root.board.count(".") <= BOOK_MARKS else None


def _techniques(traces: Traces) -> Iterator[str]:
    if _scores_by_heuristic(traces):
        yield "heuristic-score"
    if traces.deepens:
        yield "iterative-deepening"
    if traces.takes_wins:
        yield "take-the-win"
    if traces.remembers and any(traces.recalled.values()):
        yield "symmetry"
    for root in traces.roots:
        is_last_square = root.board.count(".") == 1
        if not root.children and is_last_square and not traces.takes_wins:
            yield "forced-move"
        if not root.children and not is_last_square and (why := unsearched_reason(traces, root)):
            yield why
        # An excuse that a cutoff or a win makes needless shows nothing.
        errors = missed(root, traces.win, shared=True, excused=True)
        needed = [root, *(error.node for error in errors)]
        for node in root.walk() if traces.algorithm == "minimax" else needed:
            if node.excuse and node.children and node.side * node.children[-1].score <= 0:
                yield node.excuse


def _order(node: SearchNode) -> tuple[int, ...]:
    return tuple(node.square_to(child.board) or 0 for child in node.children)


def _windows(traces: Traces) -> tuple[bool, bool]:
    """The least that its cutoffs need: a window shared at the root, and one that starts tight."""
    if traces.algorithm == "minimax":
        return False, any(node.ply and node.is_cut for node in traces.nodes())
    for shared, tight in ((False, False), (False, True), (True, False), (True, True)):
        limit = traces.win if tight else inf
        if not any(missed(root, limit, shared=shared) for root in traces.roots):
            return shared, tight
    return False, False


def _ties(traces: Traces, by_square: bool) -> Literal["first", "last", "random"]:
    """Which of equally good moves it takes, in the order that it tried them or else by square."""
    places = set()
    for root in traces.roots:
        best = max((root.side * child.score for child in root.children), default=0)
        squares = zip(_order(root), root.children, strict=True)
        tied = [square for square, child in squares if root.side * child.score == best]
        tied = sorted(tied) if by_square else tied
        if len(tied) > 1 and (chosen := traces.chosen[root]) in tied:
            places.add("first" if chosen == tied[0] else "last" if chosen == tied[-1] else "middle")
    shuffles = any(a > b for root in traces.roots for a, b in pairwise(_order(root)))
    if traces.random and (len(places) > 1 or shuffles):
        return "random"
    return "last" if places == {"last"} else "first"


def _leaf_scores(traces: Traces) -> dict[tuple[SearchNode, int, int], set[float]]:
    """The scores given to ended games and at the horizon, by root, ply and winner."""
    scores = defaultdict(set)
    for root, node in traces.pairs() if traces.scores_known else ():
        is_last = is_over(node.board) or node.ply >= traces.plies(root)
        is_bound = node.window and node.score in node.window  # it may have been clamped
        if node.calls and not node.children and is_last and not is_bound:
            scores[root, node.ply, score(node.board)].add(node.score)
    return scores


def _scores_by_heuristic(traces: Traces) -> bool:
    """Whether boards with the same winner, or with none, get different scores at the same ply."""
    return any(len(scores) > 1 for scores in _leaf_scores(traces).values())


def _depth_weight(traces: Traces) -> int:
    """+1 if a quicker win is worth more, -1 if less, and 0 if the ply does not decide it."""
    wins = {key: scores for key, scores in _leaf_scores(traces).items() if key[2]}
    if any(len(scores) > 1 for scores in wins.values()):
        return 0
    worth = {key: abs(min(scores)) for key, scores in wins.items()}
    lean = sum(
        (now > later) - (now < later)
        for (root, ply, winner), now in worth.items()
        if winner == root.side and (later := worth.get((root, ply + 2, winner))) is not None
    )
    return (lean > 0) - (lean < 0)


def _fixed_order(orders: set[tuple[int, ...]]) -> tuple[int, ...]:
    sorter: TopologicalSorter[int] = TopologicalSorter(dict.fromkeys(ASCENDING, ()))
    for order in sorted(orders):
        for earlier, later in pairwise(order):
            sorter.add(later, earlier)
    try:
        return tuple(sorter.static_order())
    except CycleError:
        return ASCENDING

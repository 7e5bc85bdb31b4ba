"""Which of the accepted variants a search uses, as its traces show."""

from dataclasses import dataclass
from graphlib import CycleError, TopologicalSorter
from itertools import pairwise
from math import inf
from typing import Literal

from harness.diagnosis.measuring.pruning import missed
from harness.diagnosis.measuring.study import Study
from harness.diagnosis.measuring.table import is_legal
from harness.diagnosis.measuring.visits import Visit
from reference.tictactoe import play, score
from reference.variants import ASCENDING, Variant


@dataclass(frozen=True)
class Style:
    variant: Variant
    reorders: bool  # even where no fixed order describes it

    @property
    def names(self) -> list[str]:
        variant = self.variant
        shown = {
            "depth-minus-one": variant.depth_offset == -1,
            "root-window": variant.root_window,
            "root-early-exit": variant.root_early_exit,
            "last-tie": variant.ties == "last",
            "random-tie": variant.ties == "random",
            "depth-weighted-score": variant.haste != 0,
            "tight-window": variant.tight_window,
            "move-ordering": self.reorders,
            "memoised": variant.memoised,
        }
        return [name for name, holds in shown.items() if holds]


def find_style(study: Study) -> Style:
    root_window, tight_window = _windows(study)
    ties = _ties(study)
    # Shuffling the first moves is only a way to break ties.
    ordered = [visit for visit in study.visits() if visit.ply or not study.random]
    orders = {tuple(visit.square_to(c.board) or 0 for c in visit.children) for visit in ordered}
    reorders = any(a > b for order in orders for a, b in pairwise(order))
    variant = Variant(
        study.algorithm,
        depth_offset=study.offset,
        root_window=root_window,
        root_early_exit=any(exits_early(study, root) for root in study.roots),
        ties=ties,
        haste=_haste(study),
        tight_window=tight_window,
        order=_fixed_order(orders) if reorders else ASCENDING,
        memoised=study.remembers,
    )
    return Style(variant, reorders)


def exits_early(study: Study, root: Visit) -> bool:
    """Whether the root left moves untried because it had found a win."""
    if root.children:
        return root.is_cut and root.side * root.children[-1].score > 0
    square = study.chosen[root]
    has_choice = root.board.count(".") > 1 and is_legal(root.board, square)
    return has_choice and score(play(root.board, square)) == root.side


def _windows(study: Study) -> tuple[bool, bool]:
    """The least that its cutoffs need: a window shared at the root, and one that starts tight."""
    if study.algorithm == "minimax":
        return False, any(visit.ply and visit.is_cut for visit in study.visits())
    for shared, tight in ((False, False), (False, True), (True, False), (True, True)):
        limit = study.win if tight else inf
        if not any(missed(root, limit, shared=shared) for root in study.roots):
            return shared, tight
    return False, False


def _ties(study: Study) -> Literal["first", "last", "random"]:
    places = set()
    for root in study.roots:
        best = max((root.side * child.score for child in root.children), default=0)
        tied = [root.square_to(c.board) for c in root.children if root.side * c.score == best]
        if len(tied) > 1 and study.chosen[root] in tied:
            chosen = study.chosen[root]
            places.add("first" if chosen == tied[0] else "last" if chosen == tied[-1] else "middle")
    shuffles = any(
        (root.square_to(a.board) or 0) > (root.square_to(b.board) or 0)
        for root in study.roots
        for a, b in pairwise(root.children)
    )
    if study.random and (len(places) > 1 or shuffles):
        return "random"
    return "last" if places == {"last"} else "first"


def _haste(study: Study) -> int:
    """+1 if a quicker win is worth more, -1 if less, and 0 if all wins are alike."""
    lean = 0
    for root, visit in study.pairs() if study.scores_known else ():
        wins = [child for child in visit.children if root.side * child.score > 0 and child.calls]
        now = [abs(child.score) for child in wins if score(child.board) and not child.children]
        later = [abs(child.score) for child in wins if not score(child.board) and child.children]
        sees_end = study.plies(root) >= root.board.count(".")  # else a score may be a guess
        if (
            now
            and later
            and sees_end
            and not (visit.window and max(later) in map(abs, visit.window))
        ):
            lean += (now[0] > max(later)) - (now[0] < max(later))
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

"""Edits that a particular fault points straight at: few enough that each is measured in full.

`search` and `laziness` edit the search, and `main` edits the counter, the games and the settings.
"""

from collections.abc import Callable, Iterator

from harness.diagnosis.repair.directed import laziness, main, search
from harness.diagnosis.repair.directed.target import Target
from harness.diagnosis.repair.vocabulary import ProposedEdit

__all__ = ["Target", "directed_edits"]

_BY_FAULT: dict[str, Callable[[Target], Iterator[ProposedEdit]]] = {
    "counter-not-static": main.static_counter,
    "counter-misplaced": main.counting_in_mover,
    "counter-reset": main.without_resets,
    "total-not-printed": main.printing_the_counter,
    "total-wrong": main.printing_the_counter,
    "games-not-100": main.right_number_of_games,
    "depth-ignored": main.using_the_setting,
    "switch-ignored": main.using_the_setting,
    "crash": main.longer_arrays,
    "output-limit": search.without_prints,
    "memory-limit": search.without_stores,
    "illegal-move": search.squares_from_one,
    "shared-bounds": search.saving_bounds,
    "strict-cutoff": search.with_equality,
    "eager-moves": laziness.lazy_edits,
    "wrong-move": search.fuller_keys,
    "wrong-side": search.taking_sides,
}


def directed_edits(target: Target) -> Iterator[ProposedEdit]:
    """The edits for this kind of fault, if it has any, the likeliest first."""
    if edits := _BY_FAULT.get(target.fault.code):
        yield from edits(target)

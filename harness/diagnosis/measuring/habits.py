"""What each side of a traced alpha-beta does with the window that it is given."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from harness.diagnosis.measuring.pruning import narrowed
from harness.diagnosis.measuring.visits import Visit


@dataclass
class Habits:
    """Each list holds the visits at which the side did that."""

    should_move: list[Visit] = field(default_factory=list)  # its own bound
    moves_own: list[Visit] = field(default_factory=list)
    moves_other: list[Visit] = field(default_factory=list)
    loosens: list[Visit] = field(default_factory=list)
    on_at_equal: list[Visit] = field(default_factory=list)  # went on with alpha == beta
    on_at_crossed: list[Visit] = field(default_factory=list)
    stops: list[Visit] = field(default_factory=list)
    stops_early: list[Visit] = field(default_factory=list)  # with the window open, and no win


def observe(visits: Iterable[Visit], win: float) -> dict[int, Habits]:
    """The habits of x (+1) and of o (-1)."""
    sides = {1: Habits(), -1: Habits()}
    for visit in visits:
        if not (visit.window and visit.children):
            continue
        habits, window = sides[visit.side], visit.window
        own, other = (0, 1) if visit.side > 0 else (1, 0)
        before = None
        for child in visit.children:
            if before and child.window:
                change = visit.side * (child.window[own] - before[own])
                for shown, record in (
                    (window != visit.window, habits.should_move),
                    (change > 0, habits.moves_own),
                    (change < 0, habits.loosens),
                    (child.window[other] != before[other], habits.moves_other),
                    (window[0] == window[1], habits.on_at_equal),
                    (window[0] > window[1], habits.on_at_crossed),
                ):
                    if shown:
                        record.append(visit)
            before, window = child.window, narrowed(window, visit.side, child.score)
        if visit.is_cut and window[0] >= window[1]:
            habits.stops.append(visit)
        elif visit.is_cut and visit.side * visit.children[-1].score < win:
            habits.stops_early.append(visit)
    return sides

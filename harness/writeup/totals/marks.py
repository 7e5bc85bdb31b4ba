"""Ties the numbers in a sentence to the labels around them."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Generic, TypeVar

from harness.numbers import WrittenNumber

Label = TypeVar("Label")

CONTRAST = (
    r",? (?:vs\.?|versus|against|became|compared with|instead of|out of"
    r"|(?:compared |dropped |fell |went )?(?:down )?to)| ?-+>| ?→"
)
LIST_JOINT = re.compile(
    rf"(?: moves)?(?:,|;|,? and|,? then| ?/|{CONTRAST})? ?(?:about |just |only |~)?", re.I
)
_TRAILING_JOINT = re.compile(
    r"(?: (?:total|moves|nodes|positions|searched))* ?(?:\(|(?:at|for|with|using|by|in|that) "
    r"(?:an? |the |my )?(?:search )?|(?P<untied>))",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Mark(Generic[Label]):
    """One or more labels, or numbers, that stand together in a passage."""

    start: int
    end: int
    items: list[Label]


def joined(text: str, marks: Sequence[Mark[Label]]) -> list[Mark[Label]]:
    """Makes one mark of a list such as "a, b and c"."""
    lists: list[Mark[Label]] = []
    for mark in marks:
        if lists and LIST_JOINT.fullmatch(text[lists[-1].end : mark.start]):
            lists[-1] = replace(lists[-1], end=mark.end, items=lists[-1].items + mark.items)
        else:
            lists.append(mark)
    return lists


def assign(
    text: str,
    numbers: Sequence[Mark[WrittenNumber]],
    marks: Sequence[Mark[Label]],
    context: list[Label],
) -> Iterator[Sequence[Label | None]]:
    """For each group of numbers, the label tied on after it, or else the last one before it."""
    leading = bool(marks and numbers) and marks[0].start < numbers[0].start
    all_lead = leading and marks[-1].start < numbers[-1].start and len(marks) == len(numbers)
    all_trail = not leading and len(marks) == len(numbers) > 1 and marks[-1].end > numbers[-1].end
    trailing = {
        group.start: mark
        for group in numbers
        for mark in marks
        if not all_lead and mark.start >= group.end
        if _is_tied_on(text, group.end, mark.start, bare=all_trail)
    }
    for group in numbers:
        before = [mark for mark in marks if mark.start < group.start]
        free = [mark for mark in before if mark not in trailing.values()]
        if group.start in trailing:
            named = trailing[group.start].items
        elif free or (len(marks) == 1 and (before or trailing or marks[0].end > numbers[-1].end)):
            named = (free or marks)[-1].items
        else:
            named = [] if marks else context
        if len(set(named)) == 1:
            yield [named[0]] * len(group.items)
        else:  # "respectively"
            yield named if len(named) == len(group.items) else [None] * len(group.items)


def _is_tied_on(text: str, number_end: int, label_start: int, *, bare: bool) -> bool:
    """With `bare`, no word need join them, as in "5,256,914 minimax, 541,046 alpha-beta"."""
    joint = _TRAILING_JOINT.fullmatch(text, number_end, label_start)
    if joint is None:
        return False
    return bare or joint["untied"] is None or text.startswith(("with", "at ", "for "), label_start)

"""Ties the numbers in a sentence to the labels around them."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Generic, TypeVar

from harness.numbers import WrittenNumber

Item = TypeVar("Item")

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
class Phrase(Generic[Item]):
    """One or more labels, or numbers, that stand together in a passage."""

    start: int
    end: int
    items: list[Item]


def join_lists(text: str, phrases: Sequence[Phrase[Item]]) -> list[Phrase[Item]]:
    """Makes one phrase of each list such as "a, b and c"."""
    lists: list[Phrase[Item]] = []
    for phrase in phrases:
        if lists and LIST_JOINT.fullmatch(text[lists[-1].end : phrase.start]):
            lists[-1] = replace(lists[-1], end=phrase.end, items=lists[-1].items + phrase.items)
        else:
            lists.append(phrase)
    return lists


def labels_for(
    text: str,
    numbers: Sequence[Phrase[WrittenNumber]],
    phrases: Sequence[Phrase[Item]],
    context: list[Item],
) -> Iterator[Sequence[Item | None]]:
    """For each group of numbers, the label of each one in it, or None where that is unclear.

    It is the label tied on after the group ("541,046 with pruning"), or else the last before it.
    `phrases` are all depths or all algorithms. If there are none, those in `context` hold.
    """
    leading = bool(phrases and numbers) and phrases[0].start < numbers[0].start
    one_each = len(phrases) == len(numbers)
    all_lead = leading and one_each and phrases[-1].start < numbers[-1].start
    all_trail = not leading and one_each and len(numbers) > 1 and phrases[-1].end > numbers[-1].end
    trailing = {
        group.start: phrase
        for group in numbers
        for phrase in phrases
        if not all_lead and phrase.start >= group.end
        if _is_tied_on(text, group.end, phrase.start, bare=all_trail)
    }
    for group in numbers:
        before = [phrase for phrase in phrases if phrase.start < group.start]
        free = [phrase for phrase in before if phrase not in trailing.values()]
        if group.start in trailing:
            named = trailing[group.start].items
        elif free:
            named = free[-1].items
        elif len(phrases) == 1 and (before or trailing or phrases[0].end > numbers[-1].end):
            named = phrases[0].items  # the only label holds for them all
        else:
            named = [] if phrases else context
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

"""Tells which numbers in a passage count moves, and which are savings, times or predictions."""

import re
from collections.abc import Iterator, Sequence

from harness.numbers import WrittenNumber, find_numbers
from harness.writeup import labels
from harness.writeup.labels import CountKind
from harness.writeup.totals.phrases import LIST_JOINT, Phrase

_NOT_MEASURED = labels.words(
    r"""trend\s?line|equation|formula|slope|intercept|regression|predict\w*|extrapolat\w+|axis
    |would|should|could|(?<!as\s)expect\w*|theor\w+|if(?!\s(\w+\s){0,3}depth)
    |friend\w*|partner\w*|classmate\w*|teacher|wikipedia
    |chess|bug\w*|mistake\w*|wrong|forgot|at\sfirst|[yf](?:\(x\))?\s?=.*\dx"""
)
_NOT_A_COUNT_AFTER = re.compile(
    r"""
    \s?
    (?:
        [%^*×] | x\b | \+\s?\d | s\b  # a share, part of a formula, or seconds
      | (?:moves\s|nodes\s)?
        (?:
            ms|ns|millis\w*|nanos\w*|sec\w*|times|games|of\seach|per\ssec\w*
          | fewer|less|more|extra|saved|apart|away|off|lower|higher
          | (?:were\s)?(?:skipped|pruned\b(?![:=]))
        )
        \b (?!\s?[:=])                # unless the word labels the next number
    )""",
    re.IGNORECASE | re.VERBOSE,
)
_NOT_A_COUNT_BEFORE = re.compile(
    r"(?:[+*^±#]|\b(?:by|within|than|under|over|between|every|pruned|prunes|cuts?|cut off|skips)"
    r"|, cut-?offs ?[:=]?)"
    r"(?: (?:about|around|roughly|only|just|almost|nearly))? ?~?$",
    re.IGNORECASE,
)
_TALLY_AFTER = re.compile(r" (?:wins?|loss(?:es)?|draws?|ties?)\b(?! ?[:=])", re.IGNORECASE)
# The words before one of these say nothing of the number after it.
_NEW_CLAUSE = re.compile(
    r"[;|]|, (?:only|just) "
    r"|(?:,| and| but) (?:it |only )*(?:made|(?:search|look|check|evaluat|visit)(?:ed|ing))\b"
    r"|\b(?:reduc|increas|decreas)\w+(?= (?:[\w-]+ ){0,5}(?:to|from) )"
)
_PER_GAME_AFTER = re.compile(r" ?(?:moves|nodes)? ?(?:per|a|each|/) ?game", re.IGNORECASE)
_YEAR = re.compile(r"20[1-4]\d")


def find_counts(
    text: str, depths: Sequence[Phrase[int]]
) -> Iterator[tuple[Phrase[WrittenNumber], CountKind]]:
    """Each number in a passage that counts moves. `depths` are phrases to be passed over."""
    if _NOT_MEASURED.search(text):
        return
    for phrase in depths:
        text = text[: phrase.start] + " " * (phrase.end - phrase.start) + text[phrase.end :]
    since, kind, listing = 0, None, False
    for match, number in find_numbers(text):
        before, after = text[since : match.start()], text[match.end() :]
        if re.match(r"[- ](?:games?|runs|trials)\b", after):
            continue
        if not (listing and LIST_JOINT.fullmatch(before)):  # a list shares its first's words
            ruled_out = _NOT_A_COUNT_BEFORE.search(before)
            kind = None if ruled_out else labels.count_kind(_NEW_CLAUSE.split(before)[-1])
        since = match.end()
        listing = number.could_be_total or not after.startswith(" moves ")  # "draws 7 moves 541046"
        tally = None if number.could_be_total else _TALLY_AFTER.match(after)
        if unit := tally or _NOT_A_COUNT_AFTER.match(after):
            since += unit.end()
        elif number.could_be_total and kind is not None and not _YEAR.fullmatch(number.text):
            per_game = _PER_GAME_AFTER.match(after)
            yield Phrase(*match.span(), [number]), CountKind.DERIVED if per_game else kind

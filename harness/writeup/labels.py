"""The words with which students label their numbers, and what a label says of its number.

A label is any text that stands by a number: a heading, a caption, or part of a sentence.
"""

import re
from collections.abc import Iterator
from enum import IntEnum
from functools import cache

from harness import terms
from harness.writeup.cell_numbers import as_number
from reference.assignment import Assignment
from reference.variants import Algorithm

DEEPEST = 12  # a larger number is not a depth


class CountKind(IntEnum):
    """What a number of moves is, the best first. One is used only where there is no better."""

    TRIAL = 0  # the total of one run of the experiment
    AVERAGE = 1  # of several trials
    MENTION = 2  # in a sentence, where it may only restate the table
    DERIVED = 3  # per game, or a running count


def words(pattern: str) -> re.Pattern[str]:
    """A pattern that matches whole words, in any letter case."""
    return re.compile(rf"(?<![^\W\d])(?:{pattern})(?![^\W\d])", re.IGNORECASE | re.VERBOSE)


# A narrow column of a spreadsheet cuts a name short, so its start counts at the end of a label.
_MINIMAX = rf"(?:{terms.MINIMAX}|nmm|minima?$)"
_ALPHABETA = rf"(?:{terms.ALPHABETA}|abp|nab|alpha[-–—\s/&,]{{0,3}}b(?:et?)?$)"
_PRUNING = rf"(?:{_ALPHABETA}(?:[-\s]?prun(?:ing|ed))?|{terms.PRUNING}|cut-?offs)"
_SET_TO = r"\??\s?(?:[:=(-]|is|was|turned|set\sto)?\s?(?:enabled\s?[:=]\s?)?"
_ADDING = r"add(?:ed|ing)?|implement(?:ed|ing)?"
_PROGRAM = r"code|program|version|algorithm|search|method|one"
_YES_OR_NO = r"\??\s?(?:\([a-z]+/[a-z]+\))?\s?[:=?]?\s?"  # a question, before its answer
_OFF = rf"""
    (?:{terms.WITHOUT}|disabl(?:ed|ing)|(?:turn\w*|switch\w*)\soff)  # "before I added pruning"
    [-\s]?(?:(?:i|we|using|any|the|{_ADDING})\s){{0,3}}{_PRUNING}
  | {_PRUNING}{_SET_TO}{terms.OFF}                                  # "pruning turned off"
  | {_PRUNING}(?=\s?[:=?(]){_YES_OR_NO}(?:no?|false)(?!/)           # "Prune? (y/n) n"
"""
_JOIN = r"[-–\s,:(+]{0,3}"
_ALGORITHM = words(
    rf"""
    (?P<minimax>  # "minimax with no pruning"
        (?:{_MINIMAX}(?:\s(?:moves|{_PROGRAM}))?{_JOIN}(?:with\s)?)?
        (?:{_OFF})(?:{_JOIN}{_MINIMAX})?
    )
  | (?P<alphabeta>  # "minimax with pruning", "adding pruning to minimax", "pruning: on"
        {_MINIMAX}(?:\s(?:moves|{_PROGRAM}))?\s?(?:\(?(?:with|w/|using|plus|\+)\s?|\(){_PRUNING}
      | (?:{_ADDING})\s{_PRUNING}\s(?:in)?to\s(?:my\s|the\s)?{_MINIMAX}
      | {_PRUNING}(?:{_SET_TO}(?:on|true|enabled|yes))?(?:\s{_MINIMAX}(?!\s*[:=\d]))?
    )
  | (?P<plain>  # "regular minimax", "brute force", "the original code"
        (?:(?:regular|plain|normal|standard|basic|vanilla|original|naive|pure)\s)?{_MINIMAX}
      | (?:regular|plain|vanilla|naive|brute[-\s]force|full\ssearch|exhaustive|unoptimi[sz]ed)
      | (?:original|old|starter|normal|standard|basic)\s(?:{_PROGRAM})
      | (?:original|normal|standard|basic)(?=\s?[:=]\s?\d)
    )"""
)
_BOTH_AS_ONE = words(rf"{_MINIMAX}[-\s]{_PRUNING}")  # a column headed "Minimax AB"
# These name an algorithm only as a whole heading.
_HINTS: dict[Algorithm, re.Pattern[str]] = {
    "minimax": words(
        r"x|without|w/o|off|before|old|original|normal|standard|basic|base(line)?|reg"
    ),
    "alphabeta": words(r"y|with|w/|on|after|new|improved|optimi[sz]ed"),
}
# Words that a heading may hold without changing what its numbers are.
_FILLER = words(
    r"""moves?|nodes?|positions?|boards?|states?|calls?|counts?|counter|counted|totals?|number|no|num
    |of|in|the|for|per|at|by|over|using|searched|search|explored|evaluated|checked|visited|examined
    |made|make|games?|trials?|runs?|tests?|try|attempts?|results?|values?|axis|algorithm|only|data
    |depth|d|ply|millions?|thousands?|m|k|st|nd|rd|th|first|second|third|t|r|n|average|avg|mean"""
)
# Words that make a number something other than a count of moves.
_OTHER_MEASURE = words(
    r"""ratios?|percent(age)?|pct|fraction|factor|speed[-\s]?up|reduc\w+|sav(ed?|es|ings?)|skipped
    |diff(erences?)?|delta|Δ|gap|change|increase|decrease|improvement|efficiency|avoided|eliminated
    |fewer|less|minus|remov(e[sd]?|ing)|rid|skip(s|ping)?|avoid(s|ing)?|eliminat(es?|ing)|ignored
    |(?<!this\s)(?<!each\s)(?<!first\s)(run|cpu)?time|elapsed|duration
    |ms|msec|millis\w*|secs?|seconds|ns|nanos\w*|µs
    |wins?|won|loss(es)?|lost|draws?|ties?|seed|memory|bytes|[km]b|id|date|year|log|ln|sqrt|squared
    |predict\w*|fit(ted)?|trend\w*|model|estimated?|(?<!as\s)expected|theor\w+
    |residuals?|reference|half
    |error|sd|std|stdev|stddev|deviation|variance|spread|range|sum(?!\sof\smoves)|slope|intercept
    |lowest|highest|minimum|min|max(imum)?(?!\sdepth)|counter\s(before|after|at\s(start|end))
    |opening|first\smove|empty\sboard|per\s(move|second|turn)"""
)
_DERIVED = words(
    r"per[-\s]game|/\s?game|(a|each|one|1|single)\sgame|cumulative|running\s(total|count)s?"
    r"|counter\s(is\s)?now"
)
_AVERAGE = words(r"averaged?|averages|avg|ave|mean|median")
_UNITS = {
    6: re.compile(r"\bmillions?\b|\((?:in )?m(?:il)?\)|10\^6|10⁶|\b1e\+?0?6|1,000,000", re.I),
    3: re.compile(r"\bthousands?\b|\((?:in )?k\)|10\^3|10³|[x×] ?1,?000\b(?!,)|\b1,?000s", re.I),
}
_TITLE = words(r"analysis|lab|assignment|report|project|write-?up|homework|hw|period")
_SMALL_WORD = words(
    r"""the|an?|and|of|at|to|it|is|was|were|i|my|we|that|with|for|in|on|so|but|by|as|than|while
    |only|from|then|this|when"""
)
_WORD_BREAK = re.compile(
    r"""
      (?<=[a-z]{2}) (?=[A-Z][a-z]|AB\b)  # useAlphaBeta, movesAB
    | (?<=[A-Z]{2}) (?=[A-Z][a-z])       # ABMoves
    | _ (?!\d{3})                        # minimax_moves, but not 5_256_914
    """,
    re.VERBOSE,
)

DEPTH_WORD = words(rf"{terms.DEPTH_WORD}|d")
TRIAL_WORD = words(r"trials?|runs?|tests?|try|attempts?")
COUNT_WORD = words(r"moves?|nodes?|counts?|counter|totals?|positions|searched|calls")

_NUMERALS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
_NUMERAL = "|".join(_NUMERALS)
_DEPTH = rf"""
    (?:1[0-2]|[1-9]|\b(?:{_NUMERAL}))
    (?!\w|\.\d|[,'’]\d{{3}}|\s(?:million|times|games))  # not the start of another number
"""
_DEPTH_JOINT = r"(?:,|,?\sand|&|[-–]|(?:(?:down\s|up\s)?to|through)(?:\sdepth)?)"
_SPELLED_OUT_DEPTHS = rf"""
    (?<![^\W\d])(?:max(?:imum)?\s)?(?:{terms.DEPTH_NOUN}|depths|level|d)
    (?:\s(?:limit|level|setting))?
    \??(?:\s?\(\d-\d\)(?=[:?]?\s\d\b(?![,.]\d|\s\d)))?            # a prompt: "Depth? (5-9)"
    \s?(?:[:=(#?-]|of|is|(?:was\s)?(?:set\s)?(?:to|at)|was)?\s?\[?
    (?P<list>{_DEPTH}(?:\s?{_DEPTH_JOINT}\s?{_DEPTH}(?!\s\d{{3}}))*)  # "5", "5, 6 and 7", "5 to 9"
  | \b(?P<ply>{_DEPTH})[-\s](?:ply|plies|(?:levels\s|moves\s)?(?:deep|ahead))\b
"""
_DEPTH_PHRASE = re.compile(_SPELLED_OUT_DEPTHS, re.IGNORECASE | re.VERBOSE)


def likely_depths(assignment: Assignment) -> list[int]:
    """The depths asked for, and the one below, since programs count levels differently."""
    return sorted({max(assignment.depths[0] - 1, 1), *assignment.depths})


@cache
def _depth_pattern(assignment: Assignment) -> re.Pattern[str]:
    """A number with no word such as "depth" beside it is one only if the assignment suggests it."""
    asked = "|".join(map(str, assignment.depths))
    likely = likely_depths(assignment)
    spellings = [*map(str, likely), *(word for n, word in enumerate(_NUMERALS, 1) if n in likely)]
    return re.compile(
        rf"""{_SPELLED_OUT_DEPTHS}
      | \b(?:at|for|to|with)\s(?P<bare>{"|".join(spellings)})  # "at 5, it made"
        (?=\s?[,.;:)](?!\d)|\s(?:it|and|the|they|i|there|{_MINIMAX}|{_ALPHABETA})\b|$)
      | (?:^|(?<=[,;:]\s)|(?<=max[\s(])|(?<=beta[\s(]))
        (?P<key>{asked})\)?(?=\s?[:=]\s)  # "5: " or "minimax(5) = "
        """,
        re.IGNORECASE | re.VERBOSE,
    )


def spaced(text: str) -> str:
    """Splits names such as useAlphaBeta and minimax_moves into words, keeping letter case."""
    return _WORD_BREAK.sub(" ", text)


def find_algorithms(text: str) -> Iterator[tuple[re.Match[str], Algorithm]]:
    """Each phrase that names an algorithm, and which: "without pruning" is minimax."""
    for match in _ALGORITHM.finditer(text):
        yield match, "alphabeta" if match["alphabeta"] else "minimax"


def algorithms_in(label: str) -> set[Algorithm]:
    """The algorithms that a label names."""
    if _BOTH_AS_ONE.fullmatch(_FILLER.sub("", spaced(label)).strip()):
        return {"alphabeta"}
    return {algorithm for _, algorithm in find_algorithms(spaced(label))}


def hinted_algorithm(label: str) -> Algorithm | None:
    """What a heading such as "X" or "Without" stands for."""
    rest = re.sub(r"[^\w/]|\d", "", _FILLER.sub("", spaced(label)))
    return next((name for name, hint in _HINTS.items() if hint.fullmatch(rest)), None)


def has_unknown_words(label: str) -> bool:
    """Whether a heading says more than which algorithm, depth and trial it is for."""
    rest = _FILLER.sub("", _ALGORITHM.sub("", spaced(label)))
    for hint in _HINTS.values():
        rest = hint.sub("", rest)
    return any(character.isalpha() for character in rest)


def find_depths(text: str, assignment: Assignment) -> Iterator[tuple[re.Match[str], list[int]]]:
    """Each phrase such as "depth 5", "d=9" or "depths 5 to 9", with its depths in order."""
    for match in _depth_pattern(assignment).finditer(text):
        phrase = match[match.lastgroup or 0].lower()
        named = re.findall(rf"\d+|{_NUMERAL}", phrase)
        depths = [int(name) if name.isdigit() else _NUMERALS.index(name) + 1 for name in named]
        if len(depths) == 2 and re.search(r"[-–]|to|through", phrase):
            step = 1 if depths[0] <= depths[1] else -1
            depths = list(range(depths[0], depths[1] + step, step))
        yield match, depths


def depth_in(label: str, assignment: Assignment) -> int | None:
    """The depth that a label names. None if it names none, or several."""
    depths = {depth for _, some in find_depths(spaced(label), assignment) for depth in some}
    return depths.pop() if len(depths) == 1 else None


def bare_depth(text: str) -> int | None:
    """The number in a cell, if it is small enough to be a depth."""
    number = as_number(text.removesuffix(":"))
    return number.value if number and number.amount in range(1, DEEPEST + 1) else None


def count_kind(label: str) -> CountKind | None:
    """What a number with this label is. None for a ratio, a time or anything but a count."""
    label = _DEPTH_PHRASE.sub(" ", _ALGORITHM.sub(" ", spaced(label)))
    if re.search("[%√]", label) or _OTHER_MEASURE.search(label):
        return None
    if _DERIVED.search(label):
        return CountKind.DERIVED
    return CountKind.AVERAGE if _AVERAGE.search(label) else CountKind.TRIAL


def units_of(label: str) -> int:
    """The power of ten in a heading such as "Moves (millions)"."""
    return next((power for power, unit in _UNITS.items() if unit.search(label)), 0)


def is_title(text: str) -> bool:
    """Whether a heading names the whole assignment, and so no one algorithm."""
    return bool(_TITLE.search(spaced(text)))


def is_sentence(text: str) -> bool:
    """Whether this is running text, and not a heading or a line of output."""
    return len(text.split()) >= 7 and len(_SMALL_WORD.findall(text)) >= 2

"""Repairs of one token: put in, taken out or exchanged, so that the code reads as usual."""

import re
from collections import Counter
from collections.abc import Iterator
from difflib import get_close_matches
from typing import NamedTuple

from harness.diagnosis.repair.compiling.braces import Layout
from harness.diagnosis.repair.compiling.guesses import Guess, Problem
from harness.diagnosis.repair.compiling.source import (
    KEYWORDS,
    PRIMITIVES,
    Source,
    is_name,
    tokenize,
)
from harness.source.edits import Splice

_BRACKETS = tuple("()[]{}")
_PUNCTUATION = (*_BRACKETS, *";,.:")
_OPERATORS = (*"=+-*/%<>?", "==", "!=", "<=", ">=", "&&", "||", "++", "+=")
_WORDS = re.findall(
    r"\w+",
    """int char boolean double long void String class enum import new return if else for while
    case throws 0 1 true false""",
)
_MISTAKEN = {
    "=": ["=="],
    "==": ["="],
    "=>": [">=", "->"],
    "=<": ["<="],
    "=!": ["!="],
    "<>": ["!="],
    "===": ["=="],
    "!==": ["!="],
    "≥": [">="],
    "≤": ["<="],
    "≠": ["!="],
    "–": ["-"],
    "−": ["-"],
    "and": ["&&"],
    "or": ["||"],
    "not": ["!"],
    "in": [":"],
    "elif": ["else if"],
    "elseif": ["else if"],
}
_REACH = 30  # tokens before the error, on its line

# Costs, on the scale of Problem.oddness.
_UNBALANCED = 8
_MISFIT = 4
_REMOVAL = 5
_EXCHANGE = 3
_PER_TOKEN_AWAY = 0.7
_FAR_AWAY = 5
_END_OF_LINE = 3
_EXPECTED = 6


class _TokenChange(NamedTuple):
    """A word, or nothing, in place of the tokens from `start` up to `stop`."""

    start: int
    stop: int
    word: str
    cost: float = 0


def token_guesses(problem: Problem) -> Iterator[Guess]:
    source, layout = problem.source, Layout(problem.source)
    counts = Counter(source.words)
    expected = problem.error.message.replace("')'", "')' or ','")  # as newer JDKs put it

    def cost(change: _TokenChange) -> float:
        start, stop, word, total = change
        old = source.words[start:stop]
        total += problem.oddness(start, stop, *word.split())
        total += min(_FAR_AWAY, _PER_TOKEN_AWAY * abs(start - problem.at))
        for opening, closing in ("()", "[]", "{}"):
            excess = counts[opening] - counts[closing]
            added = (word == opening) - (word == closing) - old.count(opening) + old.count(closing)
            total += _UNBALANCED * (abs(excess + added) - abs(excess))
        if {"{", "}"} & {word, *old}:
            braces = [(start, word)] if word in ("{", "}") else []
            total += _MISFIT * layout.worsening(range(start, stop), braces)
        if word in (";", "{") and source.starts_line(stop) and old != ["}"]:
            total -= _END_OF_LINE
        if start == stop == problem.at and f"'{word}'" in expected:
            total -= _EXPECTED
        return total

    changes = list(_near_changes(problem))
    if counts["{"] != counts["}"]:
        changes += _brace_changes(source)
    for change in sorted(dict.fromkeys(changes), key=cost):
        is_sure = _is_sure(source, change)
        yield problem.guess(_what(source, change), _splice(source, change), is_sure=is_sure)


def _is_sure(source: Source, change: _TokenChange) -> bool:
    """Brackets, operators and values leave a choice of meaning, as does a word in a gap."""
    if change.start == change.stop:
        return change.word in (";", ".", "new", "import", "class")
    return bool(change.word) or source[change.start].text not in _BRACKETS


def _near_changes(problem: Problem) -> Iterator[_TokenChange]:
    source, at = problem.source, problem.at
    names = [one.name for one in (*source.variables(at), *source.methods())] + source.classes
    letters = [word for word in source.words if len(word) == 3 and word[0] == "'"]
    anywhere = dict.fromkeys([*_PUNCTUATION, *_OPERATORS, *_WORDS, *names, *letters])
    first = max(0, at - _REACH, min(problem.line.start - 1, at - 3))
    for i in range(first, min(at + 5, len(source.words)) + 1):
        words = [*anywhere, *_seen_beside(source, i)]
        yield from (_TokenChange(i, i, word) for word in dict.fromkeys(words))
        if i < len(source.words):
            yield from _changes_to(source, i)


def _seen_beside(source: Source, at: int) -> Iterator[str]:
    """Words that stand elsewhere in the file between the same two tokens."""
    before, after, words = source[at - 1].text, source[at].text, source.words
    for left, word, right in zip(words, words[1:], words[2:], strict=False):
        if (left, right) == (before, after):
            yield word


def _changes_to(source: Source, at: int) -> Iterator[_TokenChange]:
    """Only a mark, a repeat or the type of an argument is taken out: the rest has meaning."""
    before, old, after = (source[i].text for i in (at - 1, at, at + 1))
    is_type = old in (*PRIMITIVES, "void") or old[0].isupper()
    if is_type and before in ("(", ",") and is_name(after):
        yield _TokenChange(at, at + 1, "", _REMOVAL)
    if is_type and after in ("static", "final") and not source.starts_line(at + 1):
        yield _TokenChange(at, at + 2, f"{after} {old}")
    is_stray = len(old) == 1 and not old.isalnum() and old not in (*_OPERATORS, *"!'\"")
    if is_stray or old == before or (old in _OPERATORS and before in _OPERATORS):
        yield _TokenChange(at, at + 1, "", _REMOVAL)
    if is_stray:
        yield from (_TokenChange(at, at + 1, new, _EXCHANGE) for new in _PUNCTUATION if new != old)
    for stop in (at + 1, at + 2):
        mistaken = source.spanning(range(at, stop)).text
        yield from (_TokenChange(at, stop, new) for new in _MISTAKEN.get(mistaken, ()))
    if is_name(old) and len(old) > 1 and old not in (one.name for one in source.declarations):
        for new in get_close_matches(old.lower(), KEYWORDS, 2, 0.5 if len(old) < 4 else 0.7):
            yield _TokenChange(at, at + 1, new)


def _brace_changes(source: Source) -> Iterator[_TokenChange]:
    """javac notices a wrong brace late, so the whole file is considered."""
    for at, word in enumerate(source.words):
        if word in "{}":
            yield _TokenChange(at, at + 1, "", _REMOVAL)
        if word in ";}" and source.starts_line(at + 1):
            yield _TokenChange(at + 1, at + 1, "}")
        elif at in source.header_ends or source.starts_line(at + 1):
            yield _TokenChange(at + 1, at + 1, "{")
        if word == "," and source[at + 1].text == "{":  # between the rows of a table
            yield _TokenChange(at, at, "}")
        if word == "," and source[at - 1].text == "}":
            yield _TokenChange(at + 1, at + 1, "{")


def _splice(source: Source, change: _TokenChange) -> Splice:
    start, stop, word, _ = change
    if start < stop:
        old = source.spanning(range(start, stop))
        joins_words = not word and source.text[old.start - 1 : old.end + 1 : 2].isalnum()
        return old.replaced(" " if joins_words else word)
    if word in _PUNCTUATION:
        return source[start - 1].followed(f" {word}" if word in "{}" else word)
    touches = source[start - 1].end == source[start].start and source[start - 1].text not in "(.["
    gap = "" if source[start].text in (*";,.)[]",) else " "
    return source[start].preceded(f" {word}{gap}" if touches else word + gap)


def _what(source: Source, change: _TokenChange) -> str:
    word = change.word or source[change.start].text
    if change.start < change.stop and change.word[:1].isalpha():
        return "A word of Java is misspelled or misplaced here."
    if word in ("{", "}"):
        thing = "A brace"
    elif word in _BRACKETS:
        thing = "A bracket"
    elif word in _OPERATORS:
        thing = "An operator"
    else:
        thing = "A word or a value" if word[0].isalnum() or len(word) > 1 else "A punctuation mark"
    if change.start == change.stop:
        return f"{thing} is missing here."
    return f"{thing} is wrong here." if change.word else f"{thing} does not belong here."


def quote_guesses(problem: Problem) -> Iterator[Guess]:
    """For a line on which the quotes do not pair up; javac may first stumble on something else."""
    if not any(problem.source[at].text in "'\"“”‘’" for at in problem.line):
        return
    line = problem.source.spanning(problem.line)

    def cost(splice: Splice) -> float:
        text = line.text[: splice.start] + splice.text + line.text[splice.end :]
        words = [token.text for token in tokenize(text)]
        # Code that is swallowed by a string would compile, and mean something else.
        swallowed = sum(len(re.findall("[+();]", word)) for word in words if word[0] == '"')
        unpaired = words.count("'") + words.count('"')
        return problem.likelihood.surprise([";"], words) + 15 * swallowed + 100 * unpaired

    what = "A quotation mark is missing or wrong here."
    for splice in sorted(_requotings(line.text), key=cost)[:6]:
        placed = Splice(line.start + splice.start, line.start + splice.end, splice.text)
        yield problem.guess(what, placed, is_sure=True)


def _requotings(line: str) -> Iterator[Splice]:
    if curly := re.search("[“”‘’](.*[“”‘’])?", line):
        yield Splice(*curly.span(), curly[0].translate(str.maketrans("“”‘’", "\"\"''")))
    for quoted in re.finditer(r"""(?=(['"]([^'"]*)['"]))""", line):
        mark = "'" if len(quoted[2]) == 1 else '"'
        if (text := mark + quoted[2] + mark) != quoted[1]:
            yield Splice(*quoted.span(1), text)
    for mark, places in (("'", r"(?<='.)|(?=.')"), ('"', r"(?=[),;+])|(?<=\()|(?<=[+=,] )")):
        if mark in line:
            yield from (Splice(*found.span(), mark) for found in re.finditer(places, line))

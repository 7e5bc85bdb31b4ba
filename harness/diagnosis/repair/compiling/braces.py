"""Where the indentation says that braces belong."""

from collections.abc import Collection, Iterator
from itertools import product
from typing import NamedTuple

from harness.diagnosis.repair.compiling.guesses import Guess, Problem
from harness.diagnosis.repair.compiling.source import Source

_NEAR = 200  # tokens


class _Mark(NamedTuple):
    """A brace, or the start of a statement that starts a line."""

    at: float  # a token's index; halfway between two for a brace that is put there
    word: str
    indent: int  # of the line on which its statement starts
    starts_line: bool


class Layout:
    """How well a file's braces agree with its indentation."""

    def __init__(self, source: Source) -> None:
        self._marks, self._indents, indent = [], [], 0
        for at, word in enumerate(source.words):
            follows_statement = source[at - 1].text in ";{}" or at - 1 in source.header_ends
            starts = source.starts_line(at) and (follows_statement or word in "{}")
            if starts or (source.starts_line(at) and source.indent(at) < indent):
                indent = source.indent(at)
            self._indents.append(indent)
            is_body = at - 1 in source.header_ends
            if word in "{}" or (starts and not is_body):
                self._marks.append(_Mark(at, word, indent, starts))
        self._misfits = _misfits(self._marks)

    def worsening(self, removed: Collection[int], added: Collection[tuple[int, str]]) -> int:
        """How many more lines belie their indentation with braces removed, or put before tokens."""
        marks = [mark for mark in self._marks if mark.at not in removed]
        marks += [_Mark(at - 0.5, word, self._indents[max(at - 1, 0)], False) for at, word in added]
        return _misfits(sorted(marks)) - self._misfits


def _misfits(marks: list[_Mark]) -> int:
    blocks, count = [-1], 0  # the indent of each open block's header
    last: int | None = None  # the indent of the statement before, in the same block
    for _, word, indent, starts_line in marks:
        if word == "}":
            last = blocks.pop() if len(blocks) > 1 else None
            count += last is None or (starts_line and indent != last)
        elif word == "{":
            blocks.append(indent)
            last = None
        else:
            count += indent <= blocks[-1] or last not in (None, indent)
            last = indent
    return count + len(blocks) - 1


def regroupings(problem: Problem) -> Iterator[Guess]:
    """A closing brace moved, or a pair added, wherever that suits the indentation better."""
    source, layout = problem.source, Layout(problem.source)
    near = range(max(1, problem.at - _NEAR), min(problem.at + _NEAR, len(source.words)))
    ends = [at for at in near if source[at].text in ";}" and source.starts_line(at + 1)]
    found = []
    for old, new in product((at for at in near if source[at].text == "}"), ends):
        splices = (source[old].replaced(""), source[new].followed(" }"))
        if old != new:
            guess = problem.guess("A brace is in the wrong place here.", *splices)
            found.append((layout.worsening([old], [(new + 1, "}")]), guess))
    for header, end in product((at for at in near if at in source.header_ends), ends):
        if header < end and source[header + 1].text not in ("{", ";", "if"):
            splices = (source[header].followed(" {"), source[end].followed(" }"))
            guess = problem.guess("These statements are not grouped as indented.", *splices)
            found.append((layout.worsening([], [(header + 1, "{"), (end + 1, "}")]), guess))
    found.sort(key=lambda pair: pair[0])
    return (guess for worsening, guess in found[:3] if worsening < 0)


def last_closings(problem: Problem) -> Iterator[Guess]:
    """Several braces that are missing at the very end, as when a paste stops short."""
    source = problem.source
    missing = source.words.count("{") - source.words.count("}")
    if problem.key == "premature.eof" and missing > 1:
        closings = source[len(source.words) - 1].followed(" }" * missing)
        yield problem.guess("The file ends before its blocks are closed.", closings)

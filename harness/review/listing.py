"""A student's source, line by line, coloured and with the findings marked."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from pygments.lexers.jvm import JavaLexer
from pygments.token import Token

from harness.diagnosis.records import Fault
from harness.intake.records import JavaFile

_STYLES = {
    Token.Comment: "remark",
    Token.Keyword: "keyword",
    Token.Literal: "literal",
    Token.Name.Function: "method",
}
_LONGEST_COLOURED = 60_000  # characters
_LONGEST_COLOURED_LINE = 500  # the lexer backtracks

Piece = tuple[str, str]  # a style and its text


@dataclass(frozen=True)
class ListingLine:
    number: int
    pieces: list[Piece]
    marked: bool
    findings: list[Fault]  # those whose first line this is


def listing(file: JavaFile, faults: Sequence[Fault]) -> Iterator[ListingLine]:
    """The file's lines, each with those of `faults` that lie on it."""
    here = [fault for fault in faults if fault.file == file.path and fault.lines]
    for number, pieces in enumerate(_by_line(_pieces(file.text.rstrip())), 1):
        marking = [fault for fault in here if number in fault.lines]
        starting = [fault for fault in marking if number == min(fault.lines)]
        yield ListingLine(number, pieces, bool(marking), starting)


def _pieces(text: str) -> Iterator[Piece]:
    if len(text) > _LONGEST_COLOURED or max(map(len, text.split("\n"))) > _LONGEST_COLOURED_LINE:
        yield "", text
        return
    for _, kind, piece in JavaLexer().get_tokens_unprocessed(text):
        yield next((_STYLES[family] for family in kind.split() if family in _STYLES), ""), piece


def _by_line(pieces: Iterable[Piece]) -> list[list[Piece]]:
    lines: list[list[Piece]] = [[]]
    for style, text in pieces:
        first, *rest = text.split("\n")
        lines[-1].append((style, first))
        lines += ([(style, piece)] for piece in rest)
    return lines

"""Java 25 tokens for javalang's parser, each with its offsets in the text.

javalang's own tokenizer knows no text blocks, and its columns drift after a Unicode escape.
"""

import re
from typing import Any

from javalang import tokenizer as kinds


class ParseError(Exception):
    """A file could not be read as Java. The message names the line."""

    def __init__(self, description: str, line: int) -> None:
        super().__init__(f"line {line}: {description}")


# ">>" stays two tokens, because it also closes two type argument lists.
_OPERATORS = "|".join(map(re.escape, sorted(kinds.Operator.VALUES, key=len, reverse=True)))
_LETTER = r"[\w$]|[^\x00-\x7f\s]|\\u+[0-9a-fA-F]{4}"
_TOKEN = re.compile(
    rf"""(?P<skip>[\s\ufeff\x1a]+|//[^\n]*|/\*.*?\*/)
    |(?P<String>"{{3}}(?:\\.|[^\\])*?"{{3}}|"(?:\\.|[^\\"\n])*"|'(?:\\.|[^\\'\n])+')
    |(?P<Integer>0[xX][\w.]*(?:(?<=[pP])[+-]\w+)?|\.?[0-9][\w.]*(?:(?<=[eE])[+-]\w+)?)
    |(?P<Identifier>(?:{_LETTER})+)
    |(?P<Operator>{_OPERATORS})
    |(?P<Separator>[(){{}}\[\];,.])
    |(?P<Annotation>@)
    |(?P<stray>.)""",
    re.VERBOSE | re.DOTALL,
)
_WORDS = {
    word: kind
    for kind in (kinds.Keyword, kinds.Modifier, kinds.BasicType, kinds.Boolean)
    for word in kind.VALUES
} | {"null": kinds.Null}


def tokenize(text: str) -> list[Any]:
    """The tokens, without comments or white space. Raises ParseError."""
    tokens, line = [], 1
    for match in _TOKEN.finditer(text):
        group, value = match.lastgroup or "", match.group()
        if group == "stray":
            raise ParseError(f"unexpected character {value!r}", line)
        if group != "skip":
            token = (_WORDS.get(value) or getattr(kinds, group))(value, kinds.Position(line, 0))
            token.start, token.end = match.span()
            tokens.append(token)
        line += value.count("\n")
    return tokens

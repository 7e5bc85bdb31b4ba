"""What can be read from Java that need not parse: its tokens, brackets and declarations."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from harness.source.edits import Splice

PRIMITIVES = ("int", "char", "boolean", "double", "long", "float", "short", "byte")
KEYWORDS = (
    *PRIMITIVES,
    *re.findall(
        r"\w+",
        """abstract break case catch class continue default do else enum extends false final finally
        for if implements import instanceof interface new null package private protected public
        return static super switch this throw throws true try void while""",
    ),
)
_TOKEN = re.compile(
    r"""(?P<comment>//[^\n]*|/\*.*?\*/)
    |"{3}.*?"{3}|"(?:\\.|[^\\"\n])*"|'(?:\\\w+|\\.|[^\\'\n])'
    |\d+\.\d\w*|[\w$]+|\+\+|--|&&|\|\||->|::|[-+*/%&|^!=<>]=|\S""",
    re.VERBOSE | re.DOTALL,
)
_TYPE = rf"(?:{'|'.join(PRIMITIVES)}|void|var|[A-Z]\w*)\b(?:<[\w ,.<>\[\]?]*>)?(?: ?\[\])*"
_DECLARATION = re.compile(rf"\b(?<!new )({_TYPE})[ \t]*([\w$]+)\s*(?=[=;,:()\[])")


class Token(NamedTuple):
    """A word or a mark of punctuation, which can make a splice at its own place."""

    text: str
    start: int
    end: int

    def replaced(self, text: str) -> Splice:
        return Splice(self.start, self.end, text)

    def preceded(self, text: str) -> Splice:
        return Splice(self.start, self.start, text)

    def followed(self, text: str) -> Splice:
        return Splice(self.end, self.end, text)


class Declaration(NamedTuple):
    """A method or variable, as far as tokens alone show it."""

    name: str
    type: Token  # all of it, as in `List<int[]>`
    at: int  # the index of the name's token
    kind: str  # method, field, parameter or local
    scope: range  # token indexes; for a method, its parameters and body


def tokenize(text: str) -> list[Token]:
    """The tokens of text that may not be valid Java. It never fails."""
    return [Token(m[0], *m.span()) for m in _TOKEN.finditer(text) if not m["comment"]]


def is_name(text: str) -> bool:
    """Whether it is an identifier, and no keyword."""
    return text.isidentifier() and text not in KEYWORDS


class Source:
    """One file. `source[i]` is its i-th token, or an empty one beyond either end."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.tokens = tokenize(text)
        self.words = [token.text for token in self.tokens]
        self._starts = [token.start for token in self.tokens]
        line_starts = [0, *(found.end() for found in re.finditer("\n", text))]
        self.lines = [bisect_right(line_starts, start) for start in self._starts]

    def __getitem__(self, at: int) -> Token:
        if 0 <= at < len(self.tokens):
            return self.tokens[at]
        edge = 0 if at < 0 else len(self.text)
        return Token("", edge, edge)

    def index(self, offset: int) -> int:
        """The first token that starts at or after an offset, or else the last."""
        return min(bisect_left(self._starts, offset), len(self.tokens) - 1)

    def line_of(self, at: int) -> range:
        line = self.lines[at]
        return range(bisect_left(self.lines, line), bisect_right(self.lines, line))

    def starts_line(self, at: int) -> bool:
        return not 0 < at < len(self.lines) or self.lines[at - 1] != self.lines[at]

    def indent(self, at: int) -> int:
        start = self[self.line_of(at).start].start
        return len(self.text[self.text.rfind("\n", 0, start) + 1 : start].expandtabs(4))

    def spanning(self, part: range) -> Token:
        start, end = self[part.start].start, self[part.stop - 1].end
        return Token(self.text[start:end], start, end)

    @cached_property
    def closers(self) -> dict[int, int]:
        """The index of each opening bracket, with that of the one that closes it."""
        pairs = {}
        for opening, closing in ("()", "[]", "{}"):
            stack = []
            for at, word in enumerate(self.words):
                if word == opening:
                    stack.append(at)
                    pairs[at] = len(self.words)
                elif word == closing and stack:
                    pairs[stack.pop()] = at
        return dict(sorted(pairs.items()))

    @cached_property
    def header_ends(self) -> set[int]:
        """The tokens after which the body of an if, an else or a loop begins."""
        after_do = {end + 2 for at, end in self.closers.items() if self[at - 1].text == "do"}
        brackets = self.closers.keys() - after_do
        headers = (at for at in brackets if self[at - 1].text in ("if", "for", "while"))
        elses = (at for at, word in enumerate(self.words) if word == "else")
        return {*(self.closers[at] for at in headers), *elses}

    def around(self, at: int) -> list[int]:
        """The brackets that are open at a token, the innermost first."""
        return [start for start, end in reversed(self.closers.items()) if start < at <= end]

    def outermost(self, start: int, stop: int) -> Iterator[int]:
        """The tokens of a stretch, without what is inside its brackets."""
        while start < stop:
            yield start
            start = self.closers.get(start, start) + 1

    def statement_end(self, start: int) -> int:
        """The next semicolon, or the end of the next block."""
        rest = self.outermost(start, len(self.words))
        end = next((at for at in rest if self.words[at] in ";{"), len(self.words))
        return self.closers.get(end, end)

    def arguments(self, opening: int) -> list[range]:
        closing = self.closers[opening]
        commas = [at for at in self.outermost(opening + 1, closing) if self.words[at] == ","]
        parts = map(range, [at + 1 for at in (opening, *commas)], [*commas, closing])
        return [part for part in parts if part]

    @cached_property
    def classes(self) -> list[str]:
        kinds = ("class", "enum", "interface", "record")
        return [name for kind, name in pairwise(self.words) if kind in kinds and is_name(name)]

    @cached_property
    def declarations(self) -> list[Declaration]:
        found: list[Declaration] = []
        for match in _DECLARATION.finditer(self.text):
            at, type_ = self.index(match.start(2)), Token(match[1], *match.span(1))
            if self[at].start != match.start(2) or not is_name(match[2]):
                continue  # in a comment or a string
            if self[at + 1].text == "(":
                scope = range(at, self.statement_end(at) + 1)
                found.append(Declaration(match[2], type_, at, "method", scope))
                continue
            kind, scope = self._variable_at(at, found)
            rest = self.outermost(at, at if kind == "parameter" else self.statement_end(at))
            others = [i + 1 for i in rest if self[i].text == "," and self[i + 2].text in "=,;"]
            found += [Declaration(self[i].text, type_, i, kind, scope) for i in (at, *others)]
        return found

    def _variable_at(self, at: int, earlier: list[Declaration]) -> tuple[str, range]:
        opening = next(iter(self.around(at)), -1)
        if self[opening].text == "(":
            kind = "local" if self[opening - 1].text == "for" else "parameter"
            return kind, range(at, self.statement_end(opening) + 1)
        end = self.closers.get(opening, len(self.words))
        if any(one.kind == "method" and at in one.scope for one in earlier):
            return "local", range(at, end + 1)
        return "field", range(opening, end + 1)

    def methods(self) -> list[Declaration]:
        return [one for one in self.declarations if one.kind == "method"]

    def method_at(self, at: int) -> Declaration | None:
        return next((one for one in reversed(self.methods()) if at in one.scope), None)

    def parameters(self, method: Declaration) -> list[Declaration]:
        return [
            one for one in self.declarations if method.at < one.at < self.closers[method.at + 1]
        ]

    def variables(self, at: int) -> list[Declaration]:
        """Those in scope at a token, the last declared first."""
        variables = (one for one in reversed(self.declarations) if one.kind != "method")
        return [one for one in variables if at in one.scope]

    def declaration(self, name: str, at: int) -> Declaration | None:
        """What a name most likely means at a token."""
        known = (*self.variables(at), *self.declarations)
        return next((one for one in known if one.name == name), None)

    def modifiers(self, declaration: Declaration) -> dict[str, Token]:
        found, at = {}, self.index(declaration.type.start) - 1
        while self[at].text in ("public", "protected", "private", "static", "final"):
            found[self[at].text] = self[at]
            at -= 1
        return found

    def type_of(self, expression: range) -> str:
        """Judged by its first token; empty where that does not tell."""
        first = self[expression.start].text
        words = {self[at].text for at in self.outermost(expression.start, expression.stop)}
        if words & {".", "[", "?", "==", "!=", "<", ">"}:
            return ""
        if is_name(first):
            declared = self.declaration(first, expression.start)
            return declared.type.text if declared else ""
        if first in ("true", "false", "!"):
            return "boolean"
        return {"'": "char", '"': "String"}.get(first[0], "int" if first.isdigit() else "")

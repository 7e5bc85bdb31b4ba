"""A compile error in its setting, and a guess at its repair."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import NamedTuple

from harness.diagnosis.repair.compiling.likelihood import Likelihood
from harness.diagnosis.repair.compiling.source import Source
from harness.jvm.records import CompileError
from harness.source.edits import Edit, Splice


class Guess(NamedTuple):
    """An edit that may remove a compile error."""

    edit: Edit
    is_sure: bool  # if this compiles, no other meaning is worth offering


class Problem:
    """The first of javac's errors, which is the only one that cannot follow from another."""

    def __init__(self, texts: Mapping[str, str], errors: Sequence[CompileError]) -> None:
        self.errors, self.error = errors, errors[0]
        self.key = self.error.code.removeprefix("compiler.err.")
        self.sources = {file: Source(text) for file, text in texts.items()}
        self.source = self.sources[self.error.file]
        self.at = self.source.index(self.error.offset)
        # For something missing at the end of a line, javac points past its last token.
        is_past = self.at > 0 and self.source.lines[self.at] > self.error.line
        self.line = self.source.line_of(self.at - 1 if is_past else self.at)

    @cached_property
    def likelihood(self) -> Likelihood:
        """Learnt from the rest of the file, since the line itself is suspect."""
        words = self.source.words
        return Likelihood([words[: self.line.start], words[self.line.stop :]])

    def oddness(self, start: int, stop: int, *words: str) -> float:
        """How much less usual the code reads with these words in place of a stretch of tokens."""
        before, after = self.source.words[max(0, start - 3) : start], self.source.words[stop:][:3]
        old, new = [*self.source.words[start:stop], *after], [*words, *after]
        return self.likelihood.surprise(before, new) - self.likelihood.surprise(before, old)

    def guess(self, what: str, *splices: Splice, is_sure: bool = False, file: str = "") -> Guess:
        return Guess(Edit(file or self.error.file, splices, what), is_sure)

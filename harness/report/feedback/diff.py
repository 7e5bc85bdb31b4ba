"""A repair's unified diff, line by line, for the review page and the sheet."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from textwrap import dedent
from typing import Literal

from harness.words import clip, printable

_HUNK = re.compile(r"@@ -(\d+)(?:,(\d+))? \+\d+(?:,(\d+))? @@")
_LONGEST_LINE = 200

DiffKind = Literal["file", "gap", "same", "removed", "added"]
_KINDS: dict[str, DiffKind] = {" ": "same", "-": "removed", "+": "added"}


@dataclass(frozen=True)
class DiffLine:
    """A line of a diff, without its leading +, - or space."""

    kind: DiffKind
    text: str = ""
    number: int | None = None  # in the student's file; an added line has none


def diff_lines(diff: str) -> Iterator[DiffLine]:
    """Each file's name, then its lines, with a gap between one hunk and the next."""
    number = old = new = 0  # the next line's number, and how many of each side the hunk has left
    is_first = True
    for line in printable(diff).split("\n"):
        if (old > 0 or new > 0) and (kind := _KINDS.get(line[:1])):
            yield DiffLine(kind, line[1:].expandtabs(4), None if kind == "added" else number)
            if kind != "added":
                number += 1
                old -= 1
            if kind != "removed":
                new -= 1
        elif line.startswith("+++ "):
            yield DiffLine("file", line[4:].removeprefix("b/"))
            is_first = True
        elif hunk := _HUNK.match(line):
            if not is_first:
                yield DiffLine("gap")
            number, old, new = (int(count or 1) for count in hunk.groups())
            is_first = False


def changed_lines(diff: str) -> tuple[DiffLine, ...]:
    """Only what is removed and added, short enough for paper."""
    lines = [line for line in diff_lines(diff) if line.kind in ("removed", "added")]
    texts = dedent("\n".join(line.text for line in lines)).split("\n")
    return tuple(
        DiffLine(line.kind, clip(text.rstrip(), _LONGEST_LINE), line.number)
        for line, text in zip(lines, texts, strict=False)
    )

"""The text outside the tables, sentence by sentence."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from harness.writeup.layout import TextLine
from harness.writeup.records import Crop

_SENTENCE_END = re.compile(
    r"""
      (?<=[.!]) (?<!\bvs\.) (?<!pprox\.) (?<!\bno\.) (?<!e\.g\.) \s+ (?=[^a-z])
    | (?<=\?) \s+ (?=[A-Z])  # before anything else, it is a prompt with its answer
    """,
    re.VERBOSE,
)
_PROMPT = re.compile(r"\?|^enter\b", re.IGNORECASE)
_ANSWER = re.compile(r"\d|y|n|yes|no|true|false")
_CODE = re.compile(r"[{}]$|^(?://|/\*)|[=(].*;(?: ?//.*)?$")


@dataclass(frozen=True)
class Passage:
    """A sentence, a heading or a line of output."""

    text: str
    origin: str
    crop: Crop | None = None


def is_code(text: str) -> bool:
    """Whether a line looks like Java, whose numbers are not results."""
    return bool(_CODE.search(text))


def passages(lines: Sequence[TextLine | None]) -> Iterator[Passage | None]:
    """The text, sentence by sentence, still with None in each table's place."""
    paragraph, origin, crop = "", "", None
    for line, following in pairwise([*lines, None, None]):
        if line is not None:
            joint = "" if re.search(r"\w-$", paragraph) else " "
            paragraph, origin = (paragraph + joint + line.text).strip(), origin or line.origin
            crop = line.crop
        if line is None or not (line.wraps or _is_answered(line, following)):
            sentences = filter(None, _SENTENCE_END.split(paragraph))
            yield from (Passage(text, origin, crop) for text in sentences)
            paragraph, origin = "", ""
        if line is None:
            yield None


def _is_answered(line: TextLine, following: TextLine | None) -> bool:
    """Whether a program asks something here, and the next line is what was typed."""
    return bool(following and _PROMPT.search(line.text) and _ANSWER.fullmatch(following.text))

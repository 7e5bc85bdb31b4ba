"""Picks the sentences to quote to the teacher. They are never scored."""

import re
from collections.abc import Sequence

from harness.writeup import labels
from harness.writeup.passages import Passage, is_code

_MOST_SENTENCES = 6
_LONGEST_SENTENCE = 500
_HEADING = re.compile(r"(?:\d\.? )?(?:my |final )?conclusions?(?:$|[:.] ?| [-–—] )", re.IGNORECASE)
_ON_THE_RELATIONSHIP = labels.words(
    r"""relat\w+|conclu\w+|(non-?)?linear\w*|power|expon\w+|logarithm\w*|quadratic|polynomial|curve\w*
    |proportion\w*|straight|trend\w*|slope|half|halves|third|tenth|fraction|factor|times|root"""
)


def conclusion_of(text: Sequence[Passage | None]) -> tuple[str, ...]:
    """What follows a "Conclusion" heading, or else the last words on the relationship."""
    passages = [passage.text for passage in text if passage and not is_code(passage.text)]
    for at in reversed(range(len(passages))):
        if heading := _HEADING.match(passages[at]):
            rest = [passages[at][heading.end() :], *passages[at + 1 :]]
            if sentences := _sentences(rest):
                return tuple(sentences[:_MOST_SENTENCES])
    sentences = _sentences(passages)
    telling = [sentence for sentence in sentences if _ON_THE_RELATIONSHIP.search(sentence)]
    if len(sentences) > _MOST_SENTENCES and telling:
        sentences = telling
    return tuple(sentences[-_MOST_SENTENCES:])


def _sentences(passages: Sequence[str]) -> list[str]:
    sentences = []
    for text in passages:
        is_short_sentence = text.endswith((".", "!")) and len(text.split()) > 2
        if (labels.is_sentence(text) or is_short_sentence) and not text.endswith(":"):
            is_too_long = len(text) > _LONGEST_SENTENCE
            sentences.append(text[:_LONGEST_SENTENCE] + "…" if is_too_long else text)
    return sentences

"""Reads the totals in sentences and in pasted lines of output.

A line of output takes its labels from the lines above it. A sentence must carry its own, or stand
under a heading: what one sentence says is never taken to hold for the next.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from decimal import Decimal
from itertools import groupby

from harness.numbers import WrittenNumber
from harness.writeup import labels
from harness.writeup.labels import CountKind
from harness.writeup.passages import Passage, is_code
from harness.writeup.records import Total
from harness.writeup.totals.counts import find_counts
from harness.writeup.totals.phrases import CONTRAST, Item, Phrase, join_lists, labels_for
from harness.writeup.totals.records import LabelledTotal
from reference.assignment import Assignment
from reference.variants import ALGORITHMS, Algorithm

# "5,256,914 without and 541,046 with", where pruning goes without saying.
_BARE_WITH = re.compile(
    r"\b(with(?:out)?)(?: it)?(?= (?:and|vs|but|on|off|turned)\b|[,.;:)]|$)", re.IGNORECASE
)
# In "it was much faster than minimax", minimax is not what the text goes on to speak of.
_COMPARED_WITH = re.compile(
    r"\b(?:than|unlike|like|compared (?:to|with)|instead of|same as) (?:with |for |in |the |my )*$",
    re.IGNORECASE,
)
_SENTENCE_END = re.compile(r"[\w)][.!]$")
_TALLY = re.compile(r"[a-z ]+: \d{1,3}", re.IGNORECASE)
_COMMAND = r"^.*\bjavac? (?:-\S+ \S+ )?(?P<name>[A-Z][\w.]*)"
_POINT = re.compile(r"\(\d[^()]*[,;] ?\d[^()]*\)")
_ROUND = 10_000  # one exact total in so many ends like a rounded one
_CONTRASTED = Decimal("1.1")  # two trials of one algorithm are closer than this
_MEMORY = 8  # how many lines of output a depth holds for


def read_prose(
    text: Sequence[Passage | None], title: str, assignment: Assignment
) -> list[LabelledTotal]:
    """The labelled totals in the text of a section, which has None in each table's place.

    `title` is the section's, and may name the algorithm.
    """
    passages = _with_commands_read(text, assignment)
    parsed = [_ParsedPassage(passage, assignment) if passage else None for passage in passages]
    _drop_unlabelled(parsed)
    parsed = list(_with_settings_first(parsed))
    algorithms = _in_force([one.algorithm_context if one else None for one in parsed], parsed)
    depths = _in_force([one.depth_context if one else None for one in parsed], parsed, _MEMORY)
    in_title = list(labels.algorithms_in(title))
    from_title = in_title if len(in_title) == 1 and not labels.is_title(title) else []
    return [
        labelled
        for one, algorithm, depth in zip(parsed, algorithms, depths, strict=True)
        if one is not None
        for labelled in one.labelled_totals(algorithm or from_title, depth)
    ]


def _with_commands_read(
    text: Sequence[Passage | None], assignment: Assignment
) -> Iterator[Passage | None]:
    """In "java AlphaBeta 9" the class names an algorithm only if another class is run too."""
    depths = "|".join(map(str, labels.likely_depths(assignment)))
    commands = re.compile(rf"{_COMMAND}(?: (?P<depth>{depths})\b)?")
    classes = (match["name"] for one in text if one for match in commands.finditer(one.text))
    telling = len({algorithm for name in classes for algorithm in labels.algorithms_in(name)}) > 1

    def meaning(command: re.Match[str]) -> str:
        named = labels.algorithms_in(command["name"]) if telling else ()
        return " ".join([*named, f"depth {command['depth']}" if command["depth"] else ""])

    return (one and replace(one, text=commands.sub(meaning, one.text)) for one in text)


class _ParsedPassage:
    """A passage, with the algorithms, depths and counts of moves that it names."""

    def __init__(self, passage: Passage, assignment: Assignment) -> None:
        self.passage = passage
        self.is_sentence = labels.is_sentence(passage.text)
        is_worded = self.is_sentence or bool(_SENTENCE_END.search(passage.text))
        self.is_prose = is_worded and not passage.text.endswith(":")  # which makes it a heading
        self.text = text = _BARE_WITH.sub(r"\1 pruning", labels.spaced(passage.text))
        self.algorithms = join_lists(
            text, [Phrase(*m.span(), [name]) for m, name in labels.find_algorithms(text)]
        )
        self.depths = [
            Phrase(*match.span(), depths) for match, depths in labels.find_depths(text, assignment)
        ]
        counts = [] if is_code(passage.text) else list(find_counts(text, self.depths))
        self.kinds = {phrase.items[0]: kind for phrase, kind in counts}
        self.numbers = join_lists(text, [phrase for phrase, _ in counts])

    @property
    def is_labelled(self) -> bool:
        return bool(self.algorithms or self.depths or labels.COUNT_WORD.search(self.text))

    @property
    def role(self) -> str:
        """t for a total with no depth, d for one depth with no total, and a space for the rest."""
        one_depth = len(self.depths) == 1 and len(self.depths[0].items) == 1
        if self.numbers:
            return " " if self.depths else "t"
        return "d" if one_depth else " "

    @property
    def algorithm_context(self) -> list[Algorithm] | None:
        """The algorithms that hold for what follows. None leaves them as they were."""
        named = [
            name
            for phrase in self.algorithms
            for name in phrase.items
            if self.numbers or not _COMPARED_WITH.search(self.text, 0, phrase.start)
        ]
        if named and labels.is_title(self.text):
            return []
        if hinted := labels.hinted_algorithm(self.text.replace("pruning", "")):
            return named or ([hinted] if len(self.text) > 2 and not self.numbers else None)
        return list(dict.fromkeys(named)) or None

    @property
    def depth_context(self) -> list[int] | None:
        """The depth that holds for what follows: none if empty, and the same as before if None."""
        depths = [depth for phrase in self.depths for depth in phrase.items]
        if depths:
            return depths if len(depths) == 1 else []
        return [] if self.is_sentence and not self.numbers else None

    def labelled_totals(
        self, algorithms: list[Algorithm], depths: list[int]
    ) -> Iterator[LabelledTotal]:
        """`algorithms` and `depths` are those in force, for where the passage names none."""
        for group, names, levels in zip(
            self.numbers,
            labels_for(self.text, self.numbers, self.algorithms, algorithms),
            labels_for(self.text, self.numbers, self.depths, depths),
            strict=True,
        ):
            if len(levels) == 2 and levels[0] == levels[1]:
                names = self._algorithms_of_pair(group, names, algorithms)
            for number, algorithm, depth in zip(group.items, names, levels, strict=True):
                if algorithm and depth:
                    yield self._labelled_total(number, algorithm, depth)

    def _labelled_total(
        self, number: WrittenNumber, algorithm: Algorithm, depth: int
    ) -> LabelledTotal:
        passage = self.passage
        is_labelled_output = self.algorithms and self.depths and not self.is_prose
        source = passage.origin, "" if is_labelled_output else passage.text, passage.crop
        total = Total(algorithm, depth, number.value, number.step, number.text, *source)
        kind = self.kinds[number]
        if self.is_sentence or number.step > 1 or number.value % _ROUND == 0:
            kind = max(kind, CountKind.MENTION)
        return LabelledTotal(total, kind, inferred=not self.algorithms)

    def _algorithms_of_pair(
        self,
        pair: Phrase[WrittenNumber],
        names: Sequence[Algorithm | None],
        context: list[Algorithm],
    ) -> Sequence[Algorithm | None]:
        """In "from a to b" the words give no order, but pruning never adds moves."""
        if self.algorithms and names[0] != names[1]:  # "respectively"
            return names
        written = self.text[max(pair.start - 1, 0) : pair.end + 1]
        is_point = _POINT.fullmatch(written) and not self.algorithms
        either = len(context) == 2 and (names[0] is None or not self.algorithms)
        if not (is_point or either or re.search(CONTRAST, written)):
            return names
        first, second = (number.amount for number in pair.items)
        if first > _CONTRASTED * second:
            return ALGORITHMS
        if second > _CONTRASTED * first and not is_point:
            return ALGORITHMS[::-1]
        return None, None


def _drop_unlabelled(parsed: Sequence[_ParsedPassage | None]) -> None:
    """Bare numbers count only in a list under their label. Elsewhere they may be a chart's."""
    listing = False
    for one in parsed:
        if one and not one.is_labelled and _TALLY.fullmatch(one.text):
            continue
        if one is None or one.is_labelled:
            listing = one is not None and not one.numbers
            continue
        exact = all(
            n.step == 1 and n.value % _ROUND for phrase in one.numbers for n in phrase.items
        )
        if not (listing and exact) or labels.has_unknown_words(one.text):
            one.numbers, listing = [], False


def _with_settings_first(
    parsed: Sequence[_ParsedPassage | None],
) -> Iterator[_ParsedPassage | None]:
    """Some programs print a total and then its depth. Such pairs are turned round."""
    for _, group in groupby(parsed, key=lambda one: one is None or one.is_sentence):
        stretch = list(group)
        roles = "".join(one.role if one else " " for one in stretch)
        if re.fullmatch(r"( *t *d)+ *", roles):
            for pair in re.finditer(r"t *d", roles):
                stretch.insert(pair.end() - 1, stretch.pop(pair.start()))
        yield from stretch


def _in_force(
    contexts: Sequence[list[Item] | None],
    parsed: Sequence[_ParsedPassage | None],
    memory: int = 200,
) -> Iterator[list[Item]]:
    """For each passage, the labels that those before it set."""
    current: list[Item] = []
    age, from_prose = 0, False
    for context, one in zip(contexts, parsed, strict=True):
        age = 0 if context is not None or (one and one.numbers) else age + 1
        if one is None or age > memory:
            current = []
        if one and context is not None:
            current, from_prose = context, one.is_prose
        yield [] if from_prose and one and one.is_prose else current

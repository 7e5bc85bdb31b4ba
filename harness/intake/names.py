"""Telling the student's part of a file name from the assignment's."""

import re
import unicodedata
from functools import lru_cache

_PHRASES = re.compile(
    r"alpha[\W_]{0,3}beta|mini?[\W_]?max|tic[\W_]?tac[\W_]?toe|write[\W_]?up|hand[\W_]?ins?\b",
    re.IGNORECASE,
)
# Eight digits alone may be a student number, so a date needs separators or a time.
_TIMESTAMP = re.compile(
    r"""
    (?<!\d) 20\d\d
    (?: (?P<mark>[-_.]) [01]\d (?P=mark) [0-3]\d | [01]\d [0-3]\d (?=[T_ -]\d{4}) )  # month, day
    (?: [T_ -] [0-2]\d [-_.]? [0-5]\d (?:[-_.]?[0-5]\d)? )?                          # time
    (?!\d)
    """,
    re.VERBOSE,
)
# No word here may be a likely name: not "max", "mark", "page", "ai" or "lin".
_ASSIGNMENT_WORDS = """
    analysis app assignment backup board bot chart charts code conclusion copy count counter
    counts data demo doc docs document driver engine essay experiment figure figures file files
    final fixed game games graph graphs helper helpers homework hw image images img instructions
    java lab main misc model move moves new notes old opponent original output player players plot
    program project proj prune pruning random report result results runner screenshot screenshots
    search sheet solution source spreadsheet starter submission summary table template test tester
    tests totals trendline ttt untitled updated util utils workspace
"""
_STRUCTURE_WORDS = "src bin out lib build target gradle nbproject com org edu resources"
_STEP_WORDS = "v version week part step draft revision revised attempt try resubmission redo"
_COLLECTION_WORDS = """
    submissions students class classes period section block hour download downloads export handins
    roster canvas moodle schoology javadrop classroom late resubmissions
"""
_WORK = frozenset(f"{_ASSIGNMENT_WORDS} {_STEP_WORDS}".split())
_STRUCTURE = frozenset(_STRUCTURE_WORDS.split())
_STEPS = frozenset(_STEP_WORDS.split())
_COLLECTION = frozenset(_COLLECTION_WORDS.split())
_EDGES = " _-–—.,+"
_SUFFIX = re.compile(r"(\.java)?\.[A-Za-z0-9]{1,7}\s*$", re.IGNORECASE)
_COPY_MARK = re.compile(r"^copy of |\s*\(\d+\)$|[ _-]+copy( \d+)?$|-\d$", re.IGNORECASE)


def stem(file_name: str) -> str:
    """A file's name without its suffix, or without both in "A.java.txt"."""
    return _SUFFIX.sub("", file_name) or file_name


def without_copy_mark(name: str) -> str:
    """Without the "(1)" or "Copy of" that a browser or a file manager added."""
    return _COPY_MARK.sub("", name)


@lru_cache(maxsize=4096)
def words(text: str) -> tuple[str, ...]:
    """Lower-case words and numbers, split at camel case too."""
    text = unicodedata.normalize("NFC", text)
    return tuple(text[start:end].casefold() for start, end in _word_spans(text))


def plain(text: str) -> str:
    """Without accents or case, as course sites and hurried typists spell names."""
    letters = unicodedata.normalize("NFKD", text.casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def student_in(name: str) -> str | None:
    """The likeliest student in a name: "ann" in "ann_AlphaBeta". None if it shows none."""
    return next(iter(personal_parts(name)), None)


@lru_cache(maxsize=4096)
def personal_parts(name: str, classes: frozenset[str] = frozenset()) -> tuple[str, ...]:
    """The parts of a name that are not about the assignment. The first is usually the student.

    `classes` are those that the file declares: "ann_Evaluator" is Ann's if it declares Evaluator.
    """
    masked = _TIMESTAMP.sub(_blank, _PHRASES.sub(_blank, name))
    for declared in classes:
        apart = rf"(?<![^\W_]){re.escape(declared)}(?![^\W_])"
        masked = re.sub(apart, _blank, masked, flags=re.IGNORECASE)
    for start, end in _word_spans(name):
        if name[start:end].casefold() in _WORK:
            masked = masked[:start] + "\0" * (end - start) + masked[end:]
    found = []
    for index, part in enumerate(masked.split("\0")):
        if index:  # the number in "lab 5" or "AlphaBeta (2)" belongs to the word before it
            part = re.sub(r"^[\W_]*(\d{1,2}(?!\w)|\d{1,2}(?=_)|of\b)\)?", "", part)
        part = part.strip(_EDGES).removesuffix("'s").removesuffix("’s")
        if any(letter.isalnum() for letter in part) and part.lower() not in ("my", "the"):
            found.append(part[1:-1] if re.fullmatch(r"\([^()]*\)", part) else part)
    return tuple(found)


def is_structure(folder: str) -> bool:
    """Such as "src": a folder that tools make."""
    return folder.lower() in _STRUCTURE


def is_about_the_work(folder: str) -> bool:
    """Such as "AlphaBeta", "old code" or "week 2": a folder that one student might make."""
    return is_structure(folder) or (bool(words(folder)) and student_in(folder) is None)


def is_a_stage(folder: str) -> bool:
    """Such as "minimax" or "week 2", of which one student may well have two."""
    return bool(_PHRASES.search(folder) or _STEPS.intersection(words(folder)))


def is_numbered_apart(folder: str) -> bool:
    """Such as "submission 7" or "AlphaBeta (3)", which may be one of a pile; not "week 2"."""
    found = words(folder)
    return any(word.isdigit() for word in found) and not _STEPS.intersection(found)


def mentions_a_class(folder: str) -> bool:
    """Whether any word in it is one for many hand-ins, such as "period" or "submissions"."""
    return bool(_COLLECTION.intersection(words(re.sub(r"(?i)hand.ins", "handins", folder))))


def names_only_a_class(folder: str) -> bool:
    """Such as "submissions" or "Period 3", and not "Anna Block"."""
    rest = [word for word in words(_PHRASES.sub(" ", folder)) if word not in _COLLECTION | _WORK]
    return mentions_a_class(folder) and all(word.isdigit() or len(word) == 1 for word in rest)


def _blank(found: re.Match[str]) -> str:
    return "\0" * len(found[0])


def _word_spans(text: str) -> list[tuple[int, int]]:
    # The re module has no class for capitals in any alphabet, so each letter is first made A or a.
    shape = "".join(_shape(letter) for letter in text)
    return [found.span() for found in re.finditer(r"A+(?!a)|A?a+|0+", shape)]


def _shape(letter: str) -> str:
    if letter.isdigit():
        return "0"
    if letter.isupper():
        return "A"
    return "a" if unicodedata.category(letter)[0] in "LM" else " "

"""Sections, such as "Period 2", as folders and rosters name them."""

import re
from collections.abc import Sequence

from harness.intake import names

_KIND = r"(period|per|section|sec|block|hour|class)"
_NUMBER = r"(\d{1,3}[a-z]?|[a-z]\d?)"
_ORDINAL = r"(\d{1,2}(st|nd|rd|th)|first|second|third|fourth|fifth|sixth|seventh|eighth|[a-h])"
_SECTION = re.compile(
    rf"""
    (?<![^\W_])
    ( {_KIND} ([ _.-]+{_NUMBER} | \d+)  # "Period 2", "block_A", "per2"
    | {_ORDINAL} [ _-]+ {_KIND}         # "2nd period", "B block"
    )
    (?![^\W_])
    | ^p\d$
    """,
    re.IGNORECASE | re.VERBOSE,
)
HEADING = re.compile(rf"{_KIND}(name|number)?|classperiod|sections|groups?")  # of their column


def section_in(name: str) -> str:
    """The part of a name that is plainly a section: "Period 2" in "Lab 5 - Period 2"."""
    found = _SECTION.search(name)
    return found[0] if found else ""


def from_folders(places: Sequence[Sequence[str]]) -> list[str]:
    """Each student's section, given the names of the folders above their hand-in.

    A folder is a section if its name says so. Failing that, the folders that divide the whole
    class are, unless they are only downloads: "blue" and "green", but not "late".
    """
    named = [next(filter(None, map(section_in, reversed(place))), "") for place in places]
    if any(named):
        return named
    for level in zip(*places, strict=False):  # only the levels that everyone has
        if len(set(level)) > 1:
            is_other = any(names.mentions_a_class(f) or names.is_about_the_work(f) for f in level)
            return named if is_other or len(set(level)) == len(level) else list(level)
    return named


def section_key(section: str) -> str:
    """The same for "Period 2", "period_02", "P2" and "2"."""
    found = [word.lstrip("0") or word for word in names.words(section)]
    return " ".join(word for word in found if not re.fullmatch(rf"{_KIND}|p|st|nd|rd|th", word))

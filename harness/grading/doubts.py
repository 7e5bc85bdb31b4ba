"""Which parts of the code are left to the teacher, in words."""

from collections.abc import Iterable

from harness.diagnosis.records import PARTS, CodeReport, Part
from harness.words import listed

_NAMES: dict[Part, str] = {
    "games": "the games",
    "counter": "the counter",
    "minimax": "minimax",
    "alphabeta": "alpha-beta",
}


def is_unjudged(code: CodeReport) -> bool:
    """Whether every part is left to the teacher."""
    return len(code.doubted) == len(PARTS)


def name_parts(parts: Iterable[Part]) -> str:
    """As in "the games, the counter and minimax"."""
    return listed(_NAMES[part] for part in sorted(parts, key=PARTS.index))


def doubt_sentences(code: CodeReport) -> dict[str, list[Part]]:
    """Each reason for review, told once, with the parts that it is about.

    A reason that is not about all the code names its parts: "Minimax could not be judged. ..."
    """
    by_reason: dict[str, list[Part]] = {}
    for part, reason in code.doubted.items():
        by_reason.setdefault(reason, []).append(part)
    return {_sentence(reason, parts): parts for reason, parts in by_reason.items()}


def _sentence(reason: str, parts: list[Part]) -> str:
    if len(parts) == len(PARTS):
        return reason
    return f"{name_parts(parts).capitalize()} could not be judged. {reason}".strip()

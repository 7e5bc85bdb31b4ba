"""Marks that were given to earlier files than those now handed in."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

from harness.diagnosis.records import PARTS
from harness.grading.records import NO_FILES, Marks, Work

_TOO_SOON = (
    "You marked this before the work came in, so the total is pending. "
    "Clear the marks that no longer apply, then dismiss this."
)
_REPLACED = (
    "The work that you marked has changed since, so the total is pending. "
    "Change or clear the marks that no longer apply, then dismiss this."
)
_CHANGED = "The files changed after you marked them. Your marks are kept."
_ABOUT: dict[str, set[Work]] = {
    **{part: {"code"} for part in PARTS},
    **{part: {"write-up"} for part in ("totals", "graph", "conclusion")},
}
_ALL: set[Work] = {"code", "write-up"}


class StaleMarks(NamedTuple):
    warning: str
    holds: bool  # the total is pending until the teacher dismisses the warning


def stale_marks(
    marks: Marks, fingerprint: str, changed: Mapping[str, Collection[Work]]
) -> StaleMarks | None:
    """A warning if the marks were given to other files, unless the teacher has dismissed it.

    `changed` says what differs from each earlier hand-in, by its fingerprint. For a fingerprint
    that it lacks, everything is taken to have changed.
    """
    earlier = set(marks.marked_on) - {fingerprint}
    confirmed = (marks.dismissed.get(text) for text in (_TOO_SOON, _REPLACED, _CHANGED))
    if not earlier or fingerprint in confirmed:
        return None
    if NO_FILES in earlier:
        return StaleMarks(_TOO_SOON, holds=True)
    replaced = {work for version in earlier for work in changed.get(version, _ALL)}
    if replaced & _marked_work(marks):
        return StaleMarks(_REPLACED, holds=True)
    return StaleMarks(_CHANGED, holds=False)


def _marked_work(marks: Marks) -> set[Work]:
    """The agreement, the teacher's own rows and a bonus may each be about either."""
    work: set[Work] = set()
    for part in (*marks.points, *marks.ticks):
        work |= _ABOUT.get(part, _ALL)
    if marks.totals:
        work |= _ABOUT["totals"]
    return _ALL if marks.bonus else work

"""The history of a student's marks, in words."""

from collections.abc import Iterator
from dataclasses import dataclass

from harness.grading.marks import MarksFile
from harness.grading.records import Grade, Marks
from harness.review.fields import in_words, titles
from harness.words import clip

_LONGEST_VALUE = 300


@dataclass(frozen=True)
class HistoryStep:
    revision: int
    at: str
    lines: list[str]
    is_undo: bool


def steps(file: MarksFile, grade: Grade) -> list[HistoryStep]:
    """The latest first."""
    states = [*(change.before for change in file.history), file.marks]
    return [
        HistoryStep(
            change.revision,
            change.at[:16].replace("T", " "),
            list(_differences(change.before, after, grade)),
            change.undoes is not None,
        )
        for change, after in zip(file.history, states[1:], strict=True)
    ][::-1]


def _differences(before: Marks, after: Marks, grade: Grade) -> Iterator[str]:
    for field, title in titles(grade).items():
        was, now = (in_words(field, marks, grade) for marks in (before, after))
        if was != now:
            yield f"{title}: {clip(was, _LONGEST_VALUE)} → {clip(now, _LONGEST_VALUE)}"
        elif (field in before.totals) != (field in after.totals):
            yield f"{title}: {now} is {'confirmed' if field in after.totals else 'as read'}"
    for warning, _ in before.dismissed.items() ^ after.dismissed.items():
        yield f"{'Dismissed' if warning in after.dismissed else 'Brought back'}: {warning}"

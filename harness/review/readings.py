"""What abgrade may have misread, set beside its source for the teacher to confirm."""

from dataclasses import dataclass

from harness.grading.records import Grade
from harness.grading.typed_totals import cell_of, cell_text
from harness.writeup.records import Crop, Total, WriteupReport
from reference.variants import ALGORITHM_NAMES


@dataclass(frozen=True)
class ReadingToConfirm:
    """The totals that one key confirms: those from one picture, or those from the text."""

    why: str
    crop: Crop | None
    quotes: list[str]
    texts: dict[str, str]  # what confirming would type into each cell
    rows: dict[int, dict[str, str]]  # the same by depth, and then by the algorithm's name


def questions(grade: Grade) -> list[ReadingToConfirm]:
    """The readings that await the teacher: one for each picture, and one for the text."""
    reading = grade.result.reading
    by_crop: dict[Crop | None, list[Total]] = {}
    for total in grade.writeup.to_confirm:
        by_crop.setdefault(total.crop, []).append(total)
    asked = []
    for crop, totals in by_crop.items():
        # A cell is typed whole, so with the trials that need no confirming.
        texts = {
            cell_of(t): cell_text(reading.totals + reading.offered, cell_of(t)) for t in totals
        }
        rows: dict[int, dict[str, str]] = {}
        for total in sorted(totals, key=lambda total: total.depth):
            row = rows.setdefault(total.depth, {})
            row[ALGORITHM_NAMES[total.algorithm]] = texts[cell_of(total)]
        quotes = [] if crop else list(dict.fromkeys(total.quote for total in totals))
        asked.append(ReadingToConfirm(_why(totals, grade), crop, quotes, texts, rows))
    return asked


def crops_of(grade: Grade) -> list[Crop]:
    """Every crop that this student's page may show. Its address holds a place in this list."""
    reading = grade.result.reading
    crops = [total.crop for total in reading.totals + reading.offered]
    return [one for one in dict.fromkeys(crops + [e.crop for e in reading.equations]) if one]


def implied_saving(writeup: WriteupReport) -> str:
    """How much alpha-beta saves by the student's own table, in the ways a conclusion may put it."""
    least, most = min(writeup.savings.values()), max(writeup.savings.values())
    times = " to ".join(dict.fromkeys(f"{ratio:,.1f}" for ratio in (least, most)))
    share = " to ".join(dict.fromkeys(f"{1 / ratio:,.1%}" for ratio in (most, least)))
    table = "their table as read" if writeup.to_confirm else "their table"
    return (
        f"By {table}, minimax makes {times} times as many moves: alpha-beta makes {share} of them."
    )


def _why(totals: list[Total], grade: Grade) -> str:
    if any(total in grade.result.reading.offered for total in totals):
        return "abgrade could not make out every label or digit. This is its best guess."
    outcomes = {one.possible for one in grade.writeup.totals if one.total in totals}
    if False in outcomes:
        return "As read, some of these do not fit the student's program."
    return "Only part of the table could be read."

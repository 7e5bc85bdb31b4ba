"""grades.csv: a row for each student, for a spreadsheet."""

import csv
import io
import re
from collections.abc import Iterable, Sequence

from harness.grading.records import Grade
from harness.report.feedback.findings import fault_kind
from harness.words import points, printable

_SIGN = "[-=+@＝＋－＠]"
# At the start of a cell, or after a semicolon, where a European Excel starts a new one.
_BEFORE_FORMULA = re.compile(rf'^(?=\s*{_SIGN})|(?<=;)(?="*{_SIGN})')


def grades_csv(grades: Sequence[Grade]) -> bytes:
    """The file's bytes. No cell can run as a formula."""
    keys = [part.key for part in grades[0].parts] if grades else []
    header = ["id", "name", "total", "max_total", *keys]
    header += ["late", "code_status", "faults", "writeup", "comment", "attention"]
    # Last, so that the others keep their places.
    header += ["section", "late_penalty", "bonus", "findings"]
    return csv_bytes([header, *map(_row, grades)])


def csv_bytes(rows: Iterable[Sequence[object]]) -> bytes:
    """The rows as CSV, with the byte-order mark that Excel needs to show accents."""
    text = io.StringIO()
    csv.writer(text).writerows(rows)
    return text.getvalue().encode("utf-8-sig")


def _row(grade: Grade) -> list[str]:
    result = grade.result
    adjusted = {one.kind: one.points for one in grade.adjustments}
    status = "graded" if result.code.review is None else "needs-review"
    return [
        _text(result.student.id),
        _text(result.student.name),
        points(grade.total),
        points(grade.max_points),
        *(points(part.points) for part in grade.parts),
        "late" if result.student.late else "",
        status if result.handed_in else "not-handed-in",
        " ".join(fault.code for fault in result.code.faults),
        grade.writeup.verdict,
        _text(grade.comment),
        _text(" ".join(grade.attention)),
        _text(result.student.section),
        points(-adjusted["late"] or 0) if "late" in adjusted else "",
        points(adjusted["bonus"]) if "bonus" in adjusted else "",
        "; ".join(fault_kind(f.code, result.code.assignment).title for f in result.code.faults),
    ]


def _text(text: str) -> str:
    """A leading apostrophe stops a spreadsheet from running the cell as a formula."""
    return _BEFORE_FORMULA.sub("'", printable(text))

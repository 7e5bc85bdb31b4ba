"""A resubmission in words, for the terminal, index.html and the review page."""

from harness.diagnosis.catalogue import FAULTS
from harness.grading.records import Grade
from harness.report.feedback.findings import fault_kind
from harness.words import listed_briefly, points_out_of

_MOST_FILES = 4


def resubmission_text(grade: Grade) -> str:
    """What changed, and the earlier score. Empty for a first hand-in."""
    again = grade.resubmission
    if again is None:
        return ""
    files = listed_briefly([f"{file.path} ({file.how})" for file in again.files], _MOST_FILES)
    sentences = [f"Handed in again, seen on {again.at[:10]}: {files or 'the same work'}."]
    assignment = grade.result.code.assignment
    for label, codes in (("Mended", again.mended), ("New", again.introduced)):
        titles = [fault_kind(code, assignment).title for code in codes if code in FAULTS]
        sentences += [f"{label}: {title}." for title in titles]
    code = points_out_of(again.earlier_code_points, again.earlier_code_max)
    total = points_out_of(again.earlier_total, again.earlier_max)
    return " ".join([*sentences, f"Before, the code was {code} and the total {total}."])

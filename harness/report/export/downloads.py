"""Each export, made from an output folder's marks as they stand.

These are for the command line and the review page alike. Each brings the sheets up to date first,
and raises InputError, in words for the teacher, for a gradebook that cannot be filled in.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from harness.errors import InputError
from harness.grading import load_grades
from harness.grading.output import OutputFolder
from harness.grading.records import Grade
from harness.intake.roster.people import Person
from harness.report.export.feedback_zip import FeedbackZip, zip_feedback
from harness.report.export.filling import FilledGradebook, fill_gradebook
from harness.report.export.gradebook import read_gradebook
from harness.report.export.printing import ClassSet, join_sheets
from harness.report.publishing.edited_files import remove_report, replace_report
from harness.report.publishing.folder import reports_up_to_date

FEEDBACK_ZIP, CLASS_SET = "feedback.zip", "sheets.pdf"


@dataclass(frozen=True)
class Exported:
    """What `export_all` wrote into `place`."""

    place: Path
    grades: Sequence[Grade]
    gradebooks: dict[str, FilledGradebook]  # by the name of the file written
    feedback: FeedbackZip
    class_set: ClassSet | None


def filled_gradebook(
    folder: OutputFolder, gradebook: Path, column: str | None = None, out_of: float | None = None
) -> FilledGradebook:
    """A copy of a CSV or .xlsx file with the finished grades in it. Call it `filled_name`."""
    return fill_gradebook(read_gradebook(gradebook, column, out_of), load_grades(folder.path))


def filled_name(gradebook: Path) -> str:
    """The name of the filled copy: "book.csv" gives "book-filled.csv"."""
    return f"{gradebook.stem}-filled{gradebook.suffix}"


def feedback_zip(folder: OutputFolder, rows: Mapping[str, Person] | None = None) -> FeedbackZip:
    """The finished sheets. With a filled gradebook's `people` as `rows`, Moodle takes them all."""
    with reports_up_to_date(folder) as (grades, _):
        return zip_feedback(folder.path, _finished(grades), rows or {})


def class_set(folder: OutputFolder) -> ClassSet | None:
    """The finished sheets as one PDF. None if there are none, or they are HTML."""
    with reports_up_to_date(folder) as (grades, _):
        return join_sheets(folder.path, _finished(grades))


def export_all(
    folder: OutputFolder,
    gradebooks: Sequence[Path] = (),
    column: str | None = None,
    out_of: float | None = None,
) -> Exported:
    """Write all of them into the folder's export/, in place of the last export."""
    folder.read_run()  # refuses a folder with no class, before anything is written in it
    place = folder.path / "export"
    books = {filled_name(path): read_gradebook(path, column, out_of) for path in gradebooks}
    if len({name.casefold() for name in books}) < len(gradebooks):
        raise InputError("Two of the gradebooks have one name. Rename one.")
    for name in books:
        if given := _among(place / name, gradebooks):
            raise InputError(f"{given} is {place / name} under another name. Give the download.")

    with reports_up_to_date(folder) as (grades, _):
        filled = {name: fill_gradebook(book, grades) for name, book in books.items()}
        rows = {id: row for one in filled.values() for id, row in one.people.items()}
        feedback = zip_feedback(folder.path, _finished(grades), rows)
        printed = join_sheets(folder.path, _finished(grades))
        files = {name: one.data for name, one in filled.items()} | {FEEDBACK_ZIP: feedback.data}
        if printed:
            files[CLASS_SET] = printed.data
        # The old ones go first, so that an export cut short leaves no old grades to upload.
        for old in sorted(place.glob("[!.~]*")):
            is_ours = old.stem.endswith("-filled") or old.name in (FEEDBACK_ZIP, CLASS_SET)
            if is_ours and old.is_file() and not _among(old, gradebooks):
                remove_report(folder, old)
        for name, data in files.items():
            replace_report(folder, place / name, data)
    return Exported(place, grades, filled, feedback, printed)


def _finished(grades: Sequence[Grade]) -> list[Grade]:
    return [grade for grade in grades if grade.total is not None]


def _among(path: Path, given: Sequence[Path]) -> Path | None:
    return next((one for one in given if path.exists() and path.samefile(one)), None)

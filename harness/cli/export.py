"""abgrade export"""

from collections.abc import Iterable, Sequence
from pathlib import Path

import click

from harness.errors import InputError
from harness.files import write_atomically
from harness.grading.output import OutputFolder
from harness.grading.records import Grade
from harness.intake.records import Student
from harness.report import publish_folder
from harness.report.export.feedback_zip import FeedbackZip, zip_feedback
from harness.report.export.filling import Filled, fill_gradebook
from harness.report.export.gradebook import Gradebook, read_gradebook
from harness.report.words import listed, one_line, plural

_UNFINISHED = (
    "The last abgrade grade did not finish, so some points may be for earlier files. "
    "Run it again, then export again."
)


@click.command("export")
@click.argument("out", type=click.Path(path_type=Path))
@click.option(
    "--gradebook",
    type=click.Path(path_type=Path),
    metavar="FILE",
    help="Your Canvas gradebook or Moodle grading worksheet, as downloaded. A copy is filled in.",
)
@click.option("--column", metavar="TITLE", help="The assignment's column, or part of its title.")
def command(out: Path, gradebook: Path | None, column: str | None) -> None:
    """Fill in a gradebook, and zip the feedback, in OUT/export."""
    if column is not None and gradebook is None:
        raise click.UsageError("--column needs --gradebook.")
    folder = OutputFolder(out)
    folder.read_run()  # refuses a folder with no class, before anything is written in it
    book = read_gradebook(gradebook, column) if gradebook else None
    try:
        grades, published = publish_folder(folder)
        filled = fill_gradebook(book, grades) if book else Filled()
        if gradebook and book:
            target = out / "export" / f"{gradebook.stem}-filled{gradebook.suffix}"
            if target.exists() and target.samefile(gradebook):
                raise InputError(f"{gradebook} is {target} under another name. Give the download.")
            write_atomically(target, filled.data)
            _tell_of_gradebook(target, book, filled)

        finished = [grade.result.student for grade in grades if grade.total is not None]
        feedback = zip_feedback(out, finished, filled.people)
        write_atomically(out / "export" / "feedback.zip", feedback.data)
    except OSError as error:
        advice = "Close it if it is open" if isinstance(error, PermissionError) else "Fix that"
        raise InputError(
            f"{error.filename2 or out} cannot be written ({error.strerror}). {advice}, and export "
            "again."
        ) from error
    _tell_of_feedback(out / "export" / "feedback.zip", feedback)
    _tell_of_the_rest(grades, filled)
    unfinished = [_UNFINISHED] if folder.unfinished.exists() else []
    _section("Problems", (*published.problems, *unfinished))


def _tell_of_gradebook(path: Path, book: Gradebook, filled: Filled) -> None:
    click.echo(one_line(f'Wrote {path}: {plural(filled.written, "grade")} in "{book.title}".'))
    for note in filled.notes:
        click.echo(note)


def _tell_of_feedback(path: Path, feedback: FeedbackZip) -> None:
    click.echo(one_line(f"Wrote {path}: {plural(feedback.sheets, 'sheet')}."))
    if len(feedback.by_hand) < feedback.sheets:
        _section("In the zip, but to be returned one by one", map(_who, feedback.by_hand))
    elif feedback.by_hand:
        click.echo("They are named by student id, so a course site will not hand them out.")
    _section("Not in the zip, as the sheet could not be drawn", map(_who, feedback.undrawn))


def _tell_of_the_rest(grades: Sequence[Grade], filled: Filled) -> None:
    pending = [grade for grade in grades if grade.total is None]
    _section(
        "Still pending, so left out",
        (f"{_who(grade.result.student)}: {_awaited(grade)}" for grade in pending),
    )
    _section("Not matched to a row", (f"{_who(who)}: {why}" for who, why in filled.unmatched))
    _section("In the gradebook, with no hand-in", (row.name for row in filled.without_hand_in))
    _section("Excused in the gradebook, so left alone", map(_who, filled.excused))
    _section("Replaced", (f"{_who(who)}: {what}" for who, what in filled.replaced))
    _section(
        "Exported, but still flagged for your attention",
        (
            f"{_who(grade.result.student)}: {' '.join(grade.attention)}"
            for grade in grades
            if grade.attention and grade.total is not None
        ),
    )


def _awaited(grade: Grade) -> str:
    if not grade.result.handed_in:
        return "nothing was handed in"
    if grade.held:
        return "marked before the work came in"
    return listed(part.key for part in grade.parts if part.points is None) + " not marked"


def _who(student: Student) -> str:
    return student.id if student.name in student.id else f"{student.name} ({student.id})"


def _section(heading: str, lines: Iterable[str]) -> None:
    if shown := [f"  {one_line(line)}" for line in lines]:
        click.echo("\n".join(["", f"{heading} ({len(shown)}):", *shown]))

"""abgrade export: the finished grades and sheets, ready to hand back."""

from collections.abc import Iterator
from pathlib import Path

import click

from harness.errors import InputError
from harness.grading.output import OutputFolder
from harness.grading.points import parse_points
from harness.report.export.downloads import CLASS_SET, FEEDBACK_ZIP, Exported, export_all
from harness.report.export.summary import export_lists
from harness.report.publishing.problems import folder_problems, unfinished_run
from harness.words import one_line, plural


def _maximum(_: click.Context, __: click.Parameter, text: str | None) -> float | None:
    if text is not None and not parse_points(text):
        raise click.BadParameter("give a number above 0, such as 20.")
    return parse_points(text) if text else None


@click.command("export")
@click.argument("out", type=click.Path(path_type=Path))
@click.option(
    "--gradebook",
    "gradebooks",
    type=click.Path(path_type=Path),
    metavar="FILE",
    multiple=True,
    help="A Canvas or Moodle download, or your own CSV or .xlsx. A copy is filled in. Repeatable.",
)
@click.option("--column", metavar="TITLE", help="The assignment's column, or part of its title.")
@click.option("--out-of", metavar="N", callback=_maximum, help="Its maximum, if the file has none.")
def command(
    out: Path, gradebooks: tuple[Path, ...], column: str | None, out_of: float | None
) -> None:
    """Fill in a gradebook, zip the feedback and join it for printing, in OUT/export."""
    if not gradebooks and (column is not None or out_of is not None):
        raise click.UsageError(f"{'--out-of' if out_of else '--column'} needs --gradebook.")
    folder = OutputFolder(out)
    try:
        exported = export_all(folder, gradebooks, column, out_of)
    except OSError as error:
        advice = "Close it if it is open" if isinstance(error, PermissionError) else "Fix that"
        raise InputError(
            f"{error.filename2 or error.filename or out} cannot be written ({error.strerror}). "
            f"{advice}, and export again."
        ) from error

    for line in _what_was_written(exported):
        click.echo(one_line(line))
    lists = export_lists(exported.grades, list(exported.gradebooks.values()), exported.feedback)
    lists["Problems"] = folder_problems(folder) + unfinished_run(folder)
    for heading, lines in lists.items():
        if lines:
            click.echo(f"\n{heading} ({len(lines)}):")
            click.echo("\n".join(f"  {one_line(line)}" for line in lines))


def _what_was_written(exported: Exported) -> Iterator[str]:
    place, feedback, printed = exported.place, exported.feedback, exported.class_set
    for name, filled in exported.gradebooks.items():
        yield f'Wrote {place / name}: {plural(filled.written, "grade")} in "{filled.title}".'
        yield from filled.notes
    yield f"Wrote {place / FEEDBACK_ZIP}: {plural(feedback.sheets, 'sheet')}."
    if 0 < len(feedback.by_hand) == feedback.sheets:
        yield "They are named by student id, so a course site will not hand them out."
    if printed:
        yield f"Wrote {place / CLASS_SET}: {plural(printed.sheets, 'sheet')}, for two-sided print."
        has_sections = any(printed.pages)
        if has_sections:
            for section, (first, last) in printed.pages.items():
                yield f"{section or 'No section'}: pages {first} to {last}."
    elif feedback.sheets:
        yield f"There is no {CLASS_SET}, since the sheets are not PDFs."

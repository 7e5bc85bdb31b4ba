"""Problems that are no one student's, stored so that every list of the class can show them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from harness.grading.items import items_path
from harness.grading.output import OutputFolder
from harness.grading.stored import read_if_sound, write_record
from harness.report.publishing.edited_files import kept_notes

_UNFINISHED = (
    "The last abgrade grade did not finish, or is still running, so some points may be for "
    "earlier files. If it has stopped, run it again."
)


@dataclass(frozen=True)
class _Problems:
    failures: tuple[str, ...] = ()  # of the last publishing
    flaws: dict[str, str] = field(default_factory=dict)  # of files that are still there, by path


def class_problems(folder: OutputFolder) -> list[str]:
    """Every problem that the terminal shows, besides each student's own `Grade.attention`."""
    run = folder.read_run()
    return [
        *unfinished_run(folder),
        *run.notes,
        *folder_problems(folder),
        *(f"{file.path} was given to no student: {file.reason}." for file in run.unassigned),
    ]


def unfinished_run(folder: OutputFolder) -> list[str]:
    """A warning if some stored results may be out of date, and otherwise nothing."""
    return [_UNFINISHED] if folder.unfinished.exists() else []


def folder_problems(folder: OutputFolder) -> list[str]:
    """Reports that could not be written well, and files that wait for the teacher."""
    stored, items = _read(folder), items_path(folder)
    copies = [
        f"{path} is a conflicting copy of your rubric items. Keep the right one, as {items.name}."
        for path in sorted(items.parent.glob("[!.]*.json"))
        if path != items
    ]
    return [*stored.failures, *stored.flaws.values(), *kept_notes(folder), *copies]


def store_problems(
    folder: OutputFolder, failures: Sequence[str], flaws: Mapping[str, str | None]
) -> None:
    """Remember this publishing's `failures`, and the `flaws` of the files that it drew.

    `flaws` has the path of each such file, with None for a sound one. A file that was not drawn
    again keeps the flaw that it had.
    """
    before = _read(folder)
    remaining = {
        path: flaw
        for path, flaw in {**before.flaws, **flaws}.items()
        if flaw and (folder.path / path).exists()
    }
    after = _Problems(tuple(one for one in failures if one not in remaining.values()), remaining)
    if after != before:
        write_record(folder.problems, after)


def _read(folder: OutputFolder) -> _Problems:
    return read_if_sound(folder.problems, _Problems) or _Problems()

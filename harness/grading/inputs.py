"""What a run is to use: the options given now, and the last run's for those left out."""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

from harness.errors import InputError
from harness.grading.assignment_file import load_assignment
from harness.grading.output import OutputFolder, RunOptions, RunRecord
from harness.grading.rubric import Rubric, load_rubric
from harness.intake.roster.people import Person
from harness.intake.roster.reading import read_roster
from reference.assignment import HANDOUT, Assignment

REMEMBERED = ("rubric", "roster", "pattern", "assignment")

Content = TypeVar("Content")


@dataclass(frozen=True)
class Inputs:
    """What one run grades, and by which rules."""

    path: Path
    rubric: Rubric
    roster: tuple[Person, ...]
    assignment: Assignment
    options: RunOptions  # for the next run to repeat
    repeated: tuple[str, ...]  # what was taken from the last run: "the roster class.csv"
    problems: tuple[str, ...]


def choose_inputs(
    folder: OutputFolder,
    path: Path | None,
    rubric: Path | None,
    roster: Path | None,
    pattern: str | None,
    forget: Collection[str] = (),
    assignment: Path | None = None,
) -> Inputs:
    """Load the files that were given, and take what was not given from the folder's last run.

    `forget` names those of REMEMBERED that go back to their defaults instead. A remembered file is
    read again, so that edits count. If it is gone, its stored content is used.
    """
    last = folder.previous_run()
    repeated, problems = [], []
    if last is None and folder.has_run():
        problems.append(
            "The record of the last run was damaged, so its rubric, roster, pattern and "
            "assignment are forgotten. If you had any, give them again."
        )
    last = last or RunRecord(load_rubric(), ())

    def choose(
        name: str, given: Path | None, load: Callable[[Path], Content], default: Content
    ) -> tuple[Content, str | None]:
        """What a file option holds, and the file's path. `name` is its field in both records."""
        if given:
            return load(given), str(given.absolute())
        last_file, last_content = getattr(last.options, name), getattr(last, name)
        if name in forget or (last_file is None and last_content == default):
            return default, None
        repeated.append(f"the {name} {last_file or ''}".strip())
        if last_file and Path(last_file).exists():
            return load(Path(last_file)), last_file
        if last_file:
            gone = f"The {name} {last_file} is gone, so the last run's copy of it is used."
            problems.append(gone)
        return last_content, last_file

    chosen_rubric, rubric_file = choose("rubric", rubric, load_rubric, load_rubric())
    nobody: tuple[Person, ...] = ()
    people, roster_file = choose("roster", roster, _load_roster, nobody)
    asked, assignment_file = choose("assignment", assignment, load_assignment, HANDOUT)
    if pattern is None and "pattern" not in forget and last.options.pattern:
        pattern = last.options.pattern
        repeated.append(f"the pattern {pattern}")
    path = path or _last_path(folder, last)
    options = RunOptions(str(path.absolute()), rubric_file, roster_file, pattern, assignment_file)
    return Inputs(path, chosen_rubric, people, asked, options, tuple(repeated), tuple(problems))


def _load_roster(path: Path) -> tuple[Person, ...]:
    return tuple(read_roster(path))


def _last_path(folder: OutputFolder, last: RunRecord) -> Path:
    give = f"Name them: abgrade grade PATH -o {folder.path}"
    if last.options.path is None:
        raise InputError(f"{folder.path} has no record of where the hand-ins are. {give}")
    if not Path(last.options.path).exists():
        raise InputError(f"The hand-ins are no longer at {last.options.path}. {give}")
    return Path(last.options.path)

"""What a run is to use: the options given now, and the last run's for those left out."""

from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path

from harness.errors import InputError
from harness.grading.assignment_file import load_assignment
from harness.grading.output import OutputFolder, RunOptions, RunRecord
from harness.grading.rubric import Rubric, load_rubric
from harness.intake.roster.people import Person
from harness.intake.roster.reading import read_roster
from reference.assignment import HANDOUT, Assignment

REMEMBERED = ("rubric", "roster", "pattern", "assignment")


@dataclass(frozen=True)
class Inputs:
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
    """`forget` names those of REMEMBERED that are not to be taken from the last run.

    A remembered file is read again, so that edits count. If it is gone, its stored content is used.
    """
    last, problems = folder.previous_run(), []
    if last is None and folder.has_run():
        problems.append(
            "The record of the last run was damaged, so its rubric, roster, pattern and "
            "assignment are forgotten. If you had any, give them again."
        )
    last = last or RunRecord(load_rubric(), ())
    repeated = []

    def recalled(name: str, given: Path | None, was: str | None, was_used: bool) -> Path | None:
        if given or name in forget or not (was or was_used):
            return given
        repeated.append(f"the {name} {was or ''}".strip())
        if was and not Path(was).exists():
            problems.append(f"The {name} {was} is gone, so the last run's copy of it is used.")
        return Path(was) if was else None

    rubric_file = recalled("rubric", rubric, last.options.rubric, last.rubric != load_rubric())
    roster_file = recalled("roster", roster, last.options.roster, bool(last.roster))
    assignment_file = recalled(
        "assignment", assignment, last.options.assignment, last.assignment != HANDOUT
    )
    if pattern is None and "pattern" not in forget and last.options.pattern:
        pattern = last.options.pattern
        repeated.append(f"the pattern {pattern}")

    chosen_rubric = load_rubric() if "rubric" in forget else last.rubric
    if rubric_file and (rubric or rubric_file.exists()):
        chosen_rubric = load_rubric(rubric_file)
    people = () if "roster" in forget else last.roster
    if roster_file and (roster or roster_file.exists()):
        people = tuple(read_roster(roster_file))
    asked = HANDOUT if "assignment" in forget else last.assignment
    if assignment_file and (assignment or assignment_file.exists()):
        asked = load_assignment(assignment_file)
    path = path or _last_path(folder, last)
    options = RunOptions(
        _absolute(path),
        _absolute(rubric_file),
        _absolute(roster_file),
        pattern,
        _absolute(assignment_file),
    )
    return Inputs(path, chosen_rubric, people, asked, options, tuple(repeated), tuple(problems))


def _last_path(folder: OutputFolder, last: RunRecord) -> Path:
    give = f"Name them: abgrade grade PATH -o {folder.path}"
    if last.options.path is None:
        raise InputError(f"{folder.path} has no record of where the hand-ins are. {give}")
    if not Path(last.options.path).exists():
        raise InputError(f"The hand-ins are no longer at {last.options.path}. {give}")
    return Path(last.options.path)


def _absolute(path: Path | None) -> str | None:
    return str(path.absolute()) if path else None

"""What `abgrade grade` tells the teacher about the run as a whole."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from harness.grading.inputs import Inputs
from harness.grading.marks import marks_path
from harness.grading.new_run import NewRun
from harness.grading.output import OutputFolder
from harness.intake import ClassList
from harness.intake.additions import Placed
from harness.words import asked_for, listed, plural
from reference.assignment import HANDOUT


def inputs_in_use(inputs: Inputs) -> Iterator[str]:
    """The options repeated from the last run, and an assignment that is not the handout's."""
    if inputs.repeated:
        yield f"As in the last run: {listed(inputs.repeated)}."
    if inputs.assignment != HANDOUT:
        yield f"The assignment is {asked_for(inputs.assignment)}."


def addition_kept(placed: Sequence[Placed], place: Path) -> str:
    """Whom the files of --add were given to, and how to undo that."""
    whose = (one.student.name + (" (a new student)" if one.is_new else "") for one in placed)
    return f"Added for {listed(whose)}. To take it back, delete {place} and grade again."


def changes_since_last_run(folder: OutputFolder, new: NewRun) -> Iterator[str]:
    """Without these, an edited rubric or the wrong PATH would change the reports unnoticed."""
    for old_id, new_id in new.renamed.items():
        if marks_path(folder, new_id).exists():
            yield f"{old_id} is now {new_id}, and keeps their marks."
    run, previous = new.record, new.previous
    if previous is None:
        return
    if previous.rubric != run.rubric:
        yield "The rubric differs from the last run's, and everyone is graded by the new one."
    if previous.assignment != run.assignment:
        yield (
            f"The last run's assignment was {asked_for(previous.assignment)}. "
            "Everyone is graded by the new one, and your marks are kept."
        )
    if any(run.rubric.worth.get(key, was) != was for key, was in previous.rubric.worth.items()):
        yield "Any marks that you gave are scaled with their parts."
    still_here = {student.id for student in run.students} | new.renamed.keys()
    if gone := {student.id for student in previous.students} - still_here:
        yield f"No longer handed in, with any marks kept: {', '.join(sorted(gone))}."


def work_done(found: ClassList, chosen: int, graded: int) -> str:
    """As in "Found 8 hand-ins (...): 2 graded now, 6 unchanged"."""
    counts = [f"{graded} graded now", f"{chosen - graded} unchanged"]
    if left := len(found.hand_ins) - chosen:
        counts.append(f"{left} left as they were")
    return f"Found {plural(len(found.hand_ins), 'hand-in')} ({found.layout}): {', '.join(counts)}."

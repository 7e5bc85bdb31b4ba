"""Putting the class just found in place of the one that an output folder holds."""

from collections.abc import Sequence
from dataclasses import dataclass
from difflib import get_close_matches

from harness.errors import InputError
from harness.grading.grades import load_grades
from harness.grading.inputs import Inputs
from harness.grading.new_ids import follow_new_ids
from harness.grading.output import OutputFolder, RunRecord
from harness.grading.resubmissions import keep_replaced
from harness.intake import ClassList, HandIn


@dataclass(frozen=True)
class NewRun:
    """The record of a run that is about to start, and how its class differs from the last one's."""

    record: RunRecord  # not yet stored, and with no notes
    previous: RunRecord | None
    renamed: dict[str, str]  # each id that changes now, by the old one
    resubmitted: set[str]  # the ids of those who handed in again


def choose_hand_ins(hand_ins: Sequence[HandIn], only: Sequence[str]) -> Sequence[HandIn]:
    """Those whose ids are in `only`, or all if it is empty. An unknown id raises InputError."""
    by_id = {hand_in.student.id.casefold(): hand_in for hand_in in hand_ins}
    chosen = {}
    for wanted in only:
        key = wanted.casefold()
        if key not in by_id:
            close = [by_id[other].student.id for other in get_close_matches(key, by_id)]
            advice = f"Did you mean {close[0]!r}?" if close else "--dry-run lists the ids."
            raise InputError(f"No hand-in has the id {wanted!r}. {advice}")
        chosen[key] = by_id[key]
    return list(chosen.values()) or hand_ins


def prepare_run(
    folder: OutputFolder,
    inputs: Inputs,
    found: ClassList,
    chosen: Sequence[HandIn],
    protection: str,
) -> NewRun:
    """Move marks to changed ids, and keep the hand-ins that grading `chosen` will replace.

    Call it in `locked_for_run`, and store the record before grading.
    """
    previous = folder.previous_run()
    earlier_grades = load_grades(folder.path) if previous else []
    renamed = follow_new_ids(folder, found.hand_ins, previous)
    resubmitted = keep_replaced(folder, chosen, earlier_grades, renamed)
    renamed_before = previous.new_ids if previous else {}
    record = RunRecord(
        rubric=inputs.rubric,
        students=tuple(hand_in.student for hand_in in found.hand_ins),
        missing=found.missing,
        unassigned=found.unassigned,
        protection=protection,
        doubts=found.doubts,
        assignment=inputs.assignment,
        options=inputs.options,
        roster=inputs.roster,
        new_ids={old: renamed.get(new, new) for old, new in renamed_before.items()} | renamed,
    )
    return NewRun(record, previous, renamed, resubmitted)

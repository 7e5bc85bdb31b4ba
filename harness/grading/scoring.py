"""A result, the rubric and the teacher's marks make a grade.

Whatever may be our misreading and not the student's mistake is left pending, never scored low.
"""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import replace
from typing import NamedTuple

from harness.diagnosis.catalogue import FAULTS
from harness.diagnosis.records import Fault
from harness.grading.code_points import code_points, judged_code
from harness.grading.doubts import doubt_sentences, is_unjudged
from harness.grading.items import items_of
from harness.grading.points import round_points, scaled
from harness.grading.records import (
    OUR_FAULT,
    Adjustment,
    Grade,
    Marks,
    PartScore,
    Result,
    RubricItem,
    Work,
)
from harness.grading.rubric import Rubric
from harness.grading.stale_marks import stale_marks
from harness.grading.typed_totals import cell_of, cells, how_many_totals, with_typed
from harness.writeup import check_writeup
from harness.writeup.records import WriteupReport
from reference.assignment import Assignment

_CHECK_BY_EYE = {
    "no-code": "No Java source was found, so the code has 0 points. Look at what was handed in.",
    "no-search": "No search was found, so minimax and alpha-beta have 0 points. Look at the code.",
    "compile-error": "The code does not compile. Its points rest on what the source shows.",
}
_REPAIRED = (
    "The code does not compile as it was handed in. It was graded after a small fix, and pays the "
    "deduction for not compiling. Look at the fix."
)
_NO_TOTAL = (
    "The program crashes before it prints any total, and pays the deduction for that. "
    "Look at the code."
)
_LOST_ITEM = "An item that you ticked is no longer in the rubric. Mark this again."
_CONFIRM = "abgrade may have misread some totals. Confirm or correct them."


class _Proposal(NamedTuple):
    points: float | None
    note: str = ""


def score(
    result: Result,
    rubric: Rubric,
    marks: Marks | None = None,
    same_totals_as: tuple[str, ...] = (),
    concerns: tuple[str, ...] = (),
    *,
    items: Mapping[str, RubricItem] | None = None,
    changed: Mapping[str, Collection[Work]] | None = None,
) -> Grade:
    """Score one student's result under the rubric and the teacher's marks.

    The other arguments hold what only the whole output folder can know. `same_totals_as` names the
    students with the same totals, `concerns` are further reasons for attention, `items` are the
    rubric items with the teacher's edits, and `changed` says what differs from each earlier
    hand-in, by its fingerprint.
    """
    marks = marks or Marks()
    items = items_of(rubric) if items is None else items
    result = replace(result, code=judged_code(result))
    assignment = result.code.assignment
    writeup = check_writeup(with_typed(result.reading, marks.totals), result.code)

    proposals = {
        "totals": _totals_given(writeup, rubric.points["totals"], assignment),
        "agreement": _agreement(writeup, rubric.points["agreement"]),
    }
    left, charges = code_points(result.code, rubric)
    proposals |= {part: _Proposal(points) for part, points in left.items()}
    parts = []
    for key, worth in rubric.worth.items():
        proposed, note = proposals.get(key, _Proposal(None))
        part = PartScore(key, rubric.title(key, assignment), worth, proposed, note=note)
        parts.append(_marked(part, marks, items))

    grade = Grade(result, writeup, tuple(parts), charges, marks.comment, same_totals_as)
    stale = stale_marks(marks, result.fingerprint, changed or {})
    warnings = list(concerns)
    if stale:
        warnings.append(stale.warning)
    warnings += _warnings(grade)
    undismissed = [text for text in warnings if marks.dismissed.get(text) != result.fingerprint]
    return replace(
        grade,
        attention=(*_open_questions(grade), *undismissed),
        dismissable=tuple(undismissed),
        held=stale.warning if stale and stale.holds else "",
        adjustments=tuple(_adjustments(result, rubric, marks)),
        shows_fix=rubric.shows_fix,
        shows_conclusion=rubric.shows_conclusion,
    )


def _marked(part: PartScore, marks: Marks, items: Mapping[str, RubricItem]) -> PartScore:
    """The part with the teacher's typed points or ticks, scaled to what it is now worth."""
    worth = part.max_points
    if not worth:
        return PartScore(part.key, part.title, 0, 0)
    keys = marks.ticks.get(part.key, ())
    offered = tuple(
        replace(item, cost=scaled(item.cost, item.out_of, worth), out_of=worth)
        for item in items.values()
        if item.part == part.key and (item.key in keys or not item.retired)
    )
    part = replace(part, items=offered, ticked=tuple(one for one in offered if one.key in keys))
    typed = marks.points.get(part.key)
    if typed and typed.out_of:
        return replace(part, marked=scaled(typed.points, typed.out_of, worth), is_typed=True)
    if len(part.ticked) < len(set(keys)):
        return replace(part, proposed=None, note=f"{part.title}: {_LOST_ITEM}")
    if part.ticked:
        return replace(
            part, marked=round_points(max(0, worth - sum(one.cost for one in part.ticked)))
        )
    return part


def _adjustments(result: Result, rubric: Rubric, marks: Marks) -> Iterator[Adjustment]:
    due = rubric.late_penalty if result.student.late else 0
    own, bonus = marks.late_penalty, marks.bonus
    penalty = scaled(own.points, own.out_of, rubric.max_points) if own else due
    if penalty:
        yield Adjustment("late", "Handed in late", -penalty)
    elif due:
        yield Adjustment("late", "The late penalty is waived", 0)
    if bonus:
        yield Adjustment(
            "bonus", bonus.reason, scaled(bonus.points, bonus.out_of, rubric.max_points)
        )


def _totals_given(writeup: WriteupReport, worth: float, assignment: Assignment) -> _Proposal:
    asked = cells(assignment).keys()
    given = len({cell_of(checked.total) for checked in writeup.totals} & asked)
    if given == len(asked):
        return _Proposal(worth)
    if writeup.to_confirm:
        return _Proposal(None, _CONFIRM)
    if given:
        found = f"Found {given} of the {how_many_totals(assignment)} totals."
        return _Proposal(None, f"{found} Type any others, or mark this.")
    if writeup.verdict == "absent":
        return _Proposal(None, "No write-up was found.")
    unread = "No totals could be read. Type them in from the page."
    return _Proposal(None, f"{writeup.refusal} {unread}".lstrip())


def _agreement(writeup: WriteupReport, worth: float) -> _Proposal:
    if writeup.verdict == "disagrees":
        return _Proposal(None, "Some totals do not fit the student's own program.")
    if writeup.to_confirm:
        return _Proposal(None, _CONFIRM)
    if writeup.verdict == "unchecked":
        return _Proposal(None, "The totals could not be checked against the code.")
    if "alphabeta" in writeup.unchecked:
        return _Proposal(None, "The alpha-beta totals could not be checked against the code.")
    # Alpha-beta may replace minimax, so a minimax column that cannot be checked costs nothing.
    return _Proposal(worth if writeup.verdict == "agrees" else None)


def _open_questions(grade: Grade) -> Iterator[str]:
    """Why the tool left parts pending. Each goes away once those parts have points."""
    pending = [part for part in grade.parts if part.points is None]
    for sentence, doubted in doubt_sentences(grade.result.code).items():
        if any(part.key in doubted for part in pending):
            yield sentence
    if grade.result.handed_in:
        yield from dict.fromkeys(part.note for part in pending if part.note)


def _check_by_eye(fault: Fault) -> str | None:
    if fault.code == "compile-error" and fault.proven:
        return _REPAIRED
    return _NO_TOTAL if fault.before_any_total else _CHECK_BY_EYE.get(fault.code)


def _warnings(grade: Grade) -> Iterator[str]:
    """What deserves a look even where there are points. The teacher dismisses these."""
    result = grade.result
    if grade.same_totals_as:
        yield f"Several exact totals are the same as those of {', '.join(grade.same_totals_as)}."
    if not is_unjudged(result.code):
        if result.our_fault:
            yield OUR_FAULT.format("reading this write-up")
        yield from result.problems
        charged = [  # each of these warnings speaks of points, which a doubted part does not have
            fault
            for fault in result.code.faults
            if result.code.doubted.keys().isdisjoint({fault.part, *FAULTS[fault.code].forfeits})
        ]
        yield from dict.fromkeys(filter(None, map(_check_by_eye, charged)))
    if grade.writeup.verdict == "agrees" and "minimax" in grade.writeup.unchecked:
        yield f"The minimax totals are unchecked. {grade.writeup.unchecked['minimax']}"

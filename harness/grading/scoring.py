"""A result, the rubric and the teacher's marks make a grade.

Whatever may be our misreading and not the student's mistake is left pending, never scored low.
"""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from harness.diagnosis.catalogue import FAULTS
from harness.diagnosis.records import Fault
from harness.grading.code_points import code_points, judged_code
from harness.grading.doubts import doubt_sentences, is_unjudged
from harness.grading.records import NO_FILES, OUR_FAULT, Grade, Mark, Marks, PartScore, Result
from harness.grading.rubric import Rubric, part_title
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
_CONFIRM = "abgrade may have misread some totals. Confirm or correct them."
_MARKED_TOO_SOON = (
    "You marked this before the work came in, so the total is pending. "
    "Clear the marks that no longer apply, then dismiss this."
)


class _Proposal(NamedTuple):
    points: float | None
    note: str = ""


def score(
    result: Result,
    rubric: Rubric,
    marks: Marks | None = None,
    same_totals_as: tuple[str, ...] = (),
    concerns: tuple[str, ...] = (),
) -> Grade:
    """`concerns` are further reasons for attention, which only the whole class run can know."""
    marks = marks or Marks()
    result = replace(result, code=judged_code(result))
    assignment = result.code.assignment
    writeup = check_writeup(with_typed(result.reading, marks.totals), result.code)

    proposals = {
        "totals": _totals_given(writeup, rubric.points["totals"], assignment),
        "agreement": _agreement(writeup, rubric.points["agreement"]),
    }
    left, charges = code_points(result.code, rubric)
    proposals |= {part: _Proposal(points) for part, points in left.items()}
    parts = tuple(
        _part(key, worth, proposals.get(key, _Proposal(None)), marks.points.get(key), assignment)
        for key, worth in rubric.points.items()
    )

    grade = Grade(result, writeup, parts, charges, marks.comment, same_totals_as)
    warnings = (*concerns, *_warnings(grade, marks))
    standing = tuple(text for text in warnings if marks.dismissed.get(text) != result.fingerprint)
    return replace(
        grade,
        attention=(*_open_questions(grade), *standing),
        dismissable=standing,
        shows_fix=rubric.shows_fix,
        held=_MARKED_TOO_SOON in standing,  # or a zero for no hand-in would go out as their grade
    )


def _part(
    key: str, worth: float, proposal: _Proposal, mark: Mark | None, assignment: Assignment
) -> PartScore:
    title = part_title(key, assignment)
    if not worth:
        return PartScore(key, title, 0, 0)
    if mark and mark.points > worth:  # the mark stays stored, and counts again if the rubric allows
        note = f"You gave {mark.points:g} of {mark.out_of:g}, more than the rubric now allows."
        return PartScore(key, title, worth, None, note=note)
    marked = mark.points if mark else None
    return PartScore(key, title, worth, proposal.points, marked, proposal.note)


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


def _warnings(grade: Grade, marks: Marks) -> Iterator[str]:
    """What deserves a look even where there are points. The teacher dismisses these."""
    result = grade.result
    earlier = set(marks.marked_on) - {result.fingerprint}
    if NO_FILES in earlier:
        yield _MARKED_TOO_SOON
    elif earlier:
        yield "The files changed after you marked them. Your marks are kept."
    for part in grade.parts:
        mark = marks.points.get(part.key)
        if mark and part.marked is not None and mark.out_of != part.max_points:
            yield (
                f"{part.title} was marked out of {mark.out_of:g} "
                f"and is now out of {part.max_points:g}. Your mark is kept."
            )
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

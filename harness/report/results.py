"""results.json: the class as other programs read it."""

import json
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict
from typing import Any

from harness.diagnosis.records import CodeReport, Fault
from harness.grading.points import round_points
from harness.grading.records import Grade
from harness.report.feedback.findings import fault_kind
from harness.writeup.records import Total, WriteupReport
from reference.assignment import Assignment
from reference.variants import ALGORITHMS

FORMAT = 1

JsonObject = dict[str, Any]


def results_json(grades: Sequence[Grade], feedback: Mapping[str, str]) -> bytes:
    """The file's bytes. `feedback` holds, by student id, the path of each sheet that exists."""
    students = [_student(grade, feedback.get(grade.result.student.id)) for grade in grades]
    return (json.dumps({"format": FORMAT, "students": students}, indent=1) + "\n").encode()


def code_record(code: CodeReport) -> JsonObject:
    """The fields under `code` that `abgrade check --json` gives too."""
    return {
        "status": "graded" if code.review is None else "needs-review",
        "reason": code.review,
        "doubts": code.doubted,
        "faults": [_fault(fault, code.assignment) for fault in code.faults],
        "variants": code.variants,
        "techniques": code.techniques,
        "opening": code.opening,
        "printed_totals": [
            {"algorithm": one.algorithm, "depth": one.depth, "games": one.games, "total": one.total}
            for one in code.printed_totals
        ],
        "notes": code.notes,
    }


def writeup_record(writeup: WriteupReport) -> JsonObject:
    """The fields under `writeup` that `abgrade check --json` gives too."""
    return {
        "verdict": writeup.verdict,
        "totals": _totals(checked.total for checked in writeup.totals),
        "to_confirm": _totals(writeup.to_confirm) if writeup.to_confirm else None,
        "explanations": writeup.explanations,
    }


def _student(grade: Grade, feedback: str | None) -> JsonObject:
    student = grade.result.student
    parts = grade.code_parts
    proposed = [part.proposed for part in parts if part.proposed is not None]
    code = code_record(grade.result.code)
    if code["status"] == "graded" and len(proposed) < len(parts):
        code |= {"status": "needs-review", "reason": " ".join(grade.attention)}
    code["patch"] = grade.result.code.patch  # not in code_record, which students see too
    code["points"] = round_points(sum(proposed)) if code["status"] == "graded" else None
    code["max_points"] = round_points(sum(part.max_points for part in parts))
    for_teacher = {"same_totals_as": grade.same_totals_as, "trendline": _trendline(grade.writeup)}
    return {
        "id": student.id,
        "name": student.name,
        "handed_in": grade.result.handed_in,
        "late": student.late,
        "section": student.section or None,
        "code": code,
        "writeup": writeup_record(grade.writeup) | for_teacher,
        "parts": {
            part.key: {"points": _points(part.points), "max_points": round_points(part.max_points)}
            for part in grade.parts
        },
        "items": [
            {"key": item.key, "words": item.words, "cost": item.cost}
            for part in grade.parts
            for item in part.ticked
        ],
        "adjustments": [asdict(one) for one in grade.adjustments],
        "total": _points(grade.total),
        "max_total": round_points(grade.max_points),
        "comment": grade.comment,
        "attention": grade.attention,
        "feedback": feedback,
    }


def _fault(fault: Fault, assignment: Assignment) -> JsonObject:
    kind = fault_kind(fault.code, assignment)
    return {
        "code": fault.code,
        "title": kind.title,
        "detail": fault.detail,
        "hint": kind.hint,
        "proven": fault.proven,
        "cause": fault.cause or None,
        "file": fault.file,
        "lines": fault.lines,
        "board": fault.evidence.board if fault.evidence else None,
    }


def _trendline(writeup: WriteupReport) -> JsonObject | None:
    if not writeup.trendlines:
        return None
    first = writeup.trendlines[0]
    return {"equation": first.equation.text, "fits": first.fits}


def _totals(read: Iterable[Total]) -> JsonObject:
    totals: dict[str, dict[int, list[int]]] = {algorithm: {} for algorithm in ALGORITHMS}
    for total in read:
        totals[total.algorithm].setdefault(total.depth, []).append(total.value)
    return totals


def _points(points: float | None) -> float | None:
    return None if points is None else round_points(points)

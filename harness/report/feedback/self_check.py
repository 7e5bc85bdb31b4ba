"""One student's own check: how it came out, in words and as a record."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import Literal

from harness.diagnosis import examine
from harness.errors import InputError
from harness.grading.code_points import code_for_student
from harness.grading.doubts import is_unjudged, name_parts
from harness.grading.records import Result
from harness.intake import open_paths
from harness.jvm import Toolchain
from harness.report.feedback import plain
from harness.report.feedback.counts import printed_totals
from harness.report.feedback.findings import what_worked
from harness.report.results import FORMAT, JsonObject, code_record, writeup_record
from harness.words import plural
from harness.writeup import check_writeup, noting_pasted_code, parse_total, read_writeup
from harness.writeup.records import Total, WriteupReport
from reference.assignment import Assignment
from reference.variants import Algorithm

Outcome = Literal["ok", "findings", "could-not-check"]


def typed_total(text: str, algorithm: Algorithm, depth: int) -> Total:
    """A total given with --total. Raises InputError if the text is not a number."""
    if not (parsed := parse_total(text)):
        raise InputError(f"{text!r} is not a total. Type one such as 5,256,914 or 5.3M.")
    return Total(algorithm, depth, *parsed, text, "typed")


@dataclass(frozen=True)
class SelfCheck:
    """The findings on one hand-in, with no points and no fixes."""

    result: Result
    writeup: WriteupReport

    @classmethod
    def of(
        cls,
        paths: Sequence[Path],
        typed: Sequence[Total],
        toolchain: Toolchain,
        assignment: Assignment,
    ) -> "SelfCheck":
        """Examine the code in `paths`, and check any totals in them along with `typed`."""
        submission = noting_pasted_code(open_paths(paths))
        code = examine(submission, toolchain, assignment)
        reading = read_writeup(submission.documents, assignment)
        reading = replace(reading, totals=(*reading.totals, *typed))
        result = Result.of(submission, code, reading)
        code = code_for_student(result)
        return cls(replace(result, code=code), check_writeup(reading, code))

    @property
    def outcome(self) -> Outcome:
        """What decides the exit status."""
        return self._conclusion()[0]

    def text(self, *, explain: bool = False) -> str:
        """The report for the terminal. `explain` adds how the program was read."""
        result = self.result
        sections = (
            plain.code_text(result.code, result.java),
            plain.writeup_text(result.reading, self.writeup, result.code.assignment),
            plain.explanation_text(result.code, "How your program was read") if explain else "",
            self._conclusion()[1],
        )
        return "\n\n".join(section for section in sections if section)

    def record(self, *, explain: bool = False) -> JsonObject:
        """The report for --json."""
        code = self.result.code
        printed = code_record(code)["printed_totals"]
        for total, one in zip(printed, printed_totals(code), strict=True):
            total["expected"] = one.range
        checked = [
            {
                "algorithm": one.total.algorithm,
                "depth": one.total.depth,
                "total": one.total.value,
                "origin": one.total.origin,
                "possible": None if one.total in self.writeup.to_confirm else one.possible,
            }
            for one in self.writeup.totals
        ]
        extra: JsonObject = {"passed": list(what_worked(code)), "printed_totals": printed}
        if explain:
            extra["explanation"] = [asdict(inference) for inference in code.inferences]
        return {
            "format": FORMAT,
            "outcome": self.outcome,
            "code": code_record(code) | extra,
            "writeup": writeup_record(self.writeup) | {"checked": checked},
        }

    def _conclusion(self) -> tuple[Outcome, str]:
        code, verdict = self.result.code, self.writeup.verdict
        if is_unjudged(code):
            return "could-not-check", "Your code could not be checked. That does not make it wrong."
        if code.doubted:
            return "could-not-check", self._partly_checked()
        if code.faults:
            totals = " Some totals do not fit it, either." if verdict == "disagrees" else ""
            return "findings", f"{plural(len(code.faults), 'thing')} to fix in your code.{totals}"
        passed = "Your code passed every check"
        if verdict == "disagrees":
            return "findings", f"{passed}, but some totals do not fit it. Measure them again."
        if self.result.problems:
            return "could-not-check", f"{passed}, but some files could not be opened."
        if self.writeup.to_confirm:
            return "could-not-check", f"{passed}, but some totals may have been misread."
        if verdict in ("unreadable", "unchecked"):
            return "could-not-check", f"{passed}, but your totals could not be checked."
        if verdict == "absent":
            return "ok", f"{passed}. To check your totals too, add a file of them, such as a CSV."
        which = "that could be checked" if self.writeup.unchecked else "above"
        return "ok", f"{passed}, and could have produced the totals {which}."

    def _partly_checked(self) -> str:
        code = self.result.code
        lines = [
            f"Part of your code could not be checked: {name_parts(code.doubted)}.",
            "That does not make it wrong.",
        ]
        if passed := what_worked(code):
            lines.append(f"{name_parts(passed).capitalize()} passed.")
        if code.faults:
            lines.append(f"{plural(len(code.faults), 'thing')} to fix in your code.")
        if self.writeup.verdict == "disagrees":
            lines.append("Some totals do not fit your program.")
        return "\n".join(lines)

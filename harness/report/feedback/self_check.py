"""One student's own check: how it came out, in words and as a record."""

from dataclasses import dataclass
from typing import Literal

from harness.grading.records import Result
from harness.report.feedback import plain
from harness.report.feedback.counts import printed_totals
from harness.report.feedback.findings import what_worked
from harness.report.results import FORMAT, Record, code_record, writeup_record
from harness.report.words import plural
from harness.writeup.records import WriteupReport

Outcome = Literal["ok", "findings", "could-not-check"]


@dataclass(frozen=True)
class SelfCheck:
    result: Result
    writeup: WriteupReport

    @property
    def outcome(self) -> Outcome:
        return self._conclusion()[0]

    def text(self) -> str:
        result = self.result
        sections = (
            plain.code_text(result.code, result.java),
            plain.writeup_text(result.reading, self.writeup),
            self._conclusion()[1],
        )
        return "\n\n".join(section for section in sections if section)

    def record(self) -> Record:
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
                "possible": one.possible,
            }
            for one in self.writeup.totals
        ]
        return {
            "format": FORMAT,
            "outcome": self.outcome,
            "code": code_record(code)
            | {"passed": list(what_worked(code)), "printed_totals": printed},
            "writeup": writeup_record(self.writeup) | {"checked": checked},
        }

    def _conclusion(self) -> tuple[Outcome, str]:
        code, verdict = self.result.code, self.writeup.verdict
        if code.review is not None:
            return "could-not-check", "Your code could not be checked. That does not make it wrong."
        if code.faults:
            totals = " Some totals do not fit it, either." if verdict == "disagrees" else ""
            return "findings", f"{plural(len(code.faults), 'thing')} to fix in your code.{totals}"
        passed = "Your code passed every check"
        if verdict == "disagrees":
            return "findings", f"{passed}, but some totals do not fit it. Measure them again."
        if self.result.problems:
            return "could-not-check", f"{passed}, but some files could not be opened."
        if verdict in ("unreadable", "unchecked"):
            return "could-not-check", f"{passed}, but your totals could not be checked."
        if verdict == "absent":
            return "ok", f"{passed}. To check your totals too, add your analysis or spreadsheet."
        which = "that could be checked" if self.writeup.unchecked else "above"
        return "ok", f"{passed}, and could have produced the totals {which}."

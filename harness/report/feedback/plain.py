"""Findings as plain text: what `abgrade check` prints, and all that an autograder may show.

It leaves the analysis to the student, so it gives no table of expected totals and no trendline.
"""

from collections.abc import Iterable, Sequence
from textwrap import fill, indent

from harness.diagnosis.records import (
    Branch,
    CodeReport,
    Evidence,
    Inference,
    bound_texts,
    score_text,
)
from harness.grading.doubts import doubt_sentences
from harness.intake.records import JavaFile
from harness.report.feedback import counts
from harness.report.feedback.findings import (
    FATES,
    Finding,
    describe,
    differences,
    what_worked,
)
from harness.report.feedback.tree import tree_notes, walk
from harness.words import clip, number, numbered, one_line, plural, printable
from harness.writeup.records import CheckedTotal, Reading, WriteupReport
from reference.assignment import Assignment
from reference.variants import ALGORITHM_NAMES

_WIDTH = 78
_MOST_PRINTED = 12
_LONGEST_ITEM = 600
_MAY_BE_MISREAD = (
    'The totals marked "as read" may be misread, so compare them with what you wrote. '
    "To check one for certain, use --total, --depth and --algorithm."
)


def code_text(code: CodeReport, java: Sequence[JavaFile]) -> str:
    """The whole report. Headings start at the margin, and all else is indented."""
    findings = [describe(fault, java, code.assignment) for fault in code.faults]
    return _join(
        _section("Could not check", map(_wrap, doubt_sentences(code))),
        _section("What passed", [_bullets(what_worked(code).values())]),
        _section(
            "Moves to choose the first move (one getMove on the empty board)", [_openings(code)]
        ),
        _section(
            "Different from the handout, and just as right", [_bullets(differences(code).values())]
        ),
        _section("What your main printed", [_bullets(_printed(code))]),
        _section("Notes", [_bullets(filter(None, (*code.notes, counts.other_sides(code))))]),
        _section("Fix this first", map(finding_text, findings[:1])),
        _section("Then look at", map(_in_brief, findings[1:])),
    )


def finding_text(finding: Finding) -> str:
    """One fault, with its lines, its board and a hint."""
    evidence = finding.evidence
    return _join(
        _summary(finding),
        _source(finding),
        _board(evidence) if evidence else "",
        _tree(evidence.tree) if evidence and evidence.tree else "",
        _wrap(evidence.why) if evidence else "",
        _wrap(f"Hint: {finding.hint}"),
    )


def explanation_text(code: CodeReport, heading: str) -> str:
    """What was taken for each role in the program, and the experiment that confirmed it."""
    nothing = [_wrap("Nothing was recorded about how this program was read.")]
    return _section(heading, [_inference(one) for one in code.inferences] or nothing)


def writeup_text(reading: Reading, report: WriteupReport, assignment: Assignment) -> str:
    """Which totals were read, and whether the student's program could have given them."""
    if report.verdict == "absent":
        return ""
    notes = [*report.explanations, *report.unchecked.values(), *reading.problems]
    if report.to_confirm:
        notes.append(_MAY_BE_MISREAD)
    elif report.verdict == "unreadable":
        notes.append("No totals could be read. To check one, use --total, --depth and --algorithm.")
    elif reading.files:
        read = {(one.total.algorithm, one.total.depth) for one in report.totals}
        for algorithm, name in ALGORITHM_NAMES.items():
            if gaps := [depth for depth in assignment.depths if (algorithm, depth) not in read]:
                notes.append(f"No {name} total was read for {numbered('depth', gaps)}.")
    offered = [CheckedTotal(total, None) for total in reading.offered]
    rows = "\n".join(
        _total(one, one.total in report.to_confirm) for one in (*report.totals, *offered)
    )
    return _section("Your totals: could your program have produced them?", [rows, _bullets(notes)])


def _inference(inference: Inference) -> str:
    taken = clip(one_line(f"{inference.role}: {inference.taken}"), _LONGEST_ITEM)
    return f"{_fill(taken, '    ')}\n{_bullets([inference.experiment])}"


def _total(checked: CheckedTotal, is_doubtful: bool) -> str:
    total = checked.total
    answer = "yes" if checked.possible else "not checked"
    if checked.possible is False:
        answer = "NO, too low" if total.value < (checked.low or 0) else "NO, too high"
    if is_doubtful:
        answer = "NO, as read" if checked.possible is False else "as read"
    setting = f"{ALGORITHM_NAMES[total.algorithm]}, depth {total.depth}"
    return f"{setting:<20}{number(total.value):>12}  {answer:<14}{one_line(total.origin)}".rstrip()


def _openings(code: CodeReport) -> str:
    openings = counts.openings(code)
    if not openings:
        return ""
    lines = ["depth" + "".join(f"{'your ' + one.name:>19}{'reference':>11}" for one in openings)]
    for row, depth in enumerate(code.assignment.depths):
        line = f"{depth:>5}"
        for one in openings:
            yours, reference = one.counts[row]
            line += f"{'-' if yours is None else number(yours):>19}{number(reference):>11}"
        lines.append(line)
    return "\n".join(lines)


def _printed(code: CodeReport) -> list[str]:
    lines = []
    for one in counts.printed_totals(code):
        line = number(one.total.total)
        if one.range:
            line += f" (expected {number(one.range[0])} to {number(one.range[1])})"
        lines.append(f"{line}: {one.setting}" + (f"; {one.remark}" if one.remark else ""))
    more = len(lines) - _MOST_PRINTED
    if more > 0:
        return [*lines[:_MOST_PRINTED], f"And {plural(more, 'more total')}."]
    return lines


def _summary(finding: Finding) -> str:
    place = f"At: {finding.place}\n" if finding.place else ""
    return _wrap(f"{finding.title}.\n{place}{finding.detail}\n{finding.cause} {finding.proof}")


def _in_brief(finding: Finding) -> str:
    return "\n".join((_summary(finding), _wrap(f"Hint: {finding.hint}")))


def _source(finding: Finding) -> str:
    lines = []
    for line in finding.excerpt:
        if line.after_gap:
            lines.append("   ...")
        lines.append(f"{'>' if line.marked else ' '} {line.number:>4} | {line.text}".rstrip())
    return "\n".join(lines)


def _board(evidence: Evidence) -> str:
    marks = [str(n) if mark == "." else mark.upper() for n, mark in enumerate(evidence.board, 1)]
    grid = "\n---+---+---\n".join(" " + " | ".join(marks[row : row + 3]) for row in (0, 3, 6))
    return _join(
        _wrap(
            f'Try the board "{evidence.board}", with {evidence.player} to move and '
            f"{ALGORITHM_NAMES[evidence.algorithm]} at depth {evidence.depth}:"
        ),
        indent(grid, "    "),
        _wrap(f"{evidence.yours}\n{evidence.reference}"),
        _paste(evidence.java) if evidence.java else "",
    )


def _paste(java: str) -> str:
    """Never wrapped, since a break inside a literal would not compile."""
    line = indent(printable(java), "    ")
    return f"With that algorithm and depth set, paste this at the top of main:\n{line}"


def _tree(root: Branch) -> str:
    lines = [
        _wrap(
            "The search, move by move. A high score is good for x. Alpha and beta are shown "
            "as they should end up on the board that the move leads to."
        )
    ]
    for level, branch in walk(root):
        if branch.square is not None:
            line = f"{'  ' * level}{branch.board[branch.square]} plays {branch.square + 1}"
            if branch.score is not None:
                line += f", score {score_text(branch.score)}"
            lines.append(f"{line:<27} {_remark(branch)}".rstrip())
    return "\n".join([*lines, *tree_notes(root)])


def _remark(branch: Branch) -> str:
    if branch.fate == "skipped":
        return FATES["skipped"]
    count = plural(branch.marked, "move")
    if branch.fate != "searched":
        return f"<-- {count} {FATES[branch.fate]}"
    bounds = "alpha {}, beta {}".format(*bound_texts(branch.bounds)) if branch.bounds else ""
    cutoff = ": cutoff" if branch.is_cutoff else ""
    return bounds + cutoff + (f" <-- {count} below" if branch.marked else "")


def _section(heading: str, blocks: Iterable[str]) -> str:
    body = _join(*blocks)
    return f"{heading}\n{indent(body, '  ')}" if body else ""


def _bullets(items: Iterable[str]) -> str:
    return "\n".join(_fill(f"- {clip(one_line(item), _LONGEST_ITEM)}", "  ") for item in items)


def _wrap(text: str) -> str:
    return "\n".join(_fill(line, "") for line in printable(text).strip().split("\n"))


def _fill(line: str, hang: str) -> str:
    return fill(line, _WIDTH - 2, subsequent_indent=hang, break_on_hyphens=False)


def _join(*blocks: str) -> str:
    return "\n\n".join(block for block in blocks if block)

"""What worked and what to fix, as the sheet, the self-check and the autograder all tell it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from textwrap import dedent

from harness.diagnosis.catalogue import FAULTS, TECHNIQUES, VARIANTS, FaultKind
from harness.diagnosis.records import PARTS, CodeReport, Evidence, Fault, Part
from harness.intake.records import JavaFile
from harness.words import clip, numbered, one_line, printable
from reference.assignment import Assignment

_MOST_LINES = 12
_LONGEST_LINE = 200
_LONGEST_DETAIL = 900

_WORKED: dict[Part, str] = {
    "games": "Your main plays its {games} games to the end.",
    "counter": "You count every move, and print the true total.",
    "minimax": "Your minimax picks a best move on every board.",
    "alphabeta": "Your alpha-beta prunes correctly.",
}

_DIFFERENCES = {
    "depth-minus-one": "First move counts as a level",
    "root-window": "Prunes among first moves",
    "root-early-exit": "Stops at a winning move",
    "last-tie": "Takes the last equal move",
    "random-tie": "Breaks ties at random",
    "depth-weighted-score": "Prefers quicker wins",
    "tight-window": "Knows that nothing beats a win",
    "move-ordering": "Own order of squares",
    "memoised": "Remembers boards",
    "minimax-replaced": "Alpha-beta replaces minimax",
    "symmetry": "Skips mirror images",
    "heuristic-score": "Own scores for boards",
    "take-the-win": "Takes a win at once",
    "forced-move": "Plays a forced move at once",
}

FATES = {
    "needless": "searched, but should have been skipped",
    "missed": "skipped, but should have been searched",
    "skipped": "rightly skipped",
}


@dataclass(frozen=True)
class SourceLine:
    number: int
    text: str
    marked: bool
    after_gap: bool  # lines before it were left out


@dataclass(frozen=True)
class Finding:
    """A fault, in words and lines that are safe to show and short enough for a page."""

    title: str
    detail: str
    hint: str
    place: str  # "AlphaBeta.java, line 79"; empty for a fault of the whole hand-in
    excerpt: tuple[SourceLine, ...]
    evidence: Evidence | None
    cause: str  # these two are empty unless a repair proved the fault
    proof: str


def fault_kind(code: str, assignment: Assignment) -> FaultKind:
    """The catalogue's entry for a fault code, with its title and hint ready to show."""
    kind = FAULTS[code]
    return replace(kind, title=_filled(kind.title, assignment), hint=_filled(kind.hint, assignment))


def _filled(text: str, assignment: Assignment) -> str:
    # Not str.format, since a hint about Java may hold other braces.
    return text.replace("{games}", f"{assignment.games:,}")


def what_worked(code: CodeReport) -> dict[Part, str]:
    """A sentence for each part that was seen to work."""
    errors = [fault for fault in code.faults if fault.code == "compile-error"]
    if not all(error.proven for error in errors):
        return {}
    others = (fault for fault in code.faults if fault not in errors)
    faulty = {part for fault in others for part in (fault.part, *FAULTS[fault.code].forfeits)}
    sentences = dict(_WORKED)
    if not code.printed_totals:
        sentences["counter"] = "Your counter counts every move."
    if "minimax-replaced" in code.variants:
        sentences["minimax"] = "The minimax search inside your alpha-beta is sound."
    if "minimax" in faulty:  # its mistake is charged once, but may spoil both searches' moves
        sentences["alphabeta"] = "No separate mistake was found in your pruning."
    if errors:  # it was the repaired copy that worked
        for part, text in sentences.items():
            sentences[part] = f"Once it compiles, {text[0].lower()}{text[1:]}"
    lost = faulty | {*code.unseen, *code.unearned, *code.doubted}
    return {part: _filled(sentences[part], code.assignment) for part in PARTS if part not in lost}


def differences(code: CodeReport) -> dict[str, str]:
    """A sentence for each variant and technique: how a right program differs from the handout."""
    variants = {key: VARIANTS[key] for key in code.variants}
    return variants | {key: TECHNIQUES[key] for key in code.techniques}


def difference_title(key: str) -> str:
    """A variant's or a technique's name in a list. Some keys, such as opening-book, say enough."""
    return _DIFFERENCES.get(key) or key.replace("-", " ").capitalize()


def describe(
    fault: Fault, java: Sequence[JavaFile], assignment: Assignment, room: int = _MOST_LINES
) -> Finding:
    """A fault as it is shown. The lines around its own are added if all fit in `room` lines."""
    kind = fault_kind(fault.code, assignment)
    place = [clip(one_line(fault.file), 80)] if fault.file else []
    if fault.lines:
        place.append(numbered("line", fault.lines))
    source = next((file.text for file in java if file.path == fault.file), None)
    return Finding(
        title=kind.title,
        detail=clip(printable(fault.detail).strip(), _LONGEST_DETAIL),
        hint=kind.hint,
        place=", ".join(place),
        excerpt=_excerpt(source, fault.lines, room) if source else (),
        evidence=fault.evidence,
        cause=cause_of(fault),
        proof=proof_of(fault),
    )


def cause_of(fault: Fault) -> str:
    """The kind of thing that a repair had to change. It never gives the fix."""
    return clip(one_line(fault.cause), _LONGEST_LINE * 2) if fault.proven else ""


def headline(fault: Fault, assignment: Assignment) -> str:
    """A fault's title, with its cause if that is known."""
    return ". ".join(filter(None, (fault_kind(fault.code, assignment).title, cause_of(fault))))


def proof_of(fault: Fault) -> str:
    """Says that a repair was tried, in words for student and teacher alike."""
    if not fault.proven:
        return ""
    tried = f"A small change to {'this line' if len(fault.lines) == 1 else 'these lines'} was tried"
    if fault.code == "compile-error":
        return f"{tried}, and the code then compiles. All other results are with that change made."
    return f"{tried}, and it removes this fault."


def _excerpt(source: str, wanted: Sequence[int], room: int) -> tuple[SourceLine, ...]:
    lines = dict(enumerate(source.split("\n"), 1))  # splitlines would break at form feeds too
    marked = sorted(lines.keys() & set(wanted))[:_MOST_LINES]
    shown = marked
    for reach in (1, 2):
        near = {line + step for line in marked for step in range(-reach, reach + 1)}
        wider = [
            line for line in sorted(near & lines.keys()) if lines[line].strip() or line in marked
        ]
        if len(wider) <= room:
            shown = wider
    texts = dedent("\n".join(printable(lines[line].expandtabs(4)) for line in shown)).split("\n")
    return tuple(
        SourceLine(
            line,
            clip(text.rstrip(), _LONGEST_LINE),
            marked=line in marked,
            after_gap=any(lines[between].strip() for between in range(previous + 1, line)),
        )
        for previous, line, text in zip(shown[:1] + shown, shown, texts, strict=False)
    )

"""What to say about code that does not compile."""

import re
from dataclasses import replace

from harness.diagnosis.candidates import Candidate
from harness.diagnosis.findings import CannotTell, FileLine, fault
from harness.diagnosis.recording import Recording
from harness.diagnosis.records import PARTS, CodeReport, Part
from harness.jvm.records import CompileError

SHOWN_ERRORS = 3
_MOST_SCANNED = 30_000  # characters: the patterns below backtrack

# By the start of javac's key.
_PLAIN_WORDS = {
    "cant.resolve": "This name has not been declared here. Check its spelling and its import.",
    "cant.apply": "The arguments of this call do not match the method's parameters.",
    "class.": "This is outside any class. Look for a closing brace too many.",
    "expected3": "This is outside any class. Look for a closing brace too many.",
    "expected4": "This is outside any class. Look for a closing brace too many.",
    "expected": "Something is missing here, or just before: often a semicolon or a bracket.",
    "premature.eof": "The file ends too soon: a closing brace is missing.",
    "missing.ret": "This method can reach its end without returning a value.",
    "prob.found.req": "This value is not of the type that is needed here.",
    "var.might.not": "This variable may be used before it has been given a value.",
    "already.defined": "This name is declared twice.",
    "non-static": "Static code uses something that belongs to an object.",
    "unreachable": "This statement can never run.",
    "illegal.start": "This does not belong here. Check the braces above it.",
    "unreported": "This can throw an exception that is neither caught nor declared.",
    "cant.assign": "A final variable cannot be changed.",
    "break.outside": "This break is not inside a loop.",
    "else.without": "This else has no if. Check the braces and semicolons above it.",
    "unclosed": "A quote or a comment is opened and never closed.",
    "cant.ref.non.effectively": "A lambda cannot use a local variable that changes.",
}
_SHOWN_OVERLOADS = 4
_OVERLOAD = re.compile(r"(?:method|constructor) .*?([\w$]+\(.*\)) is not applicable")
_PACKAGE = re.compile(r"\b(?:[a-z]\w*\.)+(?=[A-Z])")
# Library members that a student may well use, and the JDK that brought each.
_NEWER_LIBRARY = {
    21: r"method (getFirst|getLast|removeFirst|removeLast|addFirst|addLast|reversed|clamp|repeat"
    r"|putFirst|putLast|newHashMap|newHashSet)\(.*location:.*\b(java\.|List|Set|Map|Math|String)"
    r"|class Sequenced",
    24: r"method gather\(|(class|variable) Gatherer",
    25: r"(variable|class) IO\b",
}
_SHOWS: dict[Part, tuple[str, str]] = {
    "games": ("a main with GAMES games", r"\bmain\b.*\bGAMES\b|\bGAMES\b.*\bmain\b"),
    "counter": ("a counter", r"static\s+(?:int|long)\s+(\w+)\b(?=.*(\b\1\s*\+[+=]|\+\+\1\b))"),
    "minimax": ("a search", r"(\w+)\s*\([^()]*,[^()]*\)\s*\{.*\b(for|while)\b.*\b\1\s*\("),
    "alphabeta": ("alpha and beta", r"\balpha\b.*\bbeta\b"),
}


def report_errors(candidate: Candidate, recording: Recording) -> CodeReport:
    """Raises CannotTell where the errors may be this JDK's and not the student's."""
    errors, jdk, games = recording.errors, recording.jdk, recording.assignment.games
    needed = _jdk_needed(candidate, errors)
    if needed > jdk:
        raise CannotTell(
            f"The code needs JDK {needed} or newer, and JDK {jdk} was used. "
            "Install a newer one and name it with --jdk."
        )
    if missing := [
        e for e in errors if e.code.endswith("doesnt.exist") and "java" not in e.message
    ]:
        reason = missing[0].message.splitlines()[0]
        if re.search(r"package [a-z]\w*(\.\w+)+", reason):
            raise CannotTell(f"The code uses a library that was not handed in: {reason}.")
    first = errors[:SHOWN_ERRORS]
    detail = "\n".join(map(_explain, first))
    found = fault(
        "compile-error", "minimax", detail, [FileLine(e.file, e.line) for e in first if e.line]
    )
    shown = _source_shows(candidate, games)
    listed = ", ".join(_SHOWS[part][0] for part in shown).replace("GAMES", str(games))
    notes = [f"Though it could not be run, the source has {listed}."]
    return CodeReport(
        faults=(replace(found, part="alphabeta" if "alphabeta" in shown else "minimax"),),
        unseen=PARTS,
        unearned=tuple(part for part in PARTS if part not in shown),
        unpredictable="the code does not compile",
        notes=tuple(notes if shown else ()),
        assignment=recording.assignment,
    )


def _jdk_needed(candidate: Candidate, errors: tuple[CompileError, ...]) -> int:
    versions = [unit.source.needs_jdk for unit in candidate.units if unit.source]
    for error in errors:
        if error.code.endswith("must.be.first.stmt.in.ctor"):
            versions.append(25)
        if "cant.resolve" in error.code:
            found = (
                v for v, name in _NEWER_LIBRARY.items() if re.search(name, error.message, re.S)
            )
            versions += found
    return max(versions, default=0)


def _explain(error: CompileError) -> str:
    key = error.code.removeprefix("compiler.err.")
    plain = next((words for start, words in _PLAIN_WORDS.items() if key.startswith(start)), "")
    said = [line.strip() for line in error.message.splitlines()]
    symbol = [" ".join(line.split()[1:]) for line in said if line.startswith("symbol:")]
    javac = ", ".join(said[:1] + symbol)
    if key.startswith("cant.apply"):
        javac = _with_signatures(said)
    return f"Line {error.line}: {plain} (javac: {javac})".replace("  ", " ")


def _with_signatures(said: list[str]) -> str:
    """javac's first line about a call that does not fit, and what the call could have been."""
    parts = [said[0].rstrip(";")]
    parts += [" ".join(line.split()) for line in said if line.startswith(("required:", "found:"))]
    if overloads := [found[1] for found in map(_OVERLOAD.match, said) if found]:
        more = ["others"] if len(overloads) > _SHOWN_OVERLOADS else []
        parts.append("candidates: " + " or ".join(overloads[:_SHOWN_OVERLOADS] + more))
    return re.sub(r",(?=\S)", ", ", _PACKAGE.sub("", "; ".join(parts)))


def _source_shows(candidate: Candidate, games: int) -> list[Part]:
    code = candidate.code[:_MOST_SCANNED]
    patterns = {part: _SHOWS[part][1].replace("GAMES", str(games)) for part in PARTS}
    shown = {part: bool(re.search(pattern, code, re.S)) for part, pattern in patterns.items()}
    if candidate.program:
        shown["counter"] = candidate.has_counter
        shown["minimax"], shown["alphabeta"] = candidate.has_search, candidate.has_window
    return [part for part in PARTS if shown[part]]

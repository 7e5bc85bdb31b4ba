"""Crashes, hangs, floods and leaks, in plain words and at their lines."""

import re

from harness.diagnosis.findings import Place, fault
from harness.diagnosis.measuring.player import Subject
from harness.diagnosis.records import Evidence, Fault, Part
from harness.jvm.probe import Failure
from harness.source.syntax import LOOPS

_EXCEPTIONS = {
    "OutOfBounds": "it used an index that does not exist",
    "NullPointer": "it used something that was null",
    "StackOverflow": "a method kept calling itself and never came back",
    "Arithmetic": "it divided by zero",
    "ConcurrentModification": "it changed a list while looping over it",
    "NoSuchElement": "it asked for an item when there was none",
    "NumberFormat": "it read some text as a number that was not one",
}
_ENDLESS = {
    "spin": "This loop goes round for ever without making a move.",
    "runaway": "Choosing one move never ends: the search makes moves without limit.",
    "stuck": "The game does not advance: the same board is asked about again and again.",
    "endless": "The games never come to an end.",
}


def failure_fault(
    subject: Subject, failure: Failure, part: Part, evidence: Evidence | None = None
) -> Fault:
    lines = subject.lines(failure.frames)
    if failure.kind == "memory":
        stores = subject.program.stores
        growth = [node for field, nodes in stores.items() for node in (*nodes, field.node)]
        detail = "The program keeps something from every move, until there is no room left."
        return fault("memory-limit", part, detail, growth or lines[:1], evidence)
    if failure.kind == "flood":
        detail = "The program prints many megabytes, and the total is lost among them."
        return fault("output-limit", part, detail, lines[:2])
    if failure.kind in _ENDLESS:
        return fault(
            "timeout", part, _ENDLESS[failure.kind], _loop_places(subject, failure), evidence
        )
    return fault("crash", part, f"The program stops: {describe(failure)}.", lines[:3], evidence)


def describe(failure: Failure) -> str:
    if failure.kind != "exception":
        return {"exit": "it calls System.exit", "memory": "it runs out of memory"}.get(
            failure.kind, "it never finishes"
        )
    plain = next((words for name, words in _EXCEPTIONS.items() if name in failure.name), None)
    message = re.sub(r"\$abgrade\d+|abgrade\.probe\.", "", failure.message)
    named = f"{failure.name}: {message}" if message else failure.name
    return f"{plain} ({named})" if plain else named


def _loop_places(subject: Subject, failure: Failure) -> list[Place]:
    """The loop that does not end, with the ways round it."""
    lines = subject.lines(failure.frames)
    loops = [
        loop
        for line in lines
        for file in subject.program.files
        for loop in reversed(list(file.root.walk(*LOOPS)))
        if file.path == line.file and loop.line <= line.number <= loop.last_line
    ]
    if not loops:
        return list(lines[:2])
    if failure.kind == "endless":  # each game ends, so it is the loop around them
        loop = loops[-1]
    elif failure.kind == "spin":
        loop = loops[0]
    else:
        loop = next((loop for loop in loops if loop.kind != "For"), loops[0])
    steps = [node for node in loop.walk("Postfix", "Prefix") if node.name in ("++", "--")]
    inside = [line for line in lines if loop.line <= line.number <= loop.last_line]
    return [loop, *loop.walk("Continue"), *steps[:2], *inside[:1]]

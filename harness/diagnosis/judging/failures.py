"""Crashes, hangs, floods and leaks, in plain words and at their lines."""

import re
from collections.abc import Mapping

from harness.diagnosis.findings import FileLine, Place, fault
from harness.diagnosis.records import Evidence, Fault, Part
from harness.diagnosis.replay.agent import source_lines
from harness.jvm.probe import Failure
from harness.source.program import Program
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
_STOPS = {
    "exit": "it calls System.exit",
    "memory": "it runs out of memory",
    "flood": "it prints many megabytes",
}
_ENDLESS = {
    "spin": "This loop had gone round 20 million times with no move made, when it was stopped.",
    "runaway": "The search had made tens of millions of moves in one choice, when it was stopped.",
    "stuck": "The game does not advance: the same board is asked about again and again.",
    "endless": "main was still playing when it was stopped.",
}


def failure_fault(
    program: Program,
    files: Mapping[str, str],
    failure: Failure,
    part: Part,
    evidence: Evidence | None = None,
) -> Fault:
    """The fault that a failure amounts to. `files` has the source of each class."""
    lines = source_lines(files, failure.frames)
    if failure.kind == "memory":
        stores = program.stores
        growth = [node for field, nodes in stores.items() for node in (*nodes, field.node)]
        detail = "The program keeps something from every move, until there is no room left."
        return fault("memory-limit", part, detail, growth or lines[:1], evidence)
    if failure.kind == "flood":
        detail = "The program prints many megabytes, and the total is lost among them."
        return fault("output-limit", part, detail, lines[:2])
    if failure.kind in _ENDLESS:
        return fault(
            "timeout", part, _ENDLESS[failure.kind], _loop_places(program, lines, failure), evidence
        )
    return fault("crash", part, f"The program stops: {describe(failure)}.", lines[:3], evidence)


def describe(failure: Failure) -> str:
    """As a clause: "it divided by zero (ArithmeticException: / by zero)"."""
    if failure.kind != "exception":
        return _STOPS.get(failure.kind, "it runs on past abgrade's limit")
    plain = next((words for name, words in _EXCEPTIONS.items() if name in failure.name), None)
    message = re.sub(r"\$abgrade\d+|abgrade\.probe\.", "", failure.message)
    named = f"{failure.name}: {message}" if message else failure.name
    return f"{plain} ({named})" if plain else named


def _loop_places(program: Program, lines: list[FileLine], failure: Failure) -> list[Place]:
    """The loop that does not end."""
    loops = [
        loop
        for line in lines
        for file in program.files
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
    return [loop]

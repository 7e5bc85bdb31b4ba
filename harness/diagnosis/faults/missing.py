"""A search that is not there. These cost whole parts, so any sign of one is left to the teacher."""

import re
from collections.abc import Mapping

from harness.diagnosis.faults.search import Verdict
from harness.diagnosis.findings import CannotTell, fault
from harness.diagnosis.records import Fault
from harness.jvm.probe import MainRun
from harness.source.program import Program
from harness.source.symbols import NUMERIC, reachable
from reference.variants import Algorithm

_SEARCH_NAME = re.compile("m(ini?|ega)max|alpha|getMove|best", re.IGNORECASE)
_STACK = re.compile(r"\b(Stack|Deque|ArrayDeque|Queue)<")


def no_search(program: Program, run: MainRun) -> Fault:
    methods = program.symbols.methods
    if (
        (run.failure and run.failure.kind == "endless")
        or any(_STACK.search(method.node.text) for method in methods)
        or any(
            method.returns in NUMERIC
            and len(method.parameters) > 2
            and method in reachable(call.callee for call in method.calls)
            for method in methods
        )
    ):
        raise CannotTell("The program may search, but not in a way that abgrade recognises.")
    stubs = [method for method in methods if _SEARCH_NAME.search(method.name)]
    places = [place for method in stubs for place in (method.node, *method.returned())]
    return fault("no-search", "minimax", "No method tries moves and calls itself.", places)


def no_alphabeta(program: Program, verdicts: Mapping[Algorithm, Verdict]) -> Fault | None:
    """Where there is alpha-beta in the source, it must be what was measured."""
    if verdict := verdicts.get("alphabeta"):
        idle = {method for search in program.idle_searches for method in search}
        swapped_in = verdict.player.methods & idle
        if swapped_in and not any(map(program.is_called_in_comment, swapped_in)):
            raise CannotTell("Alpha-beta is written, but nothing in the program ever calls it.")
        return None
    if program.has_window(set(program.roles.path)) or program.window.is_named:
        raise CannotTell("There is an alpha-beta method, but abgrade found no way to run it.")
    ran = verdicts["minimax"].player.methods
    searches = [method.node for method in program.roles.path if method in ran]
    return fault("no-alphabeta", "alphabeta", "Only plain minimax is here.", searches)

"""A search that is not there. These cost whole parts, so any sign of one is left to the teacher."""

import re
from collections.abc import Sequence

from harness.diagnosis.findings import CannotTell, fault
from harness.diagnosis.judging.batches import Experiment
from harness.diagnosis.judging.search import JudgedSearch
from harness.diagnosis.records import Fault
from harness.source.program import Program
from harness.source.symbols import NUMERIC, reachable

_SEARCH_NAME = re.compile("m(ini?|ega)max|alpha|getMove|best", re.IGNORECASE)
_MOST_MOVES = 200  # in a game; looking one or two moves ahead takes fewer
_STACK = re.compile(r"\b(Stack|Deque|ArrayDeque|Queue)<")


def no_search(program: Program, experiment: Experiment) -> Fault:
    """Raises CannotTell if the program may search in some way that was not recognised."""
    methods, run = program.symbols.methods, experiment.run
    if (
        (run.failure and run.failure.kind == "endless")
        or any(len(game.played) > _MOST_MOVES for game in experiment.games)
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


def no_alphabeta(program: Program, searches: Sequence[JudgedSearch]) -> Fault | None:
    """Where there is alpha-beta in the source, it must be what was measured."""
    agents = {search.algorithm: search.agent for search in searches}
    if agent := agents.get("alphabeta"):
        idle = {method for search in program.idle_searches for method in search}
        swapped_in = agent.methods & idle
        if swapped_in and not any(map(program.is_called_in_comment, swapped_in)):
            raise CannotTell("Alpha-beta is written, but nothing in the program ever calls it.")
        return None
    if program.has_window(set(program.roles.search_methods)) or program.window.is_named:
        raise CannotTell("There is an alpha-beta method, but abgrade found no way to run it.")
    ran = {method for search in searches for method in search.agent.methods}
    places = [method.node for method in program.roles.search_methods if method in ran]
    return fault("no-alphabeta", "alphabeta", "Only plain minimax is here.", places)

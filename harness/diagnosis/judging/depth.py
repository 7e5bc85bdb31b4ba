"""The faults that keep the depth setting from deciding how far a search looks."""

from harness.diagnosis.findings import CannotTell, fault
from harness.diagnosis.judging.rules import base_cases
from harness.diagnosis.records import Evidence, Fault
from harness.diagnosis.replay.agent import Agent
from harness.source.depth import DEPTH_NAME
from harness.source.origins import Origin, integer
from harness.source.roles import in_loop
from harness.source.symbols import Variable, reachable
from harness.source.syntax import Node
from reference.tictactoe import EMPTY_BOARD
from reference.variants import Algorithm, Variant


def drifting_depth(agent: Agent, algorithm: Algorithm) -> Fault | None:
    """A depth that is changed inside the loop, so that each move is searched less far."""
    program = agent.program
    variables = program.settings.depth.variables
    changes = [w for v in variables if v.method in agent.methods for w in v.writes if in_loop(w)]
    for node in (node for tree in agent.samples for node in tree.walk()) if changes else ():
        given = {
            (call.method, parameter, number)
            for call in (child.calls[0] for child in node.children)
            for parameter, number in zip(
                program.symbols.methods[call.method].parameters, call.arguments, strict=True
            )
            if parameter in variables
        }
        if len(given) > len({key[:2] for key in given}):
            detail = "The depth itself is changed in the loop, so each move gets a different one."
            return fault("depth-ignored", algorithm, detail, changes)
    return None


def capped_depth(agent: Agent, algorithm: Algorithm, cap: int, opening: dict[int, int]) -> Fault:
    """For a search that looks no further once its setting passes `cap`."""
    origins = agent.program.settings.depth.origins
    uses = [use for origin in origins for use in _uses(origin)]
    ran = _that_ran(agent, [*uses, *agent.program.settings.depth.tests])
    clamps = [use for use in ran if use.parent and use.parent.name in ("min", "<", ">", "<=", ">=")]
    if cap >= 7 and not any(use in uses for use in clamps):  # the last move may need no search
        raise CannotTell(
            f"Depth {cap + 1} searches no further than depth {cap}, for no clear cause."
        )
    detail = f"Any depth above {cap} is searched as if it were {cap}."
    return fault("depth-ignored", algorithm, detail, clamps or ran, _evidence(algorithm, opening))


def unlimited_depth(agent: Agent, algorithm: Algorithm, opening: dict[int, int]) -> Fault:
    """For a search that looks equally far at every depth."""
    depth = agent.program.settings.depth
    tests, steps = _that_ran(agent, list(depth.tests)), _that_ran(agent, list(depth.steps))
    if depth.unused:
        fixed = [origin for origin in depth.origins if isinstance(origin, Node)]
        is_used = depth.unused.reads or depth.unused.writes or depth.unused.kind == "parameter"
        initial = depth.unused.initial
        if not is_used and initial and integer(initial) == integer(fixed[0]):
            name = depth.unused.name
            raise CannotTell(f"{name} is never used, so it is unclear how the depth was set.")
        detail = f"The search is always given {fixed[0].text}, whatever {depth.unused.name} is."
        places = [*fixed, depth.unused.node]
    elif _has_other_limit(agent) or (tests and not depth.origins):
        raise CannotTell("abgrade could not find how the depth of this search is set.")
    elif len({*opening.values()}) > 1:
        raise CannotTell("The depth changes this search, but does not set how far it looks.")
    elif not tests:
        detail = "Nothing stops the search at a depth, so it always plays every game to its end."
        places = [*base_cases(agent), *steps]
    else:
        detail = "The depth never reaches the value that stops the search, so it runs to the end."
        places = [*steps, *tests]
    return fault("depth-ignored", algorithm, detail, places, _evidence(algorithm, opening))


def _uses(origin: Origin) -> list[Node]:
    return origin.reads if isinstance(origin, Variable) else [origin]


def _that_ran(agent: Agent, nodes: list[Node]) -> list[Node]:
    ran = reachable([agent.chooser]) - set(agent.program.roles.search_methods) | agent.methods
    return [node for node in nodes if agent.program.symbols.method_at(node) in ran]


def _evidence(algorithm: Algorithm, opening: dict[int, int]) -> Evidence | None:
    """The shallowest and the deepest of the depths at which it makes the same moves."""
    alike = [depth for depth, moves in opening.items() if moves == opening[max(opening)]]
    if len(alike) < 2:
        return None
    low, high, wanted = alike[0], alike[-1], Variant(algorithm)
    return Evidence(
        EMPTY_BOARD,
        "x",
        algorithm,
        low,
        f"Your program makes {opening[low]:,} moves here, at depths {low} and {high} alike.",
        f"The handout's makes {wanted.choose(EMPTY_BOARD, low).moves:,} at depth {low} and "
        f"{wanted.choose(EMPTY_BOARD, high).moves:,} at depth {high}.",
    )


def _has_other_limit(agent: Agent) -> bool:
    """Whether the search may keep its depth by means that were not understood."""
    program = agent.program
    if any(variable.method in agent.methods for variable in program.settings.depth.variables):
        return False
    cases = base_cases(agent)
    helpers = [
        m for case in cases for call in case.walk("Call") for m in program.symbols.callees(call)
    ]
    tests = [test for case in cases for test in case.walk("Binary")]
    compared = {v for test in tests for v in program.symbols.mentioned(test) if v.kind != "local"}
    used = {v for method in reachable(helpers) for v in program.symbols.mentioned(method.node)}
    named = {variable for variable in used if DEPTH_NAME.search(variable.name)}
    given = {v for case in cases for v in program.symbols.mentioned(case) if v.kind == "parameter"}
    objects = {variable.type for variable in given if program.symbols.named(variable.type)}
    return len(objects) > 1 or any(variable.type == "int" for variable in compared | named)

"""How far a search really looks, and the faults that keep its depth setting from deciding."""

from harness.diagnosis.faults.rules import base_cases
from harness.diagnosis.findings import CannotTell, fault
from harness.diagnosis.measuring.player import Player
from harness.diagnosis.records import Evidence, Fault
from harness.source.origins import integer
from harness.source.roles import in_loop
from harness.source.syntax import Node
from reference.tictactoe import EMPTY_BOARD
from reference.variants import Algorithm, Variant

SHALLOW = 2
# Nobody can win within three moves on these, so only the horizon ends a line of play early.
OPEN_BOARDS = ("x........", "xo.......", "....x....", "o...x....")


def find_offset(player: Player) -> int | None:
    """How much further than the handout's the search looks; None if the depth does not limit it."""
    for depth, most_empty in ((SHALLOW, 8), (5, 7)):  # a program may refuse a depth below 5
        boards = [b for b in OPEN_BOARDS if player.can_play(b) and b.count(".") <= most_empty]
        survey = player.ask(boards, depth, "trace") if boards else None
        if survey and not survey.failure:
            trees = player.grow(boards, survey)
            leaves = (visit for tree in trees for visit in tree.walk() if not visit.children)
            reach = max((leaf.ply + bool(leaf.made) for leaf in leaves), default=most_empty)
            return reach - depth - 1 if reach <= min(depth + 2, most_empty - 1) else None
    return None


def drifting_depth(player: Player, algorithm: Algorithm) -> Fault | None:
    """A depth that is changed inside the loop, so that each move is searched less far."""
    program = player.subject.program
    variables = program.settings.depth.variables
    changes = [w for v in variables if v.method in player.methods for w in v.writes if in_loop(w)]
    for visit in (visit for tree in player.trees for visit in tree.walk()) if changes else ():
        given = {
            (call.method, parameter, number)
            for call in (child.calls[0] for child in visit.children)
            for parameter, number in zip(
                program.symbols.methods[call.method].parameters, call.arguments, strict=True
            )
            if parameter in variables
        }
        if len(given) > len({key[:2] for key in given}):
            detail = "The depth itself is changed in the loop, so each move gets a different one."
            return fault("depth-ignored", algorithm, detail, changes)
    return None


def depth_fault(player: Player, algorithm: Algorithm, opening: dict[int, int]) -> Fault:
    """For a search that looks equally far at every depth."""
    program = player.subject.program
    depth, symbols = program.settings.depth, program.symbols

    def ran(nodes: tuple[Node, ...]) -> list[Node]:
        return [node for node in nodes if symbols.method_at(node) in player.methods]

    if depth.unused:
        fixed = [origin for origin in depth.origins if isinstance(origin, Node)]
        is_used = depth.unused.reads or depth.unused.writes or depth.unused.kind == "parameter"
        if (
            not is_used
            and depth.unused.initial
            and integer(depth.unused.initial) == integer(fixed[0])
        ):
            raise CannotTell(
                f"{depth.unused.name} is never used, so it is unclear how depth was set."
            )
        detail = f"The search is always given {fixed[0].text}, whatever {depth.unused.name} is."
        places = [*fixed, depth.unused.node]
    elif _has_other_limit(player) or (depth.variables and not depth.origins and ran(depth.tests)):
        raise CannotTell("abgrade could not find how the depth of this search is set.")
    elif not depth.tests:
        detail = "Nothing stops the search at a depth, so it always plays every game to its end."
        places = [*base_cases(player), *ran(depth.steps)]
    else:
        detail = "The depth never reaches the value that stops the search, so it runs to the end."
        places = [*ran(depth.steps), *depth.tests]
    evidence = None
    if 5 in opening:
        wanted = Variant(algorithm)
        evidence = Evidence(
            EMPTY_BOARD,
            "x",
            algorithm,
            5,
            f"Your program makes {opening[5]:,} moves here, at depth 5 and at depth 9 alike.",
            f"The handout's makes {wanted.choose(EMPTY_BOARD, 5).moves:,} at depth 5 and "
            f"{wanted.choose(EMPTY_BOARD, 9).moves:,} at depth 9.",
        )
    return fault("depth-ignored", algorithm, detail, places, evidence)


def _has_other_limit(player: Player) -> bool:
    """Whether the search may keep its depth by means that were not understood."""
    program = player.subject.program
    if program.settings.depth.variables:
        return False
    tests = [test for case in base_cases(player) for test in case.walk("Binary")]
    operands = {v for test in tests for v in program.symbols.mentioned(test) if v.type == "int"}
    return any(variable.kind != "local" for variable in operands)

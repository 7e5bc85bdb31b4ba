"""Faults in how a search walks the game: whose turn it is, when it is over, and how deep to go."""

from collections.abc import Iterator

from harness.diagnosis.findings import CannotTell, fault
from harness.diagnosis.measuring.player import Player
from harness.diagnosis.measuring.study import Study
from harness.diagnosis.measuring.visits import Visit
from harness.diagnosis.records import Evidence, Fault
from harness.source.roles import in_loop, ordered
from harness.source.settings import integer
from harness.source.symbols import Method
from harness.source.syntax import LOOPS, Node
from reference.tictactoe import EMPTY_BOARD, LINES, score, to_move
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


def base_cases(player: Player) -> list[Node]:
    """The tests with which the search stops."""
    roles = player.subject.program.roles
    searching = (player.methods & set(roles.path)) - {player.chooser}
    tests = list(roles.nodes(searching or player.methods, "If"))
    stops = [
        test["condition"]
        for test in tests
        if not in_loop(test) and not any(test["then"].walk(*LOOPS)) and _comes_first(test)
    ]
    # Or the other way round: if the game goes on, loop over the moves.
    stops = stops or [test["condition"] for test in tests if _comes_first(test)][:1]
    return stops or [method.node for method in player.methods & roles.recursive]


def _comes_first(test: Node) -> bool:
    """Whether no loop over the moves comes before it in its method."""
    method = test.inside("Method") or test
    return all(loop.start > test.start for loop in method.walk(*LOOPS))


def rule_faults(study: Study) -> Iterator[Fault]:
    for root, visit in study.pairs():
        if found := _bad_step(study, root, visit):
            yield found
            return
    past_the_end = [(r, v) for r, v in study.pairs() if v.children and score(v.board)]
    if past_the_end:
        yield _played_on(study, past_the_end)
    for root, visit in study.pairs():
        if "." not in visit.board and not score(visit.board) and abs(visit.score) > 1.5 * study.win:
            evidence = study.evidence(
                root,
                f"At the full board {visit.board}, your search returned its starting best score.",
                "A full board with no winner ends the game, and scores 0.",
            )
            detail = "A drawn game is not recognised as over, so it is given an endless score."
            yield study.fault("no-terminal-check", detail, base_cases(study.player), evidence)
            return


def _bad_step(study: Study, root: Visit, visit: Visit) -> Fault | None:
    """A child that is not its parent with one more mark of the player to move."""
    mover = to_move(visit.board)
    for child in visit.children:
        changed = [i for i in range(9) if child.board[i] != visit.board[i]]
        if len(changed) == 1 and (visit.board[changed[0]], child.board[changed[0]]) == (".", mover):
            continue
        places = study.descents(visit) + study.lines(call for _, call in visit.made)
        evidence = study.evidence(
            root,
            f"From {visit.board}, your search went on to {child.board}.",
            f"It should go on to that board with one more {mover} on it.",
        )
        if len(changed) == 1 and visit.board[changed[0]] == ".":
            places += study.lines(visit.calls[:1])
            detail = "The turns do not alternate: a move is made with the other player's mark."
            return study.fault("wrong-side", detail, places, evidence)
        made = visit.made[child.made_before - 1][0] if child.made_before else None
        if made == visit.board or any(visit.board[i] != "." for i in changed):
            detail = "The search puts a mark on a square that is already taken."
            return study.fault("illegal-move", detail, places, evidence)
        detail = (
            "The search goes on from the old board, not from the one with the move on it."
            if made and not changed
            else "The search goes on from a board that is not one move further on."
        )
        return study.fault("wrong-move", detail, places, evidence)
    return None


def _played_on(study: Study, cases: list[tuple[Visit, Visit]]) -> Fault:
    root, visit = cases[0]
    winner = "x" if score(visit.board) > 0 else "o"
    evidence = study.evidence(
        root,
        f"Your search reached {visit.board}, where {winner} has won, and made more moves.",
        "The handout's search stops there and returns the score.",
    )
    stopped = [
        v.board
        for r, v in study.pairs()
        if not v.children and "." in v.board and v.ply < study.plies(r) and score(v.board)
    ]
    if not study.program.stores and any(score(board) == score(visit.board) for board in stopped):
        line = next(ln for ln in LINES if all(visit.board[i] == winner for i in ln))
        detail = (
            f"Three in a row on squares {line[0] + 1}, {line[1] + 1} and {line[2] + 1} is missed."
        )
        return study.fault("wrong-move", detail, _win_test(study), evidence)
    detail = "The search does not stop when a player has won, so it plays on in finished games."
    return study.fault("no-terminal-check", detail, base_cases(study.player), evidence)


def _win_test(study: Study) -> list[Node]:
    """The helper, with its tables, that names the most squares."""
    symbols, roles = study.program.symbols, study.program.roles

    def places(method: Method) -> list[Node]:
        fields = [v for v in symbols.mentioned(method.node) if v.kind == "field" and "[]" in v.type]
        return [*(field.node for field in fields), method.node]

    def squares_named(method: Method) -> int:
        return len({integer(n) for place in places(method) for n in place.walk("Literal")})

    helper = max(ordered(roles.region - set(roles.path)), key=squares_named, default=None)
    return [*places(helper), *helper.returned()] if helper else scoring_code(study)


def scoring_code(study: Study) -> list[Node]:
    """Where an ended game gets its score: the returns of the base case and of its helpers."""
    symbols, roles = study.program.symbols, study.program.roles
    cases = [test.parent for test in base_cases(study.player) if test.parent]
    returns = [node for case in cases for node in case.walk("Return") if not in_loop(node)]
    helpers = [m for node in returns for call in node.walk("Call") for m in symbols.callees(call)]
    inner = [value for m in helpers if m not in roles.path for value in m.returned()]
    return [*inner[:5], *returns] or cases

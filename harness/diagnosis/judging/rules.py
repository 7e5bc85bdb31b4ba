"""Faults in how a search walks the game: whose turn it is, and when it is over."""

from collections.abc import Iterator

from harness.diagnosis.records import Fault
from harness.diagnosis.replay.agent import Agent
from harness.diagnosis.replay.traces import Traces
from harness.diagnosis.replay.trees import SearchNode
from harness.source.roles import in_loop
from harness.source.syntax import LOOPS, Node
from reference.tictactoe import LINES, score, to_move


def base_cases(agent: Agent) -> list[Node]:
    """The tests with which the search stops."""
    roles = agent.program.roles
    searching = (agent.methods & set(roles.search_methods)) - {agent.chooser}
    tests = list(roles.nodes(searching or agent.methods, "If"))
    stops = [
        test["condition"]
        for test in tests
        if not in_loop(test) and not any(test["then"].walk(*LOOPS)) and _comes_first(test)
    ]
    # Or the other way round: if the game goes on, loop over the moves.
    stops = stops or [test["condition"] for test in tests if _comes_first(test)][:1]
    return stops or [method.node for method in agent.methods & roles.recursive]


def _comes_first(test: Node) -> bool:
    """Whether no loop over the moves comes before it in its method."""
    method = test.inside("Method") or test
    return all(loop.start > test.start for loop in method.walk(*LOOPS))


def rule_faults(traces: Traces) -> Iterator[Fault]:
    """A step that is no legal move, or a search that goes on in a finished game."""
    for root, node in traces.pairs():
        if found := _bad_step(traces, root, node):
            yield found
            return
    past_the_end = [(r, v) for r, v in traces.pairs() if v.children and score(v.board)]
    if past_the_end:
        yield _played_on(traces, past_the_end)
    for root, node in traces.pairs():
        if "." not in node.board and not score(node.board) and abs(node.score) > 1.5 * traces.win:
            evidence = traces.evidence(
                root,
                f"At the full board {node.board}, your search returned its starting best score.",
                "A full board with no winner ends the game, and scores 0.",
            )
            detail = "A drawn game is not recognised as over, so it is given an endless score."
            yield traces.fault("no-terminal-check", detail, base_cases(traces.agent), evidence)
            return


def _bad_step(traces: Traces, root: SearchNode, node: SearchNode) -> Fault | None:
    """A child that is not its parent with one more mark of the player to move."""
    mover = to_move(node.board)
    for child in node.children:
        changed = [i for i in range(9) if child.board[i] != node.board[i]]
        if len(changed) == 1 and (node.board[changed[0]], child.board[changed[0]]) == (".", mover):
            continue
        places = traces.descents(node) + traces.lines(call for _, call in node.made)
        evidence = traces.evidence(
            root,
            f"From {node.board}, your search went on to {child.board}.",
            f"It should go on to that board with one more {mover} on it.",
        )
        if len(changed) == 1 and node.board[changed[0]] == ".":
            places += traces.lines(node.calls[:1])
            detail = "The turns do not alternate: a move is made with the other player's mark."
            return traces.fault("wrong-side", detail, places, evidence)
        made = node.made[child.made_before - 1][0] if child.made_before else None
        if made == node.board or any(node.board[i] != "." for i in changed):
            detail = "The search puts a mark on a square that is already taken."
            return traces.fault("illegal-move", detail, places, evidence)
        detail = (
            "The search goes on from the old board, not from the one with the move on it."
            if made and not changed
            else "The search goes on from a board that is not one move further on."
        )
        return traces.fault("wrong-move", detail, places, evidence)
    return None


def _played_on(traces: Traces, cases: list[tuple[SearchNode, SearchNode]]) -> Fault:
    root, node = cases[0]
    winner = "x" if score(node.board) > 0 else "o"
    evidence = traces.evidence(
        root,
        f"Your search reached {node.board}, where {winner} has won, and made more moves.",
        "The handout's search stops there and returns the score.",
    )
    stopped = [
        v.board
        for r, v in traces.pairs()
        if not v.children and "." in v.board and v.ply < traces.plies(r) and score(v.board)
    ]
    if not traces.remembers and any(score(board) == score(node.board) for board in stopped):
        line = next(ln for ln in LINES if all(node.board[i] == winner for i in ln))
        detail = (
            f"Three in a row on squares {line[0] + 1}, {line[1] + 1} and {line[2] + 1} is missed."
        )
        return traces.fault("wrong-move", detail, base_cases(traces.agent), evidence)
    detail = "The search does not stop when a player has won, so it plays on in finished games."
    return traces.fault("no-terminal-check", detail, base_cases(traces.agent), evidence)

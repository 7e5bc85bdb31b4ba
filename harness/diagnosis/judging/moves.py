"""Why a program plays a bad move: each score is checked against the scores just below it."""

from dataclasses import replace

from harness.diagnosis.findings import squares_text
from harness.diagnosis.judging.rules import base_cases
from harness.diagnosis.records import Evidence, Fault
from harness.diagnosis.replay.horizon import Horizon
from harness.diagnosis.replay.table import Case
from harness.diagnosis.replay.traces import Traces
from harness.diagnosis.replay.trees import SearchNode
from harness.source.syntax import Node
from reference.tictactoe import is_over, play, score, to_move
from reference.variants import Algorithm, best_squares, outcome

_RANKS = ("<", ">", "<=", ">=", "max", "min", "compare")


def lost_score(traces: Traces, blunder: Case) -> Fault | None:
    """A search that returns the same score from a board, whatever its moves' scores were."""
    for side in (1, -1) if traces.scores_known else ():
        inner = [
            node for node in traces.nodes() if node.ply and node.children and node.side == side
        ]
        unmoved = [n for n in inner if all(child.score != n.score for child in n.children)]
        if len({node.score for node in inner}) == 1 and len(unmoved) > len(inner) / 2:
            detail = "The search always returns the score that it started with, not the best found."
            evidence = blunder_evidence(traces.algorithm, traces.horizon, blunder)
            return traces.fault("wrong-move", detail, _ranking(traces, unmoved[0]), evidence)
    return None


def wrong_side(traces: Traces, blunder: Case) -> Fault | None:
    """A player that takes its worst score more often than its best."""
    for at_root in (False, True):
        for side in (1, -1):
            nodes = [v for v in traces.nodes() if v.side == side and (v.ply == 0) == at_root]
            best, worst = [], []
            for node in nodes if traces.scores_known else ():
                scores = [side * child.score for child in node.children]
                taken = _taken(traces, node)
                if len(set(scores)) > 1 and taken is not None:
                    if side * taken >= max(scores):
                        best.append(node)
                    elif side * taken == min(scores):
                        worst.append(node)
            if len(worst) > 20 * len(best) and len(worst) > 2:
                player, wants = ("x", "lowest") if side > 0 else ("o", "highest")
                detail = (
                    f"On {player}'s turn the program takes the {wants} score: its opponent's best."
                )
                evidence = blunder_evidence(traces.algorithm, traces.horizon, blunder)
                return traces.fault("wrong-side", detail, _ranking(traces, worst[0]), evidence)
    return None


def sides_that_lose(traces: Traces) -> set[int]:
    """The sides for which the search returns less than the best of a board's scores."""
    return {
        node.side
        for node in traces.nodes()
        if node.ply and any(node.side * (c.score - node.score) > 0 for c in node.children)
    }


def _taken(traces: Traces, node: SearchNode) -> float | None:
    """The score that a board passed up, or at the root that of the move chosen."""
    if node.ply:
        return node.score
    chosen = (c for c in node.children if node.square_to(c.board) == traces.chosen[node])
    return next((child.score for child in chosen), None)


def bad_choice(traces: Traces, blunder: Case) -> Fault | None:
    """A root that does not take the best of the scores that it was given."""
    for root in traces.roots if traces.scores_known else ():
        taken = _taken(traces, root)
        if taken is not None and any(root.side * (c.score - taken) > 0 for c in root.children):
            detail = "The moves are scored, but the one with the best score is not the one chosen."
            evidence = blunder_evidence(traces.algorithm, traces.horizon, blunder)
            return traces.fault("wrong-move", detail, _ranking(traces, root), evidence)
    return None


def wrong_move(traces: Traces, blunder: Case) -> Fault:
    """A bad move, with the first step at which a trace shows the scores to go wrong."""
    seen = (_misstep(traces, node) for node in traces.nodes() if node.ply and node.calls)
    detail, places = next(
        filter(None, seen if traces.scores_known else ()),
        ("The move chosen is not the best one.", [traces.agent.chooser.node]),
    )
    evidence = blunder_evidence(traces.algorithm, traces.horizon, blunder)
    return traces.fault("wrong-move", detail, places, evidence)


def _misstep(traces: Traces, node: SearchNode) -> tuple[str, list[Node]] | None:
    board, sign = node.board, (node.score > 0) - (node.score < 0)
    scores = [node.side * child.score for child in node.children]
    if not scores and is_over(board) and sign != score(board):
        return f"The ended game {board} is given the wrong score.", base_cases(traces.agent)
    if traces.algorithm == "minimax" and node.is_cut and node.side * node.score <= 0:
        return f"At {board} the search does not try every empty square.", traces.loops(node)
    if scores and node.score not in (node.side * max(scores), *(node.window or ())):
        detail = f"At {board} the search does not return the best of its moves' scores."
        return detail, _ranking(traces, node)
    return None


def _ranking(traces: Traces, node: SearchNode) -> list[Node]:
    """The comparisons in the loop that went through a board's moves."""
    cutoffs = {cutoff.test for cutoff in traces.program.window.cutoffs}
    loops = traces.loops(node)
    tests = (test for loop in loops for test in loop["body"].walk("Binary", "Call"))
    ranks = [test for test in tests if test.name in _RANKS and test not in cutoffs]
    return ranks or loops or [method.node for method in traces.methods([node])]


def blunder_evidence(algorithm: Algorithm, horizon: Horizon, blunder: Case) -> Evidence:
    """The board of a bad move, with what that move and a best one lead to."""
    board, depth, square = blunder
    plies, player = horizon.plies(depth), to_move(board)
    best = best_squares(board, plies)

    def ending(move: int) -> str:
        result = outcome(play(board, move), plies - 1) * (1 if player == "x" else -1)
        return {1: "wins", 0: "draws", -1: "loses"}[result]

    yours = f"Your program plays {squares_text([square])}, which {ending(square)} with best play."
    reference = f"The handout's search plays {squares_text(best)}, which {ending(best[0])}."
    evidence = Evidence(board, player, algorithm, depth, yours, reference)
    return replace(evidence, your_square=square, best_squares=best)


def illegal_move(traces: Traces, case: Case) -> Fault:
    board, depth, square = case
    best = best_squares(board, traces.horizon.plies(depth))
    on_board = 0 <= square < 9
    yours = (
        f"Your program answers {squares_text([square])}, which is taken."
        if on_board
        else "Your program answers with a square that is not on the board."
    )
    reference = f"The handout's search plays {squares_text(best)}."
    evidence = Evidence(board, to_move(board), traces.algorithm, depth, yours, reference)
    chooser = traces.agent.chooser
    places = chooser.returned() or [chooser.node]
    detail = "On some boards the move that comes back is not an empty square."
    evidence = replace(evidence, your_square=square if on_board else None, best_squares=best)
    return traces.fault("illegal-move", detail, places, evidence)

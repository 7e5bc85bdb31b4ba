"""Why a program plays a bad move: each score is checked against the scores just below it."""

from dataclasses import replace

from harness.diagnosis.findings import Place, squares_text
from harness.diagnosis.judging.rules import scoring_code
from harness.diagnosis.records import Evidence, Fault
from harness.diagnosis.replay.horizon import Horizon
from harness.diagnosis.replay.table import Case
from harness.diagnosis.replay.traces import Traces
from harness.diagnosis.replay.trees import SearchNode
from harness.source.syntax import Node
from reference.tictactoe import play, score, to_move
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
                    best += [node] * (side * taken >= max(scores))
                    worst += [node] * (side * taken == min(scores))
            if len(worst) > 20 * len(best) and len(worst) > 2:
                player, wants = ("x", "lowest") if side > 0 else ("o", "highest")
                detail = (
                    f"On {player}'s turn the program takes the {wants} score: its opponent's best."
                )
                places = _ranking(traces, worst[0])
                if not at_root and len(sides_that_lose(traces)) == 2:  # the scores may be reversed
                    places = [*scoring_code(traces), *places]
                return traces.fault(
                    "wrong-side",
                    detail,
                    places,
                    blunder_evidence(traces.algorithm, traces.horizon, blunder),
                )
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
    detail, places = _first_error(traces, blunder)
    return traces.fault(
        "wrong-move", detail, places, blunder_evidence(traces.algorithm, traces.horizon, blunder)
    )


def _first_error(traces: Traces, blunder: Case) -> tuple[str, list[Place]]:
    for root, node in traces.pairs() if traces.scores_known else ():
        sign = (node.score > 0) - (node.score < 0)
        if not node.ply or not node.calls:
            continue
        if not node.children and sign != score(node.board):
            if score(node.board) or "." not in node.board:
                return f"The ended game {node.board} is given the wrong score.", [
                    *scoring_code(traces)
                ]
            if node.ply < traces.plies(root) and sign != outcome(node.board):
                stores = [node for nodes in traces.program.stores.values() for node in nodes]
                detail = f"The board {node.board} is scored, wrongly, without being searched."
                return detail, [*stores] or [*scoring_code(traces)]
        if traces.algorithm == "minimax" and node.is_cut and node.side * node.score <= 0:
            detail = f"At {node.board} the search does not try every empty square."
            return detail, [*traces.loops(node), *_exits(traces.loops(node))]
        scores = [child.score for child in node.children]
        if scores and node.score not in (
            node.side * max(node.side * s for s in scores),
            *(node.window or ()),
        ):
            detail = f"At {node.board} the search does not return the best of its moves' scores."
            return detail, _ranking(traces, node)
    return _error_at_root(traces, blunder)


def _exits(loops: list[Node]) -> list[Node]:
    return [node for loop in loops for node in loop.walk("Return", "Break")]


def _error_at_root(traces: Traces, blunder: Case) -> tuple[str, list[Place]]:
    root = next((root for root in traces.roots if root.board == blunder[0]), None)
    if root is None:
        return "The move chosen is not the best one.", [traces.agent.chooser.node]
    if len({child.window for child in root.children}) > 1:
        return (
            "With alpha or beta carried from one first move to the next, a score that only ties "
            "the best is not exact: that move may really be worse.",
            _ranking(traces, root),
        )
    return "The move chosen is not the best one.", _ranking(traces, root) or [
        traces.agent.chooser.node
    ]


def _ranking(traces: Traces, node: SearchNode) -> list[Place]:
    """The code that picks among a board's scores: its comparisons, then what they store."""
    loops = traces.loops(node)
    symbols = traces.program.symbols
    methods = [m.node for m in traces.methods([node])]
    cutoffs = {cutoff.test for cutoff in traces.program.window.cutoffs}
    for scopes in (loops, methods):
        ranks = [
            node
            for scope in scopes
            for node in scope.walk("Binary", "Call")
            if node.name in _RANKS and node not in cutoffs and not node.inside("ForControl")
        ]
        if ranks:
            best = [v.node for rank in ranks for v in symbols.mentioned(rank) if v.kind == "local"]
            stores = [node for scope in scopes for node in scope.walk("Assign")]
            return [*ranks, *sorted(best, key=lambda node: node.start), *stores]
    return [*traces.descents(node), *loops]


def blunder_evidence(algorithm: Algorithm, horizon: Horizon, blunder: Case) -> Evidence:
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
    root = next((root for root in traces.roots if root.board == board), None)
    places = [*chooser.returned(), *(_ranking(traces, root) if root else ())]
    detail = "On some boards the move that comes back is not an empty square."
    evidence = replace(evidence, your_square=square if on_board else None, best_squares=best)
    return traces.fault("illegal-move", detail, places, evidence)

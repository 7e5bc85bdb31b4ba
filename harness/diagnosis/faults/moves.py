"""Why a program plays a bad move: each score is checked against the scores just below it."""

from dataclasses import replace

from harness.diagnosis.faults.rules import scoring_code
from harness.diagnosis.findings import Place, squares_text
from harness.diagnosis.measuring.study import Study
from harness.diagnosis.measuring.visits import Visit
from harness.diagnosis.records import Evidence, Fault
from harness.source.syntax import Node
from reference.tictactoe import play, score, to_move
from reference.variants import best_squares, outcome

Blunder = tuple[str, int, int]  # board, depth, square
_RANKS = ("<", ">", "<=", ">=", "max", "min", "compare")


def wrong_side(study: Study, blunder: Blunder) -> Fault | None:
    """A player that takes its worst score more often than its best."""
    for at_root in (False, True):
        for side in (1, -1):
            visits = [v for v in study.visits() if v.side == side and (v.ply == 0) == at_root]
            best, worst = [], []
            for visit in visits if study.scores_known else ():
                scores = [side * child.score for child in visit.children]
                taken = _taken(study, visit)
                if len(set(scores)) > 1 and taken is not None:
                    best += [visit] * (side * taken >= max(scores))
                    worst += [visit] * (side * taken == min(scores))
            if len(worst) > 20 * len(best) and len(worst) > 2:
                player, wants = ("x", "lowest") if side > 0 else ("o", "highest")
                detail = (
                    f"On {player}'s turn the program takes the {wants} score: its opponent's best."
                )
                places = _ranking(study, worst[0])
                if not at_root and len(sides_that_lose(study)) == 2:  # the scores may be reversed
                    places = [*scoring_code(study), *places]
                return study.fault("wrong-side", detail, places, blunder_evidence(study, blunder))
    return None


def sides_that_lose(study: Study) -> set[int]:
    """The sides for which the search returns less than the best of a board's scores."""
    return {
        visit.side
        for visit in study.visits()
        if visit.ply and any(visit.side * (c.score - visit.score) > 0 for c in visit.children)
    }


def _taken(study: Study, visit: Visit) -> float | None:
    """The score that a board passed up, or at the root that of the move chosen."""
    if visit.ply:
        return visit.score
    chosen = (c for c in visit.children if visit.square_to(c.board) == study.chosen[visit])
    return next((child.score for child in chosen), None)


def bad_choice(study: Study, blunder: Blunder) -> Fault | None:
    """A root that does not take the best of the scores that it was given."""
    for root in study.roots if study.scores_known else ():
        taken = _taken(study, root)
        if taken is not None and any(root.side * (c.score - taken) > 0 for c in root.children):
            detail = "The moves are scored, but the one with the best score is not the one chosen."
            evidence = blunder_evidence(study, blunder)
            return study.fault("wrong-move", detail, _ranking(study, root), evidence)
    return None


def wrong_move(study: Study, blunder: Blunder) -> Fault:
    detail, places = _first_error(study, blunder)
    return study.fault("wrong-move", detail, places, blunder_evidence(study, blunder))


def _first_error(study: Study, blunder: Blunder) -> tuple[str, list[Place]]:
    for root, visit in study.pairs() if study.scores_known else ():
        sign = (visit.score > 0) - (visit.score < 0)
        if not visit.ply or not visit.calls:
            continue
        if not visit.children and sign != score(visit.board):
            if score(visit.board) or "." not in visit.board:
                return f"The ended game {visit.board} is given the wrong score.", [
                    *scoring_code(study)
                ]
            if visit.ply < study.plies(root) and sign != outcome(visit.board):
                stores = [node for nodes in study.program.stores.values() for node in nodes]
                detail = f"The board {visit.board} is scored, wrongly, without being searched."
                return detail, [*stores] or [*scoring_code(study)]
        if study.algorithm == "minimax" and visit.is_cut and visit.side * visit.score <= 0:
            detail = f"At {visit.board} the search does not try every empty square."
            return detail, [*study.loops(visit), *_exits(study.loops(visit))]
        scores = [child.score for child in visit.children]
        if scores and visit.score not in (
            visit.side * max(visit.side * s for s in scores),
            *(visit.window or ()),
        ):
            detail = f"At {visit.board} the search does not return the best of its moves' scores."
            return detail, _ranking(study, visit)
    return _error_at_root(study, blunder)


def _exits(loops: list[Node]) -> list[Node]:
    return [node for loop in loops for node in loop.walk("Return", "Break")]


def _error_at_root(study: Study, blunder: Blunder) -> tuple[str, list[Place]]:
    root = next((root for root in study.roots if root.board == blunder[0]), None)
    if root is None:
        return "The move chosen is not the best one.", [study.player.chooser.node]
    if len({child.window for child in root.children}) > 1:
        return (
            "With a window shared between the first moves, a score that only ties the best is "
            "just a bound: that move may really be worse.",
            _ranking(study, root),
        )
    return "The move chosen is not the best one.", _ranking(study, root) or [
        study.player.chooser.node
    ]


def _ranking(study: Study, visit: Visit) -> list[Place]:
    """The code that picks among a board's scores: its comparisons, then what they store."""
    loops = study.loops(visit)
    symbols = study.program.symbols
    methods = [m.node for m in study.methods([visit])]
    cutoffs = {cutoff.test for cutoff in study.program.window.cutoffs}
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
    return [*study.descents(visit), *loops]


def blunder_evidence(study: Study, blunder: Blunder) -> Evidence:
    board, depth, square = blunder
    plies, player = depth + 1 + study.offset, to_move(board)
    best = best_squares(board, plies)

    def ending(move: int) -> str:
        result = outcome(play(board, move), plies - 1) * (1 if player == "x" else -1)
        return {1: "wins", 0: "draws", -1: "loses"}[result]

    yours = f"Your program plays {squares_text([square])}, which {ending(square)} with best play."
    reference = f"The handout's search plays {squares_text(best)}, which {ending(best[0])}."
    evidence = Evidence(board, player, study.algorithm, depth, yours, reference)
    return replace(evidence, your_square=square, best_squares=best)


def illegal_move(study: Study, case: Blunder) -> Fault:
    board, depth, square = case
    best = best_squares(board, depth + 1 + study.offset)
    on_board = 0 <= square < 9
    yours = (
        f"Your program answers {squares_text([square])}, which is taken."
        if on_board
        else "Your program answers with a square that is not on the board."
    )
    reference = f"The handout's search plays {squares_text(best)}."
    evidence = Evidence(board, to_move(board), study.algorithm, depth, yours, reference)
    chooser = study.player.chooser
    root = next((root for root in study.roots if root.board == board), None)
    places = [*chooser.returned(), *(_ranking(study, root) if root else ())]
    detail = "On some boards the move that comes back is not an empty square."
    evidence = replace(evidence, your_square=square if on_board else None, best_squares=best)
    return study.fault("illegal-move", detail, places, evidence)

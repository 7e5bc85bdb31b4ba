"""Holds the probe's measurements against main's own games, which are the ground truth."""

from collections.abc import Sequence
from dataclasses import replace

from harness.diagnosis.findings import CannotTell, OddGames, fault, squares_text
from harness.diagnosis.judging.moves import blunder_evidence
from harness.diagnosis.judging.search import JudgedSearch
from harness.diagnosis.recording import Repetition
from harness.diagnosis.records import Evidence, Fault
from harness.diagnosis.replay.agent import Agent
from harness.diagnosis.replay.games import PlayedGame, occupied
from harness.diagnosis.replay.table import is_blunder, is_legal
from harness.jvm.probe import Chose, MainRun
from reference.tictactoe import to_move


def depends_on_history(agent: Agent, repetition: Repetition, run: MainRun) -> bool:
    """Whether main's choices differ from fresh ones through what earlier choices left behind.

    Raises CannotTell if they differ and nothing is left behind: the probe has then misread the
    program, and none of its findings about this search can be trusted.
    """
    events = (run.events[place] for place in repetition.places)
    choices, again = [event for event in events if isinstance(event, Chose)], repetition.answers
    made = [max(0, sum(c.calls[m] for m in agent.record.counted)) for c in choices]
    counts_agree = again.moves == [max(0, moves - agent.record.surplus) for moves in made]
    answers = [again.distinct[answer][0][:1] for answer in again.answers[: again.done]]
    moves_agree = agent.chooser.returns == "void" or answers == [c.numbers[:1] for c in choices]
    if counts_agree and moves_agree:
        return False
    if agent.program.stores and not counts_agree and not again.failure:
        return True
    raise CannotTell("The choices made in main's games could not be repeated by abgrade.")


def blunder_in_main(
    search: JudgedSearch, games: Sequence[PlayedGame], lasting: bool
) -> Fault | None:
    """A bad move in main's own games, by a search that plays well when it is asked afresh."""
    if search.faults or search.table.legal_share < 1:
        return None
    for game in games:
        for choice in game.turns:
            board = search.agent.standard_board(game, choice)
            square, depth = search.table.decode((choice.numbers, -1)), choice.depth
            if not board or depth is None or depth < 0 or choice.failed:
                continue
            if is_blunder(board, square, search.horizon.plies(depth)):
                if not lasting:
                    raise CannotTell(
                        "The search plays worse in main's games than it did when asked."
                    )
                stores = [node for nodes in search.agent.program.stores.values() for node in nodes]
                detail = (
                    "In main's games, what was stored during earlier moves misleads the search."
                )
                evidence = blunder_evidence(
                    search.algorithm, search.horizon, (board, depth, square)
                )
                return fault("wrong-move", search.algorithm, detail, stores, evidence)
    return None


def misplay(search: JudgedSearch, games: Sequence[PlayedGame]) -> Fault | None:
    """A main that marks a square other than the one that the search chose."""
    table = search.table
    for game in games if table.legal_share > 0.9 else ():
        # Of two choices on one board, main may play either.
        for choice in () if game.shared or game.repeated else game.choices:
            board = search.agent.standard_board(game, choice)
            taken = occupied(choice.board)
            moves = [move for move in game.played if occupied(move.board) == taken]
            square = table.decode((choice.numbers, -1))
            if not (board and moves and is_legal(board, square)):
                continue
            marked = [occupied(move.after) - taken for move in moves if move.after or move.failed]
            if marked and {square} not in marked:
                return _misplay_fault(search, board, choice, square, sorted(marked[0]))
    return None


def _misplay_fault(
    search: JudgedSearch, board: str, choice: Chose, square: int, marked: list[int]
) -> Fault:
    transposed = square % 3 * 3 + square // 3
    if marked and marked[0] not in (square - 1, square + 1, transposed):
        raise OddGames("main does not always play the move that the search chose.")
    chooser = search.agent.chooser
    answer = f"picks {squares_text([square])} and answers {choice.numbers[0]:g}"
    played = f"plays {squares_text(marked)}" if marked else "cannot play it"
    evidence = Evidence(
        board,
        to_move(board),
        search.algorithm,
        choice.depth or 9,
        f"Your search {answer}, and main {played}.",
        "The starter's getMove answers with a square from 1 to 9, and main takes 1 from it.",
    )
    detail = f"{chooser.name} and its caller do not number the squares in the same way."
    places = [*chooser.returned(), *(call.node for call in chooser.callers)]
    evidence = replace(evidence, your_square=marked[0] if marked else None)
    return fault("illegal-move", "games", detail, places, evidence)

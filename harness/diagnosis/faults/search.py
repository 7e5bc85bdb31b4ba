"""The verdict on one algorithm: measure it on every position, then explain what is amiss."""

from dataclasses import dataclass, field, replace

from harness.diagnosis.faults import moves
from harness.diagnosis.faults.cutoffs import pruning_faults
from harness.diagnosis.faults.depth import (
    OPEN_BOARDS,
    SHALLOW,
    depth_fault,
    drifting_depth,
    find_offset,
)
from harness.diagnosis.faults.failures import describe, failure_fault
from harness.diagnosis.faults.rules import rule_faults
from harness.diagnosis.findings import CannotTell
from harness.diagnosis.measuring.player import Player
from harness.diagnosis.measuring.study import Study, sample
from harness.diagnosis.measuring.style import Style, exits_early, find_style
from harness.diagnosis.measuring.table import LEGIBLE, Table
from harness.diagnosis.measuring.visits import Visit
from harness.diagnosis.records import Evidence, Fault
from reference.tictactoe import is_over, to_move
from reference.variants import ALGORITHM_NAMES, Algorithm, Variant

GLANCE = (8, 24, 20, 6, 1)  # positions traced, by their number of empty squares from two up
SCRUTINY = (20, 90, 60, 24, 4)
WITNESSES = 8
NO_HORIZON = 9  # as an offset: the search sees to the end of the game
# After any of these the scores are unreliable, so bad moves are a consequence.
_SPOIL_SCORES = {
    "shared-bounds",
    "window-swapped",
    "wrong-bound",
    "no-terminal-check",
    "wrong-side",
    "wrong-move",
}
_SYMPTOMS = {"root-window", "root-early-exit", "last-tie", "tight-window", "depth-weighted-score"}


@dataclass(frozen=True)
class Verdict:
    player: Player
    table: Table
    style: Style
    faults: tuple[Fault, ...] = ()
    doubt: str | None = None
    opening: dict[int, int] = field(default_factory=dict)  # empty if it may be mismeasured

    @property
    def variants(self) -> list[str]:
        """Its variants, less any that may be only the symptom of a fault."""
        is_unsound = any(found.code in _SPOIL_SCORES for found in self.faults)
        return [name for name in self.style.names if not (is_unsound and name in _SYMPTOMS)]


def judge_search(player: Player, algorithm: Algorithm, misplays: bool) -> Verdict:
    """`misplays` is whether main was seen to make illegal moves with this player's answers."""
    unused = player.subject.program.settings.depth.unused
    offset = None if unused else find_offset(player)
    table = Table(player, depth_works=not unused)
    verdict = Verdict(player, table, Style(Variant(algorithm), reorders=False))
    try:
        if table.breakdown:
            found = _breakdown(player, algorithm, table)
            return replace(verdict, faults=(found,), opening=table.opening)
        if table.legal_share < LEGIBLE and not misplays:
            raise CannotTell("abgrade could not tell which square the program's answers stand for.")
        if drift := drifting_depth(player, algorithm):
            return replace(verdict, faults=(drift,), opening=table.opening)
        faults = [depth_fault(player, algorithm, table.opening)] if offset is None else []
        verdict = replace(verdict, opening=table.opening)
        if unused:
            offset = find_offset(player)
            table = Table(player, depth_works=True)
        style, more = _explain(player, algorithm, table, NO_HORIZON if offset is None else offset)
        verdict = replace(verdict, style=style, faults=(*faults, *more))
        if any(found.code in {*_SPOIL_SCORES, "illegal-move"} for found in more):
            _insist_on_true_call(player, algorithm)
    except CannotTell as doubt:
        return replace(verdict, faults=(), doubt=str(doubt))
    return verdict


def _insist_on_true_call(player: Player, algorithm: Algorithm) -> None:
    """Bad play proves nothing if we may have called the search wrongly."""
    if player.guessed:
        raise CannotTell(
            f"main never runs {ALGORITHM_NAMES[algorithm]}, and calling it for main failed."
        )


def _breakdown(player: Player, algorithm: Algorithm, table: Table) -> Fault:
    assert table.breakdown
    board, depth, failure = table.breakdown.board, table.breakdown.depth, table.breakdown.failure
    _insist_on_true_call(player, algorithm)
    if not failure.frames and failure.kind == "exception":
        raise CannotTell("abgrade could not put its own positions on this program's board.")
    if failure.kind == "runaway":  # a search that never moves on has a cause with a better name
        shallow = Study(player, algorithm, table, 0, [(b, SHALLOW) for b in OPEN_BOARDS], "locate")
        if cause := next(rule_faults(shallow), None):
            return cause
    yours = f"Asked for a move here, {describe(failure)}."
    count = Variant(algorithm).choose(board, depth).moves
    reference = f"The handout's search answers after {count} move{'s' * (count != 1)}."
    evidence = Evidence(board, to_move(board), algorithm, depth, yours, reference)
    return failure_fault(player.subject, failure, algorithm, evidence)


def _explain(
    player: Player, algorithm: Algorithm, table: Table, offset: int
) -> tuple[Style, list[Fault]]:
    illegal = table.illegal()
    blunders = table.blunders(offset) if table.legal_share >= LEGIBLE else []
    glance = Study(player, algorithm, table, offset, sample(*GLANCE), "trace")
    style = find_style(glance)
    # A search that remembers departs from every table, so it is always traced in full.
    departures = table.departures(replace(style.variant, memoised=False))
    if not (illegal or blunders or departures) and offset in (0, -1):
        return style, []

    witnesses = [
        case[:2] for cases in (illegal, blunders, departures) for case in cases[:WITNESSES]
    ]
    study = Study(player, algorithm, table, offset, (*sample(*SCRUTINY), *witnesses), "locate")
    faults = _name_faults(study, blunders)
    if illegal and not any(fault.code in _SPOIL_SCORES for fault in faults):
        faults.append(moves.illegal_move(study, illegal[0]))
    if not faults:
        _insist_on_reasons(study, departures)
    return find_style(study), faults


def _name_faults(study: Study, blunders: list[moves.Blunder]) -> list[Fault]:
    faults = list(rule_faults(study))
    if any(fault.code != "no-terminal-check" for fault in faults):
        return faults
    if blunders and (side := moves.wrong_side(study, blunders[0])):
        faults.append(side)
        if moves.sides_that_lose(study):
            return faults  # pruning cannot be judged on scores that run the wrong way
    if repeat := _repeated_work(study):
        return [*faults, repeat]
    if study.algorithm == "alphabeta":
        faults += pruning_faults(study, plays_badly=bool(blunders))
    codes = {fault.code for fault in faults}
    if blunders and not codes & {"wrong-side", "wrong-move"}:
        if choice := moves.bad_choice(study, blunders[0]):
            faults.append(choice)
        elif not codes & _SPOIL_SCORES:
            faults.append(moves.wrong_move(study, blunders[0]))
    return faults


def _repeated_work(study: Study) -> Fault | None:
    """The same move searched, or made, twice from one board."""
    for root, visit in study.pairs():
        boards = [child.board for child in visit.children]
        made = [board for board, _ in visit.made]
        searches = [(c.board, c.calls[0].arguments) for c in visit.children if c.calls]
        if any(searches.count(search) > 1 for search in searches):
            what, places = "searched", study.descents(visit)
        elif len(boards) > 1 and made == [board for board in boards for _ in "12"]:
            what, places = "made", study.lines(call for _, call in visit.made)
        else:
            continue
        evidence = study.evidence(
            root,
            f"At {visit.board}, a move is {what} twice.",
            f"Each needs to be {what} only once.",
        )
        return study.fault("wrong-count", f"The same move is {what} twice over.", places, evidence)
    return None


def _insist_on_reasons(study: Study, departures: list[moves.Blunder]) -> None:
    """With no fault found, every unusual count must come from an accepted variant."""
    name = ALGORITHM_NAMES[study.algorithm]
    if study.offset not in (0, -1, NO_HORIZON):
        further = f"{abs(study.offset)} move(s) {'further' if study.offset > 0 else 'less far'}"
        raise CannotTell(f"{name} plays soundly, but looks {further} than the handout's.")
    traced = {root.board for root in study.roots}
    odd = [board for board, *_ in departures[:1] if board not in traced]
    odd += [root.board for root, visit in study.pairs() if _is_odd(study, root, visit)]
    if odd:
        raise CannotTell(
            f"{name} plays soundly, but on the board {odd[0]} it makes a number of moves that no "
            "accepted variant explains."
        )


def _is_odd(study: Study, root: Visit, visit: Visit) -> bool:
    if len({board for board, _ in visit.made}) < len(visit.made):
        return True
    if visit is root:
        return len(root.children) < root.board.count(".") > 1 and not exits_early(study, root)
    if not visit.children:
        return not (study.remembers or is_over(visit.board) or visit.ply >= study.plies(root))
    is_won = visit.side * visit.children[-1].score > 0
    return study.algorithm == "minimax" and visit.is_cut and not is_won

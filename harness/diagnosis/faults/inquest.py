"""What the detectors of pruning faults share: the search's windows, and the tree as evidence."""

from collections.abc import Iterable
from dataclasses import replace

from harness.diagnosis.findings import Place
from harness.diagnosis.measuring.habits import observe
from harness.diagnosis.measuring.pruning import Slip, draw, missed, needless
from harness.diagnosis.measuring.study import Study
from harness.diagnosis.measuring.visits import Visit
from harness.diagnosis.records import Evidence, Fault
from harness.source.window import Cutoff
from reference.variants import Variant

PLAYER = {1: "x", -1: "o"}
BOUND = {1: "alpha", -1: "beta"}
_SLIPS = {
    "needless": "goes on after a cutoff. The marked moves could not have changed the result",
    "missed": "stops too soon. The marked moves could have changed the result",
}


class Inquest:
    def __init__(self, study: Study) -> None:
        self.study, self.program = study, study.program
        below_root = [visit for visit in study.visits() if visit.ply]
        self.inner = [visit for visit in below_root if visit.children]
        self.methods = set(study.methods(below_root))
        self.cutoffs = [c for c in self.program.window.cutoffs if c.method in self.methods]
        self.bounds = self.program.window.bounds(self.methods)
        self.sees_windows = any(visit.window for visit in self.inner)
        self.habits = observe(self.inner, study.win)

    def fault(self, code: str, detail: str, places: Iterable[Place], side: int = 0) -> Fault:
        """With the smallest tree in which pruning goes wrong, for this side if one is given."""
        study = self.study
        for wanted in (side, 0):
            for root in study.roots:
                slips = missed(root, study.win, shared=True) or needless(root)
                if slips := [slip for slip in slips if wanted in (0, slip.visit.side)]:
                    return study.fault(code, detail, places, tree_evidence(study, root, slips))
        return study.fault(code, detail, places, None)

    def cutoffs_of(self, visit: Visit) -> list[Cutoff]:
        loops = self.study.loops(visit)
        return [c for c in self.cutoffs if any(loop.holds(c.test) for loop in loops)]

    def updates_of(self, visit: Visit, side: int = 0) -> list[Place]:
        """The statements of a board's loop that touch a bound, or else where they would belong."""
        symbols = self.program.symbols
        pairs = self.program.window.parameters.values()
        bounds = {pair[side < 0] for pair in pairs} if side else self.bounds
        effects = [node for loop in self.study.loops(visit) for node in loop.walk("Effect")]
        touching: list[Place] = [
            node
            for node in effects
            if symbols.mentioned(node) & bounds
            and not any(set(symbols.callees(call)) & self.methods for call in node.walk("Call"))
        ]
        tests = [cutoff.test for cutoff in self.cutoffs_of(visit)]
        return touching or [*self.study.descents(visit), *effects[-2:], *tests]


def tree_evidence(study: Study, root: Visit, slips: list[Slip]) -> Evidence:
    made = sum(max(len(visit.made), len(visit.children)) for visit in root.walk())
    wanted = Variant("alphabeta", study.offset).choose(root.board, study.depth[root]).moves
    first = slips[0]
    yours = (
        f"Your program makes {made} moves here, and at {first.visit.board} it {_SLIPS[first.kind]}."
    )
    reference = f"The handout's alpha-beta makes {wanted} moves here."
    if first.kind == "needless" and made <= wanted:  # a variant saves more than the fault wastes
        reference = "The handout's alpha-beta never makes a move after a cutoff."
    evidence = study.evidence(root, yours, reference)
    return replace(evidence, tree=draw(root, slips))

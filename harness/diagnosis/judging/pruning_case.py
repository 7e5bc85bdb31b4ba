"""What the detectors of pruning faults share: the search's windows, and the tree as evidence."""

from collections.abc import Iterable
from dataclasses import replace

from harness.diagnosis.findings import Place
from harness.diagnosis.records import Evidence, Fault
from harness.diagnosis.replay.bounds import observe
from harness.diagnosis.replay.pruning import PruningError, draw, missed, needless
from harness.diagnosis.replay.traces import Traces
from harness.diagnosis.replay.trees import SearchNode
from harness.source.window import Cutoff
from reference.variants import Variant

PLAYER = {1: "x", -1: "o"}
BOUND = {1: "alpha", -1: "beta"}
_ERRORS = {
    "needless": "goes on after a cutoff. The marked moves could not have changed the result",
    "missed": "stops too soon. The marked moves could have changed the result",
}


class PruningCase:
    """A traced alpha-beta, with the cutoffs and bounds of the methods that ran."""

    def __init__(self, traces: Traces) -> None:
        self.traces, self.program = traces, traces.program
        below_root = [node for node in traces.nodes() if node.ply]
        self.inner = [node for node in below_root if node.children]
        self.methods = set(traces.methods(below_root))
        self.cutoffs = [c for c in self.program.window.cutoffs if c.method in self.methods]
        self.bounds = self.program.window.bounds(self.methods)
        self.sees_windows = any(node.window for node in self.inner)
        self.bound_use = observe(self.inner, traces.win)

    def fault(self, code: str, detail: str, places: Iterable[Place], side: int = 0) -> Fault:
        """With the smallest tree in which pruning goes wrong, for this side if one is given."""
        traces = self.traces
        for wanted in (side, 0):
            for root in traces.roots:
                errors = missed(root, traces.win, shared=True) or needless(root)
                if errors := [error for error in errors if wanted in (0, error.node.side)]:
                    return traces.fault(code, detail, places, tree_evidence(traces, root, errors))
        return traces.fault(code, detail, places, None)

    def cutoffs_of(self, node: SearchNode) -> list[Cutoff]:
        loops = self.traces.loops(node)
        return [c for c in self.cutoffs if any(loop.holds(c.test) for loop in loops)]

    def updates_of(self, node: SearchNode, side: int = 0) -> list[Place]:
        """The statements of a board's loop that touch a bound, or else where they would belong."""
        symbols = self.program.symbols
        pairs = self.program.window.parameters.values()
        bounds = {pair[side < 0] for pair in pairs} if side else self.bounds
        effects = [node for loop in self.traces.loops(node) for node in loop.walk("Effect")]
        touching: list[Place] = [
            node
            for node in effects
            if symbols.mentioned(node) & bounds
            and not any(set(symbols.callees(call)) & self.methods for call in node.walk("Call"))
        ]
        tests = [cutoff.test for cutoff in self.cutoffs_of(node)]
        return touching or [*self.traces.descents(node), *effects[-2:], *tests]


def tree_evidence(traces: Traces, root: SearchNode, errors: list[PruningError]) -> Evidence:
    made = sum(max(len(node.made), len(node.children)) for node in root.walk())
    depth = traces.horizon.depth(traces.depth[root])
    wanted = Variant("alphabeta", traces.horizon.offset).choose(root.board, depth).moves
    first = errors[0]
    yours = (
        f"Your program makes {made} moves here, and at {first.node.board} it {_ERRORS[first.kind]}."
    )
    reference = f"The handout's alpha-beta makes {wanted} moves here."
    if first.kind == "needless" and made <= wanted:  # a variant saves more than the fault wastes
        reference = "The handout's alpha-beta never makes a move after a cutoff."
    evidence = traces.evidence(root, yours, reference)
    return replace(evidence, tree=draw(root, errors))

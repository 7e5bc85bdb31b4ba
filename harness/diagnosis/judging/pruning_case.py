"""What the detectors of pruning faults share: the search's windows, and the tree as evidence."""

from collections.abc import Iterable
from dataclasses import replace

from harness.diagnosis.findings import Place, squares_text
from harness.diagnosis.records import Branch, Evidence, Fault, bound_texts
from harness.diagnosis.replay.bounds import observe
from harness.diagnosis.replay.pruning import (
    PruningError,
    draw,
    marked_moves,
    missed,
    moves_below,
    needless,
)
from harness.diagnosis.replay.traces import Traces
from harness.diagnosis.replay.trees import SearchNode
from harness.source.window import Cutoff
from reference.variants import Variant

PLAYER = {1: "x", -1: "o"}
BOUND = {1: "alpha", -1: "beta"}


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
    """Explains the first error, and marks all of its kind so that the counts add up."""
    first = errors[0]
    tree = draw(root, [first, *_errors_like(first, root, traces)])
    made, marked = moves_below(root), marked_moves(tree)
    if first.kind == "missed":
        yours = f"Your program makes {made} moves here, and misses {marked} that it has to try."
        reference = "The handout's alpha-beta skips a move only once alpha has reached beta."
    else:
        come = "comes" if marked == 1 else "come"
        yours = f"Your program makes {made} moves here, and {marked} of them {come} after a cutoff."
        depth = traces.horizon.depth(traces.depth[root])
        wanted = Variant("alphabeta", traces.horizon.offset).choose(root.board, depth).moves
        reference = f"The handout's alpha-beta makes only the other {wanted}."
        if wanted != made - marked:  # it has another move order, other scores or a shortcut
            reference = f"Stopping at each cutoff would leave the other {made - marked}."
    evidence = traces.evidence(root, yours, reference)
    return replace(evidence, tree=tree, why=_why(tree, root, first))


def _errors_like(error: PruningError, root: SearchNode, traces: Traces) -> list[PruningError]:
    if error.kind == "missed":
        return missed(root, traces.win, shared=True)
    if error.after < len(error.node.children):
        return needless(root)
    # Moves that are made and then never searched.
    inner = (node for node in root.walk() if node.ply and node.children)
    return [PruningError("needless", node, len(node.children)) for node in inner]


def _why(tree: Branch, root: SearchNode, error: PruningError) -> str:
    """What alpha and beta are where the search goes wrong, and what follows from that."""
    branch, node = tree, root
    while node is not error.node:
        place = next(n for n, child in enumerate(node.children) if error.node in child.walk())
        branch, node = branch.children[place], node.children[place]
    low, high = branch.bounds or (None, None)
    alpha, beta = bound_texts((low, high))
    tried = squares_text([branch.children[error.after - 1].square or 0])
    state = (
        f"At {node.board}, once {PLAYER[node.side]} has tried {tried}, "
        f"alpha is {alpha} and beta is {beta}."
    )
    if error.kind == "missed":
        return f"{state} Alpha is still below beta, so there is no cutoff: another move may matter."
    if low is None or high is None or low < high:
        return f"At {node.board} your search stops early, but has already made the other moves."
    reason = (
        f"x can get {alpha} here, and o can already hold x to {beta} by an earlier choice"
        if node.side > 0
        else f"o can hold x to {beta} here, and x can already get {alpha} by an earlier choice"
    )
    return (
        f"{state} That is a cutoff: {reason}. So {PLAYER[-node.side]} gains nothing by coming "
        "here, whatever the other moves score."
    )

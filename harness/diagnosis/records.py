"""What was found out about one student's code. Points come later, from the rubric."""

from dataclasses import dataclass, field, replace
from math import inf
from typing import Literal

from reference.assignment import HANDOUT, Assignment
from reference.experiment import Spread
from reference.variants import Algorithm

Part = Literal["games", "counter", "minimax", "alphabeta"]
PARTS: tuple[Part, ...] = ("games", "counter", "minimax", "alphabeta")

Bounds = tuple[float | None, float | None]  # alpha and beta; None is infinite, which JSON lacks
_ENDLESS = 1e9


@dataclass(frozen=True)
class Branch:
    """A node of a small search tree. The root has no square."""

    board: str
    square: int | None = None  # 0 to 8: the move that led here
    # skipped: rightly. needless: made after a cutoff. missed: skipped without a cutoff.
    fate: Literal["searched", "skipped", "needless", "missed"] = "searched"
    score: float | None = None  # high for x; +1, 0 or -1 unless the program's scores are finer
    children: tuple["Branch", ...] = ()
    # The handout's alpha and beta, once the searched children are scored.
    bounds: Bounds | None = None
    marked: int = 0  # the needless or missed moves that it stands for, with any not drawn below it

    @property
    def is_cutoff(self) -> bool:
        """Whether alpha has reached beta, with moves still to try."""
        alpha, beta = self.bounds or (None, None)
        has_met = alpha is not None and beta is not None and alpha >= beta
        return has_met and any(child.fate != "searched" for child in self.children)


def score_text(score: float) -> str:
    """As in "+1" or "0". A starting best score, such as Integer.MAX_VALUE, reads as infinity."""
    if abs(score) >= _ENDLESS:
        return "+infinity" if score > 0 else "-infinity"
    return f"{score:+.7g}" if score else "0"


def bound_texts(bounds: Bounds) -> tuple[str, str]:
    """Alpha and beta, each as `score_text` writes it."""
    alpha, beta = bounds
    return score_text(-inf if alpha is None else alpha), score_text(inf if beta is None else beta)


@dataclass(frozen=True)
class Evidence:
    """The simplest board on which a fault shows."""

    board: str
    player: str
    algorithm: Algorithm
    depth: int
    yours: str  # a sentence on what the program did
    reference: str  # a sentence on what it should have done
    your_square: int | None = None  # 0 to 8; the sentences count from 1, as getMove does
    best_squares: tuple[int, ...] = ()
    tree: Branch | None = None
    why: str = ""  # why the cutoff applies where the tree first goes wrong, or why it does not
    java: str = ""  # a line for the top of main that tries this board, if a true one can be made


@dataclass(frozen=True)
class Fault:
    """One mistake, as it is shown to the student and charged by the rubric."""

    code: str  # a key of catalogue.FAULTS
    part: Part  # the part of the work in which it lies
    detail: str  # what happened in this program, in plain words; may hold several lines
    file: str | None = None
    lines: tuple[int, ...] = ()
    evidence: Evidence | None = None
    minor: bool = False  # a counter that is reset only between whole batches of games
    forfeits: tuple[Part, ...] = ()  # lost whole in this case, though not for every such fault
    proven: bool = False  # by a repair, whose lines these then are
    cause: str = ""  # the kind of thing that the repair changes, in a sentence that gives no fix
    fix: str = ""  # that repair as a unified diff; students see it only if the rubric says so
    before_any_total: bool = False  # a crash that leaves main with no total printed


@dataclass(frozen=True)
class PrintedTotal:
    """A total that main printed in the seeded run."""

    algorithm: Algorithm | None
    depth: int | None
    games: int
    total: int  # the number printed
    moves: int  # the moves really made in those games
    running: bool = False  # the number also holds earlier batches


@dataclass(frozen=True)
class Expectation:
    """The totals that this student would get for one algorithm, by depth."""

    # If `own`, the first is for the moves that main makes, and any others for what a fault makes
    # it print instead. Otherwise the search is no longer in the file, and these are the
    # reference's at the student's horizon, with and without their variants.
    tables: tuple[dict[int, Spread], ...]
    own: bool = True


@dataclass(frozen=True)
class Inference:
    """One thing that was taken to be so of a program, for --explain."""

    role: str  # "The counter"
    taken: str  # "counter (AlphaBeta.java, line 8)"
    experiment: str  # what was tried, and what it showed


@dataclass(frozen=True)
class CodeReport:
    """All that was found out about one submission's code."""

    review: str | None = None  # why some or all of it was not judged: the result is needs-review
    # The parts that are left to the teacher, each with why. Empty where `review` is about them all.
    doubts: dict[Part, str] = field(default_factory=dict)
    faults: tuple[Fault, ...] = ()  # root causes, the most important first
    variants: tuple[str, ...] = ()  # keys of catalogue.VARIANTS
    techniques: tuple[str, ...] = ()  # keys of catalogue.TECHNIQUES
    # Parts that were not seen to work, though no fault is charged to them: main crashed before
    # it could print, say. They are never listed as having worked.
    unseen: tuple[Part, ...] = ()
    # For code that does not compile: the parts for which the source shows nothing.
    unearned: tuple[Part, ...] = ()
    opening: dict[Algorithm, dict[int, int]] = field(default_factory=dict)
    measured: tuple[Algorithm, ...] = ()  # the searches that were run
    printed_totals: tuple[PrintedTotal, ...] = ()
    expected: dict[Algorithm, Expectation] = field(default_factory=dict)
    unpredictable: str | None = None  # why `expected` lacks an algorithm
    fixed_seed: bool = False
    transient: bool = False  # stopped by the wall clock, so another run may do better
    notes: tuple[str, ...] = ()  # for teacher and student alike: which copy was graded, say
    # What each doubt would be charged as, if a small edit showed it to be a slip.
    suspected: tuple[Fault, ...] = ()
    patch: str | None = None  # all proven repairs as one unified diff; for the teacher only
    inferences: tuple[Inference, ...] = ()
    assignment: Assignment = HANDOUT  # what the code was judged against

    @property
    def as_played(self) -> Assignment:
        """The assignment, with the sides that main really plays where they are known."""
        spreads = (one for known in self.expected.values() for one in known.tables[0].values())
        plays = next((one.plays for one in spreads), None)
        return replace(self.assignment, plays=plays or self.assignment.plays)

    @property
    def doubted(self) -> dict[Part, str]:
        """Each part that the teacher has to mark, with the reason."""
        if self.review is None:
            return {}
        return self.doubts or dict.fromkeys(PARTS, self.review)

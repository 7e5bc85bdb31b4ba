"""Running the search with one mistake in it beside the right one, so that every slide is true."""

from dataclasses import dataclass, field, replace
from math import inf

from harness.diagnosis.records import Bounds, Branch
from reference.tictactoe import empty_squares, is_over, play, score, to_move

Squares = tuple[int, ...]  # the squares played since the first board


@dataclass
class DemoSearch:
    """One call of the handout's alpha-beta, with the mistake that has this fault code, or none."""

    mistake: str = ""
    scores: dict[Squares, float] = field(default_factory=dict)  # of each board that was searched
    bounds: dict[Squares, tuple[float, float]] = field(default_factory=dict)  # as each call ended
    moves: set[Squares] = field(default_factory=set)
    counted: int = 0
    _shared: list[float] = field(default_factory=lambda: [-inf, inf])

    def run(self, board: str, depth: int) -> "DemoSearch":
        """Search the board, and return this object with its records filled in."""
        self._search(board, (), depth, -inf, inf)
        return self

    def _search(self, board: str, path: Squares, depth: int, alpha: float, beta: float) -> float:
        mistake = self.mistake
        is_end = "." not in board if mistake == "no-terminal-check" else is_over(board)
        if is_end or depth == 0:
            if mistake == "counter-misplaced":
                self.counted += 1
            self.scores[path] = score(board)
            return score(board)

        window = self._shared if mistake == "shared-bounds" else [alpha, beta]
        is_x = to_move(board) == "x"
        best = -inf if is_x else inf
        if mistake == "wrong-move":
            best = 0
        if mistake == "eager-moves":
            self.moves |= {(*path, square) for square in empty_squares(board)}
        for square in empty_squares(board):
            self.moves.add((*path, square))
            passed = {"window-not-passed": [-inf, inf], "window-swapped": window[::-1]}
            below = depth if mistake == "depth-ignored" else depth - 1
            value = self._search(
                play(board, square), (*path, square), below, *passed.get(mistake, window)
            )
            if mistake == "wrong-side" and not is_x:
                best = value if best == inf else max(best, value)
            else:
                best = max(best, value) if is_x else min(best, value)
            self._narrow(window, is_x, best)
            if self._is_cutoff(window, is_x):
                break
        self.scores[path], self.bounds[path] = best, (window[0], window[1])
        return best

    def _narrow(self, window: list[float], is_x: bool, best: float) -> None:
        if is_x or self.mistake == "wrong-bound":
            window[0] = max(window[0], best)
        elif self.mistake != "bound-not-updated":
            window[1] = min(window[1], best)

    def _is_cutoff(self, window: list[float], is_x: bool) -> bool:
        alpha, beta = window
        if self.mistake == "no-alphabeta" or (self.mistake == "one-sided-cutoff" and not is_x):
            return False
        return alpha > beta if self.mistake == "strict-cutoff" else alpha >= beta


@dataclass(frozen=True)
class Example:
    """The right search and the mistaken one, on the same board."""

    board: str
    depth: int
    right: DemoSearch
    wrong: DemoSearch

    @property
    def tree(self) -> Branch:
        """The right search's tree, with the moves that the wrong one adds or misses marked."""
        return self._branch(self.board, ())

    def _branch(self, board: str, path: Squares) -> Branch:
        square = path[-1] if path else None
        is_right = not path or path in self.right.moves
        is_made = not path or path in self.wrong.moves
        if not (is_right or is_made):
            return Branch(board, square, "skipped")
        after = {(*path, move): play(board, move) for move in empty_squares(board)}
        goes_on = not (self.right.moves | self.wrong.moves).isdisjoint(after)
        children = [self._branch(after[longer], longer) for longer in after] if goes_on else []
        bounds = _finite(self.right.bounds[path]) if path in self.right.bounds else None
        value = self.right.scores.get(path)
        branch = Branch(board, square, "searched", value, tuple(children), bounds)
        if is_right == is_made:
            return branch
        return replace(branch, fate="needless" if is_made else "missed")


def example(mistake: str, board: str, depth: int) -> Example:
    """Run both searches. `mistake` is a fault code."""
    return Example(
        board, depth, DemoSearch().run(board, depth), DemoSearch(mistake).run(board, depth)
    )


def _finite(bounds: tuple[float, float]) -> Bounds:
    alpha, beta = bounds
    return None if alpha == -inf else alpha, None if beta == inf else beta

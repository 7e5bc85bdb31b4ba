"""The handout's two searches, line for line, with its static counter."""

from math import inf
from typing import ClassVar, Generic

from reference.game import Game, Move, State


class Searcher(Generic[State, Move]):
    """Searches any `Game`. To count one search, subtract `Searcher.counter` before from after."""

    counter: ClassVar[int] = 0  # static, as in the assignment: shared, and never reset

    def __init__(self, game: Game[State, Move]) -> None:
        self.game = game

    def make_move(self, state: State, move: Move) -> State:
        Searcher.counter += 1
        return self.game.play(state, move)

    def minimax(self, state: State, depth: int, maximising: bool) -> float:
        if self.game.is_over(state) or depth == 0:
            return self.game.score(state)

        if maximising:
            best = -inf
            for move in self.game.moves(state):
                best = max(best, self.minimax(self.make_move(state, move), depth - 1, False))
            return best

        best = inf
        for move in self.game.moves(state):
            best = min(best, self.minimax(self.make_move(state, move), depth - 1, True))
        return best

    def alphabeta(
        self, state: State, depth: int, maximising: bool, alpha: float = -inf, beta: float = inf
    ) -> float:
        if self.game.is_over(state) or depth == 0:
            return self.game.score(state)

        if maximising:
            best = -inf
            for move in self.game.moves(state):
                after = self.make_move(state, move)
                best = max(best, self.alphabeta(after, depth - 1, False, alpha, beta))
                alpha = max(alpha, best)
                if alpha >= beta:
                    break
            return best

        best = inf
        for move in self.game.moves(state):
            after = self.make_move(state, move)
            best = min(best, self.alphabeta(after, depth - 1, True, alpha, beta))
            beta = min(beta, best)
            if alpha >= beta:
                break
        return best

    def get_move(self, state: State, depth: int, maximising: bool, *, pruning: bool) -> Move:
        """The first of the best moves. Each is searched to `depth` with a fresh window."""
        if depth < 0:
            raise ValueError(f"the depth cannot be negative, but is {depth}")
        if self.game.is_over(state):
            raise ValueError("the game is over, so there is no move to choose")
        search = self.alphabeta if pruning else self.minimax
        pick = max if maximising else min
        return pick(
            self.game.moves(state),
            key=lambda move: search(self.make_move(state, move), depth, not maximising),
        )

"""One way in which a program chooses moves, as its record shows it."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property

from harness.diagnosis.findings import FileLine
from harness.diagnosis.recording import AgentRecord, Trace
from harness.diagnosis.replay.games import PlayedGame
from harness.diagnosis.replay.shortcuts import excuse_skips, keep_last_pass
from harness.diagnosis.replay.trees import SearchNode, build_tree
from harness.jvm.probe import Chose, Frame
from harness.source.program import Program
from harness.source.symbols import Method
from reference.tictactoe import empty_squares, play, positions, to_move
from reference.variants import Algorithm, outcome

_POSITIONS = frozenset(positions())


def source_lines(files: Mapping[str, str], frames: Iterable[Frame]) -> list[FileLine]:
    """The student's lines among some stack frames. `files` has each class's source."""
    return [FileLine(files[name], line) for name, line in frames if name in files]


def standard_letters(first: str) -> dict[int, int]:
    """A table from the probe's letters to x and o, given the letter of whoever moved first."""
    return str.maketrans("ab" if first == "a" else "ba", "xo")


@dataclass(eq=False)
class Agent:
    """A chooser with its switches set: one algorithm, as this program runs it."""

    record: AgentRecord
    program: Program
    files: Mapping[str, str]

    @property
    def chooser(self) -> Method:
        return self.program.symbols.methods[self.record.call.chooser]

    @cached_property
    def methods(self) -> set[Method]:
        """All that were seen to run in its choices."""
        return {self.program.symbols.methods[number] for number in self.record.methods}

    @cached_property
    def samples(self) -> list[SearchNode]:
        return [tree for _, tree in self._sampled]

    @cached_property
    def _sampled(self) -> list[tuple[Trace, SearchNode]]:
        return [(trace, tree) for trace in self.record.samples if (tree := self.tree(trace))]

    @property
    def has_window(self) -> bool:
        return self.program.has_window(self.methods) or self.prunes

    @property
    def has_cutoff(self) -> bool:
        """Whether its source compares two bounds."""
        return any(cutoff.method in self.methods for cutoff in self.program.window.cutoffs)

    @property
    def fails(self) -> bool:
        """Whether it gave no answer on one of the samples."""
        return not all(trace.answer for trace in self.record.samples)

    @cached_property
    def effort(self) -> int:
        """How many boards it visited in the samples."""
        return sum(1 for tree in self.samples for _ in tree.walk())

    @cached_property
    def prunes(self) -> bool:
        """Whether it ever stops short, other than on finding a win or by failing."""
        broken_off = {n for trace, tree in self._sampled if not trace.answer for n in _last(tree)}
        return any(
            node.ply and node.is_cut and outcome(node.children[-1].board) != node.side
            for tree in self.samples
            for node in tree.walk()
            if node not in broken_off
        )

    @cached_property
    def is_lawful(self) -> bool:
        """Whether each step in the samples is one move by the player whose turn it is."""
        steps = ((n, child) for tree in self.samples for n in tree.walk() for child in n.children)
        return all(
            child.board in (play(node.board, square) for square in empty_squares(node.board))
            for node, child in steps
        )

    def can_play(self, board: str) -> bool:
        return to_move(board) in self.record.first_mark

    def to_standard(self, side: str) -> dict[int, int]:
        """Turns the probe's letters into x and o."""
        return standard_letters(self.record.first_mark[side])

    def standard_board(self, game: PlayedGame, choice: Chose) -> str | None:
        """The board of one of main's choices in x and o, if it is one that a legal game reaches."""
        if game.side not in self.record.first_mark or not choice.board:
            return None
        board = choice.board.translate(self.to_standard(game.side))
        return board if board in _POSITIONS and to_move(board) == game.side else None

    def moves_in(self, calls: list[int]) -> int:
        """The moves made in one of main's choices, from its calls of each method."""
        made = sum(calls[method] for method in self.record.counted)
        return made if self.record.movers else max(0, made - self.record.surplus)

    def tree(self, trace: Trace) -> SearchNode | None:
        """A traced choice as a game tree. None if it was too large to trace."""
        if trace.call is None:
            return None
        letters, movers = self.to_standard(to_move(trace.board)), set(self.record.movers)
        root = build_tree(trace.call, trace.board, letters, self.program, movers)
        if movers and self.record.surplus and root.made and trace.answer and trace.answer[1] >= 0:
            root.made.pop()  # the chooser played its move itself
        keep_last_pass(root, self.program)
        excuse_skips(root)
        return root


def _last(node: SearchNode) -> list[SearchNode]:
    """The boards that were still being searched when a trace ended."""
    return [node, *(_last(node.children[-1]) if node.children else ())]


def algorithm_of(agent: Agent, named: Mapping[Algorithm, Agent]) -> Algorithm:
    """Which algorithm any agent runs, given the ones that stand for each."""
    plain, pruner = named.get("minimax"), named.get("alphabeta")
    if not agent.has_window or agent is plain:
        return "minimax"
    if plain and not plain.has_cutoff and agent.methods == plain.methods and plain.prunes:
        return "minimax"  # with a fault that makes it stop short
    return "minimax" if pruner and pruner.prunes and not agent.prunes else "alphabeta"

"""A fault to repair, with the code that it points at."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from harness.diagnosis.records import Fault
from harness.diagnosis.repair.statements import SURPLUS, deleting
from harness.diagnosis.repair.vocabulary import ProposedEdit, Vocabulary
from harness.source.counters import CounterField
from harness.source.program import Program
from harness.source.symbols import Method
from harness.source.syntax import Node
from reference.assignment import Assignment


@dataclass
class Target:
    """What each directed edit is made from."""

    words: Vocabulary
    fault: Fault
    main: Method | None
    assignment: Assignment

    @property
    def program(self) -> Program:
        return self.words.program

    @cached_property
    def nodes(self) -> list[Node]:
        """All the code that starts on the fault's lines."""
        files = (file for file in self.program.files if file.path == self.fault.file)
        return [
            node for file in files for node in file.root.walk() if node.line in self.fault.lines
        ]

    @property
    def counters(self) -> list[CounterField]:
        """Those that are declared, raised or reset on the fault's lines."""
        return [
            counter
            for counter in self.program.counters
            if any(
                one in self.nodes for one in (counter.field.node, *counter.steps, *counter.resets)
            )
        ]


def deleting_all(expressions: Sequence[Node]) -> Iterator[ProposedEdit]:
    """One edit that deletes each of these that is a statement of its own, if any is."""
    statements = [one.parent for one in expressions if one.parent and one.parent.kind == "Effect"]
    if statements:
        splices = tuple(deleting(statement, 1).splices[0] for statement in statements)
        yield ProposedEdit(1, statements[0], splices, SURPLUS)

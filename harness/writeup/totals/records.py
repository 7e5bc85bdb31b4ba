"""The numbers in a document that may be its totals."""

from dataclasses import dataclass

from harness.writeup.labels import CountKind
from harness.writeup.records import Total


@dataclass(frozen=True)
class LabelledTotal:
    """A number whose labels give it an algorithm and a depth. It may only restate another."""

    total: Total
    kind: CountKind
    inferred: bool = False  # its algorithm is from a heading that may not be meant for it
    in_table: bool = False

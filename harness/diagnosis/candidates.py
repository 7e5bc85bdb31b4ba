"""Sorts a student's files into the programs that they may have meant to hand in."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from hashlib import sha256
from pathlib import PurePosixPath
from typing import NamedTuple

from harness.intake.records import JavaFile
from harness.source.program import Program
from harness.source.symbols import Method, reachable
from harness.source.syntax import SourceFile
from harness.source.tokens import ParseError

_NOT_CODE = re.compile(r'//[^\n]*|/\*.*?\*/|"(?:\\.|[^\\"\n])*"', re.DOTALL)
_DECLARED = re.compile(r"\b(?:class|interface|enum|record)\s+(\w+)")
_ON_TOPIC = re.compile(r"mini?max|negamax|makeMove|getMove|\balpha\b", re.IGNORECASE)
_WINDOW = re.compile(r"\balpha\b.*\bbeta\b", re.IGNORECASE)
_ASKED_NAME = re.compile("alpha.?beta", re.IGNORECASE)
_SET_ASIDE = re.compile(r"(?<![a-z])(old|backup|bak|draft|unused)(?![a-z])|Old(?![a-z])|Backup")
_COPY_NUMBER = re.compile(r"(?:\((\d+)\)|[-_ ]v?(\d+)|(?<=[a-z])[vV]?(\d+))(?:\.\w+)*$")


class CompilationUnit:
    """One file. Its words are read without parsing, since a broken file must find its place too."""

    def __init__(self, file: JavaFile) -> None:
        self.file = file
        self.code = _NOT_CODE.sub(" ", file.text)
        self.words = set(re.findall(r"\w+", self.code))
        self.source: SourceFile | None = None
        self.unread: ParseError | None = None
        try:
            self.source = SourceFile(file.path, file.text)
            self.classes = {member.name for member in self.source.root.children}
        except ParseError as error:
            self.unread = error
            self.classes = set(_DECLARED.findall(self.code)[:1])
        self.nested = set(_DECLARED.findall(self.code))

    @property
    def recency(self) -> tuple[bool, int]:
        """Whether it is not named as old, and the number that a download gives a later copy."""
        numbered = _COPY_NUMBER.search(PurePosixPath(self.file.path).name)
        number = int(numbered[numbered.lastindex or 0]) if numbered else 0
        return not _SET_ASIDE.search(self.file.path), number

    @property
    def has_main(self) -> bool:
        return re.search(r"\bvoid\s+main\s*\(", self.code) is not None

    @cached_property
    def recurses(self) -> bool:
        return self.source is not None and bool(Program([self.source]).roles.searches)


class Rank(NamedTuple):
    """How surely a candidate is the work to grade, by the weightiest sign first."""

    has_search: bool
    has_window: bool
    is_current: bool  # not named as old or as a backup
    plays: bool
    has_asked_name: bool
    on_topic: bool
    has_counter: bool
    copy_number: int


@dataclass
class Candidate:
    """A file to start from, with the files that it needs."""

    units: tuple[CompilationUnit, ...]

    @property
    def name(self) -> str:
        return self.units[0].file.path

    @property
    def sources(self) -> dict[str, str]:
        return {unit.file.path: unit.file.text for unit in self.units}

    @property
    def key(self) -> str:
        """Its name, with a digest that tells it from an edited copy."""
        return f"{self.name} {sha256(repr(self.sources).encode()).hexdigest()[:16]}"

    def with_sources(self, sources: Mapping[str, str]) -> "Candidate":
        files = (replace(unit.file, text=sources[unit.file.path]) for unit in self.units)
        return Candidate(tuple(map(CompilationUnit, files)))

    @property
    def code(self) -> str:
        return "\n".join(unit.code for unit in self.units)

    @cached_property
    def program(self) -> Program | None:
        """None if a file cannot be parsed."""
        parsed = [unit.source for unit in self.units if unit.source]
        return Program(parsed) if len(parsed) == len(self.units) else None

    @property
    def main(self) -> Method | None:
        mains = self.program.roles.mains if self.program else []
        own = [main for main in mains if main.node.file.path == self.name]
        return max(own, key=self._merit_of_main, default=None)

    def _merit_of_main(self, main: Method) -> tuple[bool, int]:
        """Of several in one file, the experiment reads the counter, as a scratch test need not."""
        assert self.program
        reached, symbols = reachable([main]), self.program.symbols
        reads = (read for counter in self.program.counters for read in counter.field.reads)
        return any(symbols.method_at(read) in reached for read in reads), len(reached)

    @property
    def has_search(self) -> bool:
        return bool(self.program.roles.searches if self.program else _ON_TOPIC.search(self.code))

    @property
    def has_window(self) -> bool:
        if self.program is None:
            return _WINDOW.search(self.code) is not None
        return self.program.has_window(set(self.program.roles.search_methods))

    @property
    def has_counter(self) -> bool:
        return bool(self.program.counters) if self.program else "static" in self.code

    @property
    def search_files(self) -> set[str]:
        return {m.node.file.path for m in self.program.roles.recursive} if self.program else set()

    def shares_search_with(self, other: "Candidate") -> bool:
        return self.has_window == other.has_window and bool(self.search_files & other.search_files)

    def is_copy_of(self, other: "Candidate") -> bool:
        return self.units[0].classes == other.units[0].classes

    @cached_property
    def rank(self) -> Rank:
        roles = self.program.roles if self.program else None
        from_main = reachable([self.main] if self.main else [])
        return Rank(
            self.has_search,
            self.has_window,
            is_current=all(unit.recency[0] for unit in self.units),
            plays=roles is None or bool(from_main & {*roles.search_methods, *roles.movers}),
            has_asked_name=any(_ASKED_NAME.search(PurePosixPath(p).name) for p in self.sources),
            on_topic=_ON_TOPIC.search(self.code) is not None,
            has_counter=self.has_counter,
            copy_number=max(unit.recency[1] for unit in self.units),
        )


def find_candidates(files: Sequence[JavaFile]) -> list[Candidate]:
    """The likeliest first."""
    units = [CompilationUnit(file) for file in files]
    if len(units) == 1:
        return [Candidate((units[0],))]
    starts = [unit for unit in units if unit.has_main or unit.unread or unit.recurses]
    found = [_gather(start, units) for start in starts or units]
    return sorted(found, key=lambda one: (one.rank, one.program is not None), reverse=True)


def _gather(start: CompilationUnit, units: list[CompilationUnit]) -> Candidate:
    folder = PurePosixPath(start.file.path).parent

    def nearness(unit: CompilationUnit) -> tuple[bool, tuple[bool, int]]:
        return PurePosixPath(unit.file.path).parent == folder, unit.recency

    chosen = [start]
    others = sorted(units, key=nearness, reverse=True)
    for unit in chosen:
        for other in others:
            is_needed = other.classes & (unit.words - unit.nested)
            # A second player that main has no line for: a subclass, or a search with no main.
            is_spare = not other.has_main and other.recurses and other.words & unit.classes
            clashes = any(other is one or other.classes & one.classes for one in chosen)
            if (is_needed or (is_spare and other.recency[0])) and not clashes:
                chosen.append(other)
    return Candidate(tuple(chosen))

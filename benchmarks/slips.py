"""How well slips are diagnosed: each one-token slip and lost statement in a dozen programs.

python benchmarks/slips.py [--singles N|all] [--pairs N] [--seed S] [--jobs N] [--log FILE]

There are thousands, and each takes some seconds, so the default is a seeded sample. A slip that
does not compile is drawn again. One that passes, as one in the tally of wins does, is not counted.
"""

import argparse
import json
import os
import re
import sys
import time
from collections import defaultdict
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from dataclasses import asdict, dataclass
from functools import cache
from itertools import count, islice
from pathlib import Path
from random import Random

from harness.diagnosis import examine
from harness.intake.records import JavaFile, Student, Submission
from harness.jvm import Toolchain
from harness.source.tokens import tokenize

DATA = Path(__file__).parents[1] / "tests" / "data"
# One method or two, negamax, mutual recursion, streams, make and undo, and several kinds of main.
PROGRAMS = [
    "AlphaBeta.java",
    *(f"class/submissions/{name}" for name in ("p12", "p18", "p20", "p22", "p31", "p38", "p41")),
    *(f"class-2/submissions/{name}" for name in ("k05", "k19", "k35", "k55")),
]
_MISTAKEN = [
    *(("<", "<=", ">", ">="), ("==", "!="), ("&&", "||"), ("+", "-"), ("*", "/", "%")),
    *(("++", "--"), ("+=", "-=", "="), ("true", "false"), ("break", "continue"), ("max", "min")),
    *(("MAX_VALUE", "MIN_VALUE"), ("'x'", "'o'", "'.'"), ("'X'", "'O'"), ("!", ""), ("-", "")),
    ("static", ""),
]
_STATEMENT = re.compile(r"^ +(?!import|for|System)([\w][^{}\n]*;) *$", re.MULTILINE)
_NEARBY = 40  # tokens: how far away a name may be that is typed in another's place


@dataclass(frozen=True)
class Slip:
    start: int
    end: int
    line: int
    old: str
    new: str

    def is_at(self, lines: tuple[int, ...]) -> bool:
        """A lost statement has no line of its own, so one beside it will do."""
        return any(abs(line - self.line) <= self.old.endswith(";") for line in lines)


@dataclass(frozen=True)
class Outcome:
    program: str
    slips: tuple[Slip, ...]
    review: str | None
    faults: list[tuple[str, tuple[int, ...], bool]]  # code, lines, and whether proven
    patch: str | None
    seconds: float

    @property
    def figures(self) -> dict[str, bool]:
        shown = [lines for _, lines, _ in self.faults if len(lines) <= 2]
        return {
            "repair found": self.patch is not None,
            "graded unaided": self.review is None,
            "charged at most once each": self.review is None
            and len(self.faults) <= len(self.slips),
            "shown on its own line": all(any(map(slip.is_at, shown)) for slip in self.slips),
        }


@cache
def source(program: str) -> tuple[str, str]:
    """Its file's name and text."""
    path = DATA / program
    file = path if path.is_file() else next(path.rglob("*.java"))
    return file.name, file.read_text("utf-8")


def slips_in(text: str) -> Iterator[Slip]:
    """Made from tokens alone, with no knowledge of the edits that repairs are made from."""
    tokens = tokenize(text)
    for place, token in enumerate(tokens):
        old, others = token.value, list[str]()
        others += [new for group in _MISTAKEN if old in group for new in group]
        if old.isdigit():
            others += [str(int(old) + 1), str(abs(int(old) - 1))]
        elif _is_name(token) and not others:
            nearby = tokens[max(0, place - _NEARBY) : place + _NEARBY]
            others += [other.value for other in nearby if _is_name(other)]
        for new in dict.fromkeys(others):
            if new != old:
                yield Slip(token.start, token.end, token.position.line, old, new)
    for found in _STATEMENT.finditer(text):
        yield Slip(*found.span(1), text.count("\n", 0, found.end()) + 1, found[1], "")


def _is_name(token: object) -> bool:
    return type(token).__name__ == "Identifier"


def slipped(program: str, slips: tuple[Slip, ...]) -> dict[str, str]:
    name, text = source(program)
    for slip in sorted(slips, key=lambda slip: -slip.start):
        text = text[: slip.start] + slip.new + text[slip.end :]
    return {name: text}


@cache
def toolchain() -> Toolchain:
    return Toolchain.find()


def diagnose(case: tuple[str, tuple[Slip, ...]]) -> Outcome:
    java = tuple(JavaFile(*file) for file in slipped(*case).items())
    start = time.monotonic()
    report = examine(Submission(Student("s", "s"), java), toolchain())
    faults = [(fault.code, fault.lines, fault.proven) for fault in report.faults]
    return Outcome(*case, report.review, faults, report.patch, time.monotonic() - start)


def singles(random: Random) -> Iterator[tuple[str, tuple[Slip, ...]]]:
    """Every slip that compiles, in a seeded order that takes one for each token before a second."""
    cases = [(name, (slip,)) for name in PROGRAMS for slip in slips_in(source(name)[1])]
    random.shuffle(cases)
    turns: dict[tuple[str, int], Iterator[int]] = defaultdict(count)
    cases.sort(key=lambda case: next(turns[case[0], case[1][0].start]))
    return (case for case in cases if not toolchain().compile(slipped(*case)).errors)


def pairs(faulty: list[Outcome], random: Random) -> Iterator[tuple[str, tuple[Slip, ...]]]:
    """Two slips on different lines, each of which was noticed alone."""
    cases = [
        (one.program, one.slips + other.slips)
        for place, one in enumerate(faulty)
        for other in faulty[:place]
        if one.program == other.program and one.slips[0].line != other.slips[0].line
    ]
    random.shuffle(cases)
    return (case for case in cases if not toolchain().compile(slipped(*case)).errors)


def summary(title: str, outcomes: list[Outcome]) -> str:
    lines = [f"{len(outcomes)} {title} did not pass"]
    for figure in outcomes[0].figures if outcomes else ():
        held = sum(outcome.figures[figure] for outcome in outcomes)
        lines.append(f"  {figure}: {held} ({held / len(outcomes):.0%})")
    return "\n".join(lines)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--singles", default="120")
    parser.add_argument("--pairs", type=int, default=20)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    parser.add_argument("--log", type=Path, default=os.devnull, help="a line of JSON for each")
    arguments = parser.parse_args()
    random = Random(arguments.seed)

    with ProcessPoolExecutor(arguments.jobs) as pool, Path(arguments.log).open("w") as log:

        def noticed(cases: Iterator[tuple[str, tuple[Slip, ...]]]) -> list[Outcome]:
            outcomes = []
            for outcome in pool.map(diagnose, cases):
                print(json.dumps(asdict(outcome) | outcome.figures), file=log, flush=True)
                outcomes.append(outcome)
            passed = sum(not (one.faults or one.review) for one in outcomes)
            print(f"{passed} of {len(outcomes)} passed", file=sys.stderr)
            return [one for one in outcomes if one.faults or one.review]

        most = None if arguments.singles == "all" else int(arguments.singles)
        faulty = noticed(islice(singles(random), most))
        print(summary("single slips", faulty), flush=True)
        print(summary("pairs", noticed(islice(pairs(faulty, random), arguments.pairs))))


if __name__ == "__main__":
    main()

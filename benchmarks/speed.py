"""Measures abgrade's speed: python benchmarks/speed.py [--against COMMIT] [--copies 30 300]

The class is tests/data/class-2: 30 varied programs, of which 17 are faulty. Grading by hand, in
which a teacher edits, compiles and runs ten times for each student, is measured beside it.
Linux only: it adopts orphaned processes so that the CPU time of every child is counted.
"""

import argparse
import ctypes
import json
import os
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from statistics import fmean
from typing import Any

from harness.jvm import Toolchain

ROOT = Path(__file__).parents[1]
SOLUTION = (ROOT / "tests/data/AlphaBeta.java").read_text("utf-8")
CLASS = ROOT / "tests/data/class-2"
ABGRADE = [sys.executable, "-P", "-m", "harness"]
PR_SET_CHILD_SUBREAPER = 36
TURNS = 3  # a machine's speed drifts, so what is compared is measured in turns


@dataclass
class Cost:
    cpu: float = 0
    wall: float = 0
    megabytes: int = 0  # of the largest process

    def run(
        self, *command: str | Path, cwd: Path | None = None, env: Mapping[str, str] | None = None
    ) -> "Cost":
        """Run a command, and add what it and all its descendants cost."""
        started = time.perf_counter()
        child = subprocess.Popen(command, cwd=cwd, env=env, stdout=subprocess.DEVNULL)
        with suppress(ChildProcessError):
            while True:
                pid, status, usage = os.wait4(-1, 0)
                self.cpu += usage.ru_utime + usage.ru_stime
                self.megabytes = max(self.megabytes, usage.ru_maxrss // 1024)
                if pid == child.pid:
                    self.wall += time.perf_counter() - started
                    child.returncode = os.waitstatus_to_exitcode(status)
        if child.returncode:
            sys.exit(f"{command} failed")
        return self


def mean(costs: list[Cost]) -> Cost:
    largest = max(cost.megabytes for cost in costs)
    return Cost(fmean(cost.cpu for cost in costs), fmean(cost.wall for cost in costs), largest)


def by_hand(folder: Path) -> Cost:
    jdk, cost = Toolchain.find().jdk, Cost()
    for prune in ("false", "true"):
        for depth in range(5, 10):
            edited = SOLUTION.replace("DEPTH = 9", f"DEPTH = {depth}")
            (folder / "AlphaBeta.java").write_text(edited.replace("= true", f"= {prune}"), "utf-8")
            cost.run(jdk.tool("javac"), "AlphaBeta.java", cwd=folder)
            cost.run(jdk.tool("java"), "AlphaBeta", cwd=folder)
    return cost


def copies_of_solution(folder: Path, students: int) -> Path:
    """Each copy has its own names, so that none shares another's measurement."""
    for n in range(students):
        own = re.sub(r"\b(counter|minimax|best|next|makeMove)\b", rf"\g<1>{n}", SOLUTION)
        (folder / f"s{n:03}").mkdir(parents=True)
        (folder / f"s{n:03}" / "AlphaBeta.java").write_text(own, "utf-8")
    return folder


def installed(commit: str, folder: Path) -> dict[str, str]:
    """An environment in which the abgrade command is that of another commit."""
    source = f"git+{ROOT.as_uri()}@{commit}"
    pip = [sys.executable, "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    subprocess.run([*pip, "--no-deps", "--target", folder, source], check=True)
    return {**os.environ, "PYTHONPATH": str(folder)}


def grade(hand_ins: Path, out: Path, env: Mapping[str, str] | None = None) -> Cost:
    return Cost().run(*ABGRADE, "grade", hand_ins, "-o", out, env=env)


def code_results(out: Path) -> dict[str, Any]:
    students = json.loads((out / "results.json").read_bytes())["students"]
    return {student["id"]: student["code"] for student in students}


def describe(name: str, size: int, first: Cost, again: Cost, hand: Cost) -> str:
    return (
        f"{name}: {first.cpu / size:.2f} s of CPU a student, "
        f"1/{hand.cpu * size / first.cpu:.1f} of by hand; {first.wall:.0f} s of wall time "
        f"with {first.cpu / first.wall:.2f} of {os.cpu_count()} cores busy; "
        f"largest process {first.megabytes} MB; "
        f"rerun {again.wall:.1f} s, 1/{first.wall / again.wall:.0f} of the first"
    )


def measure_one_student(folder: Path, one: Path) -> Cost:
    """Print what one student costs by hand and by `check`, and return the former."""
    turns = [(by_hand(folder), Cost().run(*ABGRADE, "check", one)) for _ in range(TURNS)]
    hand, check = mean([hand for hand, _ in turns]), mean([check for _, check in turns])
    print(f"By hand: {hand.cpu:.1f} s of CPU and {hand.wall:.1f} s of wall time a student")
    print(f"check: {check.wall:.1f} s of wall time, 1/{hand.wall / check.wall:.1f} of that")
    return hand


def measure_class(folder: Path, hand: Cost, other: Mapping[str, str] | None) -> None:
    hand_ins, labels = CLASS / "submissions", json.loads((CLASS / "labels.json").read_bytes())
    ours, theirs = [], []
    for turn in range(TURNS if other else 1):
        out = folder / f"class{turn}"
        ours.append(grade(hand_ins, out))
        if other:
            theirs.append(grade(hand_ins, folder / f"other{turn}", other))
    for name, code in code_results(out).items():
        if bool(code["patch"]) != bool(labels[name]["faults"]):
            sys.exit(f"{name} was not graded as it is labelled, so the timing means nothing.")
    print(describe("The varied class", len(labels), mean(ours), grade(hand_ins, out), hand))
    if other:
        cpu = mean(theirs).cpu
        print(
            f"The other commit: {cpu / len(labels):.2f} s of CPU a student. "
            f"This one takes {mean(ours).cpu / cpu:.0%} of that."
        )


def measure_copies(folder: Path, hand: Cost, size: int) -> None:
    hand_ins, out = copies_of_solution(folder / f"copies{size}", size), folder / f"out{size}"
    first, again = grade(hand_ins, out), grade(hand_ins, out)
    for code in code_results(out).values():
        if code["points"] != code["max_points"] or not code["printed_totals"]:
            sys.exit("A copy of the solution did not get full marks, so the timing means nothing.")
    print(describe(f"{size} correct programs", size, first, again, hand))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--against", metavar="COMMIT", help="also grade the class with this commit")
    parser.add_argument(
        "--copies", type=int, nargs="+", default=[], help="also grade so many correct programs"
    )
    arguments = parser.parse_args()
    ctypes.CDLL(None).prctl(PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        one = copies_of_solution(folder / "one", 1)
        other = installed(arguments.against, folder / "other") if arguments.against else None
        for env in (None, other):  # abgrade compiles its own Java once for each JDK
            Cost().run(*ABGRADE, "check", one, env=env)
        hand = measure_one_student(folder, one)
        measure_class(folder, hand, other)
        for size in arguments.copies:
            measure_copies(folder, hand, size)


if __name__ == "__main__":
    main()

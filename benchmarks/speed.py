"""Measures abgrade beside grading by hand: python benchmarks/speed.py [--students 30 300]

By hand, a teacher edits the depth and the flag, compiles and runs, ten times for each student.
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
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from statistics import fmean

from harness.jvm import Toolchain

SOLUTION = (Path(__file__).parents[1] / "tests/data/AlphaBeta.java").read_text("utf-8")
ABGRADE = [sys.executable, "-m", "harness"]
PR_SET_CHILD_SUBREAPER = 36
TURNS = 3


@dataclass
class Cost:
    cpu: float = 0
    wall: float = 0
    megabytes: int = 0  # of the largest process

    def run(self, *command: str | Path, cwd: Path | None = None) -> "Cost":
        started = time.perf_counter()
        child = subprocess.Popen(command, cwd=cwd, stdout=subprocess.DEVNULL)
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


def by_hand(folder: Path) -> Cost:
    jdk, cost = Toolchain.find().jdk, Cost()
    for prune in ("false", "true"):
        for depth in range(5, 10):
            edited = SOLUTION.replace("DEPTH = 9", f"DEPTH = {depth}")
            (folder / "AlphaBeta.java").write_text(edited.replace("= true", f"= {prune}"), "utf-8")
            cost.run(jdk.tool("javac"), "AlphaBeta.java", cwd=folder)
            cost.run(jdk.tool("java"), "AlphaBeta", cwd=folder)
    return cost


def make_class(folder: Path, students: int) -> Path:
    """Copies of the solution, each with its own names, so that none shares another's work."""
    for n in range(students):
        own = re.sub(r"\b(counter|minimax|best|next|makeMove)\b", rf"\g<1>{n}", SOLUTION)
        (folder / f"s{n:03}").mkdir(parents=True)
        (folder / f"s{n:03}" / "AlphaBeta.java").write_text(own, "utf-8")
    return folder


def grade(hand_ins: Path, out: Path) -> Cost:
    cost = Cost().run(*ABGRADE, "grade", hand_ins, "-o", out)
    codes = [one["code"] for one in json.loads((out / "results.json").read_bytes())["students"]]
    if any(code["points"] != code["max_points"] or not code["printed_totals"] for code in codes):
        sys.exit("A copy of the solution did not get full marks, so the timing means nothing.")
    return cost


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--students", type=int, nargs="+", default=[30])
    sizes = parser.parse_args().students
    ctypes.CDLL(None).prctl(PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        one = make_class(folder / "one", 1)
        Cost().run(*ABGRADE, "check", one)  # abgrade compiles its own Java once for each JDK
        # In turns, and several times, since a machine's speed drifts.
        turns = [(by_hand(folder), Cost().run(*ABGRADE, "check", one)) for _ in range(TURNS)]
        hand = Cost(fmean(h.cpu for h, _ in turns), fmean(h.wall for h, _ in turns))
        check = fmean(cost.wall for _, cost in turns)
        print(f"By hand: {hand.cpu:.1f} s of CPU and {hand.wall:.1f} s of wall time a student")
        print(f"check: {check:.1f} s of wall time, 1/{hand.wall / check:.1f} of that")
        for size in sizes:
            hand_ins, out = make_class(folder / f"class{size}", size), folder / f"out{size}"
            first, again = grade(hand_ins, out), grade(hand_ins, out)
            print(
                f"{size} students: {first.cpu / size:.2f} s of CPU each, "
                f"1/{hand.cpu * size / first.cpu:.1f} of by hand; {first.wall:.0f} s of wall time "
                f"with {first.cpu / first.wall:.2f} of {os.cpu_count()} cores busy; "
                f"largest process {first.megabytes} MB; "
                f"rerun {again.wall:.1f} s, 1/{first.wall / again.wall:.0f} of the first"
            )


if __name__ == "__main__":
    main()

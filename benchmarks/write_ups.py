"""Prints the CPU time to read each write-up in a folder that has one folder for each student."""

import sys
from pathlib import Path
from statistics import median

import psutil

from harness.intake import open_paths
from harness.writeup import read_writeup


def cpu_seconds() -> float:
    """Of this process and its document workers, living or ended."""
    process = psutil.Process()
    return sum(process.cpu_times()[:4]) + sum(sum(c.cpu_times()[:2]) for c in process.children())


def main(folder: Path) -> None:
    with_pictures = []
    for student in sorted(path for path in folder.iterdir() if path.is_dir()):
        documents, start = open_paths([student]).documents, cpu_seconds()
        reading = read_writeup(documents)
        seconds = cpu_seconds() - start
        print(f"{student.name:<24}{seconds:5.1f} s")
        if any(one.crop for one in (*reading.totals, *reading.offered, *reading.equations)):
            with_pictures.append(seconds)
    if with_pictures:
        middle, most = median(with_pictures), max(with_pictures)
        print(f"{len(with_pictures)} read from pictures: median {middle:.1f} s, most {most:.1f} s")


if __name__ == "__main__":
    main(Path(sys.argv[1]))

"""Measurements that were recorded once, so that judging can be tested with no Java.

After a change to what is measured or to the edits that are proposed, record them again:

    python -m tests.diagnosis.recorded
"""

import lzma
import shutil
import zlib
from concurrent.futures import ProcessPoolExecutor

from harness.diagnosis import examine
from harness.diagnosis.recording import pack, unpack
from harness.intake import open_paths
from harness.intake.records import JavaFile, Student, Submission
from harness.jvm import Toolchain
from tests.diagnosis.edits import edited
from tests.diagnosis.labelled import DATA

RECORDINGS = DATA / "recordings"

# Between them, these have every fault and every variant.
LABELLED = {
    "class": [
        *("p01", "p02", "p04", "p05", "p09", "p10", "p12", "p13", "p14", "p15", "p16", "p17"),
        *("p20", "p25", "p26", "p28", "p29", "p30", "p32", "p35", "p37", "p38", "p39", "p40"),
        *("p42", "p43", "p45", "p46", "p47", "p48"),
    ],
    "class-2": ["k27", "k31"],
    "fresh": ["c01", "c14", "d15"],
    "fresh-2": ["f19", "f28"],
}
EDITED = {"wrong-games": edited(("turn == me", "turn == turn"))}


class NoJava:
    """Stands where the toolchain would, and says what to do if anything asks for it."""

    def __getattr__(self, _):
        raise AssertionError("A recording is out of date. Run: python -m tests.diagnosis.recorded")


def submission(name):
    if name in EDITED:
        return Submission(Student("s", "s"), (JavaFile("AlphaBeta.java", EDITED[name]),))
    (folder,) = (folder for folder, names in LABELLED.items() if name in names)
    return open_paths([DATA / folder / "submissions" / name])


def judged(name):
    """The report on a program, from its recordings alone."""
    stored = lzma.decompress((RECORDINGS / f"{name}.xz").read_bytes())
    return examine(submission(name), NoJava(), recordings=unpack(zlib.compress(stored, 0)))


def record(name):
    recordings = {}
    examine(submission(name), Toolchain.find(), recordings=recordings)
    stored = zlib.decompress(pack(recordings))  # xz makes it a quarter of the size
    (RECORDINGS / f"{name}.xz").write_bytes(lzma.compress(stored))


if __name__ == "__main__":
    shutil.rmtree(RECORDINGS, ignore_errors=True)
    RECORDINGS.mkdir()
    with ProcessPoolExecutor() as pool:
        list(pool.map(record, [*(name for some in LABELLED.values() for name in some), *EDITED]))

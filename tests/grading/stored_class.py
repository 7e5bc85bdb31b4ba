"""Results made without Java, and output folders that hold them."""

from dataclasses import replace
from pathlib import Path
from random import Random

from harness.diagnosis.records import CodeReport, Expectation, Fault
from harness.grading import load_rubric
from harness.grading.output import Entry, OutputFolder, RunRecord
from harness.grading.records import Result
from harness.intake.records import Document, JavaFile, Student
from harness.writeup.records import Reading, Total
from reference.assignment import HANDOUT
from reference.experiment import expected
from reference.variants import ALGORITHMS, Variant

DATA = Path(__file__).parents[1] / "data"
JAVA = JavaFile("AlphaBeta.java", (DATA / "AlphaBeta.java").read_text("utf-8"))
STRICT = Fault("strict-cutoff", "alphabeta", "The test is >.", JAVA.path, (59, 68))
SCAN = Reading(files=("scan.pdf",), problems=("scan.pdf is a picture.",))


def correct_code(*faults: Fault, **changes) -> CodeReport:
    tables = {
        algorithm: Expectation(
            ({depth: expected(Variant(algorithm), depth) for depth in HANDOUT.depths},)
        )
        for algorithm in ALGORITHMS
    }
    return replace(CodeReport(faults=faults, expected=tables), **changes)


def honest_reading(seed: str = "") -> Reading:
    random = Random(seed)
    totals = []
    for algorithm in ALGORITHMS:
        for depth in HANDOUT.depths:
            value = round(expected(Variant(algorithm), depth).mean) + random.randint(-4000, 4000)
            totals.append(Total(algorithm, depth, value, 1, f"{value:,}", "analysis.pdf, page 1"))
    return Reading(("analysis.pdf",), tuple(totals), ("The saving grows with depth.",))


def result(student_id: str = "ada", **changes) -> Result:
    student = Student(student_id, student_id)
    return replace(
        Result(student, "first", (JAVA,), correct_code(), honest_reading(student_id)), **changes
    )


def store(out: Path, *results: Result, documents: tuple[Document, ...] = (), **run) -> OutputFolder:
    folder = OutputFolder(out)
    with folder.locked_for_run():
        students = tuple(one.student for one in results)
        folder.write_run(replace(RunRecord(load_rubric(), students), **run))
        for one in results:
            folder.write_entry(Entry(one, tuple(map(folder.keep_document, documents))))
    return folder

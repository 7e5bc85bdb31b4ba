"""The output folder: which files it holds, and which of them need drawing again.

Each drawn file carries a stamp of its own name and of what it was drawn from. So no list of
them has to be kept in step, and a file without our stamp is never taken for a stale sheet.
"""

import hashlib
from collections.abc import Callable, Iterable, Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from functools import cache
from importlib.resources import files
from pathlib import Path

import msgspec

from harness.files import safe_name, write_atomically
from harness.grading.records import Grade
from harness.grading.workers import Failure
from harness.intake.records import Student, Unassigned
from harness.report.results import results_json
from harness.report.spreadsheet import grades_csv

FEEDBACK = "feedback"
ANALYSIS = "reference-analysis.pdf"
_DRAWN_BY = ("harness.report", "harness.templates", "harness.diagnosis", "reference")


@dataclass(frozen=True)
class Published:
    drawn: int  # files that had changed, the reference analysis among them
    problems: tuple[str, ...]  # for the teacher: Pango is missing, or a sheet failed


def feedback_path(out: Path, student: Student) -> Path:
    """The student's PDF, or the HTML page that stands in for it where Pango is missing."""
    return _existing(_sheet_path(out, student))


def publish(
    grades: Sequence[Grade],
    out: Path,
    *,
    unassigned: Sequence[Unassigned] = (),
    protection: str | None = None,
    jobs: int = 1,
    progress: Callable[[int, int], None] | None = None,
) -> Published:
    """Bring every report in `out` up to date with the whole class's `grades`.

    `unassigned` and `protection` appear on index.html. `progress` is told how
    many files are drawn, and out of how many. The caller sees to it that only one publishes at a time.
    """
    from harness.report.overview import overview_html

    (out / FEEDBACK).mkdir(parents=True, exist_ok=True)
    sheets = {_sheet_path(out, grade.result.student): _for_student(grade) for grade in grades}
    wanted: dict[Path, Grade | None] = {out / ANALYSIS: None, **sheets}
    stamps = {path: _stamp(path, grade) for path, grade in wanted.items()}
    # First, so that a run cut short leaves a sheet missing and never out of date.
    _remove_stale([*(out / FEEDBACK).iterdir(), *out.glob("reference-analysis.*")], stamps)
    _write_if_changed(out / "grades.csv", grades_csv(grades))

    due = {path: grade for path, grade in wanted.items() if not _holds(path, stamps[path])}
    published = _draw(due, stamps, jobs, progress) if due else Published(0, ())

    paths = {grade.result.student.id: feedback_path(out, grade.result.student) for grade in grades}
    links = {id: f"{FEEDBACK}/{path.name}" for id, path in paths.items() if path.exists()}
    _write_if_changed(out / "results.json", results_json(grades, links))
    analysis = _existing(out / ANALYSIS).name
    index = overview_html(grades, links, analysis, unassigned, protection, published.problems)
    _write_if_changed(out / "index.html", index.encode())
    return published


def _draw(
    due: dict[Path, Grade | None],
    stamps: dict[Path, bytes],
    jobs: int,
    progress: Callable[[int, int], None] | None,
) -> Published:
    from harness.report import pdf, press

    problems = []
    suffix = ".pdf" if pdf.available() else ".html"
    if suffix == ".html":
        problems.append(pdf.NO_PANGO)
    orders = [
        press.Order(path.with_suffix(suffix), grade, stamps[path])
        for path, grade in due.items()
        if not _holds(path.with_suffix(suffix), stamps[path])
    ]
    drawn = 0
    with closing(press.run(orders, jobs)) as finished:
        for done, (order, outcome) in enumerate(finished, 1):
            if isinstance(outcome, bytes):
                write_atomically(order.path, outcome)
                drawn += 1
                page = order.path.with_suffix(".html")
                if page != order.path and _holds(page, _owner(page)):
                    page.unlink()
            elif isinstance(outcome, Failure):
                problems.append(f"abgrade failed to draw {order.path.name}: {outcome.trace}")
            if progress:
                progress(done, len(orders))
    return Published(drawn, tuple(problems))


def _for_student(grade: Grade) -> Grade:
    """What is for the teacher alone is taken out here, so that no sheet can show it."""
    result = grade.result
    if result.our_fault and result.code.review:  # the reason may quote the error
        result = replace(result, code=replace(result.code, review=""))
    result = replace(result, our_fault=None)
    return replace(grade, result=result, same_totals_as=(), attention=(), dismissable=())


def _sheet_path(out: Path, student: Student) -> Path:
    return out / FEEDBACK / f"{safe_name(student.id)}.pdf"


def _existing(pdf: Path) -> Path:
    page = pdf.with_suffix(".html")
    return page if page.exists() and not pdf.exists() else pdf


def _remove_stale(found: Iterable[Path], stamps: dict[Path, bytes]) -> None:
    for path in found:
        if path.suffix in (".pdf", ".html") and _holds(path, _owner(path)):
            stamp = stamps.get(path.with_suffix(".pdf"))
            if stamp is None or not _holds(path, stamp):
                path.unlink()


def _holds(path: Path, stamp: bytes) -> bool:
    return path.is_file() and stamp in path.read_bytes()


def _owner(path: Path) -> bytes:
    """How the stamp starts. It holds the name, so that a renamed copy is the teacher's own."""
    return b"abgrade-" + _digest(path.stem.encode(errors="replace")) + b"-"


def _stamp(path: Path, grade: Grade | None) -> bytes:
    return _owner(path) + _digest(_design() + msgspec.json.encode(grade))


@cache
def _design() -> bytes:
    """Changes with the code and templates that a sheet is drawn by."""
    sources = [file for package in _DRAWN_BY for file in files(package).iterdir() if file.is_file()]
    return _digest(b"".join(file.read_bytes() for file in sorted(sources, key=str)))


def _digest(data: bytes) -> bytes:
    return hashlib.sha256(data).hexdigest()[:20].encode()


def _write_if_changed(path: Path, data: bytes) -> None:
    if not path.is_file() or path.read_bytes() != data:
        write_atomically(path, data)

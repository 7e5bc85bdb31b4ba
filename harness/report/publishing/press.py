"""Drawing many sheets at once. One that fails does not stop the others."""

from collections.abc import Generator, Sequence
from contextlib import closing
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from harness.grading.records import Grade
from harness.grading.workers import run_jobs
from harness.report.analysis.model_answer import model_answer_html
from harness.report.analysis.table import analyse
from harness.report.feedback.sheet import sheet_html
from harness.report.pages import standalone
from harness.report.pdf import missing_glyphs, to_pdf

_SHEETS_PER_WORKER = 6  # with fewer, starting a worker takes longer than it saves


@dataclass(frozen=True)
class Order:
    path: Path
    grade: Grade | None  # None for the reference analysis
    stamp: bytes


@dataclass(frozen=True)
class Outcome:
    data: bytes | None
    problem: str | None = None


def run(orders: Sequence[Order], jobs: int) -> Generator[tuple[Order, Outcome], None, None]:
    workers = min(jobs, len(orders) // _SHEETS_PER_WORKER)
    if workers < 2:
        yield from ((order, _draw(order)) for order in orders)
        return
    with closing(run_jobs(((order, partial(_draw, order)) for order in orders), workers)) as done:
        for order, outcome in done:
            yield (
                order,
                outcome if isinstance(outcome, Outcome) else _failed(order, "its process died"),
            )


def _draw(order: Order) -> Outcome:
    try:
        html = sheet_html(order.grade) if order.grade else model_answer_html(analyse())
        if order.path.suffix == ".html":
            return Outcome(standalone(html, order.stamp.decode()).encode())
        with missing_glyphs() as missing:
            data = to_pdf(html, order.stamp)
    except Exception as error:
        return _failed(order, f"{type(error).__name__}: {error}")
    gaps = (
        f"{order.path.name} lacks some characters, as no font on this computer has them. "
        "Install one, such as Noto, then delete the file and run this again."
    )
    return Outcome(data, gaps if missing else None)


def _failed(order: Order, cause: str) -> Outcome:
    return Outcome(None, f"abgrade failed to draw {order.path.name}: {cause}")

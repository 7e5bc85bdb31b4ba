"""Drawing many sheets at once. One that fails does not stop the others."""

from collections.abc import Generator, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from harness.grading.records import Grade
from harness.grading.workers import Failure, run_jobs
from harness.report.analysis import analyse
from harness.report.model_answer import model_answer_html
from harness.report.pages import standalone
from harness.report.pdf import to_pdf
from harness.report.sheet import sheet_html

_SHEETS_PER_WORKER = 6  # with fewer, starting a worker takes longer than it saves


@dataclass(frozen=True)
class Order:
    path: Path
    grade: Grade | None  # None for the reference analysis
    stamp: bytes


def run(orders: Sequence[Order], jobs: int) -> Generator[tuple[Order, object], None, None]:
    """Yield each order with the file's bytes, or with a Failure."""
    workers = min(jobs, len(orders) // _SHEETS_PER_WORKER)
    if workers > 1:
        yield from run_jobs(((order, partial(_draw, order)) for order in orders), workers)
    else:
        yield from ((order, _draw(order)) for order in orders)


def _draw(order: Order) -> bytes | Failure:
    try:
        html = sheet_html(order.grade) if order.grade else model_answer_html(analyse())
        if order.path.suffix == ".pdf":
            return to_pdf(html, order.stamp)
        return standalone(html, order.stamp.decode()).encode()
    except Exception as error:
        return Failure(f"{type(error).__name__}: {error}")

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
from harness.report.pdf import PAPER, missing_glyphs, to_pdf
from harness.report.reteach.mistakes import MistakeCounts
from harness.report.reteach.slides import slides_html
from reference.assignment import Assignment

_SHEETS_PER_WORKER = 6  # with fewer, starting a worker takes longer than it saves


@dataclass(frozen=True)
class FileToDraw:
    """A PDF to make, or an HTML page if its path ends in .html."""

    path: Path
    content: Grade | Assignment | MistakeCounts  # of a sheet, the reference analysis or reteach.pdf
    stamp: bytes


@dataclass(frozen=True)
class DrawnFile:
    """A file's bytes, or None if it failed, and anything to tell the teacher about it."""

    data: bytes | None
    problem: str | None = None


def draw_all(
    files: Sequence[FileToDraw], most_workers: int
) -> Generator[tuple[FileToDraw, DrawnFile], None, None]:
    """Each file as it is finished. Worker processes draw them if there are many."""
    workers = min(most_workers, len(files) // _SHEETS_PER_WORKER)
    if workers < 2:
        yield from ((file, _draw(file)) for file in files)
        return
    with closing(run_jobs(((file, partial(_draw, file)) for file in files), workers)) as done:
        for file, drawn in done:
            yield file, drawn if isinstance(drawn, DrawnFile) else _failed(file, "its process died")


def _draw(file: FileToDraw) -> DrawnFile:
    try:
        html = _html(file.content)
        styles = ("reteach.css",) if isinstance(file.content, MistakeCounts) else PAPER
        if file.path.suffix == ".html":
            return DrawnFile(standalone(html, file.stamp.decode(), styles[0]).encode())
        with missing_glyphs() as missing:
            data = to_pdf(html, file.stamp, styles)
    except Exception as error:
        return _failed(file, f"{type(error).__name__}: {error}")
    gaps = (
        f"{file.path.name} lacks some characters, as no font on this computer has them. "
        "Install one, such as Noto, then delete the file and run this again."
    )
    return DrawnFile(data, gaps if missing else None)


def _html(content: Grade | Assignment | MistakeCounts) -> str:
    if isinstance(content, Grade):
        return sheet_html(content)
    if isinstance(content, MistakeCounts):
        return slides_html(content)
    return model_answer_html(analyse(content))


def _failed(file: FileToDraw, cause: str) -> DrawnFile:
    return DrawnFile(None, f"abgrade failed to draw {file.path.name}: {cause}")

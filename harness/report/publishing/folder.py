"""The reports in the output folder: which there are, and which need drawing again."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass, replace
from pathlib import Path

from harness.files import safe_name, write_atomically
from harness.grading.grades import load_grades
from harness.grading.output import OutputFolder
from harness.grading.records import Grade
from harness.intake.records import Student, Unassigned
from harness.report.publishing.stamps import bears, is_ours, stamp_for
from harness.report.results import results_json
from harness.report.spreadsheet import grades_csv
from reference.assignment import Assignment

_FEEDBACK = "feedback"
_ANALYSIS = "reference-analysis"

Progress = Callable[[int, int], None]


@dataclass(frozen=True)
class Published:
    drawn: int  # files that had changed, the reference analysis among them
    problems: tuple[str, ...]  # for the teacher: Pango is missing, or a file failed


def feedback_path(out: Path, student: Student) -> Path:
    """The student's PDF, or the HTML page that stands in for it where Pango is missing."""
    pdf = _sheet_path(out, student)
    page = pdf.with_suffix(".html")
    return page if page.exists() and not pdf.exists() else pdf


def publish_folder(
    folder: OutputFolder, jobs: int = 1, progress: Progress | None = None
) -> tuple[list[Grade], Published]:
    """The grades are read under the lock, so that older marks never replace newer on a sheet."""
    with folder.lock("reports"):
        run, grades = folder.read_run(), load_grades(folder.path)
        return grades, publish(
            grades,
            folder.path,
            run.assignment,
            unassigned=run.unassigned,
            protection=run.protection,
            jobs=jobs,
            progress=progress,
        )


def publish(
    grades: Sequence[Grade],
    out: Path,
    assignment: Assignment,
    *,
    unassigned: Sequence[Unassigned] = (),
    protection: str | None = None,
    jobs: int = 1,
    progress: Progress | None = None,
) -> Published:
    """Bring every report in `out` up to date with the whole class's `grades`.

    `progress` is told how many files are drawn, and out of how many. The caller sees to it that
    only one publishes at a time.
    """
    folder = _Folder(out, grades, assignment)
    # The old sheets go first, so that a run cut short leaves some missing and none out of date.
    folder.remove_stale()
    folder.write_lists(unassigned, protection)
    drawn = 0
    if due := [path for path, stamp in folder.stamps.items() if not bears(path, stamp)]:
        drawn = folder.draw(due, jobs, progress)
        folder.write_lists(unassigned, protection)
    return Published(drawn, tuple(folder.problems))


class _Folder:
    def __init__(self, out: Path, grades: Sequence[Grade], assignment: Assignment) -> None:
        self.out, self.grades = out, grades
        self.analysis = out / f"{_ANALYSIS}.pdf"
        self.contents: dict[Path, Grade | Assignment] = {self.analysis: assignment}
        for grade in grades:
            self.contents[_sheet_path(out, grade.result.student)] = _for_student(grade)
        self.stamps = {path: stamp_for(path, content) for path, content in self.contents.items()}
        self.problems: list[str] = []

    def remove_stale(self) -> None:
        for path in [*self.out.glob(f"{_FEEDBACK}/*"), *self.out.glob(f"{_ANALYSIS}.*")]:
            stamp = self.stamps.get(path.with_suffix(".pdf"))
            if not (stamp and bears(path, stamp)) and is_ours(path):
                with self._changing(path):
                    path.unlink()

    def write_lists(self, unassigned: Sequence[Unassigned], protection: str | None) -> None:
        from harness.report.overview.page import overview_html

        students = (grade.result.student for grade in self.grades)
        found = {student.id: self._link(_sheet_path(self.out, student)) for student in students}
        links = {student_id: link for student_id, link in found.items() if link}
        self._write(self.out / "results.json", results_json(self.grades, links))
        self._write(self.out / "grades.csv", grades_csv(self.grades))
        analysis = self._link(self.analysis)
        index = overview_html(self.grades, links, analysis, unassigned, protection, self.problems)
        self._write(self.out / "index.html", index.encode())

    def draw(self, due: Sequence[Path], jobs: int, progress: Progress | None) -> int:
        from harness.report import pdf
        from harness.report.publishing.drawing import FileToDraw, draw_all

        suffix = ".pdf" if pdf.available() else ".html"
        if suffix == ".html":
            self.problems.append(pdf.NO_PANGO)
        files = [
            FileToDraw(path.with_suffix(suffix), self.contents[path], self.stamps[path])
            for path in due
            if not bears(path.with_suffix(suffix), self.stamps[path])
        ]
        drawn = 0
        with closing(draw_all(files, jobs)) as finished:
            for done, (file, drawing) in enumerate(finished, 1):
                if drawing.problem:
                    self.problems.append(drawing.problem)
                if drawing.data:
                    self._write(file.path, drawing.data)
                    drawn += 1
                    if suffix == ".pdf" and is_ours(stand_in := file.path.with_suffix(".html")):
                        stand_in.unlink()
                if progress:
                    progress(done, len(files))
        return drawn

    def _link(self, pdf: Path) -> str | None:
        """The way to the file or its stand-in, if either is up to date."""
        current = (
            path for path in (pdf, pdf.with_suffix(".html")) if bears(path, self.stamps[pdf])
        )
        return next((path.relative_to(self.out).as_posix() for path in current), None)

    def _write(self, path: Path, data: bytes) -> None:
        if not path.is_file() or path.read_bytes() != data:
            with self._changing(path):
                write_atomically(path, data)

    @contextmanager
    def _changing(self, path: Path) -> Iterator[None]:
        """Windows refuses to change a file that Excel or a PDF viewer has open."""
        try:
            yield
        except (PermissionError, IsADirectoryError) as error:
            problem = (
                f"{path.name} is out of date and could not be replaced ({error.strerror}). "
                "Close it or move it away, then run this again."
            )
            if problem not in self.problems:
                self.problems.append(problem)


def _sheet_path(out: Path, student: Student) -> Path:
    return out / _FEEDBACK / f"{safe_name(student.id)}.pdf"


def _for_student(grade: Grade) -> Grade:
    """What is for the teacher alone is taken out here, so that no sheet can show it."""
    code = grade.result.code
    if grade.result.our_fault and code.review:  # the reason may quote the error
        code = replace(code, review="", doubts=dict.fromkeys(code.doubts, ""))
    result = replace(grade.result, code=code, our_fault=None)
    return replace(grade, result=result, same_totals_as=(), attention=(), dismissable=())

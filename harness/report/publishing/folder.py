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
from harness.report.publishing.edited_files import replace_report
from harness.report.publishing.problems import folder_problems, store_problems
from harness.report.publishing.stamps import has_stamp, is_ours, stamp_for
from harness.report.results import results_json
from harness.report.reteach.mistakes import MistakeCounts, count_mistakes
from harness.report.spreadsheet import grades_csv
from reference.assignment import Assignment

_FEEDBACK = "feedback"
_ANALYSIS = "reference-analysis"
_RETEACH = "reteach"

Progress = Callable[[int, int], None]


@dataclass(frozen=True)
class Published:
    """What one publishing did."""

    drawn: int  # files that had changed, the reference analysis and reteach.pdf among them
    problems: tuple[str, ...]  # for the teacher: no PDF can be made, or a file failed


def feedback_path(out: Path, student: Student) -> Path:
    """The student's PDF, or the HTML page that stands in for it where none can be made."""
    pdf = _sheet_path(out, student)
    page = pdf.with_suffix(".html")
    return page if page.exists() and not pdf.exists() else pdf


def publish_folder(
    folder: OutputFolder, jobs: int = 1, progress: Progress | None = None
) -> tuple[list[Grade], Published]:
    """Bring the reports up to date with the stored results and marks, and return the grades.

    The grades are read under the lock, so that older marks never replace newer on a sheet.
    """
    with reports_up_to_date(folder, jobs, progress) as published:
        return published


@contextmanager
def reports_up_to_date(
    folder: OutputFolder, jobs: int = 1, progress: Progress | None = None
) -> Iterator[tuple[list[Grade], Published]]:
    """As `publish_folder`, and the reports stay as they are until the block ends."""
    with folder.lock("reports"):
        run, grades = folder.read_run(), load_grades(folder.path)
        published = publish(
            grades,
            folder.path,
            run.assignment,
            unassigned=run.unassigned,
            protection=run.protection,
            notes=run.notes,
            jobs=jobs,
            progress=progress,
        )
        yield grades, published


def publish(
    grades: Sequence[Grade],
    out: Path,
    assignment: Assignment,
    *,
    unassigned: Sequence[Unassigned] = (),
    protection: str | None = None,
    notes: Sequence[str] = (),
    jobs: int = 1,
    progress: Progress | None = None,
) -> Published:
    """Bring every report in `out` up to date with the whole class's `grades`.

    `progress` is told how many files are drawn, and out of how many. The caller sees to it that
    only one publishes at a time.
    """
    reports = _Reports(out, grades, assignment)
    # The old sheets go first, so that a run cut short leaves some missing and none out of date.
    reports.remove_stale()
    reports.write_lists(unassigned, protection, notes)
    drawn = 0
    due = [path for path, stamp in reports.stamps.items() if not has_stamp(path, stamp)]
    if due:
        drawn = reports.draw(due, jobs, progress)
        reports.write_lists(unassigned, protection, notes)
    return Published(drawn, tuple(reports.problems))


class _Reports:
    def __init__(self, out: Path, grades: Sequence[Grade], assignment: Assignment) -> None:
        self.out, self.grades = out, grades
        self.stored = OutputFolder(out)
        self.analysis, self.reteach = out / f"{_ANALYSIS}.pdf", out / f"{_RETEACH}.pdf"
        self.contents: dict[Path, Grade | Assignment | MistakeCounts] = {
            self.analysis: assignment,
            self.reteach: count_mistakes(grades, assignment),
        }
        for grade in grades:
            self.contents[_sheet_path(out, grade.result.student)] = _for_student(grade)
        self.stamps = {path: stamp_for(path, content) for path, content in self.contents.items()}
        self.problems: list[str] = []
        self.flaws: dict[str, str | None] = {}  # of each file drawn, by its path within `out`

    def remove_stale(self) -> None:
        drawn = (f"{_FEEDBACK}/*", f"{_ANALYSIS}.*", f"{_RETEACH}.*")
        for path in [path for pattern in drawn for path in self.out.glob(pattern)]:
            stamp = self.stamps.get(path.with_suffix(".pdf"))
            if not (stamp and has_stamp(path, stamp)) and is_ours(path):
                with self._changing(path):
                    path.unlink()

    def write_lists(
        self, unassigned: Sequence[Unassigned], protection: str | None, notes: Sequence[str]
    ) -> None:
        from harness.report.overview.page import overview_html

        students = (grade.result.student for grade in self.grades)
        found = {student.id: self._link(_sheet_path(self.out, student)) for student in students}
        links = {student_id: link for student_id, link in found.items() if link}
        self._write(self.out / "results.json", results_json(self.grades, links))
        spreadsheet = self.out / "grades.csv"
        with self._changing(spreadsheet):
            replace_report(self.stored, spreadsheet, grades_csv(self.grades))
        store_problems(self.stored, self.problems, self.flaws)
        problems = [*notes, *folder_problems(self.stored)]
        analysis, reteach = self._link(self.analysis), self._link(self.reteach)
        index = overview_html(
            self.grades, links, analysis, unassigned, protection, problems, reteach
        )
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
            if not has_stamp(path.with_suffix(suffix), self.stamps[path])
        ]
        drawn = 0
        with closing(draw_all(files, jobs)) as finished:
            for done, (file, drawing) in enumerate(finished, 1):
                if drawing.problem:
                    self.problems.append(drawing.problem)
                if drawing.data:
                    self._write(file.path, drawing.data)
                    self.flaws[file.path.relative_to(self.out).as_posix()] = drawing.problem
                    drawn += 1
                    stand_in = file.path.with_suffix(".html")
                    if suffix == ".pdf" and is_ours(stand_in):
                        stand_in.unlink()
                if progress:
                    progress(done, len(files))
        return drawn

    def _link(self, pdf: Path) -> str | None:
        """The way to the file or its stand-in, if either is up to date."""
        current = (
            path for path in (pdf, pdf.with_suffix(".html")) if has_stamp(path, self.stamps[pdf])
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
    return replace(
        grade,
        result=result,
        parts=tuple(replace(part, items=()) for part in grade.parts),
        same_totals_as=(),
        attention=(),
        dismissable=(),
        held="The teacher has yet to confirm this." if grade.held else "",
        resubmission=None,
    )

"""Tables for the terminal. Students' text goes in as Text, which Rich never reads as markup."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import replace

from rich import box
from rich.console import Console, Group, RenderableType
from rich.padding import Padding
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeElapsedColumn
from rich.table import Table
from rich.text import Text

from harness.grading.records import Grade
from harness.intake import ClassList
from harness.intake.records import Student, Unassigned
from harness.report.feedback.findings import fault_kind
from harness.report.feedback.plain import explanation_text
from harness.report.overview.order import by_section
from harness.report.overview.resubmission import resubmission_text
from harness.report.overview.student_summary import CodeState, StudentSummary, concerns, summarise
from harness.words import clip, listed_briefly, one_line, plural, points_out_of

_MOST_NAMES = 8
_STYLES: dict[CodeState, str] = {
    "correct": "green",
    "faulty": "",
    "review": "yellow",
    "missing": "dim",
}


def progress_bar() -> Progress:
    """On standard error, and only at a terminal. It leaves nothing behind."""
    console = Console(stderr=True)
    columns = ("{task.description}", BarColumn(), MofNCompleteColumn(), TimeElapsedColumn())
    return Progress(*columns, console=console, transient=True, disable=not console.is_terminal)


def closing_table(grades: Sequence[Grade]) -> RenderableType:
    """A row for each student, and then whom the teacher should look at."""
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True)
    table.add_column("Student", overflow="fold", max_width=26)
    table.add_column("Code", justify="right", no_wrap=True)
    table.add_column("Findings", overflow="fold")
    table.add_column("Write-up", no_wrap=True)
    table.add_column("Total", justify="right", no_wrap=True)
    students = _told_apart([grade.result.student for grade in grades])
    for section, some in by_section(grades).items():
        if any(student.section for student in students.values()):
            table.add_row(Text(one_line(section) or "No section", "bold underline"))
        for row in map(summarise, some):
            table.add_row(
                _name(students[row.grade.result.student.id]),
                _score(row.grade.code_points, row.grade.code_max),
                Text(_findings(row), _STYLES[row.state]),
                row.writeup,
                _score(row.grade.total, row.grade.max_points),
            )
    lines = []
    for reason, whose in concerns(grades).items():
        names = [clip(students[student.id].name, 60) for student in whose]
        lines.append(_line(f"{listed_briefly(names, _MOST_NAMES)}: {reason}"))
    return Group(table, *_section("Needs your attention", lines))


def resubmissions(grades: Sequence[Grade], ids: Collection[str]) -> RenderableType:
    """What each student in `ids` changed, and what they had scored."""
    students = _told_apart([grade.result.student for grade in grades])
    lines = [
        _line(f"{students[grade.result.student.id].name}: {resubmission_text(grade)}")
        for grade in grades
        if grade.resubmission and grade.result.student.id in ids
    ]
    return Group(*_section("Resubmitted", lines))


def explanations(grades: Sequence[Grade], ids: Collection[str]) -> str:
    """How the program of each student in `ids` was read, already wrapped."""
    students = _told_apart([grade.result.student for grade in grades])
    texts = []
    for grade in grades:
        student = students[grade.result.student.id]
        if student.id in ids:
            heading = f"How the program of {_line(student.name, 80)} was read"
            texts.append(explanation_text(grade.result.code, heading))
    return "\n\n".join(texts)


def dry_run_listing(found: ClassList) -> RenderableType:
    """Who was found, with which files."""
    shown: list[RenderableType] = [
        _line(f"Found {plural(len(found.hand_ins), 'student')} ({found.layout}).")
    ]
    for hand_in in found.hand_ins:
        student = hand_in.student
        heading = _name(student)
        if student.id != student.name:
            heading.append(f"  id {one_line(student.id)}")
        if student.section:
            heading.append(f"  {one_line(student.section)}")
        if student.revision:
            heading.append(f"  revision {student.revision}")
        shown += _section(heading, [_line(path) for path in hand_in.paths] or [Text("no files")])
    shown += _section("Nothing handed in", [_name(student) for student in found.missing])
    doubts = dict.fromkeys(doubt for each in found.doubts.values() for doubt in each)
    shown += _section("Notes", [_line(note) for note in (*found.notes, *doubts)])
    return Group(*shown, unassigned_listing(found.unassigned))


def unassigned_listing(unassigned: Sequence[Unassigned]) -> RenderableType:
    """The files that belong to no student, each with the reason."""
    lines = [_line(f"{file.path}: {file.reason}") for file in unassigned]
    return Group(*_section("Files given to no student", lines))


def _findings(row: StudentSummary) -> str:
    """Only the faults in a part that was judged."""
    code = row.grade.result.code
    judged = (fault for fault in code.faults if fault.part not in code.doubted)
    faults = [fault_kind(fault.code, code.assignment).title for fault in judged]
    state = "" if row.state == "faulty" else row.findings[0].lower()
    return "; ".join(filter(None, (state, *faults)))


def _section(heading: str | Text, lines: Sequence[Text]) -> list[RenderableType]:
    if not lines:
        return []
    indented = Padding(Group(*lines), (0, 0, 0, 2), expand=False)
    return [Text(), Text.assemble(heading, style="bold"), indented]


def _told_apart(students: Sequence[Student]) -> dict[str, Student]:
    """By id, with namesakes' numbers or ids added to their names."""
    holders = Counter(student.name for student in students)
    return {
        student.id: student
        if holders[student.name] == 1 or student.name == student.id
        else replace(student, name=f"{student.name} ({student.site_id or student.id})")
        for student in students
    }


def _name(student: Student) -> Text:
    return Text.assemble(_line(student.name, 80), (" (late)" if student.late else "", "yellow"))


def _line(text: str, length: int = 1000) -> Text:
    return Text(clip(one_line(text), length))


def _score(earned: float | None, most: float) -> Text:
    return Text(points_out_of(earned, most), "dim" if earned is None else "")

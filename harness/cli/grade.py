"""abgrade grade"""

import os
from collections.abc import Collection, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from difflib import get_close_matches
from pathlib import Path

import click
from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeElapsedColumn

from harness.cli.options import assignment_option
from harness.errors import InputError
from harness.grading import load_grades
from harness.grading.added import keep_addition, read_additions, staged
from harness.grading.class_run import ClassRun
from harness.grading.inputs import REMEMBERED, Inputs, choose_inputs
from harness.grading.marks import marks_path
from harness.grading.new_ids import follow_new_ids
from harness.grading.output import OutputFolder, RunRecord
from harness.grading.resubmissions import keep_replaced
from harness.grading.rubric import default_rubric_text
from harness.intake import ClassList, HandIn, find_class
from harness.intake.additions import Addition, Placed, with_additions
from harness.jvm import Toolchain
from harness.report import publish_folder
from harness.report.overview import terminal
from harness.report.publishing.problems import folder_problems
from harness.report.words import asked_for, listed, plural, printable
from reference.assignment import HANDOUT

_PATH = click.Path(path_type=Path)
_RESUME = "What was finished is kept, and the same command goes on from there."


def _print_rubric(context: click.Context, _: click.Parameter, wanted: bool) -> None:
    if wanted:
        click.echo(default_rubric_text(), nl=False)
        context.exit()


@click.command("grade")
@click.argument("path", type=_PATH, required=False)
@click.option("-o", "--out", type=_PATH, default="out", show_default=True, help="Output folder.")
@assignment_option
@click.option("--rubric", type=_PATH, help="A TOML file of points and deductions.")
@click.option("--roster", type=_PATH, help="A class list: adds names, and who handed in nothing.")
@click.option("--pattern", help="Where a path names the student, as in 'lab5_{student}_*'.")
@click.option("--add", type=_PATH, multiple=True, help="A late hand-in or a resubmission, to keep.")
@click.option("--student", metavar="NAME", help="Whose --add is, if its own name does not say.")
@click.option(
    "--forget",
    type=click.Choice(REMEMBERED),
    multiple=True,
    help="Do without what the last run was given. Repeatable.",
)
@click.option("--dry-run", is_flag=True, help="Show who was found with which files, and stop.")
@click.option("--only", metavar="ID", multiple=True, help="Regrade only this student. Repeatable.")
@click.option("--force", is_flag=True, help="Regrade even what has not changed. Marks are kept.")
@click.option("--explain", is_flag=True, help="Also show how each program was read, and why.")
@click.option("--jobs", type=click.IntRange(1), help="Students at a time.  [default: one a core]")
@click.option("--jdk", type=_PATH, help="The JDK's folder.  [default: the newest found]")
@click.option("--no-sandbox", is_flag=True, help="Run code that needs real files, with no sandbox.")
@click.option(
    "--print-rubric",
    is_flag=True,
    is_eager=True,
    expose_value=False,
    callback=_print_rubric,
    help="Print the default rubric, to copy and change.",
)
def command(
    path: Path | None,
    out: Path,
    assignment_file: Path | None,
    rubric: Path | None,
    roster: Path | None,
    pattern: str | None,
    add: tuple[Path, ...],
    student: str | None,
    forget: tuple[str, ...],
    dry_run: bool,
    only: tuple[str, ...],
    force: bool,
    explain: bool,
    jobs: int | None,
    jdk: Path | None,
    no_sandbox: bool,
) -> None:
    """Grade the class in PATH, a folder or a zip.

    PATH, the assignment, the rubric, the roster and the pattern are remembered for the next run
    with the same OUT.
    """
    if explain and dry_run:
        raise click.UsageError("--dry-run reads no program, so there is nothing to --explain.")
    if student is not None and not (add and student.strip()):
        raise click.UsageError("--student needs a name, and a hand-in to --add.")
    console = Console(markup=False, emoji=False, highlight=False)
    folder, jobs = OutputFolder(out), jobs or _cores()
    inputs = choose_inputs(folder, path, rubric, roster, pattern, forget, assignment_file)
    told = [f"As in the last run: {listed(inputs.repeated)}."] if inputs.repeated else []
    if inputs.assignment != HANDOUT:
        told.append(f"The assignment is {asked_for(inputs.assignment)}.")
    last = folder.previous_run()
    if only and last and last.assignment != inputs.assignment:
        raise InputError("The assignment has changed, so everyone must be graded. Drop --only.")

    with ExitStack() as stack:
        download = _download(inputs, is_pattern_repeated=pattern is None)
        new = [stack.enter_context(staged(add, student and student.strip(), out))] if add else []
        found, placed = with_additions(
            download, read_additions(folder) + new, inputs.options.pattern
        )
        if doubts := [one.doubt for one in placed if new and one.doubt]:
            raise InputError(" ".join(doubts))
        if dry_run:
            console.print(terminal.dry_run_listing(found))
            console.print(printable("\n".join([*told, *inputs.problems])), soft_wrap=True)
            return
        _chosen(found.hand_ins, only)  # refuses a wrong id before anything is written
        toolchain = Toolchain.find(jdk, no_sandbox=no_sandbox)

        stack.enter_context(_explaining_stops(out))
        stack.enter_context(folder.locked_for_run())
        if new:
            told += _keep(folder, new[0], placed)
            found, _ = with_additions(download, read_additions(folder), inputs.options.pattern)
        hand_ins = _chosen(found.hand_ins, only)
        run, resubmitted = _begin(folder, inputs, found, hand_ins, toolchain)

        bar = stack.enter_context(_progress_bar())
        grading = bar.add_task("Grading", total=len(hand_ins))
        afresh = force or bool(only)
        class_run = ClassRun(
            folder, toolchain, run.assignment, jobs, afresh, lambda: bar.advance(grading)
        )
        graded = class_run.grade(hand_ins)
        drawing = bar.add_task("Drawing the sheets", total=None)
        grades, published = publish_folder(
            folder, jobs, lambda done, total: bar.update(drawing, completed=done, total=total)
        )
        folder.remove_partial_files()

    console.print(
        terminal.closing_table(grades),
        terminal.resubmissions(grades, resubmitted),
        terminal.unassigned_listing(found.unassigned),
    )
    if explain:
        ids = {hand_in.student.id for hand_in in hand_ins}
        console.print(f"\n{terminal.explanations(grades, ids)}", soft_wrap=True)
    lines = [
        "",
        *run.notes,
        *dict.fromkeys((*published.problems, *folder_problems(folder))),
        *told,
        _tally(found, len(hand_ins), graded),
        toolchain.protection,
        f"The class at a glance: {out / 'index.html'}",
        f"To mark the write-ups: abgrade review {_quoted(out)}",
    ]
    console.print(printable("\n".join(lines)), soft_wrap=True)


def _download(inputs: Inputs, is_pattern_repeated: bool) -> ClassList:
    try:
        return find_class(inputs.path, inputs.options.pattern, inputs.roster)
    except InputError as error:
        if is_pattern_repeated and inputs.options.pattern:
            advice = "The pattern is the last run's: --forget pattern does without it."
            raise InputError(f"{error} {advice}") from error
        raise


@contextmanager
def _explaining_stops(out: Path) -> Iterator[None]:
    try:
        yield
    except KeyboardInterrupt:
        click.echo(f"Stopped. {_RESUME}", err=True)
        raise SystemExit(130) from None
    except OSError as error:
        raise InputError(f"Cannot write to {out}: {error}. {_RESUME}") from error


def _keep(folder: OutputFolder, addition: Addition, placed: Sequence[Placed]) -> list[str]:
    """Keeps what was added for later runs. Returns what to tell the teacher."""
    downloaded = tuple(one.downloaded for one in placed if one.downloaded)
    place = keep_addition(folder, replace(addition, downloaded=downloaded))
    whose = (one.student.name + (" (a new student)" if one.is_new else "") for one in placed)
    return [f"Added for {listed(whose)}. To take it back, delete {place} and grade again."]


def _begin(
    folder: OutputFolder,
    inputs: Inputs,
    found: ClassList,
    chosen: Sequence[HandIn],
    toolchain: Toolchain,
) -> tuple[RunRecord, set[str]]:
    """Stores the new class in place of the old. Returns it, with the ids of who handed in again."""
    previous = folder.previous_run()
    before = load_grades(folder.path) if previous else []
    moved = follow_new_ids(folder, found.hand_ins, previous)
    resubmitted = keep_replaced(folder, chosen, before, moved)
    run = RunRecord(
        inputs.rubric,
        tuple(hand_in.student for hand_in in found.hand_ins),
        found.missing,
        found.unassigned,
        toolchain.protection,
        found.doubts,
        inputs.assignment,
        inputs.options,
        inputs.roster,
    )
    notes = (
        *inputs.problems,
        *found.notes,
        *(
            f"{old} is now {new}, and keeps their marks."
            for old, new in moved.items()
            if marks_path(folder, new).exists()
        ),
        *(_changes(previous, run, moved) if previous else ()),
    )
    earlier = previous.new_ids if previous else {}
    new_ids = {old: moved.get(new, new) for old, new in earlier.items()} | moved
    run = replace(run, notes=notes, new_ids=new_ids)
    folder.write_run(run)
    return run, resubmitted


def _chosen(hand_ins: Sequence[HandIn], only: Sequence[str]) -> Sequence[HandIn]:
    by_id = {hand_in.student.id.casefold(): hand_in for hand_in in hand_ins}
    for wanted in only:
        if wanted.casefold() not in by_id:
            close = [by_id[key].student.id for key in get_close_matches(wanted.casefold(), by_id)]
            advice = f"Did you mean {close[0]!r}?" if close else "--dry-run lists the ids."
            raise InputError(f"No hand-in has the id {wanted!r}. {advice}")
    return [by_id[key] for key in dict.fromkeys(map(str.casefold, only))] or hand_ins


def _cores() -> int:
    if hasattr(os, "sched_getaffinity"):  # a container may be given only some of them
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def _progress_bar() -> Progress:
    console = Console(stderr=True)
    columns = ("{task.description}", BarColumn(), MofNCompleteColumn(), TimeElapsedColumn())
    return Progress(*columns, console=console, transient=True, disable=not console.is_terminal)


def _changes(previous: RunRecord, run: RunRecord, moved: Collection[str]) -> list[str]:
    """An edited rubric or the wrong PATH would otherwise change the reports unremarked."""
    lines = []
    if previous.rubric != run.rubric:
        lines.append(
            "The rubric differs from the last run's, and everyone is graded by the new one."
        )
    if previous.assignment != run.assignment:
        lines.append(
            f"The last run's assignment was {asked_for(previous.assignment)}. "
            "Everyone is graded by the new one, and your marks are kept."
        )
    if any(run.rubric.worth.get(key, was) != was for key, was in previous.rubric.worth.items()):
        lines.append("Any marks that you gave are scaled with their parts.")
    still_here = {*(one.id for one in run.students), *moved}
    if gone := {one.id for one in previous.students} - still_here:
        lines.append(f"No longer handed in, with any marks kept: {', '.join(sorted(gone))}.")
    return lines


def _tally(found: ClassList, chosen: int, graded: int) -> str:
    left = len(found.hand_ins) - chosen
    return (
        f"Found {plural(len(found.hand_ins), 'hand-in')} ({found.layout}): {graded} graded now, "
        f"{chosen - graded} unchanged{f', {left} left as they were' if left else ''}."
    )


def _quoted(path: Path) -> str:
    return f'"{path}"' if " " in str(path) else str(path)

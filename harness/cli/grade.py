"""abgrade grade: from a class's hand-ins to its output folder."""

import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from pathlib import Path

import click
from rich.console import Console

from harness.cli.options import assignment_option, jdk_option, no_sandbox_option
from harness.errors import InputError
from harness.grading.added import keep_addition, read_additions, staged
from harness.grading.class_run import ClassRun
from harness.grading.inputs import REMEMBERED, Inputs, choose_inputs
from harness.grading.new_run import choose_hand_ins, prepare_run
from harness.grading.output import OutputFolder
from harness.grading.rubric import default_rubric_text
from harness.intake import ClassList, find_class
from harness.intake.additions import with_additions
from harness.jvm import Toolchain
from harness.report import publish_folder
from harness.report.overview import run_notes, terminal
from harness.report.publishing.problems import folder_problems
from harness.words import printable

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
@jdk_option
@no_sandbox_option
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
    remarks = list(run_notes.inputs_in_use(inputs))
    last = folder.previous_run()
    if only and last and last.assignment != inputs.assignment:
        raise InputError("The assignment has changed, so everyone must be graded. Drop --only.")

    with ExitStack() as stack:
        # Bad input is refused before anything is written, so what is added is tried on a copy.
        download = _download(inputs, is_pattern_repeated=pattern is None)
        added = [stack.enter_context(staged(add, student and student.strip(), out))] if add else []
        additions = read_additions(folder) + added
        found, placed = with_additions(download, additions, inputs.options.pattern)
        doubts = [one.doubt for one in placed if one.doubt]
        if added and doubts:
            raise InputError(" ".join(doubts))
        if dry_run:
            console.print(terminal.dry_run_listing(found))
            console.print(printable("\n".join([*remarks, *inputs.problems])), soft_wrap=True)
            return
        chosen = choose_hand_ins(found.hand_ins, only)
        toolchain = Toolchain.find(jdk, no_sandbox=no_sandbox)

        stack.enter_context(_explaining_stops(out))
        stack.enter_context(folder.locked_for_run())
        if added:
            place = keep_addition(folder, added[0], placed)
            remarks.append(run_notes.addition_kept(placed, place))
            found, _ = with_additions(download, read_additions(folder), inputs.options.pattern)
            chosen = choose_hand_ins(found.hand_ins, only)
        new = prepare_run(folder, inputs, found, chosen, toolchain.protection)
        notes = (*inputs.problems, *found.notes, *run_notes.changes_since_last_run(folder, new))
        folder.write_run(replace(new.record, notes=notes))

        bar = stack.enter_context(terminal.progress_bar())
        grading = bar.add_task("Grading", total=len(chosen))
        afresh = force or bool(only)
        class_run = ClassRun(
            folder, toolchain, inputs.assignment, jobs, afresh, lambda: bar.advance(grading)
        )
        graded = class_run.grade(chosen)
        drawing = bar.add_task("Drawing the sheets", total=None)
        grades, published = publish_folder(
            folder, jobs, lambda done, total: bar.update(drawing, completed=done, total=total)
        )
        folder.remove_partial_files()

    console.print(
        terminal.closing_table(grades),
        terminal.resubmissions(grades, new.resubmitted),
        terminal.unassigned_listing(found.unassigned),
    )
    if explain:
        ids = {hand_in.student.id for hand_in in chosen}
        console.print(f"\n{terminal.explanations(grades, ids)}", soft_wrap=True)
    quoted_out = f'"{out}"' if " " in str(out) else out
    lines = [
        "",
        *notes,
        *dict.fromkeys((*published.problems, *folder_problems(folder))),
        *remarks,
        run_notes.work_done(found, len(chosen), graded),
        toolchain.protection,
        f"The class at a glance: {out / 'index.html'}",
        f"To mark the write-ups: abgrade review {quoted_out}",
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


def _cores() -> int:
    if hasattr(os, "sched_getaffinity"):  # a container may be given only some of them
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1

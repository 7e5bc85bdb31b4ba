"""abgrade grade"""

import os
from collections.abc import Collection, Sequence
from difflib import get_close_matches
from pathlib import Path

import click
from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeElapsedColumn

from harness.errors import InputError
from harness.grading import load_rubric
from harness.grading.class_run import ClassRun
from harness.grading.new_ids import follow_new_ids
from harness.grading.output import OutputFolder, Run
from harness.grading.rubric import default_rubric_text
from harness.intake import ClassList, HandIn, find_class
from harness.jvm import Toolchain
from harness.report import publish_folder
from harness.report.overview import terminal
from harness.report.words import plural, printable
from reference.assignment import HANDOUT

_PATH = click.Path(path_type=Path)
_RESUME = "What was finished is kept, and the same command goes on from there."


def _print_rubric(context: click.Context, _: click.Parameter, wanted: bool) -> None:
    if wanted:
        click.echo(default_rubric_text(), nl=False)
        context.exit()


@click.command("grade")
@click.argument("path", type=_PATH)
@click.option("-o", "--out", type=_PATH, default="out", show_default=True, help="Output folder.")
@click.option("--rubric", type=_PATH, help="A TOML file of points and deductions.")
@click.option("--roster", type=_PATH, help="A class list: adds names, and who handed in nothing.")
@click.option("--pattern", help="Where a path names the student, as in 'lab5_{student}_*'.")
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
    path: Path,
    out: Path,
    rubric: Path | None,
    roster: Path | None,
    pattern: str | None,
    dry_run: bool,
    only: tuple[str, ...],
    force: bool,
    explain: bool,
    jobs: int | None,
    jdk: Path | None,
    no_sandbox: bool,
) -> None:
    """Grade the class in PATH, a folder or a zip."""
    if explain and dry_run:
        raise click.UsageError("--dry-run reads no program, so there is nothing to --explain.")
    console = Console(markup=False, emoji=False, highlight=False)
    chosen_rubric = load_rubric(rubric)
    found = find_class(path, pattern, roster)
    if dry_run:
        console.print(terminal.dry_run_listing(found))
        return

    hand_ins = _chosen(found.hand_ins, only)
    toolchain = Toolchain.find(jdk, no_sandbox=no_sandbox)
    run = Run(
        chosen_rubric,
        tuple(hand_in.student for hand_in in found.hand_ins),
        found.missing,
        found.unassigned,
        toolchain.protection,
        found.doubts,
        HANDOUT,
    )
    folder, jobs = OutputFolder(out), jobs or _cores()
    try:
        with folder.claimed(), _progress_bar() as bar:
            previous = folder.previous_run()
            moved = follow_new_ids(folder, found.hand_ins, previous)
            folder.write_run(run)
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
            folder.sweep()
    except KeyboardInterrupt:
        click.echo(f"Stopped. {_RESUME}", err=True)
        raise SystemExit(130) from None
    except OSError as error:
        raise InputError(f"Cannot write to {out}: {error}. {_RESUME}") from error

    console.print(terminal.closing_table(grades), terminal.unassigned_listing(found.unassigned))
    if explain:
        ids = {hand_in.student.id for hand_in in hand_ins}
        console.print(f"\n{terminal.explanations(grades, ids)}", soft_wrap=True)
    lines = [
        "",
        *found.notes,
        *published.problems,
        *(f"{old} is now {new}, and keeps their marks." for old, new in moved.items()),
        *(_changes(previous, run, moved) if previous else ()),
        _tally(found, len(hand_ins), graded),
        toolchain.protection,
        f"The class at a glance: {out / 'index.html'}",
        f"To mark the write-ups: abgrade review {_quoted(out)}",
    ]
    console.print(printable("\n".join(lines)), soft_wrap=True)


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


def _changes(previous: Run, run: Run, moved: Collection[str]) -> list[str]:
    """A forgotten --rubric or the wrong PATH would otherwise change the reports unremarked."""
    lines = []
    # A fault that an older abgrade did not know has no price in the rubric that it stored.
    prices = {code: run.rubric.deductions.get(code) for code in previous.rubric.deductions}
    if (previous.rubric.points, previous.rubric.deductions) != (run.rubric.points, prices):
        lines.append("The rubric differs from the last run's, so everyone was scored anew.")
    elif previous.rubric.shows_fix != run.rubric.shows_fix:
        sheets = "now print" if run.rubric.shows_fix else "no longer print"
        lines.append(f"The rubric differs from the last run's, so the sheets {sheets} the fix.")
    if lines and run.rubric == load_rubric():
        lines.append("This is the default rubric. To go on with yours, give --rubric again.")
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

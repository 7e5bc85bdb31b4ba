"""index.html: the class at a glance."""

from collections.abc import Mapping, Sequence

from harness.grading.records import Grade
from harness.intake.records import Unassigned
from harness.report.overview.order import by_section
from harness.report.overview.student_summary import concerns, summarise
from harness.report.pages import render
from harness.report.reteach.mistakes import commonest_mistakes


def overview_html(
    grades: Sequence[Grade],
    links: Mapping[str, str],
    analysis: str | None,
    unassigned: Sequence[Unassigned],
    protection: str | None,
    problems: Sequence[str],
    reteach: str | None = None,
) -> str:
    """The whole page, with its styles.

    `links` holds each sheet's path by student id. `analysis` and `reteach` are the paths of those
    files, or None where they are not drawn.
    """
    sections = {name: list(map(summarise, some)) for name, some in by_section(grades).items()}
    return render(
        "index.html",
        rows=[row for rows in sections.values() for row in rows],
        sections=sections,
        reteach=reteach,
        links=links,
        analysis=analysis,
        concerns=concerns(grades),
        mistakes=commonest_mistakes(grades),
        unassigned=unassigned,
        protection=protection,
        problems=problems,
    )

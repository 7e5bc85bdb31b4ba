"""The order of the class in a list or on paper."""

import re
from collections.abc import Iterable
from itertools import groupby

from harness.grading.records import Grade
from harness.intake.names import plain


def by_section(grades: Iterable[Grade]) -> dict[str, list[Grade]]:
    """Each section's grades in order of name. Students with no section come last, under ""."""

    def section(grade: Grade) -> str:
        return grade.result.student.section

    def place(grade: Grade) -> tuple[object, ...]:
        named = section(grade)
        return not named, _natural(named), named, _natural(grade.result.student.name)

    return {name: list(group) for name, group in groupby(sorted(grades, key=place), section)}


def _natural(text: str) -> str:
    """So that "Period 2" comes before "Period 10", and "Émile" before "Finn"."""
    return re.sub(r"\d+", lambda number: number[0].zfill(20), plain(text))

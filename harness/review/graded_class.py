"""The class as the pages list it, and the way from an address to a student."""

from flask import abort

from harness.files import safe_name
from harness.grading import load_grades
from harness.grading.output import OutputFolder
from harness.grading.records import Grade
from harness.report.overview.order import by_section

STATES = {"done": "Done", "to-mark": "To mark", "attention": "Needs attention"}


def slug_of(grade: Grade) -> str:
    """The student's part of their page's address."""
    return safe_name(grade.result.student.id)


def state(grade: Grade) -> str:
    """A key of STATES."""
    if grade.attention:
        return "attention"
    return "to-mark" if grade.total is None else "done"


class GradedClass:
    """The grades by section and name. Read afresh for each request, so a regrade shows."""

    def __init__(self, folder: OutputFolder) -> None:
        self.sections = by_section(load_grades(folder.path))
        self.grades = [grade for some in self.sections.values() for grade in some]
        self._new_ids = folder.read_run().new_ids

    def slugs(self, grade: Grade) -> list[str]:
        """The student's address, and then any that they had under an earlier id."""
        ids = {one.result.student.id for one in self.grades}
        own = grade.result.student.id
        former = (old for old, new in self._new_ids.items() if new == own and old not in ids)
        return [safe_name(one) for one in (own, *former)]

    def index(self, slug: str) -> int:
        """A student's place in `grades`. An unknown slug ends the request with status 404."""
        for index, grade in enumerate(self.grades):
            if slug in self.slugs(grade):
                return index
        return abort(404, "This student is no longer in the class.")

    def grade(self, slug: str) -> Grade:
        """A student's grade, found as by `index`."""
        return self.grades[self.index(slug)]

    def next_open(self, slug: str) -> Grade | None:
        """The next student who is not done, going round the class."""
        index = self.index(slug)
        others = self.grades[index + 1 :] + self.grades[:index]
        return next((grade for grade in others if state(grade) != "done"), None)

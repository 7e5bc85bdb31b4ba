"""The rubric, the teacher's marks and the class run."""

from harness.grading.grades import load_grades
from harness.grading.rubric import Rubric, load_rubric
from harness.grading.scoring import score

__all__ = ["Rubric", "load_grades", "load_rubric", "score"]

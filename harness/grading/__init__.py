"""From a class's hand-ins to grades: the class run, its store, the rubric and the marks.

A run stores a `Result` for each student in the output folder. `load_grades` scores those under the
rubric and the teacher's marks, and returns the `Grade`s from which every report is drawn.

The teacher's files   `rubric`, `rubric_file`, `assignment_file`, `toml_file`
Starting a run        `inputs`, `added`, `new_run`, `new_ids`, `resubmissions`
Computing results     `class_run`, `workers`, `fingerprints`
Storing them          `output` is the folder's layout, and `stored` its file format
The teacher's marks   `marks` stores, `marking` changes, `history` undoes; `items`, `typed_totals`
Scoring               `grades`, `scoring`, `code_points`, `doubts`, `stale_marks`, `points`
"""

from harness.grading.grades import load_grades
from harness.grading.rubric import Rubric, load_rubric
from harness.grading.scoring import score

__all__ = ["Rubric", "load_grades", "load_rubric", "score"]

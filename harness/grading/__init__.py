"""The class run, the rubric and the teacher's marks."""

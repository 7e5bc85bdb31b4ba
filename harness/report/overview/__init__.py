"""The class at a glance, for the teacher.

`page` makes index.html, `terminal` the tables that `abgrade grade` prints, and `run_notes` its
sentences. They share `student_summary`, `resubmission` and `order`.
"""

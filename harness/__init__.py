"""Grades hand-ins: intake, source, jvm, diagnosis, writeup, grading, report, review, cli."""

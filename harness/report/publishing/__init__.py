"""Keeping the output folder's reports in step with the grades.

`folder` decides what is out of date, by the `stamps` in the files, and `drawing` draws it.
`edited_files` saves a report that the teacher has typed into, and `problems` remembers what went
wrong.
"""

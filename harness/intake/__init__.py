"""Turns what a class handed in, as folders, zips or a course site's download, into submissions.

    found = find_class(Path("submissions.zip"), roster=Path("roster.csv"))
    for hand_in in found.hand_ins:
        submission = hand_in.open()  # its Java as text, and its documents as bytes

`open_paths` gives the `Submission` of one student's own files. Nothing is ever extracted to disk,
and a file that cannot be opened becomes one of the submission's `problems`.

- `files/` reads folders and zips as one tree, and tells Java from documents.
- `layouts/` tells whose each file is, with the help of `names`.
- `roster/` reads the teacher's list, and pairs its rows with the students.
- `class_list` puts those together, `hand_in` opens one student's files, and `additions` merges
  hand-ins that came later.
"""

from harness.intake.class_list import ClassList, find_class
from harness.intake.hand_in import HandIn, open_paths
from harness.intake.text import decode_text

__all__ = ["ClassList", "HandIn", "decode_text", "find_class", "open_paths"]

"""Folders, zips, course-site names and encodings, turned into one Submission per student."""

from harness.intake.class_list import ClassList, find_class
from harness.intake.hand_in import HandIn, open_paths
from harness.intake.text import decode_text

__all__ = ["ClassList", "HandIn", "decode_text", "find_class", "open_paths"]

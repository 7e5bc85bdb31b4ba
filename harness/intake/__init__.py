"""Folders, zips, course-site names and encodings, turned into one Submission per student."""

from harness.intake.text import decode_text

__all__ = ["decode_text"]

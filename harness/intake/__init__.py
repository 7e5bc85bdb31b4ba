"""Folders, zips and course-site downloads, turned into one Submission per student."""

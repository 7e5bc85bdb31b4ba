"""Reads folders and zips within the limits, and tells what each file is.

`tree` shows both as `FileNode`s, and `walk` goes through those within `limits`. `contents` sorts
one student's files into Java and documents: by name with `kinds`, and by content with `pasted`.
"""

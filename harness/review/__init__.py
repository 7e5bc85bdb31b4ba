"""The local page on which the teacher marks."""

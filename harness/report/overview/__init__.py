"""The class at a glance, for the teacher: index.html and the terminal's tables."""

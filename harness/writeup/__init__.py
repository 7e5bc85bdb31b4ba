"""Reads the totals in a write-up and checks them against the student's own program."""

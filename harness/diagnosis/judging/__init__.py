"""Judges a recording: each module names the faults of one part of the work. It runs nothing."""

"""The detectors: each module names the faults of one part of the work."""

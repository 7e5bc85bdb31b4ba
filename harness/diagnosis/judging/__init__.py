"""Names the faults and doubts in a recording. No Java is run.

`program.judge` is the way in. `observed` reads the recording, and `parts` runs the detectors:

a search        search, rules, moves, depth, cutoffs, windows, missing
the counter     counter, totals
main            main, settings, batches, output, legality, fidelity, failures

A detector returns a `Fault`, or raises `CannotTell`. `forecast` gives the totals to expect,
`java_line` a line to try a board with, and `explanation` the text of --explain.
"""

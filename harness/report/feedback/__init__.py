"""What a student is told, on their sheet or in the terminal.

`findings` words the faults, `counts` and `reported` set totals beside their ranges, `tree` lays out
a search tree and `diff` a repair. `sheet` makes HTML of those, and `plain` text. `self_check` is
the work of `abgrade check`.
"""

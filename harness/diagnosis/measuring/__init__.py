"""Runs a program and records what it does. Nothing here names a fault.

`program.measure` is the way in. It starts `main`, finds the `algorithms` by `asking` about a few
boards, and puts every position to each `search`. `bitboards` learns how a number holds a board.
"""

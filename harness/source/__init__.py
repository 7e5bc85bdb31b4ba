"""Reads Java source, and guesses what each part of it is for. It runs nothing.

    program = Program([SourceFile("AlphaBeta.java", text)])
    program.roles.choosers  # the methods that turn a position into a move
    instrument(program)     # the same files, with hooks for the probe

tokens, expressions, parser, syntax     text to a tree of `Node`s; the only users of javalang
symbols, lambdas                        what each name and call refers to
roles, settings, window, counters       the guesses, which `program` gathers
instrument, trial_copy, stand_ins       the copies that are run, written through `rewriting`
edits                                   a repair, and its patch
"""

"""Reads a recording in the terms of the game. Both measuring and judging use it.

games                      main's events, as games
agent, table, horizon      a way of choosing moves, its answers, and how far it looks
trees, traces              traced calls, as game trees with the program's own scores
pruning, bounds            what those trees show of alpha and beta
variants, shortcuts        the sound ways in which they differ from the handout's
"""

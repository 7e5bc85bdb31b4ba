"""Reads a recording back as games, move tables and search trees. It runs nothing."""

"""Runs a program and records what it does. Nothing here names a fault."""

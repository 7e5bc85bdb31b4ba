"""Measures a program and turns what it does into findings."""

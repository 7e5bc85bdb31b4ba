"""Reads Java source: the roles that its methods play, and an instrumented copy."""

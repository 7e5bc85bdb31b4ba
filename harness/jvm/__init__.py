"""Finds a JDK, and compiles, checks and runs untrusted Java."""

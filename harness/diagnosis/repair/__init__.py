"""Proves a fault by finding a small edit that removes it."""

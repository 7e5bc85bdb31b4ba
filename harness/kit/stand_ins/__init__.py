"""Pure Python in place of the compiled libraries that `check` imports.

Only the kit uses these, under the libraries' own names. Each has just what abgrade calls.
"""

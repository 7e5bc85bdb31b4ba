"""Proves a fault by finding a small edit that removes it, which also gives its line.

proposing     gathers general edits, from `expressions`, `statements`, `omissions` and `lines`
screening     tries hundreds of them quickly, by one of the `trials`
directed/     the few edits that a particular fault points at
compiling/    edits that remove javac's errors
finding       chooses among those ways
proving       measures each edited copy in full, and decides; `Prover.report` is the way in
"""

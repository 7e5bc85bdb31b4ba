"""Tells whose each file is, in each way that a class may be laid out.

A tree of files goes in, and a `Sorting` comes out: a `Claim` for each student, and the files that
are nobody's. `pattern` follows the teacher's --pattern. Without one, `automatic` works it out,
from what `evidence` says of each folder. It leaves loose files to `flat`, and the downloads of
course sites to `sites`, `canvas` and `gradescope`.
"""

"""The one-file check for students: `check` and what it imports, in pure Python.

`building` zips that source with the teacher's assignment, `launcher` becomes the zip's __main__.py,
and `stand_ins` replace the two compiled libraries. So nothing that `check` imports may need a
library that is not in `building.LIBRARIES`.
"""

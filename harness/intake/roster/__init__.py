"""The people in a roster or a gradebook, and which of them each student is.

`reading` opens the file, `people` finds the `Person` in each row, and `matching` pairs those with
the students who handed in.
"""

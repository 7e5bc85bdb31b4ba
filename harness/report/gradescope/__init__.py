"""The Gradescope autograder: `autograder` builds its zip, and `results` runs inside it."""

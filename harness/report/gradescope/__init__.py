"""The Gradescope autograder: building it, and what runs inside it."""

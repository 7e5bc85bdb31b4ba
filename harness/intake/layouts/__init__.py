"""Whose files are whose, in each way that a class may be laid out."""

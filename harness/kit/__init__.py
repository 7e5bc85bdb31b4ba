"""The one-file check for students: `check` and what it imports, in pure Python."""

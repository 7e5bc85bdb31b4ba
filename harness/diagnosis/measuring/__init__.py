"""Gets a program to play, and records what it does. Nothing here names a fault."""

"""Each kind of file, brought to lines of cells."""

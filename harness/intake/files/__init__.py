"""Reading folders and zips within the limits, and telling what each file is."""

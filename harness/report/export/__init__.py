"""What goes back to the course site: a filled-in gradebook and the zipped sheets."""

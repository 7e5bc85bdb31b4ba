"""What goes back to the site or the class: a gradebook, the zipped sheets, a set to print."""

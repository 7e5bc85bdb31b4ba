"""The people in a roster or a gradebook, and which of them each student is."""

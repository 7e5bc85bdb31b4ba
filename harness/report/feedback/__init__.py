"""What a student is told, on their sheet or in the terminal."""

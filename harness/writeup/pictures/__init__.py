"""Screenshots, scans and photos, brought to lines of cells."""

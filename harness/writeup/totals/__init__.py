"""Finds the totals in lines of cells, by their labels alone."""

"""Keeping the output folder's reports in step with the grades."""

"""Sheets, pages, tables and gradebooks."""

"""Sheets, pages, tables and gradebooks."""

from harness.report.folder import Published, feedback_path, publish

__all__ = ["Published", "feedback_path", "publish"]

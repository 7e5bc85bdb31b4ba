"""Sheets, pages, tables and gradebooks."""

from harness.report.publishing.folder import Published, feedback_path, publish, publish_folder

__all__ = ["Published", "feedback_path", "publish", "publish_folder"]

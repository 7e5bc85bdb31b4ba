"""Jinja2 templates and their styles, shipped as harness.templates."""

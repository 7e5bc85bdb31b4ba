"""What a test does where this machine lacks a tool."""

import os

import pytest


def missing(reason):
    """Skips the test; but CI installs every tool, so there it fails."""
    if os.environ.get("CI"):
        pytest.fail(reason)
    pytest.skip(reason)

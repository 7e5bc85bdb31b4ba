"""Fixtures that every test folder can use."""

import pytest

from harness.jvm import Toolchain


@pytest.fixture(scope="session")
def toolchain() -> Toolchain:
    """The newest JDK on this machine, in the sandbox if one works."""
    return Toolchain.find()


@pytest.fixture(scope="session")
def toolchain25(toolchain: Toolchain) -> Toolchain:
    """For a test that needs the syntax or the sources of Java 25."""
    if toolchain.jdk.version < 25:
        pytest.skip(f"needs JDK 25, and the newest here is {toolchain.jdk.version}")
    return toolchain

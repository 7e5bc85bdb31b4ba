"""Fixtures that every test folder can use."""

from pathlib import Path

import pytest

from harness.jvm import Toolchain
from harness.processes import collect_garbage_rarely
from tests.tools import missing

collect_garbage_rarely()


@pytest.fixture(scope="session")
def toolchain(pytestconfig) -> Toolchain:
    """The newest JDK on this machine, or that of --jdk, in the sandbox if one works."""
    return Toolchain.find(pytestconfig.getoption("jdk"))


@pytest.fixture(scope="session")
def toolchain25(toolchain: Toolchain) -> Toolchain:
    """For a test that needs the syntax or the sources of Java 25."""
    if toolchain.jdk.version < 25:
        missing(f"needs JDK 25, and this is {toolchain.jdk.version}")
    return toolchain


def pytest_addoption(parser):
    parser.addoption("--all", action="store_true", help="also run the tests marked thorough")
    parser.addoption("--jdk", type=Path, help="the JDK for the `toolchain` fixture")


def pytest_configure(config):
    if not config.getoption("all") and not config.option.markexpr:
        config.option.markexpr = "not thorough"

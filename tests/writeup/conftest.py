import pytest

from tests.writeup.programs import program


@pytest.fixture(scope="session")
def code():
    """The report on a program that follows the handout."""
    return program()

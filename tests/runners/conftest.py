import pytest

from tests.support.runners import under_node


@pytest.fixture(scope="session")
def runners():
    with under_node() as started:
        yield started

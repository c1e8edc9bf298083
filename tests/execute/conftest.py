import pytest

from edge.execute.memory import Memory


@pytest.fixture
def path(tmp_path):
    return tmp_path / "plans.sqlite"


@pytest.fixture
def memory(path):
    return Memory(path)

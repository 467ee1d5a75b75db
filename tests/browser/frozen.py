import pytest

from tests.hosts import ServerProcess
from tests.screenshots import FROZEN


@pytest.fixture(scope="module")
def frozen_server(tmp_path_factory):
    """No bot or timer moves at its tables."""
    process = ServerProcess(tmp_path_factory.mktemp("frozen"), FROZEN)
    yield process
    process.kill()

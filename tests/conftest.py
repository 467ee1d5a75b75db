import os
import zlib
from contextlib import closing
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

BROWSER_TESTS_SAMPLED = 3  # One in so many, in a plain run of everything.


def pytest_addoption(parser):
    parser.addoption("--full", action="store_true", help="run the long suites whole")


def pytest_configure(config):
    os.environ["WAKEPY_FAKE_SUCCESS"] = "1"  # No test talks to the desktop's session bus.
    examples = 300 if config.getoption("--full") else 40
    settings.register_profile(
        "seeded",
        derandomize=True,
        database=None,
        deadline=None,
        max_examples=examples,
        suppress_health_check=[HealthCheck.too_slow],
    )
    settings.load_profile("seeded")


def pytest_collection_modifyitems(config, items):
    """Browser tests are the slowest, so they go first, and the others fill in around them."""
    items.sort(key=lambda item: ("test_evening" not in item.nodeid, "browser" not in item.keywords))
    chosen = config.args_source is not config.ArgsSource.TESTPATHS or config.option.keyword
    if not (chosen or config.getoption("--full")):
        left_out = [item for item in items if "browser" in item.keywords and _unsampled(item)]
        config.hook.pytest_deselected(items=left_out)
        items[:] = [item for item in items if item not in left_out]


def _unsampled(item):
    return zlib.crc32(item.nodeid.encode()) % BROWSER_TESTS_SAMPLED


@pytest.fixture(scope="session")
def amount(request):
    """`amount(sample, full)` is how much of a long suite to run."""
    return lambda sample, full: full if request.config.getoption("--full") else sample


@pytest.fixture(scope="session")
def outside_data():
    """The folder of records that come from other projects."""
    if not os.environ.get("TAPETE_TEST_DATA"):
        pytest.skip("set TAPETE_TEST_DATA to the folder of outside records")
    return Path(os.environ["TAPETE_TEST_DATA"])


@pytest.fixture(scope="session")
def postgres():
    from tests.services import Postgres

    with closing(Postgres()) as started:
        yield started


@pytest.fixture(params=["sqlite", "postgresql"])
def database(request, tmp_path):
    """The URL of an empty database, of each kind."""
    if request.param == "sqlite":
        return f"sqlite:///{tmp_path / 'tapete.sqlite3'}"
    return request.getfixturevalue("postgres").new_database()


@pytest.fixture
def anyio_backend():
    return "asyncio"

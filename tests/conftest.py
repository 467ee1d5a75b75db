import os
import zlib
from contextlib import closing
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

# Of the tests with each mark, a run takes one in so many.
IN_A_SAMPLE = {"browser": 3, "long": 2}
IN_FULL = {"longest": 2}


def pytest_addoption(parser):
    parser.addoption("--full", action="store_true", help="run the long suites")
    parser.addoption("--sample", action="store_true", help="sample them even if files are given")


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
    if config.getoption("--full"):
        shares = {} if config.option.keyword else IN_FULL
    else:
        shares = {} if chosen and not config.getoption("--sample") else IN_A_SAMPLE
    config.hook.pytest_deselected(items=[item for item in items if not _taken(item, shares)])
    items[:] = [item for item in items if _taken(item, shares)]


def _taken(item, shares):
    one_in = max((shares.get(mark.name, 1) for mark in item.iter_markers()), default=1)
    return zlib.crc32(item.nodeid.encode()) % one_in == 0


@pytest.fixture(scope="session")
def amount(request):
    """`amount(sample, full)` is how much of a long suite to run."""
    return lambda sample, full: full if request.config.getoption("--full") else sample


@pytest.fixture
def only_in_full(amount):
    if amount(True, False):
        pytest.skip("it is long, and runs with --full")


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

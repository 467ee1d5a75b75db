import os
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings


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

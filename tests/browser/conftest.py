import pytest

from tests import phones
from tests.chromium import NoChromium
from tests.hosts import ServerProcess, saved_room
from tests.relay import Relay

FAST = 25


@pytest.fixture(scope="module")
def browser():
    """Playwright keeps an event loop running, so it must end before any asynchronous test."""
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        try:
            launched = phones.launch(playwright)
        except NoChromium as error:
            pytest.skip(str(error))
        yield launched
        launched.close()


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    process = ServerProcess(tmp_path_factory.mktemp("table"), FAST)
    yield process
    process.kill()


@pytest.fixture
def own_server(tmp_path):
    """Starts a server that this test alone uses."""
    started = []

    def start(speed=FAST, deal=""):
        started.append(ServerProcess(tmp_path, speed, deal))
        return started[-1]

    yield start
    for process in started:
        process.kill()


@pytest.fixture
def phone(browser):
    """Opens a browser. Any error on its pages fails the test."""
    opened = []

    def open_one(server, *args, **options):
        opened.append(phones.Phone(browser, server, *args, **options))
        return opened[-1]

    yield open_one
    for each in opened:
        each.context.close()
    assert [error for each in opened for error in each.errors] == []


@pytest.fixture
def seated(server, phone):
    """Phones at a table where a given match is under way. By default every seat is a person's."""

    def sit(match, seats=1, on=server, people=None, **options):
        code, tokens = saved_room(on.folder, match, people=people or match.players)
        return [phone(on, **options).sit(code, token) for token in tokens[:seats]]

    return sit


@pytest.fixture
def wifi():
    """Puts a relay in front of a server."""
    relays = []

    def connect(server):
        relays.append(Relay(server))
        return relays[-1]

    yield connect
    for relay in relays:
        relay.close()

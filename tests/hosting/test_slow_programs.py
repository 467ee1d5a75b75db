"""A program that joined through `tapete.connect` keeps up with a table that goes on without it."""

import socket
import threading
from contextlib import closing

import pytest

import tapete
from tests.hosts import ServerProcess
from tests.remote.conftest import FAST, Room


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    process = ServerProcess(tmp_path_factory.mktemp("table"), FAST, deal="1")
    yield process
    process.kill()


@pytest.fixture
def room(server):
    with closing((opened := Room(server)).http):
        yield opened


def finished(work):
    """Its result, in a list that is empty if it hangs or fails."""
    results = []
    thread = threading.Thread(target=lambda: results.append(work()), daemon=True)
    thread.start()
    thread.join(15)
    return results


def test_a_move_that_comes_after_the_next_deal_ends_its_match(room):
    class Slow:
        def choose(self, view):
            room.do("DELETE", "/match")
            room.do("PATCH", "/players/1", watching=True)
            room.do("PATCH", "/players/0", watching=False)
            room.deal("pyramid")
            return view.moves[0]

    table = tapete.connect(room.link, "Robo")
    room.deal("klondike")
    last = table.play(Slow())
    assert (last.game, last.over) == ("klondike", False)


def test_a_racing_move_that_is_put_off_does_not_blind_it(room):
    class Dawdler:
        def choose(self, view):
            return view.moves[0]

        def delay(self, view):
            room.do("DELETE", "/match")
            return 3_600_000

    table = tapete.connect(room.link, "Robo")
    room.do("PATCH", "/players/0", watching=False)
    room.do("POST", "/moves", id=1, seq=room.deal("the_mind")["seq"], move="ready")
    assert [last.over for last in finished(lambda: table.play(Dawdler()))] == [False]


def test_leaving_does_not_wait_long_for_a_silent_server(room, monkeypatch):
    table = tapete.connect(room.link, "Robo")
    monkeypatch.setattr("tapete.remote.connection._LEAVES_WITHIN_SECONDS", 0.05)
    with socket.create_server(("127.0.0.1", 0)) as silent:
        table._line._port = silent.getsockname()[1]
        assert finished(table.leave) == [None]

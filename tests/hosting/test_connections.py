"""What no well-behaved client sends, at a real server whose memory is capped."""

import socket
import sys
import threading
from contextlib import closing, contextmanager, suppress

import httpx
import psutil
import pytest

from benchmarks.crowd import servers
from tapete.server import limits
from tapete.server.access.addresses import Whereabouts
from tapete.server.app import create_app
from tapete.server.process.running import Server, listen
from tapete.server.storage.databases import sqlite_in
from tapete.server.storage.store import Store
from tests.server.house import ROOMS
from tests.services import eventually

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="only Linux caps another's memory")

PATIENCE_SECONDS = 30
ROOM_TO_GROW = 200 * 2**20
FLOOD = 400 * 2**20
POST = f"POST {ROOMS} HTTP/1.1\r\nHost: x\r\nContent-Type: application/json\r\n".encode()


@pytest.fixture(scope="module")
def capped(tmp_path_factory):
    with servers.tapete("--data", tmp_path_factory.mktemp("data")) as server:
        process = psutil.Process(server.process.pid)
        process.rlimit(psutil.RLIMIT_AS, (process.memory_info().vms + ROOM_TO_GROW,) * 2)
        yield server


def connected(port):
    return socket.create_connection(("127.0.0.1", port), PATIENCE_SECONDS)


def client(port):
    return httpx.Client(
        base_url=f"http://127.0.0.1:{port}", trust_env=False, timeout=PATIENCE_SECONDS
    )


@pytest.mark.parametrize(
    ("start", "filler", "status"),
    [
        (b"GET /", b"a", b"431"),
        (b"GET / HTTP/1.1\r\nCookie: ", b"a", b"431"),
        (b"GET / HTTP/1.1\r\n", b"a: b\r\n", b"431"),
        (POST + b"Content-Length: 999999999999\r\n\r\n", b"[", b"413"),
        (POST + b"Transfer-Encoding: chunked\r\n\r\n", b"400\r\n" + b" " * 1024 + b"\r\n", b"413"),
        (POST + b"Transfer-Encoding: chunked\r\n\r\n0\r\n", b"a: b\r\n", b"431"),
        (b"\x16\x03\x01", b"\x00", b"400"),
    ],
    ids=["address", "header", "headers", "body", "chunks", "trailers", "not http"],
)
def test_an_endless_request_is_refused_and_the_server_goes_on(capped, start, filler, status):
    block = filler * (2**16 // len(filler))
    with connected(capped.port) as line:
        line.sendall(start)
        with suppress(ConnectionError):
            for _ in range(FLOOD // len(block)):
                line.sendall(block)
        assert line.recv(100).split()[1] == status
    with client(capped.port) as http:
        assert http.post(ROOMS, json={"name": "Marta"}).status_code == 200


@pytest.mark.parametrize(
    ("file", "key"),
    [((b"[", 900_000), "damaged"), ((b"[[]],", 3_000_000), "too_many_values")],
    ids=["deep", "wide"],
)
def test_a_sheet_made_to_fill_the_memory_is_refused(capped, file, key):
    with client(capped.port) as http:
        json = {"Content-Type": "application/json"}
        answer = http.post(
            "/api/real-deck/imports", content=b'{"":[' + file[0] * file[1] + b"}", headers=json
        )
        assert (answer.status_code, answer.json()["key"].split(".")[-1]) == (422, key)


@contextmanager
def in_a_thread(folder):
    """So that the test can lower its limits."""
    listener, ready = listen("127.0.0.1", 0), threading.Event()
    app = create_app(Store(sqlite_in(folder)), Whereabouts())
    server = Server(app, ready.set)
    thread = threading.Thread(target=server.serve_on, args=([listener],))
    thread.start()
    try:
        assert ready.wait(PATIENCE_SECONDS)
        yield app, listener.getsockname()[1]
    finally:
        server.should_exit = True
        thread.join()


def test_a_request_that_never_ends_is_dropped_and_a_stream_is_not(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "REQUEST_WITHIN_SECONDS", 1)
    with in_a_thread(tmp_path) as (_, port), client(port) as http:
        code = http.post(ROOMS, json={"name": "Marta"}).json()["code"]
        with http.stream("GET", f"{ROOMS}/{code}/events") as stream:
            starts = [b"", b"\r\n", b"GET / HTTP/1.1\r\nHo", POST + b"Content-Length: 9\r\n\r\n{"]
            lines = [connected(port) for _ in starts]
            for line, start in zip(lines, starts, strict=True):
                line.sendall(start)
            for line in lines:
                with line, suppress(ConnectionResetError):
                    assert line.recv(100) == b""
            http.post(f"{ROOMS}/{code}/players", json={"name": "Leo"})
            assert any("Leo" in line for line in stream.iter_lines())


def test_a_reader_that_stalls_holds_nobody_up_and_is_dropped(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "STALLED_READER_SECONDS", 0)
    monkeypatch.setattr(limits, "REQUESTS_OF_A_PERSON", limits.Rate(10**6, 10**6))
    with in_a_thread(tmp_path) as (app, port), client(port) as http, socket.socket() as stalled:
        room = http.post(ROOMS, json={"name": "Marta", "game": "klondike"}).json()
        path, http.headers["Authorization"] = f"{ROOMS}/{room['code']}", f"Bearer {room['token']}"
        http.post(f"{path}/deal").raise_for_status()
        stalled.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
        stalled.setsockopt(socket.IPPROTO_TCP, socket.TCP_MAXSEG, 536)  # It keeps buffers small.
        stalled.connect(("127.0.0.1", port))
        stalled.sendall(f"GET {path}/events HTTP/1.1\r\nHost: x\r\n\r\n".encode())
        eventually(lambda: app.state.gate.streams == 1)
        for step in range(3000):
            http.patch(f"{path}/setup", json={"hints": step % 2 == 0}).raise_for_status()
            if not app.state.gate.streams:
                break
        assert app.state.gate.streams == 0


@pytest.mark.parametrize("ending", [b"Upgrade", b"Upgrade, close"])
def test_an_offer_to_upgrade_is_ignored_and_the_body_is_read(capped, ending):
    offer = b"Connection: %s\r\nUpgrade: h2c\r\nContent-Length: 14\r\n\r\n" % ending
    with connected(capped.port) as line:
        line.sendall(POST + offer + b'{"name":"Ana"}')
        assert line.recv(100).startswith(b"HTTP/1.1 200")


def test_a_stream_with_a_request_queued_behind_it_ends_quietly(tmp_path, caplog):
    with in_a_thread(tmp_path) as (app, port), client(port) as http:
        path = f"{ROOMS}/{http.post(ROOMS, json={'name': 'Marta'}).json()['code']}"
        with connected(port) as line:
            line.sendall(f"GET {path}/events HTTP/1.1\r\n\r\nGET / HTTP/1.1\r\n\r\n".encode())
            assert line.recv(100).startswith(b"HTTP/1.1 200")
        for name in ("Leo", "Eva", "Nico"):
            http.post(f"{path}/players", json={"name": name}).raise_for_status()
        eventually(lambda: app.state.gate.streams == 0)
    assert not [each for each in caplog.records if each.exc_info]


def test_one_connection_too_many_is_told_so(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "MOST_CONNECTIONS", 1)
    with in_a_thread(tmp_path) as (_, port), client(port) as http:
        assert http.get("/healthz").status_code == 200
        with closing(connected(port)) as second:
            assert second.recv(100).startswith(b"HTTP/1.1 503")

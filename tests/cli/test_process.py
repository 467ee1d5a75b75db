"""The real `tapete serve` on loopback, stopped politely and killed."""

import json
import os
import re
import signal
import socket
import sqlite3
import subprocess
import sys
import threading
from contextlib import closing

import httpx
import pytest

import tapete
from tests.hosts import saved_room
from tests.server.house import ROOMS, filled
from tests.tables import truth, walk

pytestmark = pytest.mark.skipif(os.name != "posix", reason="these use process groups")

PATIENCE_SECONDS = 60


class Served:
    def __init__(self, folder):
        words = ["serve", "--host", "127.0.0.1", "--port", "0", "--data", folder, "--lang", "en"]
        self.process = subprocess.Popen(
            [sys.executable, "-W", "default", "-m", "tapete", *words],
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
            start_new_session=True,
        )
        self.watchdog = threading.Timer(PATIENCE_SECONDS, self.signal_all, [signal.SIGKILL])
        self.watchdog.start()
        printed = ""
        while "Ctrl+C" not in printed:
            printed += self.process.stdout.readline() or pytest.fail(self.process.stderr.read())
        origin = re.search(r"http://127\.0\.0\.1:\d+", printed)[0]
        self.http = httpx.Client(base_url=origin + ROOMS, trust_env=False, timeout=PATIENCE_SECONDS)

    def signal_all(self, number):
        os.killpg(self.process.pid, number)

    def wait(self):
        """Its children share its pipes, so these close only once there is no orphan."""
        _, errors = self.process.communicate()
        assert not self.watchdog.finished.is_set(), "it had to be killed"
        self.watchdog.cancel()
        return errors

    def state(self, code, token=None):
        return self.http.get(code, headers=bearing(token)).raise_for_status().json()

    def post(self, path, token, **body):
        return self.http.post(path, json=body, headers=bearing(token)).raise_for_status().json()

    def stream(self, code, token):
        return self.http.stream("GET", f"{code}/events", headers=bearing(token))


def bearing(token):
    return {"Authorization": f"Bearer {token}"} if token else {}


@pytest.fixture
def serve(tmp_path):
    started = []

    def start():
        started.append(Served(tmp_path))
        return started[-1]

    yield start
    for server in started:
        server.http.close()
        if server.process.returncode is None:
            server.signal_all(signal.SIGKILL)
            server.wait()


def states(lines):
    return (json.loads(line[6:]) for line in lines if line.startswith('data: {"'))


def play_on(server, code, tokens, match, until):
    """Make the same moves at the server and in `match`, and see that they agree."""
    seq = server.state(code)["seq"]
    while not until():
        seat = match.waiting[0]
        move = match.moves(seat)[0]
        match.play(seat, move)
        answer = server.post(f"{code}/moves", tokens[seat], id=seq, seq=seq, move=str(move))
        assert answer["view"] == match.view(seat).to_dict()
        seq = answer["seq"]


def test_a_killed_server_comes_back_with_every_acknowledged_move(serve, tmp_path):
    match = next(m for m in walk(tapete.new("hearts", 3, seed=1), 1) if len(m.view(0).hand) == 1)
    code, tokens = saved_room(tmp_path, match, people=3)
    timed, (marta, _) = saved_room(tmp_path, tapete.new("ratscrew", 2, seed=1, dealer=1), people=2)
    thinking, (leo,) = saved_room(tmp_path, tapete.new("hearts", 3, seed=1))
    server = serve()
    with server.stream(thinking, leo) as stream:  # So that there is a worker to leave behind.
        next(state for state in states(stream.iter_lines()) if state["seq"])
    play_on(server, code, tokens, match, until=lambda: match.rounds and match.waiting == (2,))
    flipped = server.post(f"{timed}/moves", marta, id=1, seq=0, move="flip")
    server.process.kill()
    server.wait()

    server = serve()
    with closing(sqlite3.connect(tmp_path / "tapete.sqlite3")) as database:
        snapshots = dict(database.execute("SELECT code, snapshot FROM rooms"))
    saved = {each: json.loads(snapshot)["match"] for each, snapshot in snapshots.items()}
    assert truth(tapete.loads(json.dumps(saved[code]))) == truth(match)
    for seat, token in enumerate(tokens):
        assert server.state(code, token)["view"] == match.view(seat).to_dict()
    assert sum(match.scores) and len(match.view(0).zones["passed:0"]) == 3

    paused = server.state(timed)
    assert paused["view"]["zones"] == flipped["view"]["zones"]
    play_on(server, code, tokens, match, until=lambda: match.rounds == 2)
    clocks = server.state(timed)["table"]["clocks"]
    assert clocks == paused["table"]["clocks"]
    assert not clocks["running"]
    assert clocks["elapsed"] == saved[timed]["position"]["variables"]["now"]


@pytest.mark.parametrize(
    ("number", "whole_group", "worker_loaded"),
    [(signal.SIGINT, True, True), (signal.SIGINT, True, False), (signal.SIGTERM, False, True)],
    ids=["ctrl-c", "ctrl-c while a worker loads", "sigterm"],
)
def test_it_stops_quietly_with_a_stream_open(serve, number, whole_group, worker_loaded):
    server = serve()
    room = server.post(str(server.http.base_url).rstrip("/"), None, name="Marta")
    code, token = room["code"], room["token"]
    with server.stream(code, token) as stream:
        coming = states(stream.iter_lines())
        started = server.post(f"{code}/match", token, game="hearts", bots=["easy", "easy"])
        move = filled(started["view"]["offers"][0])
        server.post(f"{code}/moves", token, id=1, seq=started["seq"], move=move)
        if worker_loaded:
            next(state for state in coming if state["seq"] > 2)
        (server.signal_all if whole_group else server.process.send_signal)(number)
        list(coming)  # It raises if the stream is cut and not ended.
    assert server.wait() == ""
    assert server.process.returncode == (0 if number == signal.SIGINT else -number)


def test_neither_a_half_sent_request_nor_a_second_ctrl_c_spoils_the_stop(serve, tmp_path):
    code, (token,) = saved_room(tmp_path, tapete.new("klondike", seed=1))
    server = serve()
    head = f"POST {ROOMS} HTTP/1.1\r\nHost: tapete.test\r\nContent-Length: 50\r\n\r\n"
    with socket.create_connection(("127.0.0.1", server.http.base_url.port)) as asleep:
        asleep.sendall(head.encode())
        with server.stream(code, token) as stream:
            server.signal_all(signal.SIGINT)
            stream.read()
        server.signal_all(signal.SIGINT)
        assert server.wait() == ""
    assert server.process.returncode == 0

"""A real server on loopback, in a process of its own, with a fast clock.

Run as a module, it is that process.
"""

import itertools
import json
import os
import sqlite3
import subprocess
import sys
import threading
from contextlib import closing
from pathlib import Path

import httpx
import msgspec

from tapete import matches
from tapete.engine.chance import key_from
from tapete.server.access.addresses import Whereabouts
from tapete.server.app import create_app
from tapete.server.clock import Clock
from tapete.server.live import lobby
from tapete.server.live import people as arrivals
from tapete.server.process.running import Server, listen
from tapete.server.storage.codes import fresh_codes
from tapete.server.storage.databases import sqlite_in
from tapete.server.storage.record import Chair, Record, Setup, Sitting
from tapete.server.storage.store import Store

PROJECT = Path(__file__).parent.parent


NAMES = ["Marta", "Abuela", "Leo", "Nico", "Inés", "Tío Maximiliano", "Sol", "Dani", "Eva", "Raúl"]


def room_playing(match, people, scores_read=True):
    """The snapshot of a room where `match` is under way, and its people's tokens."""
    record = Record(setup=Setup(match.game))
    record.setup.chairs = [Chair(-1 - at, "normal") for at in range(match.players - people)]
    record.setup.options[match.game] = match.view(None).options
    tokens = [arrivals.admit(record, name)[1] for name in NAMES[:people]]
    players = [lobby.player_in(record, chair) for chair in record.setup.chairs]
    record.sitting = Sitting(players, 0, 0, list(range(people)))
    for player in record.sitting.players:
        player.dismissed = match.rounds if scores_read else 0
    record.match = json.loads(match.dumps())
    return msgspec.json.encode(record).decode(), tokens


def saved_room(folder, match, people=1, scores_read=True):
    """Store a room in which `match` is under way. Returns its code and the people's tokens."""
    snapshot, tokens = room_playing(match, people, scores_read)

    url = sqlite_in(folder)
    if not Path(url.database).exists():
        Store(url).close()
    with closing(sqlite3.connect(url.database, timeout=20)) as database, database:
        taken = {code for (code,) in database.execute("SELECT code FROM rooms")}
        code = next(code for code in fresh_codes() if code not in taken)
        database.execute("INSERT INTO rooms VALUES (?, 0, ?, 0)", [code, snapshot])
    return code, tokens


class ServerProcess:
    def __init__(self, folder, speed=1, deal=""):
        """`deal` seeds the matches, which are otherwise dealt from a secret key."""
        self.folder = Path(folder)
        self.arguments = [str(folder), str(speed), str(deal)]
        self.port = 0
        self.start()

    def start(self):
        command = [sys.executable, "-m", "tests.hosts", str(self.port), *self.arguments]
        # A killed server leaves its semaphores to a process that warns as it frees them.
        quiet = os.environ | {"PYTHONWARNINGS": "ignore:resource_tracker"}
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        self.process = subprocess.Popen(command, cwd=PROJECT, env=quiet, text=True, **pipes)
        self.port = int(self.process.stdout.readline())

    def kill(self):
        self.process.kill()
        self.process.wait()
        self.process.stdin.close()
        self.process.stdout.close()

    def client(self):
        return httpx.Client(base_url=f"http://127.0.0.1:{self.port}", trust_env=False, timeout=20)


def main(port, folder, speed, deal):
    if deal:
        seeds = itertools.count(int(deal))
        matches.secret_key = lambda: key_from(next(seeds))
        lobby.bot_seed = lambda: int(deal)
    threading.Thread(target=lambda: (sys.stdin.read(), os._exit(0)), daemon=True).start()
    listener = listen("127.0.0.1", int(port))
    port = listener.getsockname()[1]
    app = create_app(Store(sqlite_in(Path(folder))), Whereabouts(port=port), Clock(float(speed)))
    Server(app, lambda: print(port, flush=True)).run([listener])


if __name__ == "__main__":
    main(*sys.argv[1:])

"""A server on loopback that takes its visitors for phones on a home network."""

import threading

from tapete.server.access.addresses import Whereabouts
from tapete.server.access.devices import host_keys
from tapete.server.app import create_app
from tapete.server.process.running import Server, listen
from tapete.server.storage.databases import sqlite_in
from tapete.server.storage.store import Store


class HomeServer:
    """It runs in a thread, so that a test can change its adapters and ask for the host's key."""

    def __init__(self, folder):
        listener = listen("127.0.0.1", 0)
        self.port = listener.getsockname()[1]
        self.reached_as = "192.168.1.40"
        app = create_app(Store(sqlite_in(folder)), Whereabouts("0.0.0.0", self.port))
        app.add_middleware(self._disguised)
        self.keys = host_keys(app)
        ready = threading.Event()
        self._server = Server(app, ready.set)
        self._thread = threading.Thread(
            target=self._server.serve_on, args=([listener],), daemon=True
        )
        self._thread.start()
        assert ready.wait(60)

    def _disguised(self, app):
        async def call(scope, receive, send):
            if scope["type"] == "http":
                headers = dict(scope["headers"])
                headers[b"host"] = f"{self.reached_as}:{self.port}".encode()
                if b"origin" in headers:
                    headers[b"origin"] = b"http://" + headers[b"host"]
                scope |= {"client": ("192.168.1.23", 50000), "headers": list(headers.items())}
            await app(scope, receive, send)

        return call

    def stop(self):
        self._server.should_exit = True
        self._thread.join(60)
